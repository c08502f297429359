package story

import (
	"slices"

	"triban/campaign/view"
)

// closing says how things stand, and who is best remembered.
func (t *teller) closing() []view.Passage {
	if t.annal.byKey == nil {
		return nil
	}
	return slices.Concat(t.passage("closing-realms", t.describeStanding), t.passage("closing-exile", t.describeExiles), t.passage("closing-fame", t.describeFame))
}

func (t *teller) describeStanding(th *thread, e *view.Event) {
	realms := t.standing()
	if t.undivided() {
		t.describeDisputes(th, e)
		if len(t.disputes) == 0 {
			t.say(th, e, t.life(realms[0].ruler), "closing.reign")
		}
		return
	}
	t.say(th, e, cast{"year": t.Calendar.Year(t.year), "realms": len(realms), "land": t.Setting.Map.Name}, "closing")
	for i, r := range realms {
		if i < 3 && r.rank != view.Lone || t.ours(r.id) && len(t.Side) <= mostNamed {
			t.say(th, e, t.life(r.ruler).with(cast{"peak": r.peak, "fallen": r.peak > r.size+1}), "closing.realm")
		}
	}
	var wars []string
	for _, f := range t.open {
		if f.told {
			wars = append(wars, t.wording(f.opened, t.castOf(f.opened), "opening.feud"))
		}
	}
	t.say(th, e, cast{"wars": few(wars)}, "closing.wars")
	t.describeDisputes(th, e)
}

func (t *teller) describeFame(th *thread, e *view.Event) {
	const worthy = 4
	best := t.person(0)
	most := 0
	for _, p := range t.people {
		if p.id != 0 && t.sure(p.realm.id) && (p.victories > most || p.victories == most && p.id < best.id) {
			best, most = p, p.victories
		}
	}
	if best.partisan = best.partisan || t.undivided(); most >= worthy {
		t.say(th, e, t.life(best).with(cast{"all": t.Side == nil, "gone": best.realm.size <= 0}), "closing.captain")
	}
	widest := t.realm(0)
	for _, r := range t.realms {
		if r.peak > widest.peak || r.peak == widest.peak && r.id < widest.id {
			widest = r
		}
	}
	if widest.peak > max(widest.size, worthy) {
		t.say(th, e, cast{"realm": widest, "peak": widest.peak, "gone": widest.size <= 0}, "closing.widest")
	}
}

// describeExiles closes the story of the last realms that the player lost, and of the heir who is still in hiding.
func (t *teller) describeExiles(th *thread, e *view.Event) {
	const most = 3
	name := func(exile *view.Event) string { return t.Names.RealmName(exile.Realm) }
	var last []*view.Event
	falls := map[string]int{}
	for _, exile := range slices.Backward(t.exiles) {
		if falls[name(exile)]++; falls[name(exile)] == 1 && len(last) < most {
			last = append(last, exile)
		}
	}
	for _, exile := range slices.Backward(last) {
		r := t.realm(exile.Realm)
		c := t.castOf(exile).with(cast{"falls": falls[name(exile)], "last": r.ruler.name, "holder": t.holder(exile.Triban), "years": t.year - yearOf(exile)})
		if r.end != nil {
			c["victor"] = t.realm(r.end.Realm)
		}
		if t.say(th, e, c, "closing.fallen"); exile == t.hiding {
			t.say(th, e, c, "closing.hiding")
		}
	}
}

// describeDisputes says which crown wars are still being fought.
func (t *teller) describeDisputes(th *thread, e *view.Event) {
	for _, r := range t.standing() {
		if d := t.disputes[r.id]; d != nil && d.followed {
			c := cast{"realm": r, "war": d.name, "left": d.living(), "year": t.Calendar.Year(t.year)}
			if d.king != nil {
				c["reigning"] = d.king.name
			}
			t.say(th, e, c, "closing.dispute")
		}
	}
}
