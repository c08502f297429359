package story

import "triban/campaign/view"

func (t *teller) peace(e *view.Event) {
	f := t.fronts[pairOf(e)]
	if f == nil {
		return
	}
	if rebel := t.realm(f.opened.Realm); f.opened.Outcome == "rebellion" && !f.acted && e.Outcome != "homage" && !t.ours(e.Realm, e.Other) {
		if t.inView(e.Realm, e.Other) && !rebel.unsung {
			th := t.dealings()
			if yearOf(f.opened) == t.year {
				th = t.thread("revolt", f.opened.Other)
			}
			t.say(th, e, cast{"rebel": rebel, "master": t.realm(f.opened.Other), "years": t.year - yearOf(f.opened)}, "peace.rebel")
		}
	} else if f.told && (f.acted && (e.Outcome != "parted" || f.name != "") || t.ours(e.Realm, e.Other)) && e.Outcome != "homage" {
		c := t.castOf(e).with(cast{"count": count(t.event(e.Cause))})
		th := t.annal.byKey[threadKey("war", f.outbreak.ID)]
		if t.tellStalemate(f.war, e); th == nil || e.Outcome == "parted" {
			th = t.dealings()
		}
		t.say(t.join(e, th), e, c, "peace."+e.Outcome)
	}
	t.closeFront(f, e)
}
