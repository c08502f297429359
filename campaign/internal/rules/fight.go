package rules

import (
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// openFight starts an encounter's battle, or resumes it where a person left it. The fight is the caller's own copy.
func (e *Engine) openFight(encounter *state.Encounter) (fight battle.Fight, err error) {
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

// upTo gives the turn's battles in map order, as far as one of them, or with 0 all.
func (e *Engine) upTo(id view.BattleID) []*state.Encounter {
	if at := slices.Index(e.Wave, e.Encounter(id)); at >= 0 {
		return e.Wave[:at+1]
	}
	return e.Wave
}

// applyEarly lets a result take effect before the turn's later battles are asked about.
// Results apply in map order, so it does nothing while an earlier battle has yet to be settled.
func (e *Engine) applyEarly(id view.BattleID) {
	settled := []state.Step{{Kind: fightStep, Battle: id}}
	for _, encounter := range e.upTo(id) {
		asking := func(step state.Step) bool { return step.Kind == battleStep && step.Battle == encounter.Setup.ID }
		if encounter.Result == nil && slices.ContainsFunc(e.Stack, asking) {
			return
		}
		settled = append(settled, state.Step{Kind: aftermathStep, Battle: encounter.Setup.ID})
	}
	e.then(settled...)
}

// fightWave has the generals fight, all at once, every battle up to the step's that has no result yet.
func (e *Engine) fightWave(step state.Step) {
	var fights errgroup.Group
	fights.SetLimit(runtime.GOMAXPROCS(0))
	for _, encounter := range e.upTo(step.Battle) {
		if encounter.Result != nil {
			continue
		}
		// Undo stops at the dice of a battle that the player had begun to command.
		e.change.Sealed = e.change.Sealed || encounter.Fight != nil && encounter.Commanded != [2]bool{}
		if encounter.Fight == nil {
			encounter.Setup.Seed = e.hand.Reseed(encounter.Setup.Seed)
		}
		fights.Go(func() error {
			fight, err := e.openFight(encounter)
			if err == nil {
				finish(encounter, fight)
			}
			return err
		})
	}
	e.failure = fights.Wait()
}
