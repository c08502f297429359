// Package state is the living world as plain data, and the questions that can
// be asked of it. It throws no dice and emits no events.
package state

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"

	"triban/campaign/view"
	"triban/data"
)

// State is all of a campaign that can change. The dead and finished battles are not in it.
type State struct {
	Seed uint64 `json:"seed"`
	// Turn counts finished turns.
	Turn  int        `json:"turn"`
	Rules data.Rules `json:"rules"`

	Goal       view.Goal       `json:"goal"`
	Years      int             `json:"years,omitzero"`
	Difficulty view.Difficulty `json:"difficulty"`
	// Victories are the terms of the scenario's goal, and Dated its events that have yet to happen, the soonest first.
	Victories []data.Victory    `json:"victories,omitzero"`
	Dated     []data.DatedEvent `json:"dated,omitzero"`
	// Ending is how the campaign ended, once it has.
	Ending Ending `json:"ending,omitzero"`

	Tribans []Triban `json:"tribans"`
	// Realms are in the order of their ids, and Relations in that of their pairs.
	Realms      []*Realm      `json:"realms"`
	Relations   []*Relation   `json:"relations,omitzero"`
	Routes      []*Route      `json:"routes,omitzero"`
	Federations []*Federation `json:"federations,omitzero"`
	Exile       *Exile        `json:"exile,omitzero"`
	Amendments  Amendments    `json:"amendments,omitzero"`

	// Marching is this turn's order of march, and Wave its battles in map order.
	Marching []view.RealmID `json:"marching,omitzero"`
	Wave     []*Encounter   `json:"wave,omitzero"`
	// Stack is what remains to be done, the next step last.
	Stack []Step `json:"stack"`
	Last  Last   `json:"last"`

	// Player is left out of the digest: it is who plays, not what is played.
	Player Player `json:"player"`

	// Titles holds the player's names for wars and battles, which a save keeps outside the state.
	Titles map[view.Ref]string `json:"-"`

	// setting is charted, as amended.
	setting, charted *Setting
	routesAt         [][]*Route
}

// Ending is why a campaign is over.
type Ending string

const (
	Won     Ending = "won"
	Lost    Ending = "lost"
	Elapsed Ending = "elapsed"
	// Settled ends a crown war in which the player had no faction.
	Settled Ending = "settled"
)

// Last holds the last id given out of each kind.
type Last struct {
	Realm      view.RealmID      `json:"realm"`
	Character  view.CharacterID  `json:"character"`
	Unit       view.UnitID       `json:"unit"`
	Battle     view.BattleID     `json:"battle"`
	Federation view.FederationID `json:"federation"`
	Faction    view.FactionID    `json:"faction,omitzero"`
	Event      view.EventID      `json:"event"`
}

// New gives a state with the setting's Tribans and nothing else.
func New(setting *Setting, rules data.Rules, seed uint64) *State {
	s := &State{Seed: seed, Rules: rules, setting: setting, charted: setting}
	for i := range setting.Map.Areas {
		s.Tribans = append(s.Tribans, Triban{ID: view.TribanID(i + 1), Value: setting.Map.Areas[i].Value})
	}
	return s
}

// Decode reads a state, and refuses one that does not hold together. A house rule that is newer than the state takes its default.
func Decode(setting *Setting, text []byte) (*State, error) {
	s := &State{setting: setting, charted: setting, Rules: data.DefaultScenario().Rules}
	if err := json.Unmarshal(text, s); err != nil {
		return nil, fmt.Errorf("its state cannot be read: %w", err)
	}
	if err := s.checkReferences(); err != nil {
		return nil, fmt.Errorf("its state is damaged: %w", err)
	}
	for _, relation := range s.Relations {
		s.tie(relation)
	}
	s.remap()
	return s, nil
}

// Digest is a hash of the game, whoever plays it and whatever it is called.
func (s *State) Digest() string {
	game := *s
	game.Player = Player{}
	hash := sha256.New()
	hash.Write(s.setting.digest())
	_ = json.NewEncoder(hash).Encode(&game) // plain data always encodes
	return hex.EncodeToString(hash.Sum(nil))
}

func (s *State) Setting() *Setting { return s.setting }

// Numbers are the rules in force.
func (s *State) Numbers() *data.Rules { return &s.Rules }

// Now is the turn in progress, from 1.
func (s *State) Now() int { return s.Turn + 1 }

func (s *State) Date() view.Date { return view.DateOf(s.Now()) }

// TurnsLeft counts the turns before winter, this one included.
func (s *State) TurnsLeft() int { return view.TurnsInYear - s.Turn%view.TurnsInYear }

// YearsSince counts the whole years since a turn.
func (s *State) YearsSince(turn int) int { return (s.Now() - turn) / view.TurnsInYear }

// After gives the last turn of so many years from now.
func (s *State) After(years int) int { return s.Now() + years*view.TurnsInYear }
