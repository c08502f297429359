package pen

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/ui"
)

// OpenNames offers what can be renamed, starting with what is at a Triban.
func OpenNames(s *session.Session, at view.TribanID) {
	var here, elsewhere []view.Choice
	add := func(near bool, id fmt.Stringer, name, note string) {
		if choice := (view.Choice{ID: id.String(), Label: name, Note: note}); near {
			here = append(here, choice)
		} else {
			elsewhere = append(elsewhere, choice)
		}
	}
	w := s.World
	for _, t := range w.Tribans {
		add(t.ID == at, t.ID, t.Name, "the land; what is named after it follows")
	}
	for _, r := range w.Realms {
		near := r.ID == s.Triban(at).Realm
		add(near, r.ID, r.Name, "the realm")
		for _, c := range r.Characters {
			add(near, c.ID, c.Name, fmt.Sprintf("%s of %s", c.Role, r.Name))
		}
	}
	for _, war := range w.CrownWars {
		for _, f := range war.Factions {
			add(false, f.ID, f.Name, "the faction")
			for _, n := range f.Nobles {
				add(n.At == at, n.ID, n.Name, "a noble")
			}
		}
	}
	for _, t := range w.Tribans {
		for _, u := range t.Units {
			add(t.ID == at, u.ID, u.Name, "a unit")
		}
	}
	for _, army := range w.Armies {
		for _, u := range army.Units {
			add(army.At == at, u.ID, u.Name, "a unit in the field")
		}
	}
	for _, f := range w.Federations {
		add(false, f.ID, f.Name, "the federation")
	}
	all := slices.Concat(here, []view.Choice{{ID: string(view.WholeCampaign), Label: w.Name, Note: "the campaign"}}, elsewhere)
	choose(s.App, "Rename", all, func(id string) {
		Rename(s, view.Ref(id), all[slices.IndexFunc(all, func(c view.Choice) bool { return c.ID == id })].Label, nil)
	})
}

// Rename asks for something's new name, and then calls done, if there is one.
func Rename(s *session.Session, id view.Ref, name string, done func()) {
	s.App.Ask("Rename", "The new name of "+name+". It holds through all of history.", name, func(typed string) {
		if typed == name {
			return
		}
		var renamed save.Renamed
		s.Change(func(file *save.Campaign) (_ view.Change, err error) {
			renamed, err = file.Rename(string(id), typed)
			return view.Change{}, err
		}, func() {
			if s.App.Say(name + " is now called " + typed + "."); done != nil {
				done()
			}
			if remarks := renamed.Remarks(); len(remarks) > 0 {
				s.App.Open(ui.NewMenu(s.App, "Renamed", ui.Plain(remarks...)...))
			}
		})
	})
}
