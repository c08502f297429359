package raid

import (
	"cmp"
	"slices"
	"sync"

	"triban/campaign/internal/raid/internal/ground"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

var usualRules = sync.OnceValue(func() *data.Rules { return new(data.DefaultScenario().Rules) })

// start draws whatever the set-up leaves to its seed. File is nil but for a raid that has one.
func (r Resolver) start(setup *view.Setup, all *data.Rules, file *data.RaidFile) rules.Start {
	box := r.box(setup)
	start := rules.Start{Rules: all.Raid, Seed: setup.Seed, Rounds: setup.Raid.Rounds}
	for i, side := range setup.Sides {
		faction := factionOf(box, side.People)
		band := rules.Band{People: faction.People, Captain: captain(faction, side.Commander, all), Gold: side.Purse, Home: i + 1}
		if side.Commander != nil {
			band.Character = side.Commander.ID
		}
		if file != nil {
			band.Home, band.Warriors = cmp.Or(file.Bands[i].Home, band.Home), file.Bands[i].Warriors
		}
		start.Bands = append(start.Bands, band)
	}
	start.Board = lay(setup, start.Bands, cmp.Or(file, new(data.RaidFile)))
	inPlay := *box
	inPlay.Factions = nil
	for _, faction := range box.Factions {
		_, listed := inPlay.Faction(faction.People)
		if !listed && (slices.ContainsFunc(start.Board.Settlements, func(s view.Settlement) bool { return s.People == faction.People }) ||
			slices.ContainsFunc(start.Bands, func(band rules.Band) bool { return band.People == faction.People })) {
			inPlay.Factions = append(inPlay.Factions, faction)
		}
	}
	start.Box = &inPlay
	return start
}

// factionOf gives the first faction to a people that has none.
func factionOf(box *data.RaidBox, people string) data.RaidFaction {
	if faction, known := box.Faction(people); known {
		return faction
	}
	return box.Factions[0]
}

// grade is 1 for a Reliable commander, and 2 for an Exceptional one.
func grade(c *view.Commander, all *data.Rules) int {
	switch {
	case c == nil || c.Points < all.Character.Reliable:
		return 0
	case c.Points < all.Character.Exceptional:
		return 1
	}
	return 2
}

// captain gives a commander his faction's dial, with more attack if he is Reliable, and more defence too if Exceptional.
func captain(faction data.RaidFaction, c *view.Commander, all *data.Rules) data.Warrior {
	w, dial := faction.Captain, slices.Clone(faction.Captain.Dials[0])
	attack, defence := min(grade(c, all), 1)*all.Raid.CaptainAttack, grade(c, all)/2*all.Raid.CaptainDefence
	for i := range dial {
		dial[i].Attack, dial[i].Defence = min(dial[i].Attack+attack, 20), min(dial[i].Defence+defence, 25)
	}
	if w.Dials = []data.Dial{dial}; c != nil {
		w.Name = cmp.Or(c.Name, w.Name)
	}
	return w
}

func lay(setup *view.Setup, bands []rules.Band, file *data.RaidFile) view.RaidBoard {
	board := view.RaidBoard{Underground: setup.Raid.Underground, Ground: file.Plan}
	for _, option := range data.RaidOptions() {
		if slices.Contains(setup.Raid.Options, option) {
			board.Options = append(board.Options, option)
		}
	}
	for i, s := range file.Settlements {
		board.Settlements = append(board.Settlements, view.Settlement{
			Number: i + 1, Name: s.Name, At: view.SquareOn(s.At[0], s.At[1]), People: s.People, Mine: s.Mine,
			Walls: slices.Index([]string{"fort", "castle"}, s.Walls) + 1, Holder: view.NoSide,
		})
	}
	copies := 1
	if board.Settlements == nil {
		board.Settlements, copies = ground.Settle(setup.GroundSeed, len(bands), slices.Contains(board.Options, data.MinesOption))
	}
	if board.Ground == nil {
		board.Ground = ground.Plan(setup.GroundSeed, setup.Terrain, board.Underground, board.Settlements, copies)
	}
	var homes []int
	var peoples []string
	for _, band := range bands {
		homes, peoples = append(homes, band.Home), append(peoples, band.People)
	}
	ground.People(setup.GroundSeed, board.Settlements, homes, peoples)
	return board
}
