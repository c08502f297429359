package rules

import (
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A pending battle waits for the player to say how it is to be fought.
type pending struct {
	*question
	encounter *state.Encounter
}

func (e *Engine) askBattle(step state.Step) pause {
	encounter := e.Encounter(step.Battle)
	if encounter == nil || encounter.Manner != "" {
		return nil
	}
	if e.halt && !encounter.Raid() {
		encounter.Held = true
	}
	host := e.host(encounter)
	if !encounter.Held && (host == neither || encounter.Raid() || e.auto) {
		return nil
	}
	stand := view.Option{ID: view.Stand, Label: "Let the computer fight it"}
	fight := func() { encounter.Manner = state.ByGenerals }
	var q *question
	if host == neither {
		q = e.ask(0, "battle.result", "%s How is it to be fought?", e.Why(encounter))
		q.Who, q.Prompt.Triban, q.Battle = view.Umpire, encounter.Triban, encounter.Setup.ID
		q.offer(stand, func(*view.Reason) { fight() })
	} else {
		q = e.standOrGo(encounter, host, stand, fight)
	}
	q.Kind = view.AskBattle
	return pending{q, encounter}
}

func (p pending) waits() bool { return !p.auto || p.halt }

func (p pending) advice() []view.Advice {
	if p.choose == nil {
		return nil
	}
	return p.question.advice()
}

// delegate fights a battle that was held for the player, as its sides have had their chance to give way.
func (p pending) delegate() {
	if p.encounter.Held {
		p.settle(view.Stand, nil)
		return
	}
	p.question.delegate()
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
			fight, err := e.Resolver.Start(encounter.Setup, e.Rules.Field)
			if err != nil {
				return fmt.Errorf("the battle of %s cannot be fought: %w", encounter.Setup.Place, err)
			}
			encounter.Result = new(battle.Finish(fight, view.BestGeneral, view.BestGeneral))
			encounter.Replay = new(fight.Replay())
			return nil
		})
	}
	e.failure = fights.Wait()
}
