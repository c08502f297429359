package rules

import (
	"cmp"
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
)

// breakDated brings on the first of a scenario's events that is due and can happen, and then looks again.
// One that cannot waits for five years at most.
func (e *Engine) breakDated(step state.Step) {
	for i := 0; i < len(e.Dated) && e.Dated[i].Turn <= e.Now(); {
		dated := e.Dated[i]
		news, known := e.Setting().News(dated.Key)
		if dated.Everywhere {
			e.Dated = slices.Concat(e.Dated[:i], e.inEveryRealm(dated), e.Dated[i+1:])
			continue
		}
		if !known || e.Now() >= dated.Turn+view.TurnsToReckoning || !e.live(state.Step{Realm: view.RealmID(dated.Realm), Other: view.RealmID(dated.Other)}) {
			e.Dated = slices.Concat(e.Dated[:i], e.Dated[i+1:])
			continue
		}
		if cast, ok := e.castDated(dated, news); ok {
			e.Dated = slices.Concat(e.Dated[:i], e.Dated[i+1:])
			e.breakNews(public, news, cast)
			e.then(step)
			return
		}
		i++
	}
}

func (e *Engine) inEveryRealm(dated data.DatedEvent) []data.DatedEvent {
	var each []data.DatedEvent
	for _, r := range e.Realms {
		each = append(each, data.DatedEvent{Key: dated.Key, Turn: dated.Turn, Realm: int(r.ID)})
	}
	return each
}

// castDated finds the realm: the one named, or else the holder of the Triban named, or else any that the event fits.
func (e *Engine) castDated(dated data.DatedEvent, news *data.News) (state.Step, bool) {
	d, place, other := e.throw("news.event", 0, len(e.Dated)), view.TribanID(dated.Triban), view.RealmID(dated.Other)
	realms := state.Filter(e.Realms, func(r *state.Realm) bool {
		return r.War == nil && r.ID != other && r.ID == cmp.Or(view.RealmID(dated.Realm), r.ID) && (place == 0 || e.Owner(place) == r.ID)
	})
	dice.Shuffle(d, realms)
	wanted := *news
	wanted.Neighbour = news.Neighbour && other == 0
	for _, r := range realms {
		places := state.Filter(r.Tribans(), func(id view.TribanID) bool {
			return (id == place || place == 0 && e.fits(r, id, news.Where)) && (len(e.Triban(id).Armies) == 0 || !touchesPlace(news))
		})
		if cast, ok := e.castAmong(r, &wanted, places, d); ok {
			cast.Other = cmp.Or(other, cast.Other)
			return cast, true
		}
	}
	return state.Step{}, false
}

// touchesPlace reports whether news changes the troops or the walls of its place, which cannot be done among armies.
func touchesPlace(news *data.News) bool {
	touches := func(effect data.NewsEffect) bool {
		return effect.Units != 0 || effect.Mercenaries != 0 || effect.Walls != 0 || effect.Horde != nil
	}
	return touches(news.Effect) || slices.ContainsFunc(news.Choices, func(c data.NewsChoice) bool { return touches(c.Effect) || touches(c.Mishap) })
}
