package chronicle

import (
	"slices"

	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Standings are those of the reckoning that closed a turn, or none.
func (r *Reader) Standings(turn int) ([]view.Standing, error) {
	if turn < 1 {
		return nil, nil
	}
	events, err := r.history.Events(view.Span{From: turn, To: turn})
	if err != nil {
		return nil, err
	}
	return r.standings(state.Filter(events, func(e view.Event) bool { return r.knows(&e) }), r.clear, r.own), r.names.Err()
}

// standings reads a reckoning out of one turn's known events. Incomes are known for all, or for some realms.
func (r *Reader) standings(events []view.Event, all bool, some []view.RealmID) []view.Standing {
	var standings []view.Standing
	at := map[view.RealmID]int{}
	for i := range events {
		if e := &events[i]; e.Rule == "time.end" && e.Outcome == "standing" {
			rank := view.Rank(e.Detail)
			s := view.Standing{Realm: e.Realm, Title: phrase.Plain(phrase.InWords(r.words, "", names.Title(r.names.Realm(e.Realm), rank))), Rank: rank, Tribans: count(e)}
			if all || slices.Contains(some, e.Realm) {
				s.Income = new(0)
			}
			at[e.Realm], standings = len(standings), append(standings, s)
		}
	}
	for i := range events {
		e := &events[i]
		place, stands := at[e.Realm]
		switch {
		case !stands:
		case e.Rule == "kingdom.trade-cards" || e.Rule == "empire.trade-cards":
			standings[place].Dice = e.Rolls
		case e.Rule == "trade.income" && e.Outcome == "":
			standings[place].Income, standings[place].Sources = e.Count, e.Modifiers
		case e.Rule == "time.end" && e.Outcome == "bank":
			standings[place].Bank = e.Count
		}
	}
	return standings
}
