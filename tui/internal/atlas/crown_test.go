package atlas

import (
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

func TestNobodysLandHasNoCoastAtTheEdgeOfTheFrame(t *testing.T) {
	g, _, err := campaign.New(campaign.Options{Seed: 1, Scenario: "roses"})
	if err != nil {
		t.Fatal(err)
	}
	a, dry := &Atlas{land: g.Map()}, 0
	for x := range a.land.Width {
		edge := a.land.At(x, 0)
		if a.groundAt(x, -9).Water != edge.Water {
			t.Fatalf("there is a coast along the top of the frame at %d", x)
		}
		if !edge.Water {
			dry++
		}
	}
	if dry == 0 {
		t.Error("Scotland does not reach the frame")
	}
}

func TestNoblesInOneAreaAreOneStack(t *testing.T) {
	stacks := Stacks(&view.Faction{Nobles: []view.Noble{
		{Name: "Roos", At: 1, Troops: 20, Inside: "York", Heirs: []view.Heir{{Crowned: true}}},
		{Name: "Percy", At: 2, Troops: 40},
		{Name: "Pole", At: 1, Troops: 30, Inside: "York"},
	}})
	if len(stacks) != 2 || stacks[0].Name() != "Pole +1" || stacks[0].Badge() != "⌂50♚" || stacks[1].Badge() != "⚑40" {
		t.Errorf("the stacks are %+v", stacks)
	}
}
