package history

import (
	"slices"

	"triban/campaign/view"
)

// placesOf is where a page's subject is now, the chief place first. For what is gone, it is where the page says it was.
func placesOf(w *view.World, a article) []view.TribanID {
	if a.field != 0 {
		return []view.TribanID{a.field}
	}
	if places := whereabouts(w, a.Ref); places != nil {
		return places
	}
	facts := a.Facts
	for _, section := range a.Sections {
		if places := mentioned(w, facts); places != nil {
			return places
		}
		facts = slices.Clone(section.List)
		for _, p := range section.Passages {
			facts = append(facts, view.Fact{Mentions: p.Mentions})
		}
	}
	return mentioned(w, facts)
}

// mentioned are the Tribans that some lines name, and the lands of the realms.
func mentioned(w *view.World, facts []view.Fact) (places []view.TribanID) {
	for _, f := range facts {
		for _, m := range f.Mentions {
			if m.Ref[0] == 't' || m.Ref[0] == 'r' {
				places = append(places, whereabouts(w, m.Ref)...)
			}
		}
	}
	return places
}

// whereabouts finds a Triban, a standing realm, or a character or unit in sight.
func whereabouts(w *view.World, ref view.Ref) []view.TribanID {
	has := func(units []view.Unit) bool {
		return slices.ContainsFunc(units, func(u view.Unit) bool { return u.ID.String() == string(ref) })
	}
	for i := range w.Tribans {
		if t := &w.Tribans[i]; t.ID.String() == string(ref) || has(t.Units) {
			return []view.TribanID{t.ID}
		}
	}
	for _, army := range w.Armies {
		if has(army.Units) {
			return []view.TribanID{army.At}
		}
	}
	for _, war := range w.CrownWars {
		for _, faction := range war.Factions {
			for _, noble := range faction.Nobles {
				if noble.ID.String() == string(ref) && noble.At != 0 {
					return []view.TribanID{noble.At}
				}
			}
		}
	}
	for i := range w.Realms {
		r := &w.Realms[i]
		if r.ID.String() == string(ref) || slices.ContainsFunc(r.Characters, func(c view.Character) bool { return c.ID.String() == string(ref) }) {
			return lands(w, r)
		}
	}
	return nil
}

func lands(w *view.World, r *view.Realm) []view.TribanID {
	places := []view.TribanID{r.Capital}
	for i := range w.Tribans {
		if t := &w.Tribans[i]; t.Realm == r.ID && t.ID != r.Capital {
			places = append(places, t.ID)
		}
	}
	return places
}
