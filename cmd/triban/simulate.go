package main

import (
	"context"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
)

func simulateCommand(s *session) *cobra.Command {
	o := campaign.Options{Seed: 1, Umpire: true}
	seeds, years := 10, 100
	command := &cobra.Command{
		Use:     "simulate [--seeds N] [--years N]",
		Short:   "Play many worlds, and count what happens",
		Long:    "Let the computer play many worlds, and count what happens. Nothing is saved.\nUse it to see what a house rule does.",
		Example: "  triban simulate --seeds 50 --years 100",
		Args:    takes(0),
		PreRunE: func(*cobra.Command, []string) error { return checkWorldFlags(o) },
		RunE: s.does(func(*cobra.Command, []string) error {
			survey, err := withBar("world", func(ctx context.Context, progress func(done, of int)) (view.Survey, error) {
				return campaign.Simulate(ctx, o, seeds, years, progress)
			})
			if err != nil {
				return err
			}
			return s.show(survey, func(p *page.Page) { report.Survey(p, survey) })
		}),
	}
	command.Flags().Var(count(&seeds, 1), "seeds", "how many worlds to play")
	command.Flags().Var(count(&years, 1), "years", "how long to play each")
	command.Flags().Var(seedFlag{&o.Seed}, "seed", "the first world's seed")
	addWorldFlags(command, &o)
	return command
}
