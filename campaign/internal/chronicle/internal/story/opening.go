package story

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/world"
)

func (t *teller) title() string {
	c := cast{"name": t.Title, "plain": t.Title == t.Setting.Map.Name}
	// A side of several realms gives its name only if they are one line, restored from exile.
	if first := slices.DeleteFunc(slices.Clone(t.Side), func(id view.RealmID) bool { return t.realm(id).origin == nil }); len(first) == 1 {
		c["realm"] = t.realm(first[0])
	} else if len(t.Side) == 1 {
		c["realm"] = t.realm(t.Side[0])
	}
	return t.wording(&view.Event{}, c, "title")
}

// opening describes the land, its peoples, and how its realms stood before the first turn.
func (t *teller) opening(founding []view.Event) []view.Passage {
	if len(founding) > 0 && founding[0].Rule == "crown.dispute" && t.Setting.Scenario.Crown != nil {
		return t.openCrownScenario(founding)
	}
	t.annal, t.ancient = &annal{}, t.standing()[0].rank != view.Lone
	return slices.Concat(
		t.passage("opening-land", t.describeLand),
		t.passage("opening-peoples", t.describePeoples),
		t.passage("opening-realms", func(th *thread, e *view.Event) { t.describeRealms(th, e, founding) }),
	)
}

// commonest gives the values that areas have, the most frequent first.
func commonest[V cmp.Ordered](areas []world.Area, of func(*world.Area) V) (values []V, counts map[V]int) {
	counts = map[V]int{}
	for i := range areas {
		counts[of(&areas[i])]++
	}
	return slices.SortedFunc(maps.Keys(counts), func(a, b V) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) }), counts
}

func (t *teller) ground(areas []world.Area, most int) string {
	terrains, _ := commonest(areas, func(a *world.Area) world.Terrain { return a.Terrain })
	var names []string
	for _, terrain := range terrains[:min(most, len(terrains))] {
		names = append(names, t.wording(&view.Event{}, cast{}, "terrain."+string(terrain)))
	}
	return words.List(names)
}

func (t *teller) describeLand(th *thread, e *view.Event) {
	m := t.Setting.Map
	coastal, richest := 0, slices.MaxFunc(m.Areas, func(a, b world.Area) int { return a.Value - b.Value })
	var rich []string
	for i := range m.Areas {
		if m.Areas[i].Coastal {
			coastal++
		}
		if m.Areas[i].Value == richest.Value {
			rich = append(rich, t.Names.Triban(view.TribanID(i+1)))
		}
	}
	c := cast{"land": m.Name, "tribans": len(m.Areas), "coastal": coastal, "islands": coastal == len(m.Areas), "ground": t.ground(m.Areas, 3), "rich": few(rich), "crowns": t.ancient}
	t.say(th, e, c, "opening.land")
	t.say(th, e, c, "opening.ground")
}

func (t *teller) describePeoples(th *thread, e *view.Event) {
	m := t.Setting.Map
	keys, counts := commonest(m.Areas, func(a *world.Area) string { return a.People })
	if len(keys) > 1 {
		t.say(th, e, cast{"count": len(keys)}, "opening.peoples")
	}
	for _, key := range keys {
		home := slices.DeleteFunc(slices.Clone(m.Areas), func(a world.Area) bool { return a.People != key })
		people := t.Setting.People(key, 1)
		var arms []string
		for _, profile := range people.Army.Muster {
			if arm := strings.ToLower(profile.Name); len(arms) < 2 && !slices.Contains(arms, arm) {
				arms = append(arms, arm)
			}
		}
		t.say(th, e, cast{"people": people.Name, "count": counts[key], "ground": t.ground(home, 1), "quarter": t.quarter(home),
			"arms": words.List(arms), "seat": t.Names.Triban(t.bestLand(key))}, "opening.people")
	}
}

// bestLand is the first of a people's richest Tribans.
func (t *teller) bestLand(people string) (best view.TribanID) {
	areas := t.Setting.Map.Areas
	for i := range areas {
		if areas[i].People == people && (best == 0 || areas[i].Value > areas[best-1].Value) {
			best = view.TribanID(i + 1)
		}
	}
	return best
}

// quarter says whereabouts on the map some areas lie, on average.
func (t *teller) quarter(areas []world.Area) string {
	var x, y int
	for i := range areas {
		x, y = x+areas[i].Seat.X, y+areas[i].Seat.Y
	}
	m := t.Setting.Map
	across := [...]string{"west", "west", "", "east", "east"}[min(5*x/len(areas)/max(m.Width, 1), 4)]
	down := [...]string{"north", "north", "", "south", "south"}[min(5*y/len(areas)/max(m.Height, 1), 4)]
	return strings.Trim(down+"-"+across, "-")
}

func (t *teller) describeRealms(th *thread, e *view.Event, founding []view.Event) {
	var centres, feuds, leagues []string
	bases := map[string]int{}
	for i := range founding {
		switch first := &founding[i]; first.Rule {
		case "trade.start":
			centres = append(centres, t.Names.Triban(first.Triban))
		case "realm.start":
			bases[first.Outcome]++
		case "federation.formed":
			leagues = append(leagues, "the "+t.Names.Federation(first.Federation))
			t.leaguesTold[first.Federation] = true
		case "diplomacy.feud":
			t.openFront(first)
			feuds = append(feuds, t.wording(first, t.castOf(first), "opening.feud"))
		}
	}
	c := cast{"raiders": bases[string(view.Raider)], "traders": bases[string(view.Trader)], "centres": few(centres), "count": len(feuds)}
	if len(feuds) <= mostNamed {
		c["feuds"] = words.List(feuds)
	}
	if t.ancient {
		t.describeCrowns(th, e, c)
	} else {
		t.say(th, e, c, "opening.realms")
	}
	t.say(th, e, cast{"list": few(leagues)}, "opening.leagues")
	t.say(th, e, c, "opening.feuds")
	for _, id := range t.Side {
		if r := t.realm(id); is(r.origin, "realm.start") && len(t.Side) <= mostNamed {
			area := t.Setting.Map.Areas[r.origin.Triban-1 : r.origin.Triban]
			t.say(th, e, t.life(r.ruler).with(cast{"base": cmp.Or(r.origin.Detail, r.origin.Outcome), "crowned": r.rank != view.Lone, "people": t.Setting.People("", r.origin.Triban).Name,
				"ground": t.ground(area, 1), "quarter": t.quarter(area)}), "opening.side")
		}
	}
}

// describeCrowns gives the kingdoms and empires with which a scenario begins.
func (t *teller) describeCrowns(th *thread, e *view.Event, c cast) {
	var crowns []string
	lone := 0
	for _, r := range t.standing() {
		if r.rank == view.Lone {
			lone++
		} else if len(crowns) < 2*mostNamed {
			crowns = append(crowns, t.wording(e, cast{"realm": r}, "opening.crown"))
		}
	}
	count := len(t.standing()) - lone
	t.say(th, e, c.with(cast{"crowns": count, "some": count > len(crowns), "list": semicolons(crowns), "lone": lone}), "opening.crowns")
}

// splitFounding parts the events that set the world up from those of play.
func splitFounding(events []view.Event) (founding, play []view.Event) {
	rules := []view.RuleID{"trade.start", "realm.start", "diplomacy.feud"}
	if len(events) > 0 && events[0].Rule == "crown.dispute" {
		end := 1 + len(raisings(events, &events[0]))
		return events[:end], events[end:]
	}
	end, started := 0, view.RealmID(0)
	for i := 0; i < len(events) && events[i].Turn <= 1; i++ {
		e := &events[i]
		if e.Rule == "realm.start" {
			started = e.Realm
		}
		sworn := e.Cause == 0 && (e.Rule == "federation.formed" || is(e, "federation.terms", "joined"))
		if slices.Contains(rules, e.Rule) || sworn || e.Rule == "character.three" && e.Realm == started {
			end = i + 1
		}
	}
	return events[:end], events[end:]
}
