package story

import (
	"slices"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// openCrownScenario gives the opening of a campaign that begins as one crown war: the realm, its two houses and its factions.
func (t *teller) openCrownScenario(founding []view.Event) []view.Passage {
	e := &founding[0]
	t.annal, t.scenario = &annal{}, e
	all := make([]view.TribanID, len(t.Setting.Map.Areas))
	for i := range all {
		all[i] = view.TribanID(i + 1)
	}
	t.found(e, all...)
	d := t.openDispute(e)
	d.followed, d.near, d.turns = true, true, raisings(founding, e)
	t.entitle(d.war, t.wording(e, t.castOf(e), "dispute.name.scenario"))
	return slices.Concat(
		t.passage("opening-land", func(th *thread, _ *view.Event) {
			t.say(th, e, t.disputeCast(d, e).with(cast{"who": t.partisan(d, e.Character, 0), "capital": t.Setting.Scenario.Crown.Capital}), "opening.dispute")
		}),
		t.passage("opening-houses", func(th *thread, _ *view.Event) { t.describeHouses(th, d) }),
		t.passage("opening-factions", func(th *thread, _ *view.Event) { t.tellFactions(th, d, raisings(founding, e)) }),
	)
}

func (t *teller) describeHouses(th *thread, d *dispute) {
	var houses []string
	lines := map[string][]string{}
	for _, heir := range t.Setting.Scenario.Crown.Heirs {
		if d.heirs[heir.House]++; lines[heir.House] == nil {
			houses = append(houses, heir.House)
		}
		lines[heir.House] = append(lines[heir.House], t.wording(d.opened, cast{"name": heir.Name, "town": heir.Place}, "opening.heir"))
	}
	for i, house := range houses {
		t.say(th, d.opened, cast{"house": house, "count": len(lines[house]), "list": words.List(lines[house]), "first": i == 0}, "opening.house")
	}
	if t.Setting.Scenario.Crown.Heirs[0].Crowned {
		d.king = t.person(d.opened.Character)
		t.enthrone(d.opened)
	}
}

// undivided reports whether the campaign began as one crown war, and its realm is still the only one.
func (t *teller) undivided() bool { return t.scenario != nil && len(t.standing()) == 1 }
