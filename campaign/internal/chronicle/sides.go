package chronicle

import (
	"slices"
	"sort"

	"triban/campaign/internal/chronicle/internal/story"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// stintsOf gives the sides from which the player may read history. One with no realms is the umpire's, and has no fog.
// While the player rules, years spent as umpire are read from the side that came next.
func stintsOf(s *state.State, all bool) []state.Stint {
	if all {
		return []state.Stint{{}}
	}
	stints := s.Stints()
	for i := len(stints) - 2; i >= 0 && !s.Umpired(); i-- {
		if len(stints[i].Realms) == 0 {
			stints = slices.Delete(stints, i, i+1)
		}
	}
	return stints
}

// sideAt gives the realms that were the player's at the time of an event.
func (r *Reader) sideAt(e *view.Event) []view.RealmID {
	return r.stints[sort.Search(len(r.stints)-1, func(i int) bool { return r.stints[i].Until >= e.ID })].Realms
}

// fromSides narrows history to what the player knew in each stint, and gives the sides from which it is then told.
func fromSides(events []view.Event, stints []state.Stint) (known []view.Event, sides []story.Viewpoint) {
	if len(stints) == 1 && len(stints[0].Realms) == 0 {
		return events, []story.Viewpoint{{}}
	}
	returns := restorations(events)
	for _, stint := range stints {
		end := len(events)
		if stint.Until != 0 {
			end = sort.Search(end, func(i int) bool { return events[i].ID > stint.Until })
		}
		side := story.Viewpoint{Until: stint.Until}
		if len(stint.Realms) == 0 {
			known = append(known, events[:end]...)
		} else {
			side.Side = lineage(returns, stint.Realms...)
			side.Confided, known = side.Side, appendKnown(known, events[:end], side.Side)
		}
		events, sides = events[end:], append(sides, side)
	}
	return known, sides
}

// fromRealm narrows history to what both the player and one realm may know. Its secrets are left in if it has always been the player's.
func (r *Reader) fromRealm(realm view.RealmID) ([]view.Event, []story.Viewpoint) {
	events, sides := r.events, []story.Viewpoint(nil)
	if !r.clear {
		events, sides = fromSides(events, r.stints)
	}
	side := lineage(restorations(events), realm)
	confided := state.Filter(side, func(id view.RealmID) bool {
		born := slices.IndexFunc(events, func(e view.Event) bool { return e.Realm == id })
		return !slices.ContainsFunc(sides, func(v story.Viewpoint) bool {
			return !slices.Contains(v.Side, id) && (v.Until == 0 || born < 0 || v.Until >= events[born].ID)
		})
	})
	return appendKnown(nil, events, side), []story.Viewpoint{{Side: side, Confided: confided}}
}

func restorations(events []view.Event) (returns []*view.Event) {
	for i := range events {
		if e := &events[i]; e.Rule == "time.end" && e.Outcome == "restored" {
			returns = append(returns, e)
		}
	}
	return returns
}

// lineage gives some realms, and those whose exiled heirs founded them.
func lineage(restorations []*view.Event, realms ...view.RealmID) []view.RealmID {
	realms = slices.Clone(realms)
	for _, e := range slices.Backward(restorations) {
		if slices.Contains(realms, e.Realm) && !slices.Contains(realms, e.Other) {
			realms = append(realms, e.Other)
		}
	}
	return realms
}

// appendKnown keeps the events that some realms learned of, with the reasons of theirs alone.
func appendKnown(known, events []view.Event, realms []view.RealmID) []view.Event {
	for _, e := range events {
		if !slices.Contains(realms, e.Realm) {
			e.Reason = nil
		}
		if e.KnownTo(realms...) {
			known = append(known, e)
		}
	}
	return known
}
