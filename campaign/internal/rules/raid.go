package rules

import (
	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// raids sets up each raid as a small battle, with the units that the war has left free.
func (w *wave) raids() {
	for id, contested := range w.contested {
		if contested {
			for _, u := range w.Triban(id).Units {
				w.engaged[u.ID] = true
			}
		}
	}
	for _, id := range w.Marching {
		r := w.Realm(id)
		if r == nil {
			continue
		}
		for _, c := range r.Characters {
			if c.Order != nil && c.Order.Kind == view.Raid {
				if t := w.task(r, c); !t.lapses() {
					w.raid(t)
				}
			}
		}
	}
}

func (w *wave) raid(t task) {
	place := w.Triban(t.order.Triban)
	band := orders.Band(w.sight(t.realm), place.ID, w.engaged)
	switch {
	case w.contested[place.ID]:
		t.lapse("others are fighting there")
		return
	case len(band) == 0:
		t.lapse("no units next to it are free")
		return
	}
	w.contested[place.ID], t.who.Order = true, nil
	raiders := &side{realm: t.realm.ID, leader: t.who}
	w.enlist(raiders, state.Part{Realm: t.realm.ID, At: band[0].From}, orders.Units(band))

	watch, size := &side{realm: place.Realm, leader: w.guard(place)}, w.Rules.Raid.Band-1
	if watch.leader != nil {
		size++
	}
	w.enlist(watch, state.Part{Realm: place.Realm, At: place.ID}, orders.Units(orders.Muster(w.sight(w.holder(place.ID)), place.ID, 0, size, w.engaged)))
	w.turnOut(watch, place, min(orders.RaidMilitia, w.MilitiaCount(place.ID)))
	w.add(place, view.Plunder, raiders, watch, t.counted(len(band)).report(local, "raided"))
}

// plunder is what follows a raid, won or lost.
func (e *Engine) plunder(encounter *state.Encounter, cause view.EventID) {
	t := e.Triban(encounter.Triban)
	raider, victim := e.Realm(encounter.Forces[0].Realm), e.Realm(t.Realm)
	e.trample(t, e.Rules.Land.Trampling, cause)
	if encounter.Result.Winner == view.AttackerWon {
		loot := orders.Loot(e, t.ID, victim.Cards)
		raider.Cards, victim.Cards = raider.Cards+loot, max(victim.Cards-loot, 0)
		e.log(local, view.Event{Rule: raidRule, Outcome: "plundered", Realm: raider.ID, Other: victim.ID, Triban: t.ID,
			Character: encounter.Forces[0].Leader, Count: &loot, Cause: cause})
	}
	e.remember(victim, state.Raided, raider.ID, cause)
	e.shift(victim.ID, raider.ID, 1, cause)
}

const raidRule view.RuleID = "raid.stakes"
