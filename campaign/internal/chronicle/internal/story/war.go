package story

import (
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// A war is the quarrel of two realms, and of all who take a hand in it.
type war struct {
	outbreak *view.Event
	// name is marked with its page, and is empty until it has earned one.
	name string
	// sides are those who fought with the realm that began it, and those against.
	sides [2][]view.RealmID
	// turns are the events in which realms came into it and left it, and takings its conquests.
	turns, takings []*view.Event
	fights         []*fight
	// end is the event that ended it, in the turn ended.
	end   *view.Event
	ended int
	// fronts counts those still open, and wide is true if it has had more than one.
	fronts int
	wide   bool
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
	// told is true once its outbreak has been, and acted once something that came of it has.
	told, acted bool
}

type pair [2]view.RealmID

func pairOf(e *view.Event) pair { return pair{min(e.Realm, e.Other), max(e.Realm, e.Other)} }

type wars struct {
	// waged has every war, crown wars too, the oldest first.
	waged []*war
	// open are the fronts, the oldest first.
	open   []*front
	fronts map[pair]*front
	// ended are this turn's wars whose last front has closed.
	ended []ending
	// fought counts the wars of each pair that have been told.
	fought map[pair]int
	// heralded gives the last year in which news was told of each Triban.
	heralded map[view.TribanID]int
	// besieger gives who lies before each besieged Triban.
	besieger map[view.TribanID]view.RealmID
	battlefields
}

type ending struct {
	*war
	by *view.Event
}

func newWars() wars {
	return wars{fronts: map[pair]*front{}, fought: map[pair]int{}, heralded: map[view.TribanID]int{}, besieger: map[view.TribanID]view.RealmID{},
		battlefields: battlefields{byID: map[view.BattleID]*fight{}, meetings: map[[2]view.CharacterID]int{}, felledBy: map[view.CharacterID]string{}}}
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
		f.war = t.newWar(e)
	}
	f.enlist(e)
	f.wide = f.outbreak != e
	f.fronts++
	f.hidden = f.hidden || !t.sure(e.Realm) && !t.sure(e.Other)
	t.fronts[pairOf(e)], t.open = f, append(t.open, f)
	t.realm(e.Realm).ruler.wars++
	t.realm(e.Other).ruler.wars++
	return f
}

func (t *teller) newWar(e *view.Event) *war {
	w := &war{outbreak: e, fields: map[view.TribanID]int{}, gains: map[view.RealmID]int{}}
	t.waged = append(t.waged, w)
	return w
}

func (w *war) ref() view.Ref { return view.Ref("w" + strconv.Itoa(int(w.outbreak.ID))) }

func (w *war) christen(name string) { w.name = "the " + phrase.Link(w.ref(), name) }

// enlist puts the realm that opens a front on the side opposite to its enemy.
func (w *war) enlist(e *view.Event) {
	w.turns = append(w.turns, e)
	side := 0
	if slices.Contains(w.sides[0], e.Other) && !slices.Contains(w.sides[1], e.Other) {
		side = 1
	}
	for at, id := range map[int]view.RealmID{side: e.Realm, 1 - side: e.Other} {
		if !slices.Contains(w.sides[at], id) {
			w.sides[at] = append(w.sides[at], id)
		}
	}
}

// parent is the war that a new front widens: the one whose outbreak called on a federation,
// a recent rising against the same ruler, or a recent war between the realm now attacked and its first enemy.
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
		case (e.Outcome == "rebellion") != (first.Outcome == "rebellion"), f.opened != first:
		case first.Other == e.Other || first.Realm == e.Other && e.Outcome != "rebellion":
			return f.war
		}
	}
	return nil
}

func (t *teller) closeFront(f *front, by *view.Event) {
	delete(t.fronts, pairOf(f.opened))
	t.open = slices.DeleteFunc(t.open, func(other *front) bool { return other == f })
	if by != f.opened && !slices.Contains(f.turns, by) {
		f.turns = append(f.turns, by)
	}
	if f.fronts--; f.fronts == 0 {
		f.end, f.war.ended = by, t.turn.events[0].Turn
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
		if f.toldIn != 0 && e.Rule != "diplomacy.war" {
			t.resume(th, f.war, e)
		}
	}
	if !f.told {
		t.tellOutbreak(th, f)
	}
	f.told, f.acted, f.toldIn = true, f.acted || e != f.opened, t.year
	return t.join(e, th)
}

func (t *teller) follows(f *front, e *view.Event) bool {
	const room = 2
	switch {
	case t.followed(e.Realm, e.Other), e.Resolver == view.TableResolver, f.told && (t.Side == nil || f.toldIn == t.year):
		return true
	case t.sequel(e, ofRule("empire.formed", "empire.falls")) != nil && (t.small() || t.Side == nil && t.page.wars < 2*room):
		return true
	case t.Side != nil:
		return t.page.wars < room && t.sequel(e, ofRule("war.conquest")) != nil && e.Rule != "war.conquest"
	}
	return t.page.wars < room || t.small() && (e.Rule == "war.conquest" || t.sequel(e, ofRule("war.conquest")) != nil)
}

// resume takes a war up again in a new year. One that has seen a few battles is given a name.
func (t *teller) resume(th *thread, w *war, e *view.Event) {
	c := t.castOf(w.outbreak).with(cast{"years": t.year - yearOf(w.outbreak) + 1, "war": w.name})
	switch {
	case w.name != "":
		t.say(th, e, c, "war.resumed")
	case w.battles >= 2 && t.fronts[pairOf(w.outbreak)] != nil:
		t.say(th, e, c.with(cast{"war": t.christen(w)}), "war.named")
	}
}

func (t *teller) christen(w *war) string {
	first := w.outbreak
	c := t.castOf(first).with(cast{"field": t.Names.Triban(w.contested)})
	keys := []string{"war.name"}
	if first.Reason != nil {
		keys = slices.Insert(keys, 0, "war.name."+string(first.Reason.Motive))
	}
	if first.Outcome != "treachery" || t.due("a war named for treachery", 20) {
		keys = slices.Insert(keys, 0, "war.name."+first.Outcome)
	}
	w.christen(t.numbered(t.words(first, c, keys...)))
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
	case len(th.passages) > 0 && f.outbreak != e:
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
	c := t.castOf(e).with(cast{"prize": t.Names.Triban(e.Reason.Triban), "trait": string(e.Reason.Trait), "wrong": t.recall(t.event(e.Reason.Cause))})
	// The ruler is "he" or "she" only straight after being named, and named alone.
	ruler := t.person(e.Character)
	c["named"] = strings.Contains(th.sentence, ruler.name) && !strings.Contains(th.sentence, t.realm(e.Other).ruler.name)
	if c["ruler"] = ruler; c["named"] == true {
		c["ruler"] = ruler.form("he", nil)
	}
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
