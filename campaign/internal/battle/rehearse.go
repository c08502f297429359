package battle

import (
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// Rehearse has the best generals fight a battle so many times on its own ground, and never with its own dice.
func Rehearse(ctx context.Context, resolver Resolver, setup view.Setup, rules *data.Rules, times int) ([]view.Result, error) {
	results := make([]view.Result, times)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range results {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			trial, d := setup, dice.Seed(setup.GroundSeed).For(0, "rehearsal", i)
			trial.Seed = d.Uint64()
			fight, err := resolver.Start(trial, rules)
			if err == nil {
				results[i] = Finish(fight, view.BestGeneral, view.BestGeneral)
			}
			return err
		})
	}
	return results, group.Wait()
}
