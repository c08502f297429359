package state

import "triban/campaign/view"

// StepKind names a step of the sequence of play. Saves hold these names.
type StepKind string

// A Step is one thing that remains to be done, and what it concerns.
type Step struct {
	Kind      StepKind         `json:"kind"`
	Realm     view.RealmID     `json:"realm,omitzero"`
	Other     view.RealmID     `json:"other,omitzero"`
	Faction   view.FactionID   `json:"faction,omitzero"`
	Rival     view.FactionID   `json:"rival,omitzero"`
	Triban    view.TribanID    `json:"triban,omitzero"`
	Character view.CharacterID `json:"character,omitzero"`
	Battle    view.BattleID    `json:"battle,omitzero"`
	Order     view.OrderKind   `json:"order,omitzero"`
	Detail    string           `json:"detail,omitzero"`
	Count     int              `json:"count,omitzero"`
	Cause     view.EventID     `json:"cause,omitzero"`
	// Fallen is a realm that is no more, kept for as long as a question needs it.
	Fallen *Realm `json:"fallen,omitzero"`
}

// An Encounter is a battle that has been set up and not yet applied.
type Encounter struct {
	Setup  view.Setup    `json:"setup"`
	Triban view.TribanID `json:"triban"`
	// Forces are the attacker's and the defender's.
	Forces [2]Force     `json:"forces"`
	Cause  view.EventID `json:"cause,omitzero"`
	// Crown is the realm whose crown war it is a battle of. Its forces are then factions', and have no realm.
	Crown view.RealmID `json:"crown,omitzero"`

	// Manner is how it is to be fought; it is empty while the battle is pending.
	Manner Manner `json:"manner,omitzero"`
	// Held is true when it waits for the player, whoever fights in it.
	Held bool `json:"held,omitzero"`
	// Led is true of a raid that a person ordered.
	Led bool `json:"led,omitzero"`
	// Commanded says which sides a person commands, and Fight is the battle so far.
	Commanded [2]bool      `json:"commanded,omitzero"`
	Fight     []byte       `json:"fight,omitzero"`
	Result    *view.Result `json:"result,omitzero"`
	Replay    *view.Replay `json:"replay,omitzero"`
	Sheet     Sheet        `json:"sheet,omitzero"`
}

// Manner is how a battle is fought.
type Manner string

const (
	ByGenerals Manner = "computer"
	OnScreen   Manner = "screen"
	OnTable    Manner = "table"
)

// A Force is where one side's units come from.
type Force struct {
	Realm   view.RealmID   `json:"realm,omitzero"`
	Faction view.FactionID `json:"faction,omitzero"`
	// Leader commands it. Parts leave out the militia, who are made for the day.
	Leader view.CharacterID `json:"leader,omitzero"`
	Parts  []Part           `json:"parts,omitzero"`
}

// A Part is units that fight, and stay meanwhile in an army or a garrison.
type Part struct {
	Realm view.RealmID  `json:"realm,omitzero"`
	At    view.TribanID `json:"at"`
	// Army is true when they are of the army of Leader, and false for At's garrison.
	Army   bool             `json:"army,omitzero"`
	Leader view.CharacterID `json:"leader,omitzero"`
	Units  []view.UnitID    `json:"units,omitzero"`
}

// Encounter finds a battle of this turn's wave, or gives nil.
func (s *State) Encounter(id view.BattleID) *Encounter {
	for _, encounter := range s.Wave {
		if encounter.Setup.ID == id {
			return encounter
		}
	}
	return nil
}

func (e *Encounter) Raid() bool { return e.Setup.Objective == view.Plunder }
