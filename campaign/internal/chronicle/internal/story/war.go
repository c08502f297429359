package story

import (
	"slices"

	"triban/campaign/view"
)

// A war is the quarrel of two realms, and of all who take a hand in it.
type war struct {
	outbreak *view.Event
	// title is "War of Varn" and name "the War of Varn". They are empty until it has earned them.
	title, name string
	// deserving is true of one that will be named if it outlasts its first year, and unheralded until its name has been told.
	deserving, unheralded bool
	// sides are those who fought with the realm that began it, and those against.
	sides [2][]view.RealmID
	// turns are the events in which realms came into it and left it, and takings its conquests.
	turns, takings []*view.Event
	// dead are the captains who fell in its battles, or were put to death after them.
	dead   []*person
	fights []*fight
	// end is the event that ended it, in the turn ended.
	end   *view.Event
	ended int
	// fronts counts those still open, and wide is true if it has had more than one.
	fronts int
	wide   bool
	// toldIn is the last year in which it was told, or 0.
	toldIn  int
	battles int
	// foughtIn is the last year in which one of its battles was told, and stalemate has that year's others that changed nothing.
	foughtIn  int
	stalemate []*fight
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
	// before is the last war between the same two, and peaceFrom the year in which they left it.
	before    *war
	peaceFrom int
}

type pair [2]view.RealmID

func pairOf(e *view.Event) pair { return pair{min(e.Realm, e.Other), max(e.Realm, e.Other)} }

// wars is what is known of all the wars so far.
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
	// closed gives the last front of each pair, as the next will remember it.
	closed map[pair]front
	// heralded gives the last year in which news was told of each Triban.
	heralded map[view.TribanID]int
	sieges   map[view.TribanID]siege
	battleMemory
}

type ending struct {
	*war
	by *view.Event
}

func newWars() wars {
	return wars{fronts: map[pair]*front{}, fought: map[pair]int{}, closed: map[pair]front{}, heralded: map[view.TribanID]int{}, sieges: map[view.TribanID]siege{},
		battleMemory: battleMemory{byID: map[view.BattleID]*fight{}, meetings: map[[2]view.CharacterID]int{}, felledBy: map[view.CharacterID]string{}}}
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
	case "accepted", "bought", "homage", "waned", "parted", "ended":
		t.peace(e)
	}
}

// openFront makes a new war, unless the event is part of one.
func (t *teller) openFront(e *view.Event) *front {
	if old := t.fronts[pairOf(e)]; old != nil {
		t.closeFront(old, e)
	}
	f := new(t.closed[pairOf(e)])
	f.war, f.opened = t.parent(e), e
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

func (w *war) allied(a, b view.RealmID) bool {
	return slices.ContainsFunc(w.sides[:], func(side []view.RealmID) bool { return slices.Contains(side, a) && slices.Contains(side, b) })
}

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
// a recent rising against the same ruler, or a recent war between the crown now attacked and its first enemy.
func (t *teller) parent(e *view.Event) *war {
	const recent = 3
	for _, f := range t.open {
		first := f.outbreak
		switch {
		case e.Outcome == "joined":
			if f.opened.ID == e.Cause {
				return f.war
			}
		case e.Rule == "diplomacy.feud" || t.year-yearOf(first) > recent || t.realm(e.Other).rank == view.Lone:
		case (e.Outcome == "rebellion") != (first.Outcome == "rebellion"), f.opened != first, f.allied(e.Realm, e.Other):
		case t.ours(first.Realm, first.Other) && !t.ours(e.Realm, e.Other) && t.imperial(e):
		case first.Other == e.Other || first.Realm == e.Other && e.Outcome != "rebellion":
			return f.war
		}
	}
	return nil
}

func (t *teller) closeFront(f *front, by *view.Event) {
	delete(t.fronts, pairOf(f.opened))
	t.closed[pairOf(f.opened)] = front{before: f.war, peaceFrom: t.year}
	t.open = slices.DeleteFunc(t.open, func(other *front) bool { return other == f })
	if by != f.opened && !slices.Contains(f.turns, by) {
		f.turns = append(f.turns, by)
	}
	if f.fronts--; f.fronts == 0 {
		f.end, f.ended = by, t.turn.events[0].Turn
		t.ended = append(t.ended, ending{f.war, by})
	}
}
