package story

import (
	"slices"

	"triban/campaign/view"
)

// An age is a span of years with one balance of power.
type age struct {
	kind string
	// first and second are the realms that it turns on, if any.
	first, second *realm
}

// ages is the age in hand, and what the reckonings remember.
type ages struct {
	age age
	// began is the age's first year, and dawning the reckoning that has just found a new one.
	began   int
	dawning *view.Event
	// ageName is that of the age in hand, and opened its first year.
	ageName string
	opened  int
	// leader was the greatest realm at the last reckoning.
	leader *realm
}

// judgeAge finds the balance of power. A realm is supreme with a third of a small world, or a sixth of a large one.
func (t *teller) judgeAge(realms []*realm) age {
	tribans, crowned, empires := len(t.Setting.Map.Areas), 0, 0
	for _, r := range realms {
		if r.rank != view.Lone {
			crowned += r.size
		}
		if r.rank == view.Empire {
			empires++
		}
	}
	share, first := 3, realms[0]
	if !t.small() {
		share = 6
	}
	switch supreme := first.size*share >= tribans; {
	case supreme && (len(realms) == 1 || 2*first.size >= 3*realms[1].size || first == t.age.first && t.age.second == nil && first.size > realms[1].size):
		return age{kind: "supreme", first: first}
	case supreme && realms[1].rank != view.Lone:
		rivals := []*realm{first, realms[1]}
		slices.SortFunc(rivals, func(a, b *realm) int { return int(a.id - b.id) })
		return age{"rivals", rivals[0], rivals[1]}
	case empires > 2:
		return age{kind: "empires"}
	case t.age.kind == "supreme" || t.age.kind == "rivals" || t.age.kind == "broken":
		return age{kind: "broken"}
	case 2*crowned >= tribans && (!t.ancient || t.age.kind != ""):
		return age{kind: "crowns"}
	}
	return t.age
}

// openAge heads the first year of an age with its name and its nature.
func (t *teller) openAge() {
	if t.year == 1 && t.scenario == nil {
		t.nameAge(t.wording(&view.Event{}, cast{"crowns": t.ancient}, "age.name.first"))
	}
	if t.dawning == nil {
		return
	}
	realms := t.standing()
	c := cast{"first": realms[0], "realms": len(realms), "tribans": len(t.Setting.Map.Areas), "land": t.Setting.Map.Name}
	if t.age.first != nil {
		c.with(cast{"first": t.age.first, "second": t.age.second})
	}
	if t.age.second == nil {
		delete(c, "second")
	}
	th := t.thread("age", 0)
	t.sumAge(th)
	t.nameAge(t.numbered(t.wording(t.dawning, c, "age.name."+t.age.kind)))
	t.say(th, t.dawning, c.with(cast{"age": t.ageName}), "age."+t.age.kind)
	t.dawning = nil
}

func (t *teller) nameAge(name string) {
	t.ageName, t.opened = "the "+name, t.year
	t.annal.Age = t.text(t.ageName)
}

// sumAge looks back on the age that has ended: its length, its hardest war, and the crowns that did not outlive it.
func (t *teller) sumAge(th *thread) {
	var gone []string
	for _, r := range t.fallen {
		if r.highest != view.Lone && r.founded <= t.opened && !t.nameStands(r) {
			gone = append(gone, r.name)
		}
	}
	c := cast{"age": t.ageName, "years": t.year - t.opened, "gone": few(gone), "count": len(gone)}
	if wars := t.namedWars(0, (t.opened-1)*view.TurnsInYear+1); len(wars) > 1 && t.Side == nil {
		c["war"] = wars[0].name
	}
	if t.fallen = nil; len(gone) > 0 || c["war"] != nil {
		t.say(th, t.dawning, c, "age.past")
	}
}

// nameStands reports whether a fallen realm's name is borne by one that stands.
func (t *teller) nameStands(fallen *realm) bool {
	return slices.ContainsFunc(t.standing(), func(r *realm) bool { return t.Names.RealmName(r.id) == t.Names.RealmName(fallen.id) })
}
