package rules_test

import (
	"testing"

	"triban/campaign/view"
)

func TestARebelHasNoHomageAndIsQuietOnceCrushed(t *testing.T) {
	b := newBoard(t, "unrest.crushed=1")
	b.grow(1, 2, 3)
	b.Rules.War.HomageYears, b.Rules.Unrest.RevoltBonus = 3, 2
	b.Triban(2).Unrest, b.Triban(3).Unrest, b.Triban(3).Taken = 0, 8, 0
	b.dice.Add("unrest.revolt", 1, 1)
	b.winter()
	b.one("unrest.revolt", "revolt")
	b.invade(1, 3)
	b.none("war.homage")
	shows(t, "its holder and unrest", []any{b.Owner(3), b.Triban(3).Unrest}, "[r1 1]")
}

func TestARaidWinsACardFromAnEmptyBank(t *testing.T) {
	b := newBoard(t)
	b.Realm(2).Cards = 0
	b.order(1, view.Raid, tribanID(2))
	b.turn()
	same(t, "the banks", []int{b.Realm(1).Cards, b.Realm(2).Cards}, []int{3, 0})
}

func TestTheOddsOfAMarchCountMercenariesAlreadyOrdered(t *testing.T) {
	b := newBoard(t)
	note := func() string {
		march, _ := b.Prompt().Option(b.who(1, view.Warrior).ID.String() + ".march")
		return march.Args[0].Choices[0].Note
	}
	before := note()
	b.apply(do(b.who(1, view.Administrator).ID.String()+".hire", "target", "t1", "units", 2))
	if after := note(); after == before {
		t.Errorf("the march is still %q", after)
	}
}
