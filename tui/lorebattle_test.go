package tui

import (
	"fmt"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
)

func TestABattleOfTheRosesIsMetWatchedAndCommanded(t *testing.T) {
	path := create(t, campaign.Options{Name: "Roses", Scenario: "roses", Seed: 4, Umpire: true}, 0)
	file, err := save.Open(path)
	must(t, err)
	for ended := true; ended; {
		change, err := file.Apply(view.Action{Option: view.PlayOut, Args: map[string]string{"until": "battle"}})
		must(t, err)
		ended = change.TurnEnded
	}
	must(t, file.Close())
	p := sitAt(t, path, canvas.NoColour, 80, 24)
	p.reading(func(g *campaign.Game) {
		encounter, _ := g.Encounter(g.Prompt().Battle)
		for i, side := range encounter.Setup.Sides {
			p.Sees("★ "+side.Nobles[0].Name, fmt.Sprint("Needs ⚑ ", (len(encounter.Setup.Sides[1-i].Units)+1)/2))
		}
	})
	p.Misses("No commander")
	p.Press("w", "space")
	p.Misses("Command cards")
	p.Press("c")
	p.Choose("Both sides")
	for i := 0; i < 10 && !p.Shows("Command cards"); i++ {
		p.Press("enter")
	}
	p.Sees("Command cards", "proposed")
	for i := 0; i < 10 && !p.Shows("leave the field"); i++ {
		p.Press("G", "down", "enter", "end")
		if !p.Shows("leave the field") && !p.Shows("proposed") {
			p.Press("enter")
		}
	}
	p.Press("home", "down")
	p.Sees("Turn ", "⚑")
}
