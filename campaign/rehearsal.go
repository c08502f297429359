package campaign

import (
	"context"
	"fmt"
	"slices"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
	"triban/data"
)

// A Rehearsal fights a pending battle with other dice, to learn its odds. It
// holds its own copy of the battle, so it may run while the game goes on.
type Rehearsal struct {
	resolver battle.Resolver
	setup    view.Setup
	rules    data.Rules
}

// Rehearsal prepares to find the odds of a battle that Encounter tells of.
func (g *Game) Rehearsal(id view.BattleID) (*Rehearsal, bool) {
	encounter, ok := g.Encounter(id)
	if !ok {
		return nil, false
	}
	return &Rehearsal{g.engine.ResolverOf(encounter.Setup), encounter.Setup, g.engine.Rules}, true
}

// Odds has the generals fight the battle so many times, on its own ground. The
// same number of times always gives the same odds, and none uses the campaign's dice.
func (r *Rehearsal) Odds(ctx context.Context, times int) (view.BattleOdds, error) {
	if times < 1 {
		return view.BattleOdds{}, fmt.Errorf("odds need at least one battle, not %d", times)
	}
	results, err := battle.Rehearse(ctx, r.resolver, r.setup, &r.rules, times)
	if err != nil {
		return view.BattleOdds{}, err
	}
	return r.sum(results), nil
}

func (r *Rehearsal) sum(results []view.Result) view.BattleOdds {
	wins := map[view.Winner]int{}
	for _, result := range results {
		wins[result.Winner]++
	}
	// Rounding the running total keeps the three shares at 100.
	percent := func(n int) int { return (200*n + len(results)) / (2 * len(results)) }
	odds := view.BattleOdds{Fought: len(results), Attacker: percent(wins[view.AttackerWon])}
	odds.Draw = percent(wins[view.AttackerWon]+wins[view.Drawn]) - odds.Attacker
	odds.Defender = 100 - odds.Attacker - odds.Draw
	for side := range odds.Losses {
		sixths, fallen := 0, 0
		for _, result := range results {
			sixths += r.sixthsLost(side, result)
			if c := r.setup.Sides[side].Commander; c != nil && slices.ContainsFunc(result.Characters, func(line view.CharacterResult) bool {
				return line.ID == c.ID && (line.Fate == view.Killed || line.Fate == view.Captured)
			}) {
				fallen++
			}
		}
		odds.Losses[side] = view.Losses{Units: float64(sixths) / float64(6*len(results)), Commander: percent(fallen)}
	}
	return odds
}

// sixthsLost counts a routed unit by its chance of not coming back.
func (r *Rehearsal) sixthsLost(side int, result view.Result) int {
	sixths := 0
	for _, line := range result.Units {
		switch {
		case !slices.ContainsFunc(r.setup.Sides[side].Units, func(u view.Unit) bool { return u.ID == line.ID && u.Service != view.Militia }):
		case line.State == view.Destroyed:
			sixths += 6
		case line.State == view.Routed:
			sixths += battle.Recovery(&r.rules, r.setup.Objective, result.Winner, side) - 1
		}
	}
	return sixths
}
