package view

import "slices"

// An Event is a fact: one rule applied once. It holds no prose.
type Event struct {
	ID EventID `json:"id"`
	// Turn is the turn in progress, from 1.
	Turn    int    `json:"turn"`
	Rule    RuleID `json:"rule"`
	Outcome string `json:"outcome,omitzero"`
	// Order is the order that brought it about.
	Order OrderKind `json:"order,omitzero"`

	// Realm acts or gains; Other is acted on.
	Realm RealmID `json:"realm,omitzero"`
	Other RealmID `json:"other,omitzero"`
	// Triban is where it happened; Second is another place that it concerns.
	Triban TribanID `json:"triban,omitzero"`
	Second TribanID `json:"second,omitzero"`
	// Character acts; Subject is another that it concerns.
	Character  CharacterID  `json:"character,omitzero"`
	Subject    CharacterID  `json:"subject,omitzero"`
	Federation FederationID `json:"federation,omitzero"`
	Battle     BattleID     `json:"battle,omitzero"`
	// Unit is set when Detail is that unit's name.
	Unit UnitID `json:"unit,omitzero"`
	// In a crown war Realm is the realm fought for, Faction acts, and Rival is acted on.
	Faction FactionID `json:"faction,omitzero"`
	Rival   FactionID `json:"rival,omitzero"`
	// Detail is a name or key that no id gives: a unit, a kingdom, a suit, a news card's choice.
	Detail string `json:"detail,omitzero"`

	// Rolls holds every die as thrown, and Need the score that was wanted.
	Rolls     []int      `json:"rolls,omitzero"`
	Need      int        `json:"need,omitzero"`
	Modifiers []Modifier `json:"modifiers,omitzero"`
	// Count is what was gained or dealt.
	Count *int `json:"count,omitzero"`

	Resolver Resolver `json:"resolver,omitzero"`
	// Points is the attacker's army and the defender's.
	Points []int `json:"points,omitzero"`

	// Cause is the event that led to this one. Reason is why the computer chose it.
	Cause  EventID `json:"cause,omitzero"`
	Reason *Reason `json:"reason,omitzero"`

	// Public events are known to all, and the rest to the realms in Known, or else to the Faction alone.
	Public bool      `json:"public,omitzero"`
	Known  []RealmID `json:"known,omitzero"`
}

// KnownTo reports whether any of the realms learned of the event.
func (e *Event) KnownTo(realms ...RealmID) bool {
	return e.Public || slices.ContainsFunc(realms, func(id RealmID) bool { return slices.Contains(e.Known, id) })
}

// A Modifier is one named part of a sum.
type Modifier struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// Motive is the kind of a reason, such as "weak-neighbour".
type Motive string

// A Reason is why the computer chose as it did.
type Reason struct {
	Motive Motive `json:"motive"`
	// Trait, if set, is what tipped the choice, and Character whose it is.
	Trait     Trait       `json:"trait,omitzero"`
	Character CharacterID `json:"character,omitzero"`
	Realm     RealmID     `json:"realm,omitzero"`
	Triban    TribanID    `json:"triban,omitzero"`
	// Name is a noble, an heir, a place or a faction of a crown war.
	Name string `json:"name,omitzero"`
	// Chance is the percent chance of success that was reckoned on.
	Chance int `json:"chance,omitzero"`
	// Cause is the remembered event behind it.
	Cause EventID `json:"cause,omitzero"`
}

// An Entry introduces a realm, character, federation or faction to history, which must
// name it long after the state has forgotten it.
type Entry struct {
	// ID is "r3", "c7" or "f2".
	ID   string `json:"id"`
	Name string `json:"name"`
	// Turn is when it first appeared.
	Turn int `json:"turn"`

	// For a character. Born is a year, and may be before year 1.
	Realm    RealmID       `json:"realm,omitzero"`
	Type     CharacterType `json:"type,omitzero"`
	Female   bool          `json:"female,omitzero"`
	House    string        `json:"house,omitzero"`
	Born     int           `json:"born,omitzero"`
	Traits   []Trait       `json:"traits,omitzero"`
	Ambition Ambition      `json:"ambition,omitzero"`
}

// A Change is what one action added to history. It is not fogged.
type Change struct {
	Events  []Event
	Entries []Entry
	Battles []BattleRecord
	// TurnEnded is true when the game now rests between two turns. One action
	// ends one turn at most.
	TurnEnded bool
	// Sealed is true when undo must not go back past this action: a die was
	// thrown in a battle that a person commands.
	Sealed bool
	// Needs says what happened that the player should stop and look at, if anything.
	Needs string
}

// Weight is how much an event matters.
type Weight int

// The weights.
const (
	Bookkeeping Weight = iota // a throw that changed nothing, a running count
	Minor                     // worth a line to the realm concerned
	Notable                   // worth a line to anyone who hears of it
	Great                     // a crown won or lost
)

// A Line is an event with its words, fogged for the player.
type Line struct {
	Event
	Text   string `json:"text"`
	Weight Weight `json:"weight"`
	// Why is the reason in words, where it is known.
	Why string `json:"why,omitzero"`
	// Own is true when it concerns one of the player's realms.
	Own bool `json:"-"`
}

// A Span is the turns From to To, both included. A To of 0 has no end.
type Span struct {
	From, To int
}
