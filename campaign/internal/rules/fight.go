package rules

import (
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// OpenFight starts an encounter's battle, or resumes it where a person left it. The fight is the caller's own copy.
func (e *Engine) OpenFight(encounter *state.Encounter) (fight battle.Fight, err error) {
	if encounter.Fight != nil {
		fight, err = e.ResolverOf(encounter.Setup).Resume(encounter.Fight)
	} else {
		fight, err = e.ResolverOf(encounter.Setup).Start(encounter.Setup, e.Numbers())
	}
	if err != nil {
		return nil, fmt.Errorf("the battle of %s cannot be fought: %w", encounter.Setup.Place, err)
	}
	return fight, nil
}

// finish lets the generals play what is left of a battle, and keeps its result.
func finish(encounter *state.Encounter, fight battle.Fight) {
	encounter.Result = new(battle.Finish(fight, view.BestGeneral, view.BestGeneral))
	encounter.Replay, encounter.Fight = new(fight.Replay()), nil
}

// fightWave has the generals fight every battle that has no result yet, all at once.
func (e *Engine) fightWave(state.Step) {
	var fights errgroup.Group
	fights.SetLimit(runtime.GOMAXPROCS(0))
	for _, encounter := range e.Wave {
		if encounter.Result != nil {
			continue
		}
		fights.Go(func() error {
			fight, err := e.OpenFight(encounter)
			if err == nil {
				finish(encounter, fight)
			}
			return err
		})
	}
	e.failure = fights.Wait()
}
