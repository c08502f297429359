package view

import (
	"maps"
	"slices"
	"strings"
)

// A Prompt is the decision that a game or a battle waits for.
type Prompt struct {
	// Who is the seat that decides: a realm's or a faction's id, "umpire", or in a battle
	// outside a campaign "side1" or "side2".
	Who      string     `json:"who"`
	Kind     PromptKind `json:"kind"`
	Question string     `json:"question"`
	// Options come in a fixed order. The first is open and needs no argument.
	Options []Option `json:"options"`
	Rule    RuleID   `json:"rule,omitzero"`

	// What the question is about, where that applies.
	Realm   RealmID   `json:"realm,omitzero"`
	Faction FactionID `json:"faction,omitzero"`
	Triban  TribanID  `json:"triban,omitzero"`
	Battle  BattleID  `json:"battle,omitzero"`
	Unit    UnitID    `json:"unit,omitzero"`
}

// PromptKind tells a screen how to present a prompt.
type PromptKind string

// The kinds of prompt.
const (
	AskOrders PromptKind = "orders" // a realm's orders for the turn
	AskWatch  PromptKind = "watch"  // the umpire, between turns
	AskExile  PromptKind = "exile"  // an heir in hiding, between turns
	AskChoice PromptKind = "choice" // a question that the rules put to a ruler
	AskBattle PromptKind = "battle" // armies have met
	AskTable  PromptKind = "table"  // a battle waits for its result from a real table
	AskMove   PromptKind = "move"   // a decision inside a battle
	AskOver   PromptKind = "over"   // the campaign has ended
)

// An Option is one answer to a prompt.
type Option struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	// Note says what it will cost or do.
	Note string `json:"note,omitzero"`
	// Barred is why it cannot be chosen now; empty if it is open.
	Barred string `json:"barred,omitzero"`
	Args   []Arg  `json:"args,omitzero"`
	// General marks the options that every prompt of a campaign has.
	General bool `json:"general,omitzero"`

	// What it acts on, where that applies.
	Character CharacterID `json:"character,omitzero"`
	Order     OrderKind   `json:"order,omitzero"`
	Triban    TribanID    `json:"triban,omitzero"`
}

// An Arg is a value that an option takes.
type Arg struct {
	Name     string  `json:"name"`
	Kind     ArgKind `json:"kind"`
	Label    string  `json:"label,omitzero"`
	Optional bool    `json:"optional,omitzero"`
	// Choices, if any, are the only values allowed.
	Choices []Choice `json:"choices,omitzero"`
	// Min and Max bound a count.
	Min int `json:"min,omitzero"`
	Max int `json:"max,omitzero"`
}

// ArgKind is the type of an argument.
type ArgKind string

// The kinds of argument.
const (
	ArgTriban    ArgKind = "triban"
	ArgRealm     ArgKind = "realm"
	ArgCharacter ArgKind = "character"
	ArgUnit      ArgKind = "unit"
	ArgWord      ArgKind = "word"
	ArgCount     ArgKind = "count"
	ArgInches    ArgKind = "inches"  // a decimal number
	ArgDegrees   ArgKind = "degrees" // a decimal number, clockwise
	ArgText      ArgKind = "text"
)

// A Choice is one value of an argument.
type Choice struct {
	ID     string `json:"id"`
	Label  string `json:"label"`
	Note   string `json:"note,omitzero"`
	Barred string `json:"barred,omitzero"`
	// Triban is where it is on the map, for a choice that is not itself a Triban.
	Triban TribanID `json:"triban,omitzero"`
}

// An Action answers a prompt: an option's id and its arguments.
type Action struct {
	Option string            `json:"option"`
	Args   map[string]string `json:"args,omitzero"`
}

// String gives the action as `triban do` takes it.
func (a Action) String() string {
	words := []string{a.Option}
	for _, name := range slices.Sorted(maps.Keys(a.Args)) {
		words = append(words, name+"="+a.Args[name])
	}
	return strings.Join(words, " ")
}

// Option finds an option by its id.
func (p Prompt) Option(id string) (Option, bool) {
	at := slices.IndexFunc(p.Options, func(o Option) bool { return o.ID == id })
	if at < 0 {
		return Option{}, false
	}
	return p.Options[at], true
}

// A Refusal is an error that changed nothing. Its text is a sentence for the player.
type Refusal string

// Error gives the sentence.
func (r Refusal) Error() string { return string(r) }

// Advice is what the computer would do, and why.
type Advice struct {
	Action    Action      `json:"action"`
	Character CharacterID `json:"character,omitzero"`
	Label     string      `json:"label"`
	Why       string      `json:"why"`
}

// A Plan is one of the three sets of orders proposed for a turn.
type Plan struct {
	Name   string   `json:"name"`
	Orders []Advice `json:"orders"`
}
