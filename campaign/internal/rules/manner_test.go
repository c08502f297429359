package rules_test

import (
	"testing"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/field"
	"triban/campaign/view"
)

// toBattle ends the orders, and stands until a battle's own prompt comes.
func (b *board) toBattle() {
	b.t.Helper()
	for b.endOrders(); b.Prompt().Kind != view.AskBattle; {
		b.apply(do(view.Stand))
	}
}

func TestABattleHasTheSameEffectsWhereverItIsFought(t *testing.T) {
	var result view.Result
	fight := func(way string, args ...any) string {
		b := newBoard(t, "army.side=4")
		b.Resolver = field.Resolver{}
		b.order(1, view.March, tribanID(2), "units", 4)
		b.toBattle()
		id := b.Prompt().Battle
		if b.apply(do(way, args...)); way == view.Table {
			b.Engine = reopen(t, b.Engine)
			b.apply(do(view.Report, "battle", id, "result", asJSON(t, result)))
		}
		for moves := 0; b.Turn == 0; moves++ {
			if moves%8 == 0 {
				b.Engine = reopen(t, b.Engine)
			}
			b.apply(do(b.Prompt().Options[0].ID))
		}
		result = b.battles[0].Result
		return b.Digest()
	}
	want := fight(view.Stand)
	same(t, "watched", fight(view.Watch), want)
	same(t, "commanded as the generals propose", fight(view.Command, "side", "both"), want)
	same(t, "reported from a table", fight(view.Table), want)
}

func TestAResultOfEveryKindCanComeFromATable(t *testing.T) {
	for seed := range dice.Seed(6) {
		var digests [2]string
		for i := range digests {
			b := newBoard(t)
			b.Resolver, b.dice.Seed = verdict(lottery), seed
			b.order(1, view.March, tribanID(2))
			b.toBattle()
			if setup := b.Wave[0].Setup; i == 1 {
				mustRefuse(t, b.Engine, do(view.Report, "battle", setup.ID, "result", `{"winner":"draw","units":[{"id":"u9999","state":"routed"}]}`))
				b.apply(do(view.Report, "battle", setup.ID, "result", asJSON(t, lottery(setup))))
			}
			for b.Turn == 0 {
				b.apply(do(b.Prompt().Options[0].ID))
			}
			digests[i] = b.Digest()
		}
		same(t, "the digest after a table's result", digests[1], digests[0])
	}
}

func TestPlayingOutCanStopAtABattle(t *testing.T) {
	e, _ := begin(t, generated(t, 12), 1, "diplomacy.feuds=true", "play.crown_wars=false")
	straight, stops := reopen(t, e), 0
	for e.Turn < 12 {
		if apply(t, e, do(view.PlayOut, "until", "battle")); e.Prompt().Kind == view.AskBattle {
			stops++
			apply(t, e, do(view.Delegate))
		}
	}
	for straight.Turn < 12 {
		apply(t, straight, do(view.PlayOut))
	}
	same(t, "it stopped", stops > 0, true)
	same(t, "the digest", e.Digest(), straight.Digest())
}

func TestThePlayersOwnSideIsOfferedFirst(t *testing.T) {
	b := newBoard(t)
	b.order(1, view.March, tribanID(2))
	b.endOrders()
	b.SetSeat(1, view.ByComputer)
	for b.Prompt().Kind != view.AskBattle {
		b.apply(do(b.Prompt().Options[0].ID))
	}
	command, _ := b.Prompt().Option(view.Command)
	same(t, "the first side", command.Args[0].Choices[0].ID, "defender")
}
