// Package names finds what history calls its realms, characters, places and federations.
package names

import (
	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// A Book of names looks among the living first, and reads history's entries only for the rest.
type Book struct {
	setting *state.Setting
	entries map[string]*view.Entry
	// read gives every entry, and is nil once it has.
	read func() ([]view.Entry, error)
	err  error
}

// Open takes the names of the living from a state.
func Open(s *state.State, read func() ([]view.Entry, error)) *Book {
	b := &Book{setting: s.Setting(), entries: map[string]*view.Entry{}, read: read}
	for _, r := range s.Realms {
		b.entries[r.ID.String()] = &view.Entry{Name: r.Name}
		for _, c := range r.Characters {
			b.entries[c.ID.String()] = &view.Entry{Name: c.Name, Female: c.Female}
		}
	}
	for _, f := range s.Federations {
		b.entries[f.ID.String()] = &view.Entry{Name: f.Name}
	}
	return b
}

// ReadAll makes every entry whole. Until then those of the living hold only a name and a sex.
func (b *Book) ReadAll() {
	if b.read == nil {
		return
	}
	var entries []view.Entry
	entries, b.err = b.read()
	for i := range entries {
		b.entries[entries[i].ID] = &entries[i]
	}
	b.read = nil
}

// Err is why the entries could not be read, if they could not.
func (b *Book) Err() error { return b.err }

// Entry is empty for an id of 0, or one that history does not know.
func Entry[ID interface {
	~int
	String() string
}](b *Book, id ID) *view.Entry {
	if id == 0 {
		return &view.Entry{}
	}
	if b.entries[id.String()] == nil {
		b.ReadAll()
	}
	if entry := b.entries[id.String()]; entry != nil {
		return entry
	}
	return &view.Entry{}
}

func (b *Book) RealmName(id view.RealmID) string         { return Entry(b, id).Name }
func (b *Book) CharacterName(id view.CharacterID) string { return Entry(b, id).Name }

// Realm, Character, Triban and Federation give a name that is marked with its page.
func (b *Book) Realm(id view.RealmID) string           { return phrase.Link(id, b.RealmName(id)) }
func (b *Book) Character(id view.CharacterID) string   { return phrase.Link(id, b.CharacterName(id)) }
func (b *Book) Triban(id view.TribanID) string         { return phrase.Link(id, b.TribanName(id)) }
func (b *Book) Federation(id view.FederationID) string { return phrase.Link(id, Entry(b, id).Name) }

// FactionTitle is "the Neville faction", or nothing for no faction.
func (b *Book) FactionTitle(id view.FactionID) string {
	if name := Entry(b, id).Name; name != "" {
		return "the " + name + " faction"
	}
	return ""
}

func (b *Book) TribanName(id view.TribanID) string {
	if id < 1 || int(id) > len(b.setting.Map.Areas) {
		return ""
	}
	return b.setting.Map.Areas[id-1].Name
}

// Title is "Kingdom of Varn", or for a lone Triban its bare name.
func Title(name string, rank view.Rank) string {
	switch rank {
	case view.Empire:
		return "Empire of " + name
	case view.Kingdom:
		return "Kingdom of " + name
	}
	return name
}
