package rules

import (
	"cmp"
	"slices"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/state"
	"triban/campaign/internal/table"
	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

const raidRule view.RuleID = "raid.stakes"

// raids sets up each raid, with the units and characters that the war has left free.
func (w *wave) raids() {
	for id, contested := range w.contested {
		if contested {
			for _, u := range w.e.Triban(id).Units {
				w.engaged[u.ID] = true
			}
		}
	}
	for _, id := range w.e.Marching {
		r := w.e.Realm(id)
		if r == nil {
			continue
		}
		for _, c := range r.Characters {
			if c.Order != nil && c.Order.Kind == view.Raid {
				if t := w.e.task(r, c); !t.lapses() {
					w.raid(t)
				}
			}
		}
	}
}

func (w *wave) raid(t task) {
	place := w.e.Triban(t.order.Triban)
	band := orders.Band(w.e.sight(t.realm), place.ID, w.engaged)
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

	watch, size := &side{realm: place.Realm, leader: w.guard(place)}, w.e.Rules.Raid.Band-1
	if watch.leader != nil {
		size++
	}
	w.enlist(watch, state.Part{Realm: place.Realm, At: place.ID}, orders.Units(orders.Muster(w.e.sight(w.e.holder(place.ID)), place.ID, 0, size, w.engaged)))
	militia := min(w.e.Rules.Raid.Militia, w.e.MilitiaCount(place.ID))
	if orders.OnSquares(w.e) {
		raiders.pay(orders.Purse(w.e, len(raiders.units), 0))
		if watch.pay(orders.Purse(w.e, len(watch.units), militia)); watch.leader == nil {
			watch.leader = w.chief(place)
		}
	} else {
		w.turnOut(watch, place, militia)
	}
	w.add(place, view.Plunder, raiders, watch, t.counted(len(band)).report(local, "raided")).led = t.order.Reason == nil
}

// pay gives a side gold with which to hire its warriors, in place of its units.
func (s *side) pay(purse int) { s.purse, s.units, s.parts = purse, nil, nil }

// chief is who turns out against a raid on a capital or next to one: a warrior if one is at court, and otherwise the ablest.
// Further out there is only a headman.
func (w *wave) chief(place *state.Triban) *state.Character {
	r := w.e.Realm(place.Realm)
	free := state.Filter(r.Characters, func(c *state.Character) bool {
		return w.e.Able(c) && c.Camp == 0 && !w.leading[c.ID] && (c.Order == nil || !orders.Martial(c.Order.Kind))
	})
	if len(free) == 0 || r.War != nil || !orders.NearCourt(w.e, r.Capital(), place.ID) {
		return nil
	}
	if warriors := state.Filter(free, func(c *state.Character) bool { return c.Type == view.Warrior }); warriors != nil {
		free = warriors
	}
	return ablest(free)
}

// onSquares gives a raid to the raid resolver, with the ground and the options that the place and the peoples call for (raid.ground).
func (e *Engine) onSquares(encounter *state.Encounter) {
	setup, t := &encounter.Setup, e.Triban(encounter.Triban)
	terrain, d := e.Area(t.ID).Terrain, e.throw("raid.ground", int(t.ID))
	setup.Resolver, setup.Sides[defender].People = view.RaidResolver, e.Area(t.ID).People
	setup.Raid = &view.RaidSetup{Rounds: e.Rules.Raid.Rounds, Underground: terrain == world.Mountain && d.Pick(2) == 0}
	inPlay := map[data.RaidOption]bool{
		data.MinesOption:     terrain == world.Mountain || terrain == world.Hills,
		data.BeastOption:     terrain == world.Forest || terrain == world.Marsh,
		data.RareCardsOption: t.Centre || len(e.RoutesAt(t.ID)) > 0,
		data.CatapultOption:  e.Walled(t.ID),
		data.ChariotsOption:  terrain == world.Plain || terrain == world.Desert,
	}
	for i := range setup.Sides {
		side := &setup.Sides[i]
		faction, _ := e.raidBox().Faction(side.People)
		for _, option := range faction.Brings {
			inPlay[option] = true
		}
		if side.Commander != nil {
			side.Commander.Hero = view.Unit{Name: side.Commander.Name}
		}
	}
	inPlay[data.BeastOption] = inPlay[data.BeastOption] && !e.Rules.Play.Historical
	setup.Raid.Options = slices.DeleteFunc(data.RaidOptions(), func(option data.RaidOption) bool { return !inPlay[option] })
}

// raidBox is the warriors and the decks of this campaign's raids.
func (e *Engine) raidBox() *data.RaidBox {
	box := cmp.Or(e.Setting().Scenario.Raid, data.Raids())
	if e.Rules.Play.Historical {
		return box.Historical()
	}
	return box
}

// plunder is what follows a raid, won or lost.
func (e *Engine) plunder(encounter *state.Encounter, cause view.EventID) {
	t := e.Triban(encounter.Triban)
	raider, victim := e.Realm(encounter.Forces[attacker].Realm), e.Realm(t.Realm)
	blight := e.Rules.Land.Trampling
	if encounter.Result.Winner == view.AttackerWon {
		margin, overran := e.margin(encounter.Result.Raid)
		loot := orders.Loot(e, t.ID, victim.Cards, margin)
		raider.Cards, victim.Cards = raider.Cards+loot, max(victim.Cards-loot, 0)
		event := view.Event{Rule: raidRule, Outcome: "plundered", Realm: raider.ID, Other: victim.ID, Triban: t.ID,
			Character: encounter.Forces[attacker].Leader, Count: &loot, Cause: cause}
		if margin > 0 {
			event.Modifiers = []view.Modifier{{Name: "margin in gold", Value: margin}}
		}
		if e.log(local, event); overran {
			blight += e.Rules.Raid.Burning
		}
	}
	e.trample(t, blight, cause)
	e.remember(victim, state.Raided, raider.ID, cause)
	e.shift(victim.ID, raider.ID, e.Rules.Raid.Anger, cause)
}

// margin is the raiders' lead in gold, counting settlements, and whether they hold most of those.
func (e *Engine) margin(result *view.RaidResult) (gold int, overran bool) {
	if result == nil {
		return 0, false
	}
	held := result.Settlements[attacker] - result.Settlements[defender]
	return max(result.Gold[attacker]-result.Gold[defender]+held*e.Rules.Raid.Settlement, 0), held > 0
}

// checkRaidResult refuses gold and settlements that no raid could end with.
func checkRaidResult(setup view.Setup, result *view.RaidResult) error {
	const mostGold, mostSettlements = data.MostRaidGold, table.MostSettlements
	switch {
	case result == nil:
	case setup.Raid == nil:
		return refuse("This is no raid, and has no gold or settlements.")
	case len(result.Gold) != len(setup.Sides) || len(result.Settlements) != len(setup.Sides):
		return refuse("Give the gold and the settlements of both sides.")
	case slices.Min(result.Gold) < 0 || slices.Max(result.Gold) > mostGold:
		return refuse("A side's gold is from 0 to %d.", mostGold)
	case slices.Min(result.Settlements) < 0 || slices.Max(result.Settlements) > mostSettlements || result.Settlements[attacker]+result.Settlements[defender] > mostSettlements:
		return refuse("The two sides hold from 0 to %d settlements between them.", mostSettlements)
	}
	return nil
}
