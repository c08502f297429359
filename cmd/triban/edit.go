package main

import (
	"math"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
	"triban/save"
)

const editPrefix = "edit."

func editCommand(s *session) *cobra.Command {
	var given map[string]string
	command := &cobra.Command{
		Use:   "edit FILE [EDIT [KEY=VALUE...]]",
		Short: "Overrule the game with the umpire's pen",
		Long: "Overrule the game with the umpire's pen. With no edit it lists them, and with an edit\n" +
			"alone it shows what that takes. Each edit is logged, and `triban undo` takes it back.",
		Example: `  triban edit saga.triban
  triban edit saga.triban give triban=Tarn realm=Aldmere
  triban edit saga.triban war realm=r3 other=r9
  triban edit saga.triban cards realm=r3 cards=-2`,
		Args: takes(math.MaxInt, aCampaign),
		PreRunE: func(_ *cobra.Command, args []string) (err error) {
			given, err = parseArguments(args[min(2, len(args)):])
			return err
		},
	}
	command.RunE = func(command *cobra.Command, args []string) error {
		if len(given) == 0 {
			return s.reads(s.showPen)(command, args)
		}
		return s.plays(func(c *save.Campaign, args []string) error { return s.edit(c, args[0], given) })(command, args)
	}
	return command
}

// penOf gives the umpire's edits, under the names that the command takes. With a name it gives that one alone.
func penOf(c *save.Campaign, named ...string) ([]view.Option, error) {
	pen, err := fromGame(c, (*campaign.Game).Pen)
	for i := range pen {
		pen[i].ID = strings.TrimPrefix(pen[i].ID, editPrefix)
	}
	if err != nil || len(named) == 0 {
		return pen, err
	}
	if option, ok := (view.Prompt{Options: pen}).Option(strings.TrimPrefix(strings.ToLower(named[0]), editPrefix)); ok {
		return []view.Option{option}, nil
	}
	ids := page.Each(pen, func(o view.Option) string { return o.ID })
	return nil, refusef("There is no edit %q.%s To see them all, run: triban edit %s", named[0], page.Suggest(named[0], ids), page.Quote(c.Path()))
}

func (s *session) showPen(c *save.Campaign, named []string) error {
	pen, err := penOf(c, named...)
	if err != nil {
		return err
	}
	return s.show(map[string]any{"edits": pen}, func(p *page.Page) { report.Pen(p, pen, c.Path()) })
}

func (s *session) edit(c *save.Campaign, name string, given map[string]string) error {
	pen, err := penOf(c, name)
	if err != nil {
		return err
	}
	action, err := spellOut("edit", c.Path(), view.Prompt{Options: pen}, view.Action{Option: pen[0].ID, Args: given})
	if err != nil {
		return err
	}
	action.Option = editPrefix + action.Option
	change, err := c.Apply(action)
	if err != nil {
		return err
	}
	return s.edited(c, change)
}

// edited tells what came of an edit.
func (s *session) edited(c *save.Campaign, change view.Change) error {
	now, err := situationOf(c, change)
	if err != nil {
		return err
	}
	return s.show(report.StepJSON(now), func(p *page.Page) { report.Edited(p, now) })
}

func setCommand(s *session) *cobra.Command {
	return &cobra.Command{
		Use:     "set FILE KEY=VALUE...",
		Short:   "Change house rules in mid-campaign",
		Long:    "Change house rules from now on. The change is logged, and `triban undo` takes it back.\n`triban rules --house` lists the keys.",
		Example: "  triban set saga.triban fog.enabled=false play.boldness=20",
		Args:    takes(math.MaxInt, aCampaign, "a house rule, as KEY=VALUE"),
		PreRunE: func(_ *cobra.Command, args []string) error {
			if at := slices.IndexFunc(args[1:], func(word string) bool { return !strings.Contains(word, "=") }); at >= 0 {
				return misusef("%q is not of the form KEY=VALUE, as army.march=3 is.", args[1+at])
			}
			return nil
		},
		RunE: s.plays(func(c *save.Campaign, rules []string) error {
			return s.edit(c, view.EditRule, map[string]string{"set": strings.Join(rules, ";")})
		}),
	}
}
