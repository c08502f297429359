package home

import (
	"slices"
	"strconv"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

const (
	roses                        = "roses"
	leastFactions, usualFactions = 2, 4
	mostFactions                 = 7
)

// A crownForm is the part of the form that is only for the scenario roses.
type crownForm struct {
	game, factions setting
	// led counts the factions from 0. The one past the last is the umpire's seat.
	led int
	// others are the rows that are not on show.
	others []row
}

func (f *founding) inRoses() bool { return f.crown.game.at == 1 }

// layCrown adds the choice of game to the form, and makes the rows that roses has in place of a world's.
func (f *founding) layCrown() {
	c := &f.crown
	c.game.labels = []string{"a new world", "the Roses"}
	for n := leastFactions; n <= mostFactions; n++ {
		c.factions.labels = append(c.factions.labels, strconv.Itoa(n))
	}
	c.factions.at = usualFactions - leastFactions
	game := row{label: "Game", value: c.game.value, turn: f.turnGame,
		help: "Build a realm in a world of your own, or fight the Wars of the Roses for the crown of England, in 15 turns."}
	c.others = []row{game,
		{label: "Faction", help: "The faction that you lead, or none to watch as umpire. Another seed deals other cards.", value: f.factionName, turn: f.turnFaction},
		c.factions.row("Factions", "With four or more, factions can ally."),
	}
	c.others = append(c.others, slices.DeleteFunc(slices.Clone(f.rows), func(r row) bool { return r.field != f.name && r.field != f.seed })...)
	f.rows, f.at = slices.Insert(f.rows, 0, game), 1
}

func (f *founding) turnGame(by int) {
	f.crown.game.turn(by)
	f.rows, f.crown.others, f.crown.led = f.crown.others, f.rows, 0
}

func (f *founding) rosesLand(seed uint64) campaign.Options {
	return campaign.Options{Seed: seed, Scenario: roses, Set: []string{"crown.factions=" + f.crown.factions.value()}, Umpire: true}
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
		f.crown.led = (f.crown.led + by + seats) % seats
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
