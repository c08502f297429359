package home

import (
	"strconv"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

const (
	leastFactions, usualFactions = 2, 4
	mostFactions                 = 7
)

// A crownForm is the part of the form that is only for a scenario that is one crown war.
type crownForm struct {
	factions ui.Setting
	// led counts the factions from 0. The one past the last is the umpire's seat.
	led int
}

func (f *founding) atWarForACrown() bool {
	return f.game.At == theRoses || f.game.At == ownScenario && f.preview != nil && f.scenario == ui.ExpandPath(f.scenarioFile.Value()) && f.preview.CrownOnly()
}

func (c *crownForm) lay() {
	for n := leastFactions; n <= mostFactions; n++ {
		c.factions.Labels = append(c.factions.Labels, strconv.Itoa(n))
	}
	c.factions.At = usualFactions - leastFactions
}

// crownRows take the place of the rows for a realm. A player's own scenario sets its own number of factions.
func (f *founding) crownRows() []ui.Row {
	rows := []ui.Row{{Label: "Faction", Help: "The faction that you lead, or none to watch as umpire. Another seed deals other cards.", Value: f.factionName(), Turn: f.turnFaction}}
	if f.game.At == theRoses {
		rows = append(rows, f.crown.factions.Row("Factions", "With four or more, factions can ally."))
	}
	return rows
}

// parties are the factions of the war that is previewed, if one is.
func (f *founding) parties() []view.Faction {
	if f.preview == nil || !f.preview.CrownOnly() {
		return nil
	}
	return f.preview.World.CrownWars[0].Factions
}

// faction is the player's, or nil for an umpire.
func (f *founding) faction() *view.Faction {
	if parties := f.parties(); f.crown.led < len(parties) {
		return &parties[f.crown.led]
	}
	return nil
}

func (f *founding) factionName() string {
	if faction := f.faction(); faction != nil {
		return faction.Name
	}
	return "none: umpire"
}

func (f *founding) turnFaction(by int) {
	if seats := len(f.parties()) + 1; seats > 1 {
		f.crown.led = ui.Turn(f.crown.led, by, seats)
		f.visitFaction()
	}
}

// visitFaction gives the chosen faction the player's seat in the preview, and points at its chief stack.
func (f *founding) visitFaction() {
	parties := f.parties()
	for i := range parties {
		parties[i].Seat = view.ByComputer
	}
	if faction := f.faction(); faction != nil {
		faction.Seat = view.ByPlayer
		f.atlas.Visit(atlas.Stacks(faction)[0].Chief().At)
	}
}

// seatFaction gives the options the player's faction.
func (f *founding) seatFaction(o *campaign.Options) {
	if o.Umpire = f.faction() == nil; !o.Umpire {
		o.Realms = []string{f.faction().ID.String()}
	}
}

// drawParties compares the factions, and lists the nobles of the one chosen.
func (f *founding) drawParties(frame ui.Frame) {
	frame.Rule(0, "Factions")
	in, parties := frame.Inset(1, 0), f.parties()
	for i := range parties {
		row := in.Row(i + 1)
		right := row.PrintRight(0, text.Dim(atlas.ArmySign+text.Pad(strconv.Itoa(parties[i].Troops), 4)+text.Pad(text.Count(parties[i].Votes, "vote"), 8)))
		row.Part(0, 0, right, 1).Print(0, 0, describe.Faction(&parties[i])...)
		row.OnClick(func() { f.crown.led = i; f.visitFaction() })
	}
	if faction := f.faction(); faction != nil {
		for i, n := range faction.Nobles {
			in.Print(0, len(parties)+2+i, describe.Livery(faction, atlas.ArmySign+strconv.Itoa(n.Troops)+" "), text.Plain(n.Name+" "), text.Dim(describe.Whereabouts(f.preview, &n)))
		}
	}
}
