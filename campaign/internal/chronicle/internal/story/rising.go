package story

import (
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// revolt tells a rising that takes a kingdom or costs a crown, and one that touches the chronicle's side. Several in one
// winter are told together. The rest wait until something comes of them, or are counted at the reckoning.
func (t *teller) revolt(e *view.Event) {
	if e.Outcome != "revolt" {
		return
	}
	const wave = 3
	rebel, master, at := t.realm(e.Realm), t.realm(e.Other), t.place(e.Triban)
	at.rebels, master.risings, rebel.amidStrife = append(at.rebels, rebel), append(master.risings, rebel), t.disputes[e.Other] != nil
	near, fellows := t.inView(e.Realm, e.Other), t.lesserRisings(e.Other)
	switch {
	case slices.Contains(fellows, e) && (near && len(fellows) >= wave || t.ours(e.Other) && len(fellows) > 1):
		t.tellRisings(e, fellows)
	case t.ours(e.Realm, e.Other) || near && !slices.Contains(fellows, e):
		t.tellRising(e)
	case t.small() && count(e) > 1:
		t.sing(t.realm(e.Realm))
		t.join(e, nil)
		t.list("elsewhere.revolts", e, t.castOf(e))
	default:
		t.join(e, nil)
	}
}

// lesserRisings are this turn's against a realm that free one Triban, and do no more.
func (t *teller) lesserRisings(against view.RealmID) (risings []*view.Event) {
	for i := range t.turn.events {
		if e := &t.turn.events[i]; is(e, "unrest.revolt", "revolt") && e.Other == against && count(e) <= 1 && t.sequel(e, t.momentous) == nil {
			risings = append(risings, e)
		}
	}
	return risings
}

func (t *teller) tellRising(e *view.Event) {
	t.sing(t.realm(e.Realm))
	th := t.join(e, t.thread("revolt", e.Other))
	th.pause()
	c := t.risingCast(e).with(cast{"too": len(th.passages) > 0})
	if t.sequel(e, func(next *view.Event) bool { return is(next, "time.end", "restored") }) == nil {
		c["leader"] = t.person(t.sequelRuler(e)).name
	} else {
		delete(c, "leader") // the exile's return is told next
	}
	if count(e) > 1 {
		t.say(th, e, c, "revolt.kingdom")
	} else {
		t.say(th, e, c, "revolt."+c["grievance"].(string), "revolt")
	}
	if !t.say(th, e, c, "revolt.proud") && len(t.place(e.Triban).rebels) > 2 {
		t.say(th, e, c, "revolt.again")
	}
	t.headline(fameOfRevolt, e, c, "heading.revolt")
}

// tellRisings tells a winter's risings at the first of them.
func (t *teller) tellRisings(e *view.Event, risings []*view.Event) {
	t.sing(t.realm(e.Realm))
	th := t.join(e, t.thread("revolt", e.Other))
	if e != risings[0] {
		th.cite(e)
		return
	}
	c := t.castOf(e).with(cast{"count": len(risings), "list": few(listOf(risings, func(e *view.Event) string { return t.Names.Triban(e.Triban) }))})
	t.say(th, e, c, "revolt.many")
	t.headline(fameOfRevolt, e, c, "heading.revolt.many")
}

// sing notes that a rebel's rising is being told.
func (t *teller) sing(rebel *realm) { rebel.unsung, rebel.sungIn = false, t.year }

// risingCast gives what sets a rising apart: its grievance, its people, the greatness that its land once had, and the rebels who went before.
func (t *teller) risingCast(e *view.Event) cast {
	const proud = 5
	rebel, master, at := t.realm(e.Realm), t.realm(e.Other), t.place(e.Triban)
	nth := slices.Index(at.rebels, rebel)
	c := t.castOf(e).with(t.grievance(e)).with(cast{"risings": nth + 1, "strife": rebel.amidStrife, "leader": firstRuler(rebel)})
	if own := t.Setting.People("", e.Triban).Name; master.origin != nil && master.origin.Triban != 0 && own != t.Setting.People("", master.origin.Triban).Name {
		c["people"] = own
	}
	since := 0 // the tenures that no earlier rising has looked back to
	if nth > 0 {
		last := at.rebels[nth-1]
		c["forerunner"], c["before"] = firstRuler(last), yearOf(e)-last.founded
		since = max(slices.IndexFunc(at.tenures, func(held tenure) bool { return held.realm == last }), 0)
	}
	for _, held := range at.tenures[since:] {
		if old := held.realm; old != rebel && old.size <= 0 && old.peak >= max(proud, 2*count(e)) && old.origin.Triban == e.Triban {
			c["glory"] = old.peak
		}
	}
	return c
}

// firstRuler is a name, or nothing.
func firstRuler(r *realm) string {
	if len(r.reigns) == 0 {
		return ""
	}
	return r.reigns[0].ruler.name
}

// downfall gives the facts of the conquest that ended a rebel realm.
func (t *teller) downfall(rebel *realm, conquest *view.Event) cast {
	c := cast{"leader": rebel.ruler.name, "lasted": t.year - rebel.founded}
	if is(conquest, "war.conquest") && is(rebel.origin, "unrest.revolt") && rebel.origin.Other == conquest.Realm {
		c["captain"], c["master"] = t.person(conquest.Character).name, t.realm(conquest.Realm)
		c["quelled"], c["risings"] = t.person(conquest.Character).quelled, len(t.place(rebel.origin.Triban).rebels)
	}
	return c
}

// sequelRuler is the first ruler of the realm that an event founded.
func (t *teller) sequelRuler(e *view.Event) view.CharacterID {
	for i := range t.turn.events {
		if next := &t.turn.events[i]; next.Rule == "character.three" && next.Realm == e.Realm {
			return next.Character
		}
	}
	return 0
}

// grievance gives what a revolt went back to.
func (t *teller) grievance(revolt *view.Event) cast {
	switch cause := t.event(revolt.Cause); {
	case cause == nil:
	case cause.Order == view.Incite:
		return cast{"grievance": "incited", "inciter": t.person(cause.Character)}
	case cause.Rule == "news.event":
		return cast{"grievance": "news", "wrong": t.recall(cause)}
	case cause.Rule == "war.conquest" || subjection(cause):
		return cast{"grievance": "conquered", "since": yearOf(revolt) - yearOf(cause), "fresh": yearOf(revolt) == yearOf(cause)}
	}
	return cast{"grievance": ""}
}

// petty reports whether a front is a lone rebel's, young, of which nothing has been told but that it rose.
func (t *teller) petty(f *front) bool {
	const lasting = 3
	e := f.opened
	return e.Outcome == "rebellion" && t.realm(e.Realm).highest == view.Lone && !t.ours(e.Realm, e.Other) && !f.acted && t.year-yearOf(e) < lasting
}

// acquaint says where a realm came from, when it first matters to the story after a rising that was passed over.
func (t *teller) acquaint(th *thread, ids ...view.RealmID) {
	for _, id := range ids {
		if r := t.realm(id); r.unsung && !t.undated {
			t.sing(r)
			t.say(th, r.origin, t.risingCast(r.origin), "revolt.earlier")
		}
	}
}

// countRisings tells at a reckoning of the realm that has had the most since the last, if they were passed over.
func (t *teller) countRisings(th *thread, e *view.Event, realms []*realm) {
	unsung := func(r *realm) int {
		return len(state.Filter(r.risings, func(rebel *realm) bool { return rebel.unsung }))
	}
	if r := slices.MaxFunc(realms, func(a, b *realm) int { return unsung(a) - unsung(b) }); unsung(r) > 1 && t.inView(r.id) {
		var places, free []string
		none := true
		for _, rebel := range r.risings {
			if place := t.Names.Triban(rebel.origin.Triban); !slices.Contains(places, place) {
				places = append(places, place)
			}
			if none = none && rebel.size <= 0; rebel.size > 0 && rebel.unsung {
				free = append(free, rebel.name)
				t.sing(rebel)
			}
		}
		t.say(th, e, cast{"realm": r, "count": len(r.risings), "list": few(places), "free": few(free), "still": len(free), "none": none}, "reckoning.risings")
	}
	for _, r := range realms {
		r.risings = nil
	}
}
