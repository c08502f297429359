package lore

import (
	"fmt"
	"slices"
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/battle/battletest"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
	"triban/data"
)

func defaults() *data.Rules { return new(data.DefaultScenario().Rules) }

// dealt gives a battle between factions of so many nobles, with other cards of the roses deck dealt among them.
func dealt(seed uint64, all *data.Rules, nobles ...int) view.Setup {
	d, crown := dice.Seed(seed).For(0, "deal"), sample.Roses()
	cards := slices.Clone(crown.Cards)
	dice.Shuffle(&d, cards)
	setup := view.Setup{Resolver: view.LoreResolver, Seed: seed, GroundSeed: seed, Terrain: dice.One(&d, battletest.Terrains), Objective: view.Pitched}
	var unit view.UnitID
	var character view.CharacterID
	for i, n := range nobles {
		side := view.Side{Name: fmt.Sprint("Faction ", i+1)}
		for range n {
			character++
			noble := ennoble(&cards, d.Pick(5))
			noble.ID, noble.Leader = character, d.Pick(4) == 0
			if d.Pick(4) == 0 {
				character++
				noble.Heirs = []view.Heir{{ID: character, Name: fmt.Sprint("Heir ", character), Crowned: d.Pick(3) == 0}}
			}
			side.Nobles = append(side.Nobles, noble)
		}
		side.Units = Muster(side.Nobles, all, func() view.UnitID { unit++; return unit })
		setup.Sides = append(setup.Sides, side)
	}
	return setup
}

func ennoble(deck *[]data.CrownCard, cards int) view.Noble {
	var drawn []data.CrownCard
	for i := range cards + 1 {
		if at := slices.IndexFunc(*deck, func(c data.CrownCard) bool { return (c.Kind == data.NobleCard) == (i == 0) }); at >= 0 {
			drawn = append(drawn, (*deck)[at])
			*deck = slices.Delete(*deck, at, at+1)
		}
	}
	noble := view.Noble{Name: drawn[0].Name, Card: drawn[0], Cards: drawn[1:]}
	for _, card := range drawn {
		noble.Troops += card.Troops
	}
	return noble
}

func start(t testing.TB, setup view.Setup, all *data.Rules) *fight {
	t.Helper()
	return battletest.Start[*fight](t, Resolver{}, setup, all)
}

func TestTheContract(t *testing.T) {
	withCreatures := defaults()
	withCreatures.Lore.Creatures = true
	for name, setup := range map[string]view.Setup{
		"small": dealt(1, defaults(), 1, 2), "creatures": dealt(2, withCreatures, 3, 2),
		"one side": dealt(3, defaults(), 0, 2), "nobody": dealt(4, defaults(), 0, 0),
	} {
		t.Run(name, func(t *testing.T) { battletest.Conform(t, Resolver{}, setup) })
	}
}

func BenchmarkBattle(b *testing.B) {
	all := defaults()
	for seed := uint64(0); b.Loop(); seed++ {
		battle.Finish(start(b, dealt(seed, all, 3, 3), all), view.BestGeneral, view.BestGeneral)
	}
}
