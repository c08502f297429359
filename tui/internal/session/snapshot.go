package session

import (
	"cmp"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/text"
	"triban/world"
)

// A Snapshot is what the player may know of a campaign at one prompt. It never changes.
type Snapshot struct {
	Land   *world.Map
	World  *view.World
	Prompt view.Prompt
	Advice []view.Advice
	// Encounter is the battle that the prompt is about, if any.
	Encounter *view.Encounter
	// News holds the events of the latest turns, the one in progress included.
	News    []view.Line
	CanUndo bool
	// ReadOnly says why the campaign cannot be played, or is nil.
	ReadOnly error
}

// take reads the campaign. If nothing has happened since an earlier snapshot, its news is kept.
func take(file *save.Campaign, unchanged *Snapshot) (*Snapshot, error) {
	s := &Snapshot{CanUndo: file.CanUndo(), ReadOnly: file.ReadOnly()}
	return s, withAnnals(file, func(g *campaign.Game, annals *campaign.Annals) (err error) {
		w := g.View(false)
		s.Land, s.World, s.Prompt, s.Advice = g.Map(), &w, g.Prompt(), g.Advice()
		if encounter, ok := g.Encounter(s.Prompt.Battle); ok {
			s.Encounter = &encounter
		}
		if unchanged != nil && unchanged.World.Turn == w.Turn && slices.Equal(unchanged.World.Players, w.Players) {
			s.News = unchanged.News
			return nil
		}
		s.News, err = annals.Lines(recently(&w))
		return err
	})
}

// recently is the last year of a small world, but only the last turn of a large one, which has news enough.
func recently(w *view.World) view.Span {
	const small = 60
	if len(w.Tribans) > small {
		return view.Span{From: w.Turn}
	}
	return view.Span{From: max(w.Turn-view.TurnsInYear+1, 0)}
}

// SameQuestion reports whether two snapshots stand at one prompt, whatever has been drafted.
func (s *Snapshot) SameQuestion(other *Snapshot) bool {
	a, b := s.Prompt, other.Prompt
	return s.World.Turn == other.World.Turn && a.Kind == b.Kind && a.Who == b.Who && a.Battle == b.Battle &&
		(s.BetweenTurns() || a.Question == b.Question)
}

// BetweenTurns reports whether the prompt is one at which a turn can be ended.
func (s *Snapshot) BetweenTurns() bool {
	return slices.Contains([]view.PromptKind{view.AskOrders, view.AskWatch, view.AskExile, view.AskCrown}, s.Prompt.Kind)
}

// Realm gives a standing realm, or one with no name.
func (s *Snapshot) Realm(id view.RealmID) *view.Realm {
	if realm, ok := s.World.Realm(id); ok {
		return realm
	}
	return &view.Realm{}
}

// Triban gives a Triban, or one with no name.
func (s *Snapshot) Triban(id view.TribanID) *view.Triban {
	if triban, ok := s.World.Triban(id); ok {
		return triban
	}
	return &view.Triban{}
}

// Ruled is the player's realm that the prompt is for, or else the first of them. An umpire's has id 0.
func (s *Snapshot) Ruled() *view.Realm {
	for _, id := range s.World.Players {
		if id.String() == s.Prompt.Who {
			return s.Realm(id)
		}
	}
	if len(s.World.Players) > 0 {
		return s.Realm(s.World.Players[0])
	}
	return &view.Realm{}
}

// Owns reports whether a realm is the player's.
func (s *Snapshot) Owns(id view.RealmID) bool { return slices.Contains(s.World.Players, id) }

// Relation is how two realms stand, if they are in contact.
func (s *Snapshot) Relation(a, b view.RealmID) (view.Relation, bool) {
	a, b = min(a, b), max(a, b)
	at, ok := slices.BinarySearchFunc(s.World.Relations, 0, func(r view.Relation, _ int) int { return int(cmp.Or(r.A-a, r.B-b)) })
	if !ok {
		return view.Relation{}, false
	}
	return s.World.Relations[at], true
}

// ByMight lists the realms: the player's, and then the greatest first.
func (s *Snapshot) ByMight() []*view.Realm {
	realms := make([]*view.Realm, len(s.World.Realms))
	for i := range realms {
		realms[i] = &s.World.Realms[i]
	}
	might := func(r *view.Realm) int {
		if r.Seat != view.ByComputer && r.Seat != "" {
			return r.Size + len(s.World.Tribans)
		}
		return r.Size
	}
	slices.SortStableFunc(realms, func(a, b *view.Realm) int { return might(b) - might(a) })
	return realms
}

// Date is "Summer, year 12".
func (s *Snapshot) Date(turn int) string { return text.Capital(s.World.Calendar.Date(turn)) }

// Worded puts a screen's own text into the scenario's words.
func (s *Snapshot) Worded(text string) string { return s.World.Words.Say(text) }
