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

// A reign runs from one event to another, or to none while it lasts.
type reign struct {
	ruler    *person
	realm    *realm
	from, to *view.Event
	// rank is the highest that the realm had in it, and found and left its size at either end.
	rank        view.Rank
	found, left int
	numeral     int
	// humbled is the event in which the realm last sank from that rank, unless it rose to it again.
	humbled *view.Event
}

type person struct {
	*view.Entry
	name   string
	reigns []*reign
	// death and left are the events by which he died, and by which he left his court alive.
	death, left *view.Event
	// known is true once there is a page to lead to, and part is "noble" or "heir" for one who came with a crown war.
	known bool
	part  string
	id    view.CharacterID
	realm *realm
	// crowned is the first year of a reign, or 0; found is the realm's size then.
	crowned, found, numeral int
	// epithetFor is the key of what earned the epithet.
	epithet, epithetFor string
	// partisan is true of a noble or an heir in a crown war, who is known by his party, if at all, and not by his realm.
	partisan bool
	party    string
	// named is the last year in which the story named him, and chapters counts those that his reign has carried.
	named, chapters int
	deeds
}

// Deeds are a character's own, but for the wars, treacheries, works and executions of a reign.
type deeds struct {
	victories, defences, defeats, conquests, raids int
	wars, treacheries, works, executions           int
	// quelled counts the rebel realms whose last Triban he took back.
	quelled int
	// founder is the highest rank to which a ruler raised the realm.
	founder view.Rank
	// finest is the victory over the largest army, and foe that army's points.
	finest *view.Event
	foe    int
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

// person gives a nameless one for 0.
func (l *ledger) person(id view.CharacterID) *person {
	if l.people[id] == nil {
		p := &person{Entry: names.Entry(l.book, id), id: id, name: l.book.Character(id)}
		l.people[id] = p
		p.realm = l.realm(p.Realm)
	}
	return l.people[id]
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

// fatal reports whether an event is the death of its character.
func fatal(e *view.Event) bool {
	return is(e, "character.death", "battle", "age", "plague", "mishap", "executed", "sudden") || is(e, "crown.battle", "slain", "executed") ||
		is(e, "crown.heirs", "slain", "executed", "plague") || is(e, "crown.events", "plague-death")
}

func (l *ledger) bury(e *view.Event) {
	p := l.person(e.Character)
	if p.death = e; p.realm.ruler == p {
		p.realm.endReign(e)
	}
}

func (l *ledger) recordDeed(e *view.Event) {
	switch {
	case is(e, "battle.result", "attacker", "defender") && e.Order != view.Raid:
		l.recordBattle(e)
	case is(e, "raid.stakes", "plundered"):
		l.person(e.Character).raids++
	case is(e, "character.death", "executed"):
		l.realm(e.Realm).ruler.executions++
	case is(e, "trade.spend", "done") && (e.Order == view.BuildWalls || e.Order == view.BuildValue):
		l.realm(e.Realm).ruler.works++
	case is(e, "diplomacy.war", "treachery"):
		l.realm(e.Realm).ruler.treacheries++
	}
}

func (l *ledger) recordBattle(e *view.Event) {
	victor, beaten, foe := l.person(e.Character), l.person(e.Subject), points(e, 1)
	if e.Outcome == string(view.DefenderWon) {
		victor, beaten, foe = beaten, victor, points(e, 0)
		victor.defences++
	}
	victor.victories++
	beaten.defeats++
	if foe > victor.foe {
		victor.finest, victor.foe = e, foe
	}
}

func points(e *view.Event, side int) int {
	if side >= len(e.Points) {
		return 0
	}
	return e.Points[side]
}

func (l *ledger) enthrone(e *view.Event) {
	r, p := l.realm(e.Realm), l.person(e.Character)
	r.endReign(e)
	r.regnal[p.Name]++
	begun := &reign{ruler: p, realm: r, from: e, rank: r.rank, found: r.size, numeral: r.regnal[p.Name]}
	r.reigns, p.reigns = append(r.reigns, begun), append(p.reigns, begun)
	r.ruler, p.realm, p.crowned, p.found, p.numeral = p, r, l.year, r.size, r.regnal[p.Name]
}

// reign gives the reign in progress, or nil.
func (r *realm) reign() *reign {
	if n := len(r.reigns); n > 0 && r.reigns[n-1].to == nil {
		return r.reigns[n-1]
	}
	return nil
}

func (r *realm) endReign(e *view.Event) {
	if last := r.reign(); last != nil {
		last.to, last.left = e, r.size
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
