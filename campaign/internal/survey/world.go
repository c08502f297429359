// Package survey measures worlds that the computer plays alone.
package survey

import (
	"context"
	"fmt"
	"slices"

	"triban/campaign/internal/rules"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A World is what happened in one campaign.
type World struct {
	rules, orders, news map[string]int

	// The year in which each first happened, or 0.
	firstKingdom, firstEmpire, firstHalf int
	// yearsSupreme counts those in which one realm held over three quarters of the map.
	yearsSupreme int
	// The decades that had a battle, and that had a change of borders.
	fought, changed map[int]bool

	battles, closeBattles, raids int
	// early are the first realms that saw a battle by turn 3, and goneEarly counts those fallen by year 3.
	early     map[view.RealmID]bool
	goneEarly int

	tribans, realmsLeft, richest, largest, peak int
	traderLeads                                 bool

	turns, loreBattles int
	// factions is 0 unless the game is one crown war, which the winner won.
	factions int
	winner   view.FactionID
}

// Play lets the computer play a new game for so many years, checking that the world stays whole.
func Play(ctx context.Context, e *rules.Engine, founding view.Change, years int) (*World, error) {
	w := &World{rules: map[string]int{}, orders: map[string]int{}, news: map[string]int{},
		fought: map[int]bool{}, changed: map[int]bool{}, early: map[view.RealmID]bool{}, tribans: len(e.Tribans)}
	if e.CrownOnly() {
		w.factions = len(e.Realms[0].War.Factions)
	}
	w.count(founding)
	for e.Turn < years*view.TurnsInYear && e.Ending == "" {
		change, err := e.Apply(view.Action{Option: view.PlayOut})
		if err == nil {
			err = e.Check()
		}
		if err != nil {
			return nil, fmt.Errorf("turn %d: %w", e.Turn, err)
		}
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if w.count(change); e.Turn%view.TurnsInYear == 0 {
			w.measure(e.State)
		}
	}
	w.turns = e.Turn
	return w, nil
}

// Key names an event's rule and outcome in a survey.
func Key(rule view.RuleID, outcome string) string {
	if outcome == "" || rule == "news.event" {
		return string(rule)
	}
	return string(rule) + "/" + outcome
}

func (w *World) count(change view.Change) {
	for i := range change.Events {
		event := &change.Events[i]
		w.rules[Key(event.Rule, event.Outcome)]++
		if event.Order != "" && event.Rule != "time.order" {
			w.orders[string(event.Order)]++
		}
		year := view.DateOf(event.Turn).Year
		switch event.Rule {
		case "news.event":
			if event.Detail == "" {
				w.news[event.Outcome]++
			}
		case "kingdom.formed":
			first(&w.firstKingdom, year)
		case "empire.formed":
			first(&w.firstEmpire, year)
		case "battle.result":
			w.battle(event)
		case "crown.victory":
			w.winner = event.Faction
		}
		if event.Rule == "war.conquest" || event.Outcome == "revolt" {
			w.changed[(year-1)/10] = true
		}
	}
}

func first(year *int, now int) {
	if *year == 0 {
		*year = now
	}
}

func (w *World) battle(event *view.Event) {
	if event.Order == view.Raid {
		w.raids++
		return
	}
	if event.Turn <= view.TurnsInYear {
		w.early[event.Realm], w.early[event.Other] = true, true
	}
	w.fought[(view.DateOf(event.Turn).Year-1)/10] = true
	if event.Resolver == view.LoreResolver {
		w.loreBattles++
		return
	}
	w.battles++
	if 2*slices.Max(event.Points) <= 3*slices.Min(event.Points) {
		w.closeBattles++
	}
}

// measure is called at the end of each year.
func (w *World) measure(s *state.State) {
	year := s.Turn / view.TurnsInYear
	largest := slices.MaxFunc(s.Realms, func(a, b *state.Realm) int { return a.Size() - b.Size() })
	w.largest, w.traderLeads, w.realmsLeft = largest.Size(), s.Base(largest.ID) == view.Trader, len(s.Realms)
	w.richest = slices.MaxFunc(s.Realms, func(a, b *state.Realm) int { return a.Cards - b.Cards }).Cards
	w.peak = max(w.peak, w.largest)
	if 2*w.largest >= w.tribans {
		first(&w.firstHalf, year)
	}
	if 4*w.largest > 3*w.tribans {
		w.yearsSupreme++
	}
	if year <= 3 {
		w.goneEarly = w.tribans - len(state.Filter(s.Realms, func(r *state.Realm) bool { return int(r.ID) <= w.tribans }))
	}
}
