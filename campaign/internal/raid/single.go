package raid

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/view"
	"triban/data"
)

// A single is a raid outside a campaign.
type single struct {
	setup    view.Setup
	rules    data.Rules
	resolver Resolver
	file     *data.RaidFile
}

// NewSingle makes a raid on ground that is drawn from the seed.
func NewSingle(setup view.Setup) (battle.Single, error) {
	return &single{setup: setup, rules: *usualRules()}, Resolver{}.Check(setup)
}

// FromFile makes the raid of a file.
func FromFile(path string, file data.BattleFile) (battle.Single, error) {
	raid := file.Raid
	s := &single{rules: *usualRules(), resolver: Resolver{raid.Box}, file: raid, setup: view.Setup{
		Resolver: view.RaidResolver, Terrain: file.Ground, Objective: view.Plunder,
		Raid: &view.RaidSetup{Options: raid.Options, Rounds: raid.Rounds, Underground: raid.Underground},
	}}
	s.rules.Raid = raid.Rules
	for _, band := range raid.Bands {
		s.setup.Sides = append(s.setup.Sides, view.Side{Name: band.Name, People: band.People, Purse: band.Gold})
	}
	if board := s.start(new(s.Setup(1))).Board; slices.Contains(raid.Options, data.BeastOption) && rules.Lair(&board, raid.Rules.BeastGap) == 0 {
		return nil, fmt.Errorf("%s, line %d: the beast has no clear square %d inches from every settlement: make room for it, or leave it out of options",
			path, raid.OptionsLine, raid.Rules.BeastGap)
	}
	return s, nil
}

// Setup gives the set-up for a seed, which draws the people of a side that has none.
func (s *single) Setup(seed uint64) view.Setup {
	setup := battle.Seeded(s.setup, seed)
	setup.Sides = slices.Clone(setup.Sides)
	box, d := s.resolver.box(&setup), dice.Seed(seed).For(0, "raid.peoples")
	for i := range setup.Sides {
		spare := slices.DeleteFunc(slices.Clone(box.Factions), func(f data.RaidFaction) bool {
			return slices.ContainsFunc(setup.Sides, func(side view.Side) bool { return side.People == f.People })
		})
		if len(spare) == 0 {
			spare = box.Factions
		}
		if side := &setup.Sides[i]; side.People == "" {
			side.People = dice.One(&d, spare).People
		}
	}
	Name(&setup, box)
	return setup
}

// Name calls each side that has no name after its faction, and numbers any that would be called the same.
func Name(setup *view.Setup, box *data.RaidBox) {
	var names []string
	for _, side := range setup.Sides {
		names = append(names, cmp.Or(side.Name, factionOf(box, side.People).Name))
	}
	for i, name := range names {
		if setup.Sides[i].Name = name; slices.Contains(names[:i], name) || slices.Contains(names[i+1:], name) {
			setup.Sides[i].Name += " " + strconv.Itoa(i+1)
		}
	}
}

func (s *single) start(setup *view.Setup) rules.Start {
	return s.resolver.start(setup, &s.rules, s.file)
}

// Start opens the fight.
func (s *single) Start(seed uint64) battle.Fight {
	setup := s.Setup(seed)
	return open(&setup, s.start(&setup))
}

// Inspect gives the ground of a seed, and each band with the warriors that its general would hire.
func (s *single) Inspect(seed uint64) view.Inspection {
	setup := s.Setup(seed)
	f := open(&setup, s.start(&setup))
	board := f.mustered(setup)
	sheet := &view.RaidSheet{RaidBoard: board.Raid, Rounds: board.Rounds}
	for i, side := range board.Sides {
		own := &f.Battle.Sides[i]
		band := view.BandSheet{
			Name: side.Name, People: own.People, Home: f.Battle.Settlement(own.Home).Name, Gold: side.Band.Gold,
			Captain: f.Battle.Figure(own.Captain).Name, Warriors: []string{},
		}
		for _, piece := range board.Pieces {
			if piece.Side == i && !piece.Chief {
				band.Warriors = append(band.Warriors, piece.Name)
			}
		}
		sheet.Bands = append(sheet.Bands, band)
	}
	return view.Inspection{Raid: sheet}
}
