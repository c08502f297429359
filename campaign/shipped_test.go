package campaign_test

import (
	"slices"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
)

func TestFullTheFirstCrownIsWonInAnEvening(t *testing.T) {
	const evening = 30 // turns
	seeds, won := sample.Of[uint64](1, 30), uint64(0)
	for seed := range seeds {
		g := newGame(t, campaign.Options{Scenario: "first-crown", Seed: seed + 1})
		for g.Turn() < evening && !g.Over() {
			playTo(t, g, g.Turn()+1)
		}
		if g.Over() {
			won++
		}
		if g.Turn() < 3*view.TurnsInYear {
			t.Errorf("seed %d was over in %d turns", seed+1, g.Turn())
		}
	}
	if won*4 < seeds*3 {
		t.Errorf("%d of %d games were won in %d turns, and three in four should be", won, seeds, evening)
	}
}

func TestTheHeptarchyIsBritainIn550(t *testing.T) {
	g := newGame(t, campaign.Options{Scenario: "heptarchy", Seed: 1})
	w, peoples := g.View(true), []string{}
	for _, area := range g.Map().Areas {
		peoples = append(peoples, area.People)
	}
	slices.Sort(peoples)
	if peoples = slices.Compact(peoples); !slices.Equal(peoples, []string{"angles", "britons", "picts", "saxons", "scots"}) {
		t.Errorf("its peoples are %v", peoples)
	}
	realm, _ := w.Realm(w.Players[0])
	if realm.Name != "Wessex" || realm.Size != 3 || !slices.ContainsFunc(realm.Characters, func(c view.Character) bool { return c.Name == "Cynric" }) {
		t.Errorf("the player rules %+v", realm)
	}
	if date := w.Calendar.Date(1); date != "spring, 550" || len(w.Realms) != 44 {
		t.Errorf("it opens in %s, with %d realms", date, len(w.Realms))
	}
	playTo(t, g, 3)
	if err := g.Check(); err != nil {
		t.Error(err)
	}
}
