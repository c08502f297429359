package story

import (
	"slices"

	"triban/campaign/view"
)

// A war is the quarrel of two realms, and of all who take a hand in it.
type war struct {
	outbreak *view.Event
	name     string
	// fronts counts those still open.
	fronts int
	// toldIn is the last year in which it was told, or 0.
	toldIn  int
	battles int
	// contested is the place of the most battles.
	contested view.TribanID
	fields    map[view.TribanID]int
	// gains are the Tribans that each realm has won, less those lost.
	gains map[view.RealmID]int
	// hidden is true when some of its battles may not be known.
	hidden bool
}

// A front is two realms at war.
type front struct {
	*war
	opened *view.Event
	told   bool
}

type pair [2]view.RealmID

func pairOf(e *view.Event) pair { return pair{min(e.Realm, e.Other), max(e.Realm, e.Other)} }

type wars struct {
	// open are the fronts, the oldest first.
	open   []*front
	fronts map[pair]*front
	// ended are this turn's wars whose last front has closed.
	ended []ending
	// fought counts the wars of each pair that have been told.
	fought map[pair]int
	// besieger gives who lies before each besieged Triban.
	besieger map[view.TribanID]view.RealmID
	battlefields
}

type ending struct {
	*war
	by *view.Event
}

func newWars() wars {
	return wars{fronts: map[pair]*front{}, fought: map[pair]int{}, besieger: map[view.TribanID]view.RealmID{},
		battlefields: battlefields{meetings: map[[2]view.CharacterID]int{}, felledBy: map[view.CharacterID]string{}}}
}

func (t *teller) warOrPeace(e *view.Event) {
	switch e.Outcome {
	case "declared", "treachery", "joined", "drifted", "rebellion":
		f := t.openFront(e)
		if rising := t.turn.threads[e.ID]; e.Outcome == "rebellion" && rising != nil {
			f.told, f.toldIn = true, t.year
		} else if t.ours(e.Realm, e.Other) {
			t.warThread(e)
		}
	case "accepted", "bought", "homage", "waned", "parted":
		t.peace(e)
	}
}

// openFront makes a new war, unless the event is part of one.
func (t *teller) openFront(e *view.Event) *front {
	if old := t.fronts[pairOf(e)]; old != nil {
		t.closeFront(old, e)
	}
	f := &front{war: t.parent(e), opened: e}
	if f.war == nil {
		f.war = &war{outbreak: e, fields: map[view.TribanID]int{}, gains: map[view.RealmID]int{}}
	}
	f.fronts++
	f.hidden = f.hidden || !t.sure(e.Realm) && !t.sure(e.Other)
	t.fronts[pairOf(e)], t.open = f, append(t.open, f)
	t.realm(e.Realm).ruler.wars++
	t.realm(e.Other).ruler.wars++
	return f
}

// parent is the war that a new front widens: the one whose outbreak called on a federation,
// or a recent one that the realm now attacked began or was the first to suffer.
func (t *teller) parent(e *view.Event) *war {
	const recent = 3
	for _, f := range t.open {
		first := f.outbreak
		switch {
		case e.Outcome == "joined":
			if f.opened.ID == e.Cause {
				return f.war
			}
		case e.Rule == "diplomacy.feud" || t.year-yearOf(first) > recent:
		case first.Other == e.Other || first.Realm == e.Other:
			return f.war
		}
	}
	return nil
}

func (t *teller) closeFront(f *front, by *view.Event) {
	delete(t.fronts, pairOf(f.opened))
	t.open = slices.DeleteFunc(t.open, func(other *front) bool { return other == f })
	if f.fronts--; f.fronts == 0 {
		t.ended = append(t.ended, ending{f.war, by})
	}
}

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
	th.pause()
	if f.toldIn != t.year {
		t.page.wars++
		if f.toldIn != 0 {
			t.resume(th, f.war, e)
		}
	}
	if !f.told {
		t.tellOutbreak(th, f)
	}
	f.told, f.toldIn = true, t.year
	return t.join(e, th)
}

func (t *teller) follows(f *front, e *view.Event) bool {
	const room = 2
	switch {
	case t.followed(e.Realm, e.Other), f.told && (t.Side == nil || f.toldIn == t.year):
		return true
	case t.sequel(e, ofRule("empire.formed", "empire.falls")) != nil && (t.small() || t.Side == nil && t.page.wars < 2*room):
		return true
	case t.Side != nil:
		return t.page.wars < room && t.sequel(e, ofRule("war.conquest")) != nil && e.Rule != "war.conquest"
	}
	return t.page.wars < room || t.small() && (e.Rule == "war.conquest" || t.sequel(e, ofRule("war.conquest", "war.homage")) != nil)
}

// resume takes a war up again in a new year. One that has seen a few battles is given a name.
func (t *teller) resume(th *thread, w *war, e *view.Event) {
	c := t.castOf(w.outbreak).with(cast{"years": t.year - yearOf(w.outbreak) + 1, "war": w.name})
	switch {
	case w.name != "":
		t.say(th, e, c, "war.resumed")
	case w.battles >= 2:
		t.say(th, e, c.with(cast{"war": t.christen(w)}), "war.named")
	}
}

func (t *teller) christen(w *war) string {
	first := w.outbreak
	c := t.castOf(first).with(cast{"field": t.Names.TribanName(w.contested)})
	keys := []string{"war.name"}
	if first.Reason != nil {
		keys = slices.Insert(keys, 0, "war.name."+string(first.Reason.Motive))
	}
	if first.Outcome != "treachery" || t.due("a war named for treachery", 20) {
		keys = slices.Insert(keys, 0, "war.name."+first.Outcome)
	}
	w.name = "the " + t.numbered(t.words(first, c, keys...))
	return w.name
}

// tellOutbreak says who went to war, and why.
func (t *teller) tellOutbreak(th *thread, f *front) {
	e := f.opened
	if e.Rule == "diplomacy.feud" {
		t.say(th, e, t.castOf(e), "war.feud")
		return
	}
	t.fought[pairOf(e)]++
	c := t.castOf(e).with(cast{"again": t.fought[pairOf(e)] > 1})
	key := "war." + e.Outcome
	switch {
	case yearOf(e) < t.year:
		t.say(th, e, c, key+".earlier", "war.earlier")
		return
	case f.toldIn != 0 && f.outbreak != e:
		t.say(th, e, c, key+".widens", key)
	default:
		t.say(th, e, c, key)
	}
	if e.Reason != nil {
		t.tellMotive(th, e)
	}
}

// tellMotive gives a grudge always, and a commoner reason now and then.
func (t *teller) tellMotive(th *thread, e *view.Event) {
	const years = 4
	c := t.castOf(e).with(cast{"prize": t.Names.TribanName(e.Reason.Triban), "trait": string(e.Reason.Trait), "wrong": t.recall(t.event(e.Reason.Cause))})
	if motive := "motive." + string(e.Reason.Motive); c["wrong"] != "" || t.due(motive, years) {
		t.say(th, e, c, motive)
	}
}

// recall names an old wrong, as "the raid on Varn in year 12", or gives nothing.
func (t *teller) recall(wrong *view.Event) string {
	if wrong == nil {
		return ""
	}
	key := "wrong." + string(wrong.Rule)
	return t.words(wrong, t.castOf(wrong), key+"."+string(wrong.Order), key+"."+wrong.Outcome, key)
}

func (t *teller) peace(e *view.Event) {
	f := t.fronts[pairOf(e)]
	if f == nil {
		return
	}
	if f.told && (f.toldIn == t.year || f.name != "" || f.battles > 1 || t.ours(e.Realm, e.Other)) && e.Outcome != "homage" {
		c := t.castOf(e).with(cast{"count": count(t.event(e.Cause))})
		th := t.page.byKey[threadKey("war", f.outbreak.ID)]
		if th == nil && f.name == "" {
			th = t.thread("dealings", 0)
		}
		if th == nil {
			th = t.thread("war", f.outbreak.ID)
		}
		t.say(th, e, c, "peace."+e.Outcome)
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
		if w.name == "" && (w.battles < worthAName || w.toldIn != t.year) {
			continue
		}
		th := t.page.byKey[threadKey("war", w.outbreak.ID)]
		c := t.castOf(w.outbreak).with(cast{"war": w.name, "years": t.year - yearOf(w.outbreak) + 1}).with(t.spoils(w.war))
		switch {
		case th == nil:
			t.say(t.thread("dealings", 0), w.by, c, "war.lapsed")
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
	c := cast{"gainer": t.realm(gainer), "gain": w.gains[gainer], "barren": len(w.gains) == 0}
	if !w.hidden {
		c["battles"] = w.battles
	}
	return c
}
