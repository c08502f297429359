package tui

import (
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/canvas"
)

// atRaid sits an umpire at the first raid of a world.
func atRaid(t *testing.T) table {
	t.Helper()
	o := small()
	o.Tribans, o.Set = 8, []string{"play.crown_wars=false"}
	path := create(t, o, 0)
	file, err := save.Open(path)
	must(t, err)
	_, err = file.Apply(view.Action{Option: view.SetHabits, Args: map[string]string{"raids": "yes"}})
	must(t, err)
	_, err = file.Apply(view.Action{Option: view.Follow, Args: map[string]string{"realm": "all", "follow": "yes"}})
	must(t, err)
	for found, steps := false, 0; !found; steps++ {
		if steps > 40 {
			t.Fatal("the world has no raid")
		}
		var action view.Action
		must(t, file.Read(func(g *campaign.Game, _ campaign.History) error {
			prompt := g.Prompt()
			encounter, _ := g.Encounter(prompt.Battle)
			found, action = encounter.Setup.Resolver == view.RaidResolver, view.Action{Option: prompt.Options[0].ID}
			return nil
		}))
		if !found {
			_, err = file.Apply(action)
			must(t, err)
		}
	}
	must(t, file.Close())
	return sitAt(t, path, canvas.TrueColour, 80, 24)
}

func TestACampaignsRaidIsWatchedCommandedAndSeenAgain(t *testing.T) {
	p := atRaid(t)
	p.Sees("Armies meet", " gold")
	p.Misses("units")
	p.Hold = true
	p.Press("w")
	for i := 0; i < 60 && !p.Shows("Round 1 of"); i++ {
		p.Step()
	}
	p.Press("space")
	p.Hold = false
	p.Settle()
	p.Press("c")
	p.Choose("Both sides")
	p.Sees("proposed", "Round ")
	for i := 0; i < 10 && !p.Shows("leave the field"); i++ {
		if p.Shows("proposed") {
			p.Press("G", "down", "enter", "end")
		} else {
			p.Press("enter")
		}
	}
	p.Press("enter")
	p.Sees("The raid on", "At the end")
	p.Press("r", "home", "down")
	p.Sees("Round 1 of", "Blow by blow")
}
