package story

import (
	"slices"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A Viewpoint is the side from which history is told up to the event Until. The last has no end.
type Viewpoint struct {
	Until view.EventID
	// Side are its realms, or nil for the world's. Confided are those of them whose secrets the events hold.
	Side, Confided []view.RealmID
}

// sides is the viewpoint in hand, and what is remembered of those before it.
type sides struct {
	Viewpoint
	ahead []Viewpoint
	// unseen are the realms of which something may have been missed from an earlier side.
	unseen map[view.RealmID]bool
	// exiles are the falls of the chronicle's own realms, and hiding the last of them while its heir is followed.
	exiles []*view.Event
	hiding *view.Event
}

// turnTo takes up the viewpoint that holds at an event, and gives the standing realms that are new to it.
func (t *teller) turnTo(id view.EventID) (taken []view.RealmID) {
	if t.Until == 0 || id <= t.Until {
		return nil
	}
	before := t.Side
	for t.Until != 0 && id > t.Until {
		for _, r := range t.standing() {
			t.unseen[r.id] = !t.sure(r.id)
		}
		t.Viewpoint, t.ahead = t.ahead[0], t.ahead[1:]
	}
	if t.hiding != nil && !t.ours(t.hiding.Realm) {
		t.hiding = nil
	}
	return state.Filter(t.Side, func(id view.RealmID) bool { return !slices.Contains(before, id) && t.realm(id).size > 0 })
}

// changeSides says so when the story passes to another realm, which also begins a chapter.
func (t *teller) changeSides(e *view.Event) {
	taken := t.turnTo(e.ID)
	if len(taken) == 0 || len(taken) > mostNamed {
		return
	}
	t.annal.turned = true
	for _, id := range taken {
		r := t.realm(id)
		r.unsung = false
		t.say(t.thread("side", e.ID), &view.Event{ID: e.ID}, t.life(r.ruler), "side.taken")
	}
}

// fate tells of an exile, a restoration, or the campaign's end.
func (t *teller) fate(e *view.Event) {
	if e.Outcome == "standing" || e.Outcome == "bank" {
		return
	}
	th := t.turn.threads[e.ID]
	if th == nil {
		th = t.thread("fate", 0)
		th.last = true
	}
	c := t.castOf(e).with(cast{"goal": e.Detail})
	switch {
	case e.Outcome == "exile" && t.ours(e.Realm):
		// A rising that fails is an episode of the exile, and no new chapter.
		if t.exiles, t.hiding = append(t.exiles, e), e; !t.failedRising(t.realm(e.Realm)) {
			t.annal.fate = e
		}
		c["exiles"] = len(t.exiles)
	case e.Outcome == "restored" && t.ours(e.Realm, e.Other):
		t.hiding, t.annal.turned = nil, t.realm(e.Realm).rank != view.Lone
	}
	if t.say(th, e, c, "fate."+e.Outcome) {
		t.headline(fameOfFate, e, c, "heading.fate."+e.Outcome)
	}
}

// failedRising reports whether a fallen realm was an exile's, and never had a crown or many years.
func (t *teller) failedRising(r *realm) bool {
	return len(t.exiles) > 1 && is(r.origin, "unrest.revolt") && r.highest == view.Lone && t.year-r.founded < shortestChapter
}

// dethrone tells what became of the ruler of the chronicle's own realm, when a conqueror has taken the last of its crowns.
func (t *teller) dethrone(th *thread, e *view.Event) {
	r := t.realm(e.Other)
	if !t.ours(r.id) || r.size > 0 || r.ruler.id == 0 || r.ruler.death != nil {
		return
	}
	c := t.life(r.ruler).with(cast{"peak": r.peak, "untried": untried(r, e)})
	if t.say(th, e, c, "fate.ruler") && r.ruler.victories > 1 {
		t.say(th, e, c, "career")
	}
}

// untried reports whether a realm's last ruler came to it only in the turn of its fall, when no succession is told.
func untried(r *realm, fall *view.Event) bool {
	return len(r.reigns) > 1 && r.reigns[len(r.reigns)-1].from.Turn == fall.Turn
}

// plot tells now and then of the exiled heir's work for a rising.
func (t *teller) plot(e *view.Event) {
	const years = 5
	if t.hiding != nil && e.Character == t.hiding.Character && e.Order == view.Incite && e.Outcome == "done" && t.due("a plot of "+e.Character.String(), years) {
		t.say(t.dealings(), e, t.castOf(e).with(cast{"years": t.year - yearOf(t.hiding)}), "fate.plot")
	}
}
