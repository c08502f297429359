package lore

import (
	"triban/campaign/internal/battle"
	"triban/campaign/view"
	"triban/data"
)

// A single is a lore battle outside a campaign.
type single struct {
	setup view.Setup
	rules data.Rules
}

// NewSingle makes a battle on ground that is drawn from the seed.
func NewSingle(setup view.Setup) (battle.Single, error) {
	return &single{setup, data.DefaultScenario().Rules}, checkSetup(setup)
}

// FromFile makes the battle of a file. Each side takes its name from its first noble.
func FromFile(_ string, file data.BattleFile) (battle.Single, error) {
	all := data.DefaultScenario().Rules
	all.Lore.Creatures = file.Lore.Creatures
	sides := make([]view.Side, 2)
	var characters view.CharacterID
	for _, entry := range file.Lore.Nobles {
		characters++
		noble := view.Noble{ID: characters, Name: entry.Card.Name, Leader: entry.Leader, Card: entry.Card, Cards: entry.Cards, Troops: entry.Card.Troops}
		for _, card := range entry.Cards {
			noble.Troops += card.Troops
		}
		for _, heir := range entry.Heirs {
			characters++
			noble.Heirs = append(noble.Heirs, view.Heir{ID: characters, Name: heir.Name, House: heir.House, Crowned: heir.Crowned, With: noble.ID})
		}
		sides[entry.Side].Nobles = append(sides[entry.Side].Nobles, noble)
	}
	var units view.UnitID
	for i := range sides {
		if side := &sides[i]; len(side.Nobles) > 0 {
			side.Name = side.Nobles[0].Name + "'s army"
			side.Units = Muster(side.Nobles, &all, func() view.UnitID { units++; return units })
		}
	}
	return &single{view.Setup{Resolver: view.LoreResolver, Terrain: file.Ground, Objective: view.Pitched, Sides: sides}, all}, nil
}

// Setup implements battle.Single.
func (s *single) Setup(seed uint64) view.Setup { return battle.Seeded(s.setup, seed) }

// Start opens the fight.
func (s *single) Start(seed uint64) battle.Fight { return open(new(s.Setup(seed)), s.rules.Lore) }

// Inspect gives each side's units, flags to win and council.
func (s *single) Inspect(uint64) view.Inspection {
	return view.Inspection{Sides: Sheets(s.setup, &s.rules)}
}
