package main

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

func undoCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use:   "undo FILE",
		Short: "Take back the last action",
		Long:  "Take back the last action. Repeat it to go back as far as the start of the last\nfinished turn. The same orders will meet the same dice.",
		Args:  takes(0, aCampaign),
		RunE: s.plays(func(c *save.Campaign, _ []string) error {
			label, err := c.Undo()
			if err != nil {
				return err
			}
			return s.moved(c, "Taken back: "+label+".")
		}),
	}
}

func rewindCommand(s *session) *cobra.Command {
	var turn int
	command := &cobra.Command{
		Use:     "rewind FILE --to N",
		Short:   "Go back to the end of an earlier turn",
		Long:    "Go back to the end of an earlier turn. What followed is kept as a branch, which\n`triban branch` takes up again.",
		Args:    takes(0, aCampaign),
		PreRunE: func(command *cobra.Command, _ []string) error { return oneOf(command, true, "to") },
		RunE:    s.plays(func(c *save.Campaign, _ []string) error { return s.rewind(c, turn) }),
	}
	command.Flags().Var(count(&turn, 0), "to", "the turn to go back to the end of; 0 is the start")
	return command
}

func (s *session) rewind(c *save.Campaign, turn int) error {
	before, err := c.Branches()
	if err != nil {
		return err
	}
	if err := c.Rewind(turn); err != nil {
		return err
	}
	after, err := c.Branches()
	if err != nil {
		return err
	}
	if len(after) == len(before) {
		return s.moved(c, fmt.Sprintf("Nothing has happened since the end of turn %d.", turn))
	}
	left := before[slices.IndexFunc(before, func(b save.Branch) bool { return b.Current })].ID
	return s.moved(c, fmt.Sprintf("Rewound to the end of turn %d. What followed is kept; to return to it, run: triban branch %s %d",
		turn, page.Quote(c.Path()), left))
}

// moved tells where a step back in time has led.
func (s *session) moved(c *save.Campaign, how string) error {
	now, err := situationNow(c)
	if err != nil {
		return err
	}
	return s.show(report.StepJSON(now), func(p *page.Page) {
		p.Linef("%s", how)
		report.Waiting(p, now)
	})
}
