package rules

import (
	"slices"
	"strings"
	"testing"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

const north, east, south, west view.Bearing = 0, 2, 4, 6

const front, left, right, rear = view.FrontSection, view.LeftSection, view.RightSection, view.RearSection

func at(x, y int) view.Square { return view.SquareOn(x, y) }

// warrior has so many clicks, all alike.
func warrior(name string, reach, clicks int, click string) data.Warrior {
	var c data.Click
	if err := c.UnmarshalText([]byte(click)); err != nil {
		panic(err)
	}
	return data.Warrior{Name: name, Points: 5, Range: reach, Dials: []data.Dial{slices.Repeat(data.Dial{c}, clicks)}}
}

// chariot has four clicks a section, of which the last two show a skull.
func chariot(name string, reach int, nose, rest string) data.Warrior {
	w := data.Warrior{Name: name, Points: 12, Range: reach}
	for _, click := range []string{nose, rest, rest, rest} {
		w.Dials = append(w.Dials, slices.Concat(warrior("", 0, 2, click).Dials[0], warrior("", 0, 2, click+" skull").Dials[0]))
	}
	return w
}

// In this box every attack is 8 and every defence 15, so that 7 hits.
var testBox = data.RaidBox{
	Factions: []data.RaidFaction{
		{People: "red", Warriors: []data.Warrior{
			warrior("man", 0, 8, "8 8 15 2"), warrior("bow", 8, 8, "8 8 15 2"), warrior("bird", 0, 8, "8 8 15 2 flight"),
			warrior("troll", 0, 8, "8 8 15 2 toughness armour"), warrior("lancer", 0, 8, "8 8 15 2 charge"), warrior("pike", 0, 8, "8 8 15 2 pole-arm"),
			warrior("leech", 0, 8, "8 8 15 2 healing"), warrior("bull", 0, 8, "8 8 15 2 ram"), warrior("boy", 0, 2, "4 8 15 1"),
		}},
		{People: "blue", Warriors: []data.Warrior{warrior("stranger", 0, 8, "8 8 15 2")}},
	},
	Chariots: []data.Warrior{chariot("wagon", 8, "8 8 15 2 charge", "0 8 15 2"), chariot("ram", 0, "10 8 15 2 ram", "0 8 15 2 ram")},
}

// A table is a raid on bare ground in side 0's first turn, with no cards. The homes are in the corners
// at 2,2 and 35,35, a red town is at 2,35, and a mine at 35,2.
type table struct {
	*Battle
	t      *testing.T
	script *dice.Script
}

func testStart(sides int, options ...data.RaidOption) Start {
	start := Start{Rules: data.DefaultScenario().Rules.Raid, Rounds: 12, Box: new(testBox)}
	start.Board = view.RaidBoard{Options: options, Ground: slices.Repeat([]string{strings.Repeat(".", 36)}, 36), Settlements: []view.Settlement{
		{Number: 1, At: at(2, 2), People: "red"}, {Number: 2, At: at(35, 35), People: "blue"},
		{Number: 3, At: at(2, 35), People: "red"}, {Number: 4, At: at(35, 2), Mine: true},
	}}
	for i := range start.Board.Settlements {
		start.Board.Settlements[i].Holder = view.NoSide
	}
	for side := range sides {
		start.Bands = append(start.Bands, Band{People: start.Board.Settlements[side].People, Captain: warrior("captain", 0, 6, "8 8 15 2"), Home: side + 1, Warriors: []string{}})
	}
	return start
}

func layOut(t *testing.T, start Start) *table {
	tb := &table{New(start), t, new(dice.Script)}
	tb.Dice, tb.First, tb.Active = tb.script, 0, 0
	for i := range tb.Sides {
		tb.Sides[i].Band = view.Band{Side: i, People: tb.Sides[i].People}
	}
	tb.Own().Actions = tb.Rules.Actions
	return tb
}

func newTable(t *testing.T, options ...data.RaidOption) *table {
	return layOut(t, testStart(2, append(options, data.CatapultOption, data.ChariotsOption)...))
}

func (tb *table) typeOf(name string) TypeID {
	return TypeID(1 + slices.IndexFunc(tb.Types, func(t Type) bool { return strings.EqualFold(t.Name, name) }))
}

func (tb *table) add(side int, name string, s view.Square, facing view.Bearing) *Figure {
	f := tb.enter(tb.typeOf(name), side, s, facing)
	tb.settle()
	return f
}

// aboard gives a chariot a passenger.
func (tb *table) aboard(c *Figure, name string) *Figure {
	f := tb.add(c.Side, name, at(20, 1), north)
	tb.board(f, c)
	return f
}

func (tb *table) paint(going view.Going, squares ...view.Square) {
	for _, s := range squares {
		x, y := s.Place()
		tb.Ground[y-1] = tb.Ground[y-1][:x-1] + string(rune(going)) + tb.Ground[y-1][x:]
	}
	tb.survey()
}

func (tb *table) rarity(kind data.RarePiece, s view.Square, spread int) {
	tb.Rarities = append(tb.Rarities, view.Rarity{Number: len(tb.Rarities) + 1, Kind: kind, At: s, Spread: spread})
	tb.survey()
}

func (tb *table) rolls(rule view.RuleID, rolls ...int) { tb.script.Add(string(rule), rolls...) }

// give gives an order that must be allowed, and returns its blows.
func (tb *table) give(o Order) blows {
	tb.t.Helper()
	if bar := tb.Check(o); bar != "" {
		tb.t.Fatalf("%+v is barred: %s", o, bar)
	}
	before := len(tb.Blows)
	tb.Give(o)
	return tb.Blows[before:]
}

// barred wants an order refused for a reason that has these words.
func (tb *table) barred(o Order, words string) {
	tb.t.Helper()
	if bar := tb.Check(o); !strings.Contains(string(bar), words) {
		tb.t.Errorf("%+v: the bar is %q, and should say %q", o, bar, words)
	}
}

// pass ends turns until side 0 has another, and gives the blows of its opening.
func (tb *table) pass() (opening blows) {
	tb.t.Helper()
	for round := tb.Round; tb.Round == round && tb.Winner == ""; {
		if tb.Drive.Chariot != 0 {
			tb.give(Order{Kind: view.Halt})
		} else {
			opening = tb.give(Order{Kind: view.EndPhase})
		}
	}
	return opening
}

type blows []view.Blow

// of gives the outcomes of a rule, with "-" for a blow that has none.
func (bs blows) of(rule view.RuleID) string {
	var outcomes []string
	for _, b := range bs {
		if b.Rule == rule {
			outcomes = append(outcomes, max(b.Outcome, "-"))
		}
	}
	return strings.Join(outcomes, " ")
}

func (bs blows) first(rule view.RuleID) view.Blow {
	return bs[slices.IndexFunc(bs, func(b view.Blow) bool { return b.Rule == rule })]
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func move(f *Figure, to view.Square) Order { return Order{Kind: view.MoveTo, Piece: f.Piece, To: to} }

func step(c *Figure, way view.Way) Order {
	return Order{Kind: view.StepChariot, Piece: c.Piece, Way: way}
}

func deed(kind string, f, t *Figure) Order { return Order{Kind: kind, Piece: f.Piece, Target: t.Piece} }

func (o Order) by(s view.ChariotSection) Order { o.By = s; return o }

func (o Order) on(s view.ChariotSection) Order { o.On = s; return o }

func (o Order) with(mates ...*Figure) Order {
	for i, f := range mates {
		o.With[i] = f.Piece
	}
	return o
}

func (tb *table) hiring(name string, at int) Order {
	return Order{Kind: view.HireFigure, Hire: tb.typeOf(name), At: at}
}

// cost is the speed points for a figure to get to a square, or -1.
func (tb *table) cost(f *Figure, s view.Square) int {
	cost, _ := tb.Reach(f, tb.Speed(f)).Cost(s)
	return cost
}
