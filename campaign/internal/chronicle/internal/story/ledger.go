package story

import (
	"slices"

	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/view"
)

// A ledger is what the events so far say of the world.
type ledger struct {
	book   *names.Book
	year   int
	realms map[view.RealmID]*realm
	// living are the realms that stood when last sorted, and those founded since.
	living []*realm
	// conquered is the Triban that was conquered last.
	conquered view.TribanID
	// fallen are those that have ended in this age.
	fallen []*realm
	people map[view.CharacterID]*person
	places map[view.TribanID]*place
}

type realm struct {
	id view.RealmID
	// name is marked with its page, as a person's is.
	name          string
	rank, highest view.Rank
	imperial      view.TribanID
	lands         []*land
	// size is in Tribans, and 0 once it has fallen. Reckoned is its size at the last reckoning.
	size, peak, reckoned int
	founded              int
	// origin, peaked and end are the events that began it, made it greatest and ended it.
	origin, peaked, end *view.Event
	// ranked is the event that last changed its rank, if any has.
	ranked *view.Event
	ruler  *person
	reigns []*reign
	// unsung is true of a rebel whose rising has not been told, and risings are those against it since the last reckoning.
	unsung  bool
	risings []*realm
	// sungIn is the year in which its rising was told, and amidStrife is true if its master was then in a crown war.
	sungIn     int
	amidStrife bool
	// regnal counts its rulers by name.
	regnal map[string]int
}

func newLedger(book *names.Book) ledger {
	return ledger{book: book, year: 1, realms: map[view.RealmID]*realm{}, people: map[view.CharacterID]*person{}, places: map[view.TribanID]*place{}}
}

// realm gives a nameless one for 0.
func (l *ledger) realm(id view.RealmID) *realm {
	if l.realms[id] == nil {
		l.realms[id] = &realm{id: id, name: l.book.Realm(id), rank: view.Lone, highest: view.Lone, regnal: map[string]int{}, founded: l.year}
		l.realms[id].ruler = l.person(0)
		l.living = append(l.living, l.realms[id])
	}
	return l.realms[id]
}

// standing gives the realms that stand, the largest first and then the oldest.
func (l *ledger) standing() []*realm {
	l.living = slices.DeleteFunc(l.living, func(r *realm) bool { return r.size <= 0 && r.peak > 0 || r.id == 0 })
	standing := slices.DeleteFunc(slices.Clone(l.living), func(r *realm) bool { return r.size <= 0 })
	slices.SortStableFunc(standing, func(a, b *realm) int { return b.size - a.size })
	return standing
}

// record notes what an event changed.
func (l *ledger) record(e *view.Event) {
	r := l.realm(e.Realm)
	rank := r.rank
	if l.apply(e); r.rank != rank {
		r.ranked = e
		if now := r.reign(); now != nil && r.rank == now.rank {
			now.humbled = nil
		} else if now != nil && rank == now.rank {
			now.humbled = e
		}
	}
}

func (l *ledger) apply(e *view.Event) {
	if fatal(e) {
		l.bury(e)
	}
	switch e.Rule {
	case "realm.start":
		l.start(e)
	case "unrest.revolt", "realm.rank", "empire.formed", "war.conquest", "federation.terms", view.PenRule:
		l.recordLand(e)
	case "character.three":
		l.enthrone(e)
	case "character.succession", "kingdom.successor":
		if e.Outcome == "retired" {
			l.person(e.Character).left = e
		}
		if l.person(e.Character).realm = l.realm(e.Realm); e.Outcome == "ruler" || e.Outcome == "enthroned" && l.realm(e.Realm).ruler.id != e.Character {
			l.enthrone(e)
		}
	case "crown.heirs":
		if r := l.realm(e.Realm); e.Outcome != "taken" && r.ruler.id == e.Character {
			r.ruler = l.person(0)
		}
	case "kingdom.formed":
		l.realm(e.Realm).raise(view.Kingdom)
	case "empire.capital":
		l.realm(e.Realm).imperial = e.Triban
	case "empire.falls":
		l.realm(e.Realm).imperial = 0
		l.realm(e.Realm).rank = view.Kingdom
	case "kingdom.falls":
		l.realm(e.Realm).rank = view.Lone
	case "time.end":
		if r := l.realm(e.Realm); e.Outcome == "standing" {
			r.rank = view.Rank(e.Detail)
		}
	default:
		l.recordDeed(e)
	}
}

func (l *ledger) recordLand(e *view.Event) {
	r := l.realm(e.Realm)
	switch {
	case e.Rule == "war.conquest":
		l.cede(e, e.Triban, r)
		l.conquered = e.Triban
		l.person(e.Character).conquests++
		if rebel := l.realm(e.Other); rebel.size == 0 && is(rebel.origin, "unrest.revolt") && rebel.origin.Other == e.Realm {
			l.person(e.Character).quelled++
		}
	case subjection(e):
		l.subdue(e, r)
		r.raise(view.Empire)
	case e.Outcome == "revolt" || e.Outcome == "freed" || e.Outcome == "settled":
		l.secede(e)
		r.unsung = e.Outcome == "revolt"
	case is(e, "federation.terms", "merged"), e.Outcome == "given":
		l.cede(e, e.Triban, r)
	case e.Outcome == "character-removed":
		l.person(e.Character).left = e
	case e.Outcome == "merged":
		r.raise(view.Kingdom)
	case e.Outcome == "absorbed":
		l.absorb(e)
	case e.Outcome == "capital" && l.place(e.Triban).land != nil:
		l.place(e.Triban).land.capital = e.Triban
	}
}

var ranks = []view.Rank{view.Lone, view.Kingdom, view.Empire}

func higher(a, b view.Rank) view.Rank {
	return ranks[max(slices.Index(ranks, a), slices.Index(ranks, b), 0)]
}

func (r *realm) raise(rank view.Rank) {
	if r.rank != rank && r.ruler.founder != view.Empire {
		r.ruler.founder = rank
	}
	r.rank, r.highest = rank, higher(r.highest, rank)
	if now := r.reign(); now != nil {
		now.rank = higher(now.rank, rank)
	}
}
