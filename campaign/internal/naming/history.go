package naming

import (
	"cmp"

	"triban/campaign/view"
)

// Over gives a history as it reads with the book's names. It changes what h gives, which must be the caller's own.
func (b *Book) Over(h History) History { return renamed{h, b} }

type renamed struct {
	recorded History
	book     *Book
}

func (r renamed) Events(span view.Span) ([]view.Event, error) {
	events, err := r.recorded.Events(span)
	for i := range events {
		r.book.event(&events[i])
	}
	return events, err
}

func (r renamed) Event(id view.EventID) (view.Event, bool, error) {
	event, ok, err := r.recorded.Event(id)
	r.book.event(&event)
	return event, ok, err
}

func (r renamed) Entries() ([]view.Entry, error) {
	entries, err := r.recorded.Entries()
	for i := range entries {
		e := &entries[i]
		switch id := view.Ref(e.ID); {
		case idOf[view.RealmID](id) != 0:
			e.Name = r.book.realmName(idOf[view.RealmID](id), e.Name)
		case idOf[view.FederationID](id) != 0:
			e.Name = cmp.Or(r.book.names[id], r.book.afterPlace(e.Name))
		default:
			e.Name = cmp.Or(r.book.names[id], e.Name)
		}
	}
	return entries, err
}

func (r renamed) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	record, ok, err := r.recorded.Battle(id)
	r.book.setup(&record.Setup, record.Triban)
	board, units := &record.Replay.Start, map[view.UnitID]string{}
	for i := range min(len(board.Sides), len(record.Setup.Sides)) {
		board.Sides[i].Name = cmp.Or(record.Setup.Sides[i].Name, board.Sides[i].Name)
		for _, u := range record.Setup.Sides[i].Units {
			units[u.ID] = u.Name
		}
	}
	delete(units, 0)
	for i := range board.Pieces {
		p := &board.Pieces[i]
		p.Name = cmp.Or(r.book.names[ref(p.Character)], units[p.Unit], p.Name)
	}
	return record, ok, err
}

// event renames a Detail that is a unit's name, or a kingdom's.
func (b *Book) event(e *view.Event) {
	switch e.Rule {
	case "realm.rank", "empire.formed", "empire.characters":
		e.Detail = b.afterPlace(e.Detail)
	}
	if e.Unit == 0 {
		return
	}
	e.Detail = b.afterHome(e.Detail)
	// The event does not say which profile it had, so a name is used only if one unit has borne the id.
	if renames := b.units[e.Unit]; len(renames) == 1 {
		e.Detail = renames[0].Name
	}
}

func (b *Book) setup(setup *view.Setup, at view.TribanID) {
	setup.Place = cmp.Or(b.tribans[at], setup.Place)
	for i := range setup.Sides {
		side := &setup.Sides[i]
		if side.Faction != 0 {
			side.Name = cmp.Or(b.names[ref(side.Faction)], side.Name)
		} else {
			side.Name = b.realmName(side.Realm, side.Name)
		}
		for j := range side.Units {
			u := &side.Units[j]
			u.Name = cmp.Or(b.unitName(u.ID, u.Profile.Name), b.afterHome(u.Name))
			b.honours(u.Honours)
		}
		if c := side.Commander; c != nil && b.names[ref(c.ID)] != "" {
			c.Name, c.Hero.Name = b.names[ref(c.ID)], b.names[ref(c.ID)]
		}
		for j := range side.Nobles {
			noble := &side.Nobles[j]
			noble.Name = cmp.Or(b.names[ref(noble.ID)], noble.Name)
			for k := range noble.Heirs {
				noble.Heirs[k].Name = cmp.Or(b.names[ref(noble.Heirs[k].ID)], noble.Heirs[k].Name)
			}
		}
	}
}
