package story

import (
	"strings"

	"triban/campaign/view"
)

// warThread gives the thread in which an act of war is told, or nil if its war is not followed.
// A war is first told when something comes of it, so that those in which nobody marched are left out.
func (t *teller) warThread(e *view.Event) *thread {
	f := t.fronts[pairOf(e)]
	if f == nil {
		return t.turn.threads[e.ID]
	}
	if !t.follows(f, e) {
		return t.join(e, nil)
	}
	th := t.thread("war", f.outbreak.ID)
	th.war = f.war
	th.pause()
	if f.toldIn != t.year {
		t.annal.wars++
		if f.toldIn != 0 && e.Rule != "diplomacy.war" {
			t.resume(th, f.war, e)
		}
	}
	if !f.told {
		lead := th.lead
		th.lead = ""
		t.tellOutbreak(th, f, e)
		th.lead = lead
	}
	f.told, f.acted, f.toldIn = true, f.acted || e != f.opened, t.year
	return t.join(e, th)
}

func (t *teller) follows(f *front, e *view.Event) bool {
	const room = 2
	switch {
	case e.Resolver == view.TableResolver, t.Titles[f.ref()] != "", e.Battle != 0 && t.Titles[refOf(e.Battle)] != "":
		return true
	case t.petty(f):
		return t.sequel(e, func(next *view.Event) bool { return t.momentous(next) || t.fallOfACrown(next) }) != nil
	case t.followed(e.Realm, e.Other), f.told && (t.Side == nil || f.toldIn == t.year):
		return true
	case t.sequel(e, ofRule("empire.formed", "empire.falls")) != nil && (t.small() || t.Side == nil && t.annal.wars < 2*room):
		return true
	case t.Side != nil && t.imperial(e):
		return true
	case t.Side != nil:
		return t.annal.wars < room && t.sequel(e, ofRule("war.conquest")) != nil && e.Rule != "war.conquest"
	}
	return t.annal.wars < room || t.small() && (e.Rule == "war.conquest" || t.sequel(e, ofRule("war.conquest")) != nil)
}

// imperial reports whether an event is between two empires of a small world, whose war everyone hears of.
func (t *teller) imperial(e *view.Event) bool {
	return t.small() && t.realm(e.Realm).rank == view.Empire && t.realm(e.Other).rank == view.Empire
}

// fallOfACrown reports whether an event is the death or the capture of a king or an emperor.
func (t *teller) fallOfACrown(e *view.Event) bool {
	r := t.realm(e.Realm)
	return is(e, "character.death", "battle", "captured") && r.ruler.id == e.Character && r.rank != view.Lone
}

// resume takes a war up again in a new year: after a lull, or to say now and then how it stands. One that has seen a few battles is given a name.
func (t *teller) resume(th *thread, w *war, e *view.Event) {
	const stock, worthAName = 3, 3
	if w.name == "" && w.battles >= worthAName && t.fronts[pairOf(w.outbreak)] != nil {
		t.christen(w, e.Triban)
		w.unheralded = true
	}
	years := t.year - yearOf(w.outbreak) + 1
	c := t.castOf(w.outbreak).with(cast{"years": years, "war": w.name, "lull": t.year - w.toldIn - 1}).with(t.spoils(w))
	switch {
	case w.name == "":
	case w.unheralded:
		c["says"] = strings.Contains(w.name, t.Names.RealmName(w.outbreak.Realm)) || strings.Contains(w.name, t.Names.RealmName(w.outbreak.Other))
		th.lead, w.unheralded = t.wording(e, c, "war.named"), false
	case e.Rule == "war.homage": // its end is told next
	case t.year-w.toldIn > 1 && !w.hidden && t.say(th, e, c, "war.reopened"):
	case years%stock == 1 && t.say(th, e, c, "war.stands"):
	case w != t.chapter.war || t.annal.wars > 1:
		th.lead = t.wording(e, c, "war.resumed")
	}
}

// ensuingThread is the thread of an act of war's cause, or else of its war.
func (t *teller) ensuingThread(e *view.Event) *thread {
	if th := t.turn.threads[e.ID]; th != nil {
		return th
	}
	return t.warThread(e)
}
