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
	people map[view.CharacterID]*person
	// taken gives each Triban's last conquest.
	taken map[view.TribanID]*view.Event
}

type realm struct {
	id   view.RealmID
	name string
	rank view.Rank
	// size is in Tribans, and 0 once it has fallen. Reckoned is its size at the last reckoning.
	size, peak, reckoned int
	founded              int
	// origin is the event that began it.
	origin *view.Event
	ruler  *person
	// regnal counts its rulers by name.
	regnal map[string]int
}

type person struct {
	*view.Entry
	id    view.CharacterID
	realm *realm
	// crowned is the first year of a reign, or 0; found is the realm's size then.
	crowned, found, numeral int
	epithet                 string
	// partisan is true of a noble or an heir in a crown war, who is known by his party, if at all, and not by his realm.
	partisan bool
	party    string
	deeds
}

// Deeds are a character's own, but for the wars, treacheries, works and executions of a reign.
type deeds struct {
	victories, defences, defeats, conquests, raids int
	wars, treacheries, works, executions           int
	// founder is the highest rank to which a ruler raised the realm.
	founder view.Rank
	// finest is the victory over the largest army, and foe that army's points.
	finest *view.Event
	foe    int
}

func newLedger(book *names.Book) ledger {
	return ledger{book: book, year: 1, realms: map[view.RealmID]*realm{}, people: map[view.CharacterID]*person{}, taken: map[view.TribanID]*view.Event{}}
}

// realm gives a nameless one for 0.
func (l *ledger) realm(id view.RealmID) *realm {
	if l.realms[id] == nil {
		l.realms[id] = &realm{id: id, name: l.book.RealmName(id), rank: view.Lone, regnal: map[string]int{}, founded: l.year}
		l.realms[id].ruler = l.person(0)
		l.living = append(l.living, l.realms[id])
	}
	return l.realms[id]
}

// person gives a nameless one for 0.
func (l *ledger) person(id view.CharacterID) *person {
	if l.people[id] == nil {
		p := &person{Entry: names.Entry(l.book, id), id: id}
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
	switch e.Rule {
	case "realm.start":
		l.found(e, 1)
	case "unrest.revolt", "realm.rank", "empire.formed", "war.conquest", "federation.terms":
		l.recordLand(e)
	case "character.three":
		l.enthrone(e)
	case "character.succession", "kingdom.successor":
		if l.person(e.Character).realm = l.realm(e.Realm); e.Outcome == "ruler" || e.Outcome == "enthroned" && l.realm(e.Realm).ruler.id != e.Character {
			l.enthrone(e)
		}
	case "crown.heirs":
		if r := l.realm(e.Realm); e.Outcome != "taken" && r.ruler.id == e.Character {
			r.ruler = l.person(0)
		}
	case "kingdom.formed":
		l.realm(e.Realm).raise(view.Kingdom)
	case "empire.falls":
		l.realm(e.Realm).rank = view.Kingdom
	case "kingdom.falls":
		l.realm(e.Realm).rank = view.Lone
	case "time.end":
		if r := l.realm(e.Realm); e.Outcome == "standing" {
			r.size, r.rank = count(e), view.Rank(e.Detail)
		}
	default:
		l.recordDeed(e)
	}
}

func (l *ledger) recordLand(e *view.Event) {
	r, other := l.realm(e.Realm), l.realm(e.Other)
	switch {
	case e.Rule == "war.conquest":
		other.cede(1, r)
		l.person(e.Character).conquests++
	case e.Rule == "empire.formed" || e.Outcome == "subject":
		// The conquest has counted the kingdom's capital already.
		other.cede(max(count(e)-1, 1), r)
		r.raise(view.Empire)
	case e.Outcome == "revolt" || e.Outcome == "freed" || e.Outcome == "settled":
		other.size -= max(count(e), 1)
		l.found(e, max(count(e), 1))
	case is(e, "federation.terms", "merged"):
		other.cede(1, r)
	case e.Outcome == "merged":
		r.raise(view.Kingdom)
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

func (l *ledger) found(e *view.Event, size int) {
	r := l.realm(e.Realm)
	r.size, r.peak, r.founded, r.origin = size, size, l.year, e
	if size > 1 {
		r.rank = view.Kingdom
	}
}

func (l *ledger) enthrone(e *view.Event) {
	r, p := l.realm(e.Realm), l.person(e.Character)
	r.regnal[p.Name]++
	r.ruler, p.realm, p.crowned, p.found, p.numeral = p, r, l.year, r.size, r.regnal[p.Name]
}

func (r *realm) cede(tribans int, to *realm) {
	r.size, to.size = r.size-tribans, to.size+tribans
	to.peak = max(to.peak, to.size)
}

func (r *realm) raise(rank view.Rank) {
	if r.rank != rank && r.ruler.founder != view.Empire {
		r.ruler.founder = rank
	}
	r.rank = rank
}
