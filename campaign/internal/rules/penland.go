package rules

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/world"
)

// mostKept is the most units that the umpire may have one Triban keep.
const mostKept = 16

func (p pen) borderArgs() []view.Arg {
	return []view.Arg{p.tribanArg("triban", "Between"), p.tribanArg("other", "And"), wordArg("by", "Joined by", state.ByLand, state.BySea, state.NoBorder)}
}

func (p pen) border(args arguments) error {
	a, b, kind := args.triban("triban"), args.triban("other"), state.BorderKind(args["by"])
	switch {
	case a == b:
		return refuse("%s is named twice. Give two Tribans.", p.e.TribanName(a))
	case p.e.BorderOf(a, b) == kind:
		return refuse("That is how %s and %s stand already.", p.e.TribanName(a), p.e.TribanName(b))
	case kind == state.NoBorder && !p.roundabout(a, b):
		return refuse("That is the only way from %s to %s, and every Triban must be within reach. Make another border first.", p.e.TribanName(a), p.e.TribanName(b))
	}
	p.e.SetBorder(a, b, kind)
	cause := p.note(public, "border-"+string(kind), view.Event{Triban: a, Second: b})
	for _, route := range p.e.RoutesAt(a) {
		at := slices.Index(route.Path, a)
		if kind == state.NoBorder && slices.Contains(route.Path[max(at-1, 0):min(at+2, len(route.Path))], b) {
			p.e.RemoveRoute(route)
			route.Path = p.e.TradePath(route.From(), route.To())
			p.e.AddRoute(route)
			p.e.logRoute("moved", route, cause)
		}
	}
	return nil
}

// roundabout reports whether there is a way between two Tribans other than their own border.
func (p pen) roundabout(a, b view.TribanID) bool {
	for id := range p.e.Around(a, state.Anywhere, func(id view.TribanID) bool { return id != b }) {
		if id != a && slices.Contains(p.e.Neighbours(id), b) {
			return true
		}
	}
	return false
}

func (p pen) terrainArgs() []view.Arg {
	return []view.Arg{p.tribanArg("triban", "Triban"), wordArg("terrain", "Terrain", state.Terrains...)}
}

func (p pen) terrain(args arguments) error {
	id := args.triban("triban")
	p.e.SetTerrain(id, world.Terrain(args["terrain"]))
	p.note(public, "terrain", view.Event{Triban: id, Detail: args["terrain"]})
	return nil
}

func (p pen) landArgs() []view.Arg {
	args := []view.Arg{p.tribanArg("triban", "Triban"), optional(countArg("value", "Value", 1, mostKept)),
		optional(countArg("unrest", "Unrest", 0, p.e.Rules.Unrest.Most)), optional(countArg("blight", "Blight", 0, p.e.Rules.Land.Desolate+2))}
	for _, flag := range [][2]string{{"walls", "Walls"}, {"city", "A city"}, {"centre", "A trade centre"}} {
		args = append(args, view.Arg{Name: flag[0], Kind: view.ArgWord, Label: flag[1], Optional: true, Choices: yesOrNo})
	}
	return args
}

func (p pen) land(args arguments) error {
	t := p.e.Triban(args.triban("triban"))
	r, changed, set := p.e.holder(t.ID), *t, tally{args: args}
	set.count("value", &changed.Value)
	set.count("unrest", &changed.Unrest)
	set.count("blight", &changed.Blight)
	set.flag("walls", &changed.Walls)
	set.flag("city", &changed.City)
	set.flag("centre", &changed.Centre)
	switch {
	case set.changes == nil:
		return refuse("That changes nothing in %s. Give a new value, unrest, blight, walls, city or centre.", p.e.TribanName(t.ID))
	case changed.Unrest > 0 && r.Seated(t.ID):
		return refuse("%s is a capital, and a capital has no unrest.", p.e.TribanName(t.ID))
	case !changed.City && r.Imperial == t.ID:
		return refuse("%s is an imperial capital, and must stay a city.", p.e.TribanName(t.ID))
	}
	opens := changed.Centre && !t.Centre
	*t = changed
	cause := p.note(local, "land", view.Event{Realm: r.ID, Triban: t.ID, Detail: strings.Join(set.changes, ", ")})
	if opens {
		p.e.openRoutes(t.ID, cause)
	}
	return nil
}

func (p pen) addUnitsArgs() []view.Arg {
	var troops []string
	for _, army := range p.e.Setting().Scenario.Armies {
		for _, profile := range army.Muster {
			troops = append(troops, profile.Name)
		}
	}
	slices.Sort(troops)
	return []view.Arg{p.tribanArg("triban", "Triban"), optional(countArg("units", "How many", 1, mostKept)),
		optional(wordArg("troops", "Which troops; by default the next that it would raise", slices.Compact(troops)...))}
}

func (p pen) addUnits(args arguments) error {
	t, count := p.e.Triban(args.triban("triban")), cmp.Or(args.count("units"), 1)
	kept := p.e.kept(t)
	if len(kept)+count > mostKept {
		return refuse("%s keeps %d units, and no Triban can keep more than %d.", p.e.TribanName(t.ID), len(kept), mostKept)
	}
	var slots []int
	for slot := 0; slot < state.MostSlots && len(slots) < count; slot++ {
		name := p.e.Profile(state.Unit{Home: t.ID, Slot: slot}).Name
		if cmp.Or(args["troops"], name) == name && !slices.ContainsFunc(kept, func(u state.Unit) bool { return u.Slot == slot }) {
			slots = append(slots, slot)
		}
	}
	if len(slots) < count {
		return refuse("The list of %s has room for %d more of those. Choose other troops, or fewer.", p.e.TribanName(t.ID), len(slots))
	}
	t.Value = max(t.Value, len(kept)+count)
	for _, slot := range slots {
		u := p.e.newUnit(t.ID, slot, "")
		t.Units = append(t.Units, u)
		p.note(secret, "unit-added", view.Event{Realm: t.Realm, Triban: t.ID, Unit: u.ID, Detail: p.e.UnitName(u)})
	}
	return nil
}

func (p pen) removeUnitArgs() []view.Arg {
	arg := view.Arg{Name: "unit", Kind: view.ArgUnit, Label: "Unit"}
	for u := range p.e.EachUnit() {
		arg.Choices = append(arg.Choices, view.Choice{ID: u.ID.String(), Label: p.e.UnitName(*u), Triban: u.Home})
	}
	return []view.Arg{arg}
}

func (p pen) removeUnit(args arguments) error {
	id := idIn[view.UnitID](args["unit"])
	for i := range p.e.Tribans {
		t := &p.e.Tribans[i]
		p.strike(&t.Units, id, t.Realm, t.ID)
		for _, army := range t.Armies {
			if p.strike(&army.Units, id, army.Realm, t.ID); len(army.Units) == 0 {
				p.e.decamp(t, army)
			}
		}
	}
	return nil
}

func (p pen) strike(units *[]state.Unit, id view.UnitID, realm view.RealmID, at view.TribanID) {
	if i := slices.IndexFunc(*units, func(u state.Unit) bool { return u.ID == id }); i >= 0 {
		p.note(secret, "unit-removed", view.Event{Realm: realm, Triban: at, Unit: id, Detail: p.e.UnitName((*units)[i])})
		*units = state.Filter(*units, func(u state.Unit) bool { return u.ID != id })
	}
}
