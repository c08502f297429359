package rules_test

import (
	"encoding/json"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/field"
	"triban/campaign/internal/lore"
	"triban/campaign/internal/raid"
	"triban/campaign/view"
	"triban/data"
)

// A verdict is a resolver that gives a battle's result without fighting it.
type verdict func(view.Setup) view.Result

func (v verdict) Start(setup view.Setup, _ *data.Rules) (battle.Fight, error) {
	return decided{result: v(setup)}, nil
}

func (verdict) Resume(state []byte) (battle.Fight, error) {
	var d decided
	err := json.Unmarshal(state, &d.result)
	return d, err
}

func (verdict) Estimate(setup view.Setup) (int, int) { return trueResolver(setup).Estimate(setup) }
func (verdict) Chance(setup view.Setup) (int, int)   { return trueResolver(setup).Chance(setup) }

func trueResolver(setup view.Setup) battle.Resolver {
	switch setup.Resolver {
	case view.LoreResolver:
		return lore.Resolver{}
	case view.RaidResolver:
		return raid.Resolver{}
	}
	return field.Resolver{}
}

// A decided fight is over before it begins.
type decided struct {
	battle.Fight
	result view.Result
}

func (decided) Deciding() (int, bool) { return 0, false }
func (decided) Replay() view.Replay   { return view.Replay{} }
func (d decided) Result() view.Result { return d.result }

func (d decided) Marshal() ([]byte, error) { return json.Marshal(d.result) }

// resultOf fills in a result, side by side.
func resultOf(setup view.Setup, winner view.Winner, unit func(side, n int) view.UnitState, fate func(side int) view.Fate) view.Result {
	result := view.Result{Winner: winner}
	for side, s := range setup.Sides {
		for n, u := range s.Units {
			result.Units = append(result.Units, view.UnitResult{ID: u.ID, State: unit(side, n)})
		}
		if s.Commander != nil {
			result.Characters = append(result.Characters, view.CharacterResult{ID: s.Commander.ID, Fate: fate(side)})
		}
		for _, n := range s.Nobles {
			result.Characters = append(result.Characters, view.CharacterResult{ID: n.ID, Fate: fate(side)})
			for _, heir := range n.Heirs {
				result.Characters = append(result.Characters, view.CharacterResult{ID: heir.ID, Fate: fate(side)})
			}
		}
	}
	return result
}

func allFresh(int, int) view.UnitState { return view.Fresh }
func allUnhurt(int) view.Fate          { return view.Unhurt }

// bloodless gives every battle to one winner, with nobody hurt.
func bloodless(winner view.Winner) verdict {
	return func(setup view.Setup) view.Result { return resultOf(setup, winner, allFresh, allUnhurt) }
}

// lottery draws every part of a result from the battle's seed. Now and then a whole side is destroyed, even a winning one.
func lottery(setup view.Setup) view.Result {
	d := dice.Seed(setup.Seed).For(0, "lottery")
	states := []view.UnitState{view.Fresh, view.Fresh, view.Battered, view.Routed, view.Routed, view.Destroyed}
	fates := []view.Fate{view.Unhurt, view.Unhurt, view.Unhurt, view.Wounded, view.Captured, view.Killed}
	winner, wiped := dice.One(&d, []view.Winner{view.AttackerWon, view.AttackerWon, view.DefenderWon, view.Drawn}), d.Pick(16)
	return resultOf(setup, winner, func(side, _ int) view.UnitState {
		if side == wiped {
			return view.Destroyed
		}
		return dice.One(&d, states)
	}, func(int) view.Fate { return dice.One(&d, fates) })
}
