package campaign

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"triban/campaign/internal/survey"
	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

const mostSeeds = 100_000

// Simulate lets the computer play so many worlds for so many years, and counts what
// happens. Their seeds rise from the options'. Progress, if not nil, is told of each that is done.
func Simulate(ctx context.Context, o Options, seeds, years int, progress func(done, of int)) (view.Survey, error) {
	run, err := newSeries(o, seeds, years)
	if err != nil {
		return view.Survey{}, err
	}
	worlds := make([]*survey.World, seeds)
	err = inParallel(ctx, seeds, progress, func(ctx context.Context, i int) error {
		game, founding, err := run.start(i)
		if err == nil {
			worlds[i], err = survey.Play(ctx, game.engine, founding, years)
		}
		return run.blame(i, err)
	})
	if err != nil {
		return view.Survey{}, err
	}
	return survey.Sum(worlds, years, run.scenario.News), nil
}

// Compare plays the worlds of Simulate once for each named way of ruling, or with no names for all. In each
// world one realm, which the seed picks, is a player's at the options' difficulty and is ruled in that way.
func Compare(ctx context.Context, o Options, names []string, seeds, years int, progress func(done, of int)) (view.Comparison, error) {
	ways, err := findWays(names)
	if err != nil {
		return view.Comparison{}, err
	}
	run, err := newSeries(o, seeds, years)
	if err != nil {
		return view.Comparison{}, err
	}
	if run.scenario.Crown != nil {
		return view.Comparison{}, errors.New("ways of ruling are compared on a map of realms, and this scenario is one crown war")
	}
	reigns := make([]survey.Reign, len(ways)*seeds)
	err = inParallel(ctx, len(reigns), progress, func(ctx context.Context, i int) error {
		game, _, err := run.start(i % seeds)
		if err == nil {
			e := game.engine
			id := e.Realms[e.Seed%uint64(len(e.Realms))].ID
			e.Enthrone(id)
			reigns[i], err = survey.Rule(ctx, e, id, ways[i/seeds], years)
		}
		return run.blame(i%seeds, err)
	})
	if err != nil {
		return view.Comparison{}, err
	}
	comparison := view.Comparison{Seeds: seeds, Years: years}
	for i, way := range ways {
		comparison.Ways = append(comparison.Ways, survey.Fare(way, reigns[i*seeds:][:seeds]))
	}
	return comparison, nil
}

func findWays(names []string) ([]survey.Way, error) {
	if len(names) == 0 {
		return survey.Ways, nil
	}
	var known []string
	for _, way := range survey.Ways {
		known = append(known, way.Name)
	}
	var ways []survey.Way
	for _, name := range names {
		at := slices.Index(known, strings.ToLower(strings.TrimSpace(name)))
		if at < 0 {
			return nil, fmt.Errorf("there is no way of ruling called %q: choose from %s", name, strings.Join(known, ", "))
		}
		ways = append(ways, survey.Ways[at])
	}
	return ways, nil
}

// A series is worlds that differ only in their seeds, with no player and no end.
type series struct {
	options  Options
	scenario data.Scenario
	first    *world.Map
}

func newSeries(o Options, seeds, years int) (series, error) {
	if seeds < 1 || seeds > mostSeeds || years < 1 || years > mostYears {
		return series{}, fmt.Errorf("a simulation takes 1 to %d seeds and 1 to %d years", mostSeeds, mostYears)
	}
	o.Umpire, o.Realms, o.Goal, o.Years = true, nil, view.NoGoal, 0
	scenario, first, err := o.lay()
	return series{o, scenario, first}, err
}

func (s series) start(i int) (*Game, view.Change, error) {
	o, m := s.options, s.first
	if o.Seed += uint64(i); i > 0 && o.generates(s.scenario) {
		var err error
		if m, err = o.world(s.scenario); err != nil {
			return nil, view.Change{}, err
		}
	}
	return o.start(s.scenario, m)
}

func (s series) blame(i int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("seed %d: %w", s.options.Seed+uint64(i), err)
}

// inParallel does so many jobs on every core, and stops at the first error.
func inParallel(ctx context.Context, jobs int, progress func(done, of int), do func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	var telling sync.Mutex
	done := 0
	for i := range jobs {
		group.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := do(ctx, i); err != nil {
				return err
			}
			telling.Lock()
			defer telling.Unlock()
			if done++; progress != nil {
				progress(done, jobs)
			}
			return nil
		})
	}
	return group.Wait()
}
