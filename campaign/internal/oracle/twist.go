package oracle

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// Knowledge is the world as the player knows it.
type Knowledge struct {
	*view.World
	// Memories are those of the characters whose memories the World shows.
	Memories map[view.CharacterID][]state.Memory
}

// Know adds to a view of a state the memories that it only words.
func Know(s *state.State, w view.World) Knowledge {
	k := Knowledge{World: &w, Memories: map[view.CharacterID][]state.Memory{}}
	for _, r := range w.Realms {
		for _, c := range s.Realm(r.ID).Characters {
			if slices.ContainsFunc(r.Characters, func(shown view.Character) bool { return shown.ID == c.ID && shown.Memories != nil }) {
				k.Memories[c.ID] = c.Memories
			}
		}
	}
	return k
}

// A scene is something in the world that a twist can be made of.
type scene struct {
	kind    string
	facts   facts
	touches []fmt.Stringer
}

type facts map[string]string

func (f facts) with(more facts) facts {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (s scene) concerns(id string) bool {
	return slices.ContainsFunc(s.touches, func(touched fmt.Stringer) bool { return touched.String() == id })
}

// twist picks a phrase and then a scene for it, so that a world's many places do not crowd out its few wars.
// The phrases are a deck that each world shuffles once and its notes go through, so that one seldom comes again soon.
func (k Knowledge) twist(subject view.Ref, note view.NoteID, d *dice.Dice) string {
	type card struct {
		kind, phrase string
		place        uint64
	}
	byKind := map[string][]scene{}
	for _, s := range k.nearest(subject, d) {
		byKind[s.kind] = append(byKind[s.kind], s)
	}
	var deck []card
	for _, kind := range slices.Sorted(maps.Keys(byKind)) {
		for _, phrase := range data.Oracle().Twists[kind] {
			shuffle := dice.Seed(k.Seed).For(0, phrase)
			deck = append(deck, card{kind, phrase, shuffle.Uint64()})
		}
	}
	slices.SortStableFunc(deck, func(a, b card) int { return cmp.Compare(a.place, b.place) })
	drawn := deck[int(note)%len(deck)]
	chosen := dice.One(d, byKind[drawn.kind])
	return words.Capital(words.Fill(drawn.phrase, func(field string) string { return chosen.facts[field] }))
}

// nearest gives the scenes that touch a subject, or else three times in four those that touch the player's realms.
func (k Knowledge) nearest(subject view.Ref, d *dice.Dice) []scene {
	all := k.scenes()
	if near := state.Filter(all, func(s scene) bool { return s.concerns(string(subject)) }); len(near) > 0 {
		return near
	}
	own := state.Filter(all, func(s scene) bool {
		return slices.ContainsFunc(k.Players, func(id view.RealmID) bool { return s.concerns(id.String()) })
	})
	if len(own) > 0 && d.Pick(4) > 0 {
		return own
	}
	return all
}
