package main

import (
	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
)

func oddsCommand(s *session) *cobra.Command {
	var attack view.Attack
	command := &cobra.Command{
		Use:     "odds --attacks N --hit N --defence N --nerve W/R",
		Short:   "Give the exact odds of one field attack",
		Example: "  triban odds --attacks 12 --hit 4 --defence 4 --nerve 14/16 --damage 3",
		Args:    takes(0),
		PreRunE: func(command *cobra.Command, _ []string) error {
			for _, name := range []string{"attacks", "hit", "defence", "nerve"} {
				if err := oneOf(command, true, name); err != nil {
					return err
				}
			}
			return nil
		},
		RunE: s.does(func(*cobra.Command, []string) error {
			odds, err := campaign.AttackOdds(attack)
			if err != nil {
				return misuse(err.Error())
			}
			return s.show(odds, func(p *page.Page) { report.Odds(p, odds) })
		}),
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.Var(count(&attack.Attacks, 0), "attacks", "how many dice are thrown")
	flags.Var(count(&attack.Hit, 0), "hit", "the score needed to hit, after modifiers")
	flags.Var(count(&attack.Defence, 0), "defence", "the score needed to damage, after modifiers")
	flags.StringVar(&attack.Nerve, "nerve", "", "the target's nerve, as `W/R`: 14/16, or -/16 if it never wavers")
	flags.Var(count(&attack.Damage, 0), "damage", "what the target has already taken")
	flags.BoolVar(&attack.Elite, "elite", false, "the attacker is elite")
	flags.BoolVar(&attack.Vicious, "vicious", false, "the attacker is vicious")
	flags.BoolVar(&attack.Inspired, "inspired", false, "the target is inspired")
	return command
}
