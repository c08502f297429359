package story

import (
	"cmp"
	"slices"

	"triban/campaign/view"
)

func (t *teller) peace(e *view.Event) {
	f := t.fronts[pairOf(e)]
	if f == nil {
		return
	}
	if f.told && (f.acted || t.ours(e.Realm, e.Other)) && e.Outcome != "homage" {
		c := t.castOf(e).with(cast{"count": count(t.event(e.Cause))})
		th := t.page.byKey[threadKey("war", f.outbreak.ID)]
		if th == nil || e.Outcome == "parted" {
			th = t.dealings()
		}
		t.say(t.join(e, th), e, c, "peace."+e.Outcome)
	}
	t.closeFront(f, e)
}

// closeWars ends the wars of fallen realms, and sums up those that are over and had a name, or earned one.
func (t *teller) closeWars() {
	const worthAName = 4
	for _, f := range slices.Clone(t.open) {
		if t.realm(f.opened.Realm).size <= 0 || t.realm(f.opened.Other).size <= 0 {
			t.closeFront(f, t.lastTaking(f))
		}
	}
	for _, w := range t.ended {
		own := t.page.byKey[threadKey("war", w.outbreak.ID)]
		th := cmp.Or(t.turn.threads[w.by.ID], own)
		c := t.castOf(w.outbreak).with(cast{"war": w.name, "years": t.year - yearOf(w.outbreak) + 1}).with(t.spoils(w.war))
		switch {
		case w.name == "" && (w.battles < worthAName || own == nil || th != own):
		case th == nil:
			t.say(t.dealings(), w.by, c, "war.lapsed")
		case w.name == "":
			t.say(th, w.by, c.with(cast{"war": t.christen(w.war)}), "war.ended.named")
		default:
			t.say(th, w.by, c, "war.ended")
		}
	}
	t.ended = nil
}

// lastTaking is the event of this turn by which one of a front's realms last lost land.
func (t *teller) lastTaking(f *front) *view.Event {
	for i := range slices.Backward(t.turn.events) {
		if e := &t.turn.events[i]; e.Public && e.Other != 0 && t.realm(e.Other).size <= 0 && (e.Other == f.opened.Realm || e.Other == f.opened.Other) {
			return e
		}
	}
	return f.opened
}

// spoils gives a war's battles, and who of those still standing gained most by it.
func (t *teller) spoils(w *war) cast {
	var gainer view.RealmID
	for id, gain := range w.gains {
		if best := w.gains[gainer]; t.realm(id).size > 0 && (gain > best || gain == best && gain > 0 && id < gainer) {
			gainer = id
		}
	}
	c := cast{"gainer": t.realm(gainer), "gain": w.gains[gainer], "barren": len(w.gains) == 0, "wide": w.wide}
	if !w.hidden {
		c["battles"] = w.battles
	}
	return c
}
