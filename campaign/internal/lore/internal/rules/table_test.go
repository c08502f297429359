package rules

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
	"triban/data"
)

// A table is a battle set out by hand, with scripted dice.
type table struct {
	*testing.T
	*Battle
	script *dice.Script
}

func hex(name string) Hex {
	var h Hex
	if err := h.UnmarshalText([]byte(name)); err != nil {
		panic(err)
	}
	return h
}

func newTable(t *testing.T) *table {
	setup := &view.Setup{Sides: make([]view.Side, 2)}
	tb := &table{t, New(setup, data.DefaultScenario().Rules.Lore, Ground{}), &dice.Script{}}
	tb.Dice, tb.Round = tb.script, 1
	tb.Sides[Attacker].FlagsToWin, tb.Sides[Defender].FlagsToWin = 9, 9
	tb.deal()
	// A unit in each far corner keeps the battle from running out of pieces.
	tb.unit(Attacker, "Green foot", "a1")
	tb.unit(Defender, "Green foot", "i13")
	return tb
}

func (tb *table) place(p Piece, at string) *Piece {
	piece := tb.Piece(tb.add(p))
	if p.Kind != view.UnitPiece {
		tb.courts[p.Side] = append(tb.courts[p.Side], piece)
	}
	tb.put(piece, hex(at))
	return piece
}

func (tb *table) unit(side int, name, at string) *Piece {
	troop, _ := data.Lore().Troop(name)
	return tb.place(Piece{Side: side, Colour: troop.Colour, Arm: troop.Arm, Values: ValuesOf(troop, &tb.Rules)}, at)
}

func holding(cards ...string) *view.Noble {
	noble := &view.Noble{}
	for _, name := range cards {
		noble.Cards = append(noble.Cards, sample.Roses().Cards[slices.IndexFunc(sample.Roses().Cards, func(c data.CrownCard) bool { return c.Name == name })])
	}
	return noble
}

func (tb *table) noble(side int, at string, cards ...string) *Piece {
	p := tb.place(Piece{Side: side, Kind: view.NoblePiece, Gifts: giftsOf(holding(cards...), &tb.Rules)}, at)
	tb.convene(side)
	return p
}

func (tb *table) heir(with *Piece) *Piece {
	return tb.place(Piece{Side: with.Side, Kind: view.HeirPiece, Lord: with.ID}, with.At.String())
}

func spell(name string) Spell {
	return Spell(1 + slices.IndexFunc(data.Lore().Cards, func(c data.LoreCard) bool { return c.Name == name }))
}

func (tb *table) dice(rule view.RuleID, faces ...Face) { tb.script.Add(string(rule), faces...) }

func (tb *table) give(o Order) {
	tb.Helper()
	if bar := tb.Check(o); bar != "" {
		tb.Fatalf("%+v is barred: %s", o, bar)
	}
	tb.Give(o)
}

// command starts the attacker's turn with a card.
func (tb *table) command(name string) {
	card := Command(1 + slices.IndexFunc(data.Lore().Commands, func(c data.CommandCard) bool { return c.Name == name }))
	for _, p := range tb.Pieces {
		p.Turn = Doings{}
	}
	tb.startTurn(Attacker)
	tb.Sides[Attacker].Commands[0] = card
	tb.give(Order{Kind: view.PlayCommand, Command: card})
}

func move(p *Piece, to string) Order { return Order{Kind: view.OrderPiece, Piece: p.ID, To: hex(to)} }

// fight has one of the attacker's units stand and attack, with all its dice scripted.
func (tb *table) fight(u, t *Piece, faces ...Face) {
	tb.Helper()
	tb.command("Sound the Trumpets")
	tb.give(move(u, u.At.String()))
	if tb.Phase == view.MovePhase {
		tb.give(Order{Kind: view.EndPhase})
	}
	tb.dice(view.LoreDiceRule, faces...)
	tb.give(Order{Kind: view.Strike, Piece: u.ID, Target: t.ID})
	tb.want("dice left unthrown", tb.script.Left(string(view.LoreDiceRule)), 0)
}

// outcomes gives those of a rule so far.
func (tb *table) outcomes(rule view.RuleID) []string {
	var outcomes []string
	for _, blow := range tb.Blows {
		if blow.Rule == rule {
			outcomes = append(outcomes, blow.Outcome)
		}
	}
	return outcomes
}

func (tb *table) saw(rule view.RuleID, outcomes ...string) {
	tb.Helper()
	tb.want(string(rule), tb.outcomes(rule), outcomes)
}

func (tb *table) asks(question Question, side int) {
	tb.Helper()
	got, who := tb.Asks()
	tb.want("the question", []any{got, who}, []any{question, side})
}

func (tb *table) allows(what string, o Order, allowed bool) {
	tb.Helper()
	tb.want(what, tb.Check(o) == "", allowed)
}

func (tb *table) want(what string, got, want any) {
	tb.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		tb.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func run(t *testing.T, test func(*table)) { test(newTable(t)) }

// overrun destroys the defender's last green figure at a hex from the hex before it, with those attached throwing these dice.
func (tb *table) overrun(from, at string, faces ...Face) {
	tb.Helper()
	u, t := tb.unit(Attacker, "Green foot", from), tb.unit(Defender, "Green foot", at)
	t.Damage = 3
	tb.dice(view.UnitLostRule, faces...)
	tb.fight(u, t, GreenFace, RedFace)
}
