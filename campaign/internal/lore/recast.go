package lore

import (
	"triban/campaign/view"
	"triban/data"
)

// Recast makes a lore battle of a field battle's set-up. Each unit becomes the troops most like it,
// and a commander a noble, who is titled if he is a Reliable warrior.
func Recast(setup *view.Setup, all *data.Rules) {
	setup.Resolver = view.LoreResolver
	for i := range setup.Sides {
		side := &setup.Sides[i]
		var lord view.CharacterID
		if c := side.Commander; c != nil {
			noble := view.Noble{ID: c.ID, Name: c.Name, Card: data.CrownCard{Name: c.Name, Kind: data.NobleCard}}
			if c.Type == view.Warrior && c.Points >= all.Character.Reliable {
				noble.Card.Mark = data.Titled
			}
			side.Nobles, side.Commander, lord = []view.Noble{noble}, nil, c.ID
		}
		for j := range side.Units {
			troop, _ := data.Lore().Troop(likest(&side.Units[j].Profile))
			side.Units[j].Profile, side.Units[j].Lord = profile(troop, &all.Lore), lord
		}
	}
}

func likest(p *data.Profile) string {
	const light, heavy = 110, 165
	weight := "Blue"
	if p.Points < light || p.Ranged > 0 {
		weight = "Green"
	} else if p.Points >= heavy {
		weight = "Red"
	}
	switch {
	case p.Type == data.Monster && p.Fantastic:
		return "Giant"
	case p.Type == data.Cavalry || p.Type == data.LargeCavalry || p.Type == data.Monster:
		return weight + " horse"
	case p.Type == data.WarEngine || p.Has(data.Crossbows):
		return crossbows
	case p.Has(data.Bows):
		return archers
	}
	return weight + " foot"
}
