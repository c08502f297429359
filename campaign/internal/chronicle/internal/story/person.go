package story

import (
	"triban/campaign/internal/chronicle/internal/names"
	"triban/campaign/view"
)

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

// person gives a nameless one for 0.
func (l *ledger) person(id view.CharacterID) *person {
	if l.people[id] == nil {
		p := &person{Entry: names.Entry(l.book, id), id: id, name: l.book.Character(id)}
		l.people[id] = p
		p.realm = l.realm(p.Realm)
	}
	return l.people[id]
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
