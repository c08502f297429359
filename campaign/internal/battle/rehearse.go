package battle

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// Repeat has the generals fight so many battles, counted from 0, on every core. Done is never called twice at once.
func Repeat(ctx context.Context, times int, generals []view.General, start func(n int) (Fight, error), done func(n int, result view.Result)) error {
	var taken atomic.Int64
	var reporting sync.Mutex
	group, ctx := errgroup.WithContext(ctx)
	for range min(times, runtime.GOMAXPROCS(0)) {
		group.Go(func() error {
			for n := int(taken.Add(1)) - 1; n < times && ctx.Err() == nil; n = int(taken.Add(1)) - 1 {
				fight, err := start(n)
				if err != nil {
					return err
				}
				result := Finish(fight, generals...)
				reporting.Lock()
				done(n, result)
				reporting.Unlock()
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// Rehearse has the best generals fight a battle so many times on its own ground, and never with its own dice.
func Rehearse(ctx context.Context, resolver Resolver, setup view.Setup, rules *data.Rules, times int) ([]view.Result, error) {
	results := make([]view.Result, times)
	start := func(n int) (Fight, error) {
		trial, d := setup, dice.Seed(setup.GroundSeed).For(0, "rehearsal", n)
		trial.Seed = d.Uint64()
		return resolver.Start(trial, rules)
	}
	return results, Repeat(ctx, times, []view.General{view.BestGeneral, view.BestGeneral}, start, func(n int, result view.Result) { results[n] = result })
}
