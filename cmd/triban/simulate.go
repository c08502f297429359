package main

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
)

func simulateCommand(s *session) *cobra.Command {
	o := campaign.Options{Seed: 1, Umpire: true}
	seeds, years := 10, 100
	var ways []string
	command := &cobra.Command{
		Use:   "simulate [--seeds N] [--years N]",
		Short: "Play many worlds, and count what happens",
		Long: "Let the computer play many worlds, and count what happens. Nothing is saved.\nUse it to see what a house rule does.\n\n" +
			"With --ways, one realm of each world is ruled in fixed ways, and they are compared.",
		Example: "  triban simulate --seeds 50 --years 100\n  triban simulate --ways advice,idle,random --years 30",
		Args:    takes(0),
		PreRunE: func(*cobra.Command, []string) error {
			if o.Difficulty != "" && len(ways) == 0 {
				return misuse("--difficulty is for a player's realm, so it needs --ways.")
			}
			return checkWorldFlags(o)
		},
		RunE: s.does(func(*cobra.Command, []string) error {
			if len(ways) > 0 {
				return s.compare(o, ways, seeds, years)
			}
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
	command.Flags().StringSliceVar(&ways, "ways", nil, "compare these ways of ruling: `NAMES` with commas between, or all")
	addWordFlag(command, &o.Difficulty, "difficulty", "how hard the world is on the realm that is compared", view.Easy, view.Normal, view.Hard)
	addWorldFlags(command, &o)
	return command
}

func (s *session) compare(o campaign.Options, ways []string, seeds, years int) error {
	if slices.Contains(ways, "all") {
		ways = nil
	}
	comparison, err := withBar("reign", func(ctx context.Context, progress func(done, of int)) (view.Comparison, error) {
		return campaign.Compare(ctx, o, ways, seeds, years, progress)
	})
	if err != nil {
		return err
	}
	return s.show(comparison, func(p *page.Page) { report.Comparison(p, comparison) })
}
