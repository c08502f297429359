package main

import (
	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

func resultCommand(s *session) *cobra.Command {
	var dry bool
	command := &cobra.Command{
		Use:   "result FILE FORM.toml",
		Short: "Take a result from the table, and go on with the turn",
		Long:  "Take a result from the table, say what follows from it, and go on with the turn. `triban battle brief FILE --format toml` prints the form.",
		Example: `  triban battle result saga.triban result.toml --dry-run
  triban battle result saga.triban result.toml`,
		Args: takes(0, aCampaign, "a result form"),
		RunE: func(command *cobra.Command, args []string) error {
			if dry {
				return s.reads(s.foresee)(command, args)
			}
			return s.plays(s.takeResult)(command, args)
		},
	}
	command.Flags().BoolVar(&dry, "dry-run", false, "only say what would follow")
	return command
}

func consequencesOf(c *save.Campaign, path string) (view.Consequences, error) {
	return look(c, func(g *campaign.Game, h campaign.History) (view.Consequences, error) {
		form, err := g.ReadForm(h, path)
		if err != nil {
			return view.Consequences{}, err
		}
		return g.Consequences(h, form)
	})
}

func sayLosses(p *page.Page, follows *view.Consequences) {
	p.Heading(follows.Verdict)
	for _, losses := range follows.Losses {
		p.Hang("  ", losses)
	}
}

func (s *session) foresee(c *save.Campaign, args []string) error {
	follows, err := consequencesOf(c, args[0])
	if err != nil {
		return err
	}
	follows.Lines = report.LinesJSON(follows.Lines)
	return s.show(follows, func(p *page.Page) {
		sayLosses(p, &follows)
		p.Heading("What would follow")
		for _, line := range follows.Lines {
			p.Hang("  ", line.Text)
		}
		if follows.Next != "" {
			p.Hang("  You would be asked: ", follows.Next)
		}
		p.Gap()
		p.Linef("Nothing has changed. To take this result, leave out --dry-run.")
	})
}

func (s *session) takeResult(c *save.Campaign, args []string) error {
	follows, err := consequencesOf(c, args[0])
	if err != nil {
		return err
	}
	change, err := c.Apply(follows.Action)
	if err != nil {
		return err
	}
	now, err := situationOf(c, change)
	if err != nil {
		return err
	}
	return s.show(report.StepJSON(now), func(p *page.Page) {
		if sayLosses(p, &follows); len(change.Battles) == 0 {
			p.Linef("The result is kept, and takes effect once this turn's earlier battles are settled.")
		}
		p.Gap()
		report.Step(p, now, false)
	})
}
