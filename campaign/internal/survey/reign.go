package survey

import (
	"context"
	"fmt"
	"slices"

	"triban/campaign/internal/rules"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A Reign is how one realm fared.
type Reign struct {
	// tribanYears adds up the Tribans held at the end of each year.
	tribanYears int
	// crowned is true if it was ever more than a lone Triban. The others are of the end.
	crowned, standing, largest bool
	cards                      int
}

// Rule plays one of the player's realms in a way, for so many years or until it falls.
func Rule(ctx context.Context, e *rules.Engine, id view.RealmID, way Way, years int) (Reign, error) {
	var reign Reign
	for e.Turn < years*view.TurnsInYear && e.Stands(id) && e.Ending == "" {
		if ctx.Err() != nil {
			return reign, ctx.Err()
		}
		if err := way.playTurn(e, id); err != nil {
			return reign, fmt.Errorf("%s, turn %d: %w", way.Name, e.Now(), err)
		}
		// After a merger the player goes on as the new kingdom.
		if players := e.Players(); len(players) > 0 {
			id = players[0]
		}
		if r := e.Realm(id); r != nil {
			reign.crowned = reign.crowned || r.Rank() != view.Lone
			if e.Turn%view.TurnsInYear == 0 {
				reign.tribanYears += r.Size()
			}
		}
	}
	if r := e.Realm(id); r != nil {
		reign.standing, reign.cards = true, r.Cards
		reign.largest = !slices.ContainsFunc(e.Realms, func(other *state.Realm) bool { return other.Size() > r.Size() })
	}
	return reign, nil
}

func (w Way) playTurn(e *rules.Engine, id view.RealmID) error {
	h := &hand{engine: e}
	if r := e.Realm(id); r.War == nil {
		h.Sight = sight.Of(e.State, r)
		w.orders(h)
	}
	for turn, first := e.Turn, h.Sight != nil; e.Turn == turn && h.err == nil; first = false {
		switch {
		case first:
			h.do(view.EndTurn)
		case w.answers(e):
			h.do(w.answer)
		default:
			h.do(view.Delegate)
		}
	}
	return h.err
}

func (w Way) answers(e *rules.Engine) bool {
	if w.answer == "" {
		return false
	}
	option, offered := e.Prompt().Option(w.answer)
	return offered && option.Barred == ""
}

// Fare sums up the reigns of one way.
func Fare(way Way, reigns []Reign) view.Fortune {
	f := view.Fortune{Way: way.Name, Summary: way.Summary}
	count := func(total *int, holds bool) {
		if holds {
			*total++
		}
	}
	for _, r := range reigns {
		f.TribanYears += r.tribanYears
		f.MostCards = max(f.MostCards, r.cards)
		count(&f.Crowned, r.crowned)
		count(&f.Standing, r.standing)
		count(&f.Largest, r.largest)
	}
	f.TribanYears = (f.TribanYears + len(reigns)/2) / len(reigns)
	return f
}
