package state

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// CardID and PlaceID count a crown war's cards and places from 1. 0 is none.
type (
	CardID  int
	PlaceID int
)

// A CrownWar is a war of succession among a realm's own nobles.
type CrownWar struct {
	// Began is its first turn.
	Began int          `json:"began"`
	Cause view.EventID `json:"cause,omitzero"`
	// Cards are all that there are. Deck has those still to be drawn, the next last.
	Cards    []data.CrownCard `json:"cards"`
	Deck     []CardID         `json:"deck,omitempty"`
	Chancery []CardID         `json:"chancery,omitempty"`
	Places   []Place          `json:"places"`
	// Heirs are the two houses, each senior first. The dead keep their places.
	Heirs    []*Heir    `json:"heirs"`
	Factions []*Faction `json:"factions"`
	Nobles   []*Noble   `json:"nobles,omitempty"`
	// Storm is the last turn in which ships were held in port.
	Storm int `json:"storm,omitzero"`
	// Parliament is the area where one sits this turn.
	Parliament view.TribanID `json:"parliament,omitzero"`
	Sitting    Sitting       `json:"sitting,omitzero"`
}

// A Sitting is who called this turn's parliament, and that event.
type Sitting struct {
	Faction view.FactionID `json:"faction"`
	Cause   view.EventID   `json:"cause"`
}

// A Place is a town or a castle.
type Place struct {
	Name      string         `json:"name"`
	At        view.TribanID  `json:"at"`
	Kind      data.PlaceKind `json:"kind"`
	Cathedral bool           `json:"cathedral,omitzero"`
	Holder    view.FactionID `json:"holder,omitzero"`
}

// An Heir is a claimant: With a noble, waiting in a Place, or Dead.
type Heir struct {
	// Person is who will rule if the heir's faction wins.
	Person  *Character       `json:"person"`
	Crowned bool             `json:"crowned,omitzero"`
	Dead    bool             `json:"dead,omitzero"`
	With    view.CharacterID `json:"with,omitzero"`
	Place   PlaceID          `json:"place,omitzero"`
	// Anointed is the turn of a coronation in this war.
	Anointed int `json:"anointed,omitzero"`
}

// A Faction is one party to a crown war.
type Faction struct {
	ID   view.FactionID `json:"id"`
	Name string         `json:"name"`
	// Allies are in the order of their ids. Parted are those with whom it keeps the peace up to PartedUntil.
	Allies      []view.FactionID `json:"allies,omitempty"`
	Parted      []view.FactionID `json:"parted,omitempty"`
	PartedUntil int              `json:"parted_until,omitzero"`
	// Torn counts the turns for which it has held heirs of both houses.
	Torn int `json:"torn,omitzero"`
	// Asked is the last turn in which it offered an alliance.
	Asked int `json:"asked,omitzero"`
	// Fresh are the cards that it has just been dealt, and may still give to any noble.
	Fresh []CardID `json:"fresh,omitempty"`

	Secrets Secrets `json:"secrets"`
}

// Secrets are what only a faction itself knows.
type Secrets struct {
	Writs     int    `json:"writs,omitzero"`
	FreeMoves int    `json:"free_moves,omitzero"`
	Drafts    Drafts `json:"drafts"`
	// Reasons are the computer's for its drafts, by the option that makes each.
	Reasons map[string]*view.Reason `json:"reasons,omitempty"`
	Ready   bool                    `json:"ready,omitzero"`
}

// Drafts are what a faction will do this turn, besides its nobles' orders.
type Drafts struct {
	Execute []view.CharacterID `json:"execute,omitempty"`
	// Summon is the rival noble whom a writ calls to a parliament.
	Summon view.CharacterID `json:"summon,omitzero"`
	Ally   view.FactionID   `json:"ally,omitzero"`
	Part   bool             `json:"part,omitzero"`
}

// A Noble is a faction's man.
type Noble struct {
	ID      view.CharacterID `json:"id"`
	Name    string           `json:"name"`
	Faction view.FactionID   `json:"faction"`
	Leader  bool             `json:"leader,omitzero"`
	// Card is his own, and Cards are those attached to him.
	Card   CardID        `json:"card"`
	Cards  []CardID      `json:"cards,omitempty"`
	At     view.TribanID `json:"at"`
	Inside PlaceID       `json:"inside,omitzero"`
	// Pinned is the last turn in which he was intercepted, or summoned, and could go no further.
	Pinned int `json:"pinned,omitzero"`
	// Move is secret.
	Move *Move `json:"move,omitzero"`
}

// A Move is a noble's order. It stands until it is done or changed.
type Move struct {
	Errand
	// Haste spends a free move. Given is the turn in which it was given, and Reason is set if the computer gave it.
	Haste  bool         `json:"haste,omitzero"`
	Given  int          `json:"given"`
	Reason *view.Reason `json:"reason,omitzero"`
}

// An Errand is what a move is for: an Area, a Quarry or a Place, by its kind.
type Errand struct {
	Kind   view.OrderKind   `json:"kind"`
	Area   view.TribanID    `json:"area,omitzero"`
	Quarry view.CharacterID `json:"quarry,omitzero"`
	Place  PlaceID          `json:"place,omitzero"`
}

func (w *CrownWar) Card(id CardID) *data.CrownCard { return &w.Cards[id-1] }

func (w *CrownWar) Place(id PlaceID) *Place { return &w.Places[id-1] }

// Noble, Heir and Faction give nil for one that is not in the war.
func (w *CrownWar) Noble(id view.CharacterID) *Noble {
	return first(w.Nobles, func(n *Noble) bool { return n.ID == id })
}

func (w *CrownWar) Heir(id view.CharacterID) *Heir {
	return first(w.Heirs, func(h *Heir) bool { return h.Person.ID == id })
}

func (w *CrownWar) Faction(id view.FactionID) *Faction {
	return first(w.Factions, func(f *Faction) bool { return f.ID == id })
}

func first[T any](list []*T, match func(*T) bool) *T {
	if at := slices.IndexFunc(list, match); at >= 0 {
		return list[at]
	}
	return nil
}

// SeenBy gives a copy without the other factions' secrets and orders, or the order of the deck.
func (w *CrownWar) SeenBy(id view.FactionID) *CrownWar {
	seen := *w
	seen.Deck, seen.Factions, seen.Nobles = nil, nil, nil
	for _, f := range w.Factions {
		known := *f
		if f.ID != id {
			known.Secrets = Secrets{}
		}
		seen.Factions = append(seen.Factions, &known)
	}
	for _, n := range w.Nobles {
		known := *n
		if n.Faction != id {
			known.Move = nil
		}
		seen.Nobles = append(seen.Nobles, &known)
	}
	return &seen
}

// Divided are the realms that are in a crown war.
func (s *State) Divided() []*Realm {
	return Filter(s.Realms, func(r *Realm) bool { return r.War != nil })
}

// CrownOnly reports whether the campaign is a crown war and nothing else.
func (s *State) CrownOnly() bool {
	return s.setting.Scenario.Crown != nil && s.Realms[0].War != nil && s.Realms[0].War.Began == 1
}
