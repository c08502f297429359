package story

import (
	"slices"

	"triban/campaign/view"
)

// A land is a lone Triban or a kingdom, free or subject. It is what changes hands when its capital falls.
type land struct {
	// founder is the realm whose name it bears. Name is set if it never was one.
	name            string
	founder, holder *realm
	capital         view.TribanID
	tribans         []view.TribanID
}

// A place is what is known of one Triban.
type place struct {
	land *land
	// left is the land from which it was last conquered.
	left *land
	// tenures are its holders, the first first.
	tenures []tenure
	// taken is its last conquest, and rebels are the realms that its revolts made.
	taken  *view.Event
	rebels []*realm
	// battle is the last there that was told in full.
	battle *view.Event
}

// A tenure is a realm's holding of a Triban, from the event that gave it.
type tenure struct {
	realm *realm
	from  *view.Event
}

func (l *ledger) place(id view.TribanID) *place {
	if l.places[id] == nil {
		l.places[id] = &place{}
	}
	return l.places[id]
}

// holder gives a nameless realm for a Triban that has none.
func (l *ledger) holder(id view.TribanID) *realm {
	if p := l.place(id); p.land != nil {
		return p.land.holder
	}
	return l.realm(0)
}

// found makes a realm of some Tribans, of which the first is its capital.
func (l *ledger) found(e *view.Event, tribans ...view.TribanID) {
	r := l.realm(e.Realm)
	r.founded, r.origin = l.year, e
	r.lands = []*land{{founder: r, holder: r, capital: tribans[0]}}
	for _, id := range tribans {
		l.move(e, id, r.lands[0])
	}
	if r.size > 1 {
		r.rank, r.highest = view.Kingdom, view.Kingdom
	}
}

// start sets up a realm as the campaign has it at first: its ruling kingdom, then any that are subject, each with the Tribans that it holds.
func (l *ledger) start(e *view.Event) {
	switch r := l.realm(e.Realm); e.Outcome {
	case "holds":
		l.move(e, e.Triban, r.lands[len(r.lands)-1])
	case "subject":
		r.lands = append(r.lands, &land{founder: r, holder: r, capital: e.Triban, name: e.Detail})
		r.rank, r.highest = view.Empire, view.Empire
		l.move(e, e.Triban, r.lands[len(r.lands)-1])
	case "kingdom":
		l.found(e, e.Triban)
		r.rank, r.highest = view.Kingdom, view.Kingdom
	default:
		l.found(e, e.Triban)
	}
}

// secede makes a realm of a Triban, or of its whole kingdom.
func (l *ledger) secede(e *view.Event) {
	tribans := []view.TribanID{e.Triban}
	if old := l.place(e.Triban).land; count(e) > 1 && old != nil {
		tribans = append(tribans, slices.DeleteFunc(slices.Clone(old.tribans), func(id view.TribanID) bool { return id == e.Triban })...)
	}
	l.found(e, tribans...)
}

// cede joins a Triban to a realm's ruling kingdom.
func (l *ledger) cede(e *view.Event, id view.TribanID, to *realm) {
	if len(to.lands) > 0 {
		l.place(id).left = l.place(id).land
		l.move(e, id, to.lands[0])
	}
}

// subdue makes subject the kingdom whose capital, or whose empire's, has just been taken.
func (l *ledger) subdue(e *view.Event, to *realm) {
	old := l.place(l.conquered).left
	if old == nil {
		return
	}
	subject := &land{name: old.name, founder: old.founder, holder: to, capital: e.Triban}
	to.lands = append(to.lands, subject)
	for _, id := range append(slices.Clone(old.tribans), l.conquered) {
		l.move(e, id, subject)
	}
}

// absorb joins the last Triban of a subject kingdom to the largest other.
func (l *ledger) absorb(e *view.Event) {
	others := slices.DeleteFunc(slices.Clone(l.realm(e.Realm).lands), func(in *land) bool { return in == l.place(e.Triban).land })
	if len(others) > 0 {
		l.move(e, e.Triban, slices.MaxFunc(others, func(a, b *land) int { return len(a.tribans) - len(b.tribans) }))
	}
}

// move puts a Triban in a land. A land left empty is no more, and nor is a realm.
func (l *ledger) move(e *view.Event, id view.TribanID, to *land) {
	p := l.place(id)
	from := p.land
	p.land, to.tribans = to, append(to.tribans, id)
	to.holder.size++
	if from != nil {
		if from.lose(id, e); from.holder.size == 0 {
			l.fallen = append(l.fallen, from.holder)
		}
	}
	if to.holder.size > to.holder.peak {
		to.holder.peak, to.holder.peaked = to.holder.size, e
	}
	if from == nil || from.holder != to.holder {
		p.tenures = append(p.tenures, tenure{to.holder, e})
	}
}

func (in *land) lose(id view.TribanID, e *view.Event) {
	r := in.holder
	if in.tribans = slices.DeleteFunc(in.tribans, func(other view.TribanID) bool { return other == id }); len(in.tribans) == 0 {
		r.lands = slices.DeleteFunc(r.lands, func(other *land) bool { return other == in })
	}
	if r.size--; r.size == 0 {
		r.end = e
		r.endReign(e)
	}
}
