package story

import (
	"cmp"
	"maps"
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// closeWars ends the wars of fallen realms, and sums up those that are over and had a name, or earned one.
func (t *teller) closeWars() {
	const worthAName = 4
	for _, f := range slices.Clone(t.open) {
		if t.realm(f.opened.Realm).size <= 0 || t.realm(f.opened.Other).size <= 0 {
			t.closeFront(f, t.lastTaking(f.opened))
		}
	}
	t.outliveWars()
	for _, w := range t.ended {
		own := t.annal.byKey[threadKey("war", w.outbreak.ID)]
		th := cmp.Or(t.turn.threads[w.by.ID], own)
		c := t.castOf(w.outbreak).with(cast{"war": w.name, "years": t.year - yearOf(w.outbreak) + 1}).with(t.spoils(w.war))
		switch {
		case (w.name == "" || w.unheralded) && (w.battles < worthAName || own == nil || th != own):
		case th == nil:
			t.say(t.dealings(), w.by, c, "war.lapsed")
		case w.name == "" || w.unheralded:
			t.say(th, w.by, c.with(cast{"war": t.christen(w.war, 0)}), "war.ended.named")
			t.sumWar(th, w)
		default:
			th.pause()
			t.say(th, w.by, c, "war.ended")
			t.sumWar(th, w)
			if yearOf(w.outbreak) < t.year {
				t.headline(fameOfRevolt, w.by, c, "heading.peace")
			}
		}
	}
	t.ended = nil
}

// outliveWars ends a war when one of the two that began it has fallen, unless an ally fights on for it.
// The quarrels that others had joined to it go on as wars of their own.
func (t *teller) outliveWars() {
	for _, f := range t.open {
		w, first := f.war, f.outbreak
		if first.Outcome == "rebellion" || t.realm(first.Realm).size > 0 && t.realm(first.Other).size > 0 ||
			slices.ContainsFunc(t.open, func(other *front) bool { return other.war == w && other.opened.Outcome == "joined" }) {
			continue
		}
		if t.setApart(f); w.fronts == 0 {
			w.end, w.ended = t.lastTaking(first), t.turn.events[0].Turn
			t.ended = append(t.ended, ending{w, w.end})
		}
	}
}

// setApart makes a war of one front, with the battles and the conquests that it has had.
func (t *teller) setApart(f *front) {
	old, w := f.war, t.newWar(f.opened)
	slices.SortStableFunc(t.waged, func(a, b *war) int { return a.outbreak.Turn - b.outbreak.Turn })
	own := func(e *view.Event) bool { return pairOf(e) == pairOf(f.opened) && e.ID > f.opened.ID }
	w.enlist(f.opened)
	w.fronts, w.hidden, w.takings = 1, !t.sure(f.opened.Realm) && !t.sure(f.opened.Other), state.Filter(old.takings, own)
	w.fights = state.Filter(old.fights, func(fought *fight) bool { return own(fought.result) })
	w.battles = len(w.fights)
	for _, e := range w.takings {
		w.gains[e.Realm]++
		w.gains[e.Other]--
	}
	old.fronts--
	f.war, f.told = w, false
}

// lastTaking is the event of this turn by which one of the realms that opened a front last lost land.
func (t *teller) lastTaking(opened *view.Event) *view.Event {
	for i := range slices.Backward(t.turn.events) {
		if e := &t.turn.events[i]; e.Public && e.Other != 0 && t.realm(e.Other).size <= 0 && (e.Other == opened.Realm || e.Other == opened.Other) {
			return e
		}
	}
	return opened
}

// sumWar looks back over a long war: at the land most fought for, the best captain, and the dead.
func (t *teller) sumWar(th *thread, w ending) {
	const long, often = 6, 3
	if len(w.fights) < long {
		return
	}
	if place, times := likeliest(listOf(w.takings, func(e *view.Event) view.TribanID { return e.Triban })); times >= often {
		t.say(th, w.by, cast{"place": t.Names.Triban(place), "count": times, "holder": t.holder(place), "free": t.ownMaster(place)}, "war.sum.place")
	}
	victors := slices.DeleteFunc(listOf(w.fights, func(f *fight) view.CharacterID { return victorOf(f.result) }), func(id view.CharacterID) bool { return id == 0 })
	if best, times := likeliest(victors); times >= often && !w.hidden {
		t.say(th, w.by, cast{"who": t.person(best), "count": times}, "war.sum.captain")
	}
	if len(w.dead) > 1 {
		t.say(th, w.by, cast{"list": few(listOf(w.dead, (*person).style))}, "war.sum.dead")
	}
}

// likeliest gives the value that comes most often, and how often, or nothing if two are level.
func likeliest[V comparable](values []V) (most V, times int) {
	counts, level := map[V]int{}, false
	for _, v := range values {
		if counts[v]++; counts[v] >= times {
			most, times, level = v, counts[v], counts[v] == times
		}
	}
	if level {
		return most, 0
	}
	return most, times
}

// spoils gives a war's battles, and who of those still standing gained most by it.
func (t *teller) spoils(w *war) cast {
	var gainer view.RealmID
	for id, gain := range w.gains {
		if best := w.gains[gainer]; t.realm(id).size > 0 && (gain > best || gain == best && gain > 0 && id < gainer) {
			gainer = id
		}
	}
	if w.outbreak.Outcome == "rebellion" && gainer == w.outbreak.Other {
		gainer = 0 // it has only had its own back
	}
	c := cast{"gainer": t.realm(gainer), "gain": w.gains[gainer], "barren": len(w.gains) == 0, "wide": w.wide}
	c["level"] = len(w.gains) > 0 && !slices.ContainsFunc(slices.Collect(maps.Values(w.gains)), func(gain int) bool { return gain != 0 })
	var won []view.TribanID
	for _, e := range w.takings {
		first := w.takings[slices.IndexFunc(w.takings, func(first *view.Event) bool { return first.Triban == e.Triban })]
		if e == first && e.Other != gainer && t.holder(e.Triban).id == gainer {
			won = append(won, e.Triban)
		}
	}
	if len(won) == w.gains[gainer] && len(won) <= mostNamed {
		c["won"] = words.List(listOf(won, t.Names.Triban))
	}
	if !w.hidden {
		c["battles"] = w.battles
	}
	return c
}
