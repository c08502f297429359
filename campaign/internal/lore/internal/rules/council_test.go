package rules

import (
	"testing"

	"triban/campaign/view"
	"triban/data"
)

// councilOf opens a battle whose attacker has a noble for each list of cards, and seats the members given.
func councilOf(t *testing.T, members []data.LoreClass, nobles ...[]string) *table {
	unit := []view.Unit{{Profile: data.Profile{Name: "Blue horse"}}}
	setup := &view.Setup{Sides: []view.Side{{Units: unit}, {Units: unit}}}
	for _, cards := range nobles {
		setup.Sides[Attacker].Nobles = append(setup.Sides[Attacker].Nobles, *holding(cards...))
	}
	tb := &table{T: t, Battle: New(setup, data.DefaultScenario().Rules.Lore, Ground{})}
	tb.Open()
	for _, class := range members {
		tb.give(Order{Kind: view.SeatMember, Class: class})
	}
	return tb
}

func (tb *table) sits(council view.Council) {
	tb.Helper()
	tb.want("the council", tb.Sides[Attacker].Council, council)
}

func TestTheWarCouncil(t *testing.T) {
	two, others := []string{"Coventry", "Ipswich"}, []string{"Swansea", "Leicester", "Newcastle", "Nottingham"}
	t.Run("council.cleric", func(t *testing.T) {
		councilOf(t, nil, []string{"Bishop of Durham", "Bishop of Lincoln"}, []string{"Bishop of Norwich"}).sits(view.Council{Cleric: 1})
		councilOf(t, nil, []string{"Archbishop of York", "Bishop of Durham"}, []string{"Archbishop of Canterbury"}).sits(view.Council{Cleric: 2})
	})
	t.Run("council.towns", func(t *testing.T) {
		councilOf(t, nil, []string{"Coventry"}, []string{"Ipswich"}).sits(view.Council{})
		councilOf(t, nil, []string{"Coventry", "Bristol"}).sits(view.Council{Wizard: 2})
		councilOf(t, []data.LoreClass{data.RogueClass}, others).sits(view.Council{Rogue: 1})
		councilOf(t, []data.LoreClass{data.WizardClass}, two, []string{"Bristol"}).sits(view.Council{Wizard: 2})
		tb := councilOf(t, []data.LoreClass{data.RogueClass}, two, others, two, two)
		tb.allows("a second rogue", Order{Kind: view.SeatMember, Class: data.RogueClass}, false)
		tb.allows("a cleric", Order{Kind: view.SeatMember, Class: data.ClericClass}, false)
		tb.give(Order{Kind: view.SeatMember, Class: data.WizardClass})
		tb.sits(view.Council{Rogue: 1, Warrior: 1, Wizard: 1})
		tb.want("the phase", tb.Phase, view.CommandPhase)
	})
	t.Run("council.bristol", func(t *testing.T) {
		tb := councilOf(t, nil, []string{"Bristol"})
		tb.sits(view.Council{Wizard: 2})
		own := &tb.Sides[Attacker]
		tb.want("lore, cards and limit", []int{own.Lore, len(own.Spells), own.Limit()}, []int{2, 2, 3})
	})
	t.Run("council.carisbrooke", func(t *testing.T) {
		councilOf(t, nil, []string{"Carisbrooke", "Coventry"}).sits(view.Council{Warrior: 2})
	})
	t.Run("council.loss", func(t *testing.T) {
		run(t, func(tb *table) { tb.loseTheWizard(LoreFace) })
		run(t, func(tb *table) { tb.loseTheWizard(RedFace) })
		tb := councilOf(t, []data.LoreClass{data.RogueClass, data.WizardClass}, two, two, two, two)
		tb.lose(tb.court(Attacker)[0], view.Captured, view.Blow{})
		tb.sits(view.Council{Rogue: 1, Warrior: 1, Wizard: 1})
	})
}

// loseTheWizard has Bristol's holder killed on a lore face, and otherwise captured.
func (tb *table) loseTheWizard(face Face) {
	tb.noble(Defender, "f6", "Bristol")
	tb.noble(Defender, "i13", "Bishop of Durham")
	fire := spell("Wildfire")
	tb.Sides[Defender].Spells = []Spell{fire, spell("Tithe"), spell("Cutpurse")}
	cost, power := tb.Terms(Defender, fire)
	tb.want("the cost and power with a wizard", []int{cost, power}, []int{4, 6})
	tb.overrun("e7", "f6", face)
	tb.dice(view.CaptureRule, SwordFace)
	tb.give(Order{Kind: view.TakeGround})
	tb.want("the council", tb.Sides[Defender].Council, view.Council{Cleric: 1})
	tb.asks(AskDiscard, Defender)
	tb.give(Order{Kind: view.Discard, Spell: spell("Tithe")})
	tb.asks(AskDraw, Attacker)
	tb.saw(view.CouncilLossRule, "left", "discarded")
	cost, power = tb.Terms(Defender, fire)
	tb.want("the cost and power without", []int{cost, power}, []int{7, 4})
}
