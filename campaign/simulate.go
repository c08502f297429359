package campaign

import (
	"context"
	"fmt"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"triban/campaign/internal/survey"
	"triban/campaign/view"
)

const mostSeeds = 100_000

// Simulate lets the computer play so many worlds for so many years, and counts what
// happens. Their seeds rise from the options'. Progress, if not nil, is told of each that is done.
func Simulate(ctx context.Context, o Options, seeds, years int, progress func(done, of int)) (view.Survey, error) {
	if seeds < 1 || seeds > mostSeeds || years < 1 || years > mostYears {
		return view.Survey{}, fmt.Errorf("a simulation takes 1 to %d seeds and 1 to %d years", mostSeeds, mostYears)
	}
	o.Umpire, o.Realms, o.Goal, o.Years = true, nil, view.NoGoal, 0
	scenario, first, err := o.lay()
	if err != nil {
		return view.Survey{}, err
	}
	worlds := make([]*survey.World, seeds)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var telling sync.Mutex
	done := 0
	for i := range worlds {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			one, m := o, first
			if one.Seed += uint64(i); i > 0 && o.generates(scenario) {
				var err error
				if m, err = one.world(scenario); err != nil {
					return err
				}
			}
			game, founding, err := one.start(scenario, m)
			if err != nil {
				return err
			}
			if worlds[i], err = survey.Play(ctx, game.engine, founding, years); err != nil {
				return fmt.Errorf("seed %d: %w", one.Seed, err)
			}
			telling.Lock()
			defer telling.Unlock()
			if done++; progress != nil {
				progress(done, seeds)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return view.Survey{}, err
	}
	return survey.Sum(worlds, years, scenario.News), nil
}
