// Package naming lays the player's own names over a campaign: over its state, and over its history as that is read.
package naming

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// History is campaign.History.
type History interface {
	Events(view.Span) ([]view.Event, error)
	Event(view.EventID) (view.Event, bool, error)
	Entries() ([]view.Entry, error)
	Battle(view.BattleID) (view.BattleRecord, bool, error)
}

// A Book holds the renames that apply along one branch.
type Book struct {
	tribans map[view.TribanID]string
	// former gives the Triban that once had a name, and taken holds the names that Tribans have now.
	former map[string]view.TribanID
	taken  map[string]bool
	// units are told apart by their profiles' names.
	units map[view.UnitID][]view.Rename
	names map[view.Ref]string
	// awaited are ids that history has yet to give out.
	awaited map[view.Ref]bool
}

// Read sorts out the renames that apply to a state and its history, which must be as it was recorded.
func Read(s *state.State, h History, renames []view.Rename) (*Book, error) {
	b := &Book{tribans: map[view.TribanID]string{}, former: map[string]view.TribanID{}, taken: map[string]bool{},
		units: map[view.UnitID][]view.Rename{}, names: map[view.Ref]string{}, awaited: map[view.Ref]bool{}}
	known := &register{State: s, history: h}
	for _, rename := range renames {
		if id := idOf[view.TribanID](rename.ID); id > 0 && int(id) <= len(s.Tribans) {
			b.tribans[id], b.former[rename.Was] = rename.Name, id
			continue
		}
		if id := idOf[view.UnitID](rename.ID); id > 0 {
			b.units[id] = append(b.units[id], rename)
			continue
		}
		switch was, found, err := known.identity(rename.ID); {
		case err != nil:
			return nil, err
		case !found:
			b.awaited[rename.ID] = true
		case was == rename.Was:
			b.names[rename.ID] = rename.Name
		}
	}
	for i := range s.Tribans {
		id := s.Tribans[i].ID
		b.taken[cmp.Or(b.tribans[id], s.TribanName(id))] = true
	}
	return b, nil
}

// Stale reports whether a change has given out an id that the book waits for, so that it must be read again.
func (b *Book) Stale(change view.Change) bool {
	return len(b.awaited) > 0 && (slices.ContainsFunc(change.Entries, func(e view.Entry) bool { return b.awaited[view.Ref(e.ID)] }) ||
		slices.ContainsFunc(change.Events, func(e view.Event) bool { return b.awaited[warOf(e.ID)] || b.awaited[ref(e.Battle)] }))
}

// Give puts the names into a state.
func (b *Book) Give(s *state.State) {
	s.NameTribans(b.tribans)
	s.Player.Campaign = cmp.Or(b.names[view.WholeCampaign], s.Player.Campaign)
	s.Titles = b.names
	for _, r := range s.Realms {
		b.realm(r)
	}
	for _, f := range s.Federations {
		f.Name = cmp.Or(b.names[ref(f.ID)], b.afterPlace(f.Name))
	}
	for i := range s.Tribans {
		b.troops(s, s.Tribans[i].Units)
		for _, army := range s.Tribans[i].Armies {
			b.troops(s, army.Units)
		}
	}
	for _, encounter := range s.Wave {
		b.setup(&encounter.Setup, encounter.Triban)
	}
	if s.Exile != nil {
		b.person(s.Exile.Heir)
		s.Exile.Name = b.realmName(s.Exile.Realm, s.Exile.Name)
	}
}

func (b *Book) realm(r *state.Realm) {
	name := b.realmName(r.ID, r.Name)
	for i, land := range r.Lands {
		if i == 0 && land.Name == r.Name {
			land.Name = name
		} else {
			land.Name = b.afterPlace(land.Name)
		}
	}
	r.Name = name
	for _, c := range r.Characters {
		b.person(c)
	}
	if r.War == nil {
		return
	}
	for _, heir := range r.War.Heirs {
		b.person(heir.Person)
	}
	for _, noble := range r.War.Nobles {
		noble.Name = cmp.Or(b.names[ref(noble.ID)], noble.Name)
	}
	for _, faction := range r.War.Factions {
		faction.Name = cmp.Or(b.names[ref(faction.ID)], faction.Name)
	}
}

func (b *Book) person(c *state.Character) { c.Name = cmp.Or(b.names[ref(c.ID)], c.Name) }

func (b *Book) troops(s *state.State, units []state.Unit) {
	for i := range units {
		u := &units[i]
		u.Name = cmp.Or(b.unitName(u.ID, s.Profile(*u).Name), u.Name)
		b.honours(u.Honours)
	}
}

// honours are each a place and a year.
func (b *Book) honours(honours []string) {
	for i, honour := range honours {
		honours[i] = b.afterHome(honour)
	}
}

func (b *Book) unitName(id view.UnitID, profile string) string {
	for _, rename := range b.units[id] {
		if rename.Was == profile {
			return rename.Name
		}
	}
	return ""
}

// realmName follows the Triban that a realm is named for, unless it has been given a name of its own.
func (b *Book) realmName(id view.RealmID, name string) string {
	if first := view.TribanID(id); b.former[name] == first && id != 0 {
		name = b.tribans[first]
	}
	return cmp.Or(b.names[ref(id)], b.afterPlace(name))
}

// afterPlace gives "Free Wessex" for "Free Tarn", once Tarn is called Wessex. It leaves a name that is another Triban's.
func (b *Book) afterPlace(name string) string {
	for rest := name; len(b.former) > 0 && rest != "" && !b.taken[rest]; _, rest, _ = strings.Cut(rest, " ") {
		if id, ok := b.former[rest]; ok {
			return strings.TrimSuffix(name, rest) + b.tribans[id]
		}
	}
	return name
}

// afterHome gives "Second Wessex Spears" for "Second Tarn Spears". The longest name of a Triban in it is its home.
func (b *Book) afterHome(name string) string {
	if len(b.former) == 0 {
		return name
	}
	words := strings.Split(name, " ")
	for first := range min(len(words), 2) {
		for last := len(words) - 1; last > first; last-- {
			home := strings.Join(words[first:last], " ")
			if b.taken[home] {
				return name
			}
			if id, ok := b.former[home]; ok {
				return strings.Join(slices.Replace(words, first, last, b.tribans[id]), " ")
			}
		}
	}
	return name
}
