package field

import (
	"triban/campaign/view"
	"triban/data"
)

// Side musters so many units of an army list, in its order, under a commander of middling ability.
func Side(army data.Army, name string, units int) view.Side {
	const middling = 14
	side := view.Side{Name: name, People: army.People, Commander: &view.Commander{
		Name: name + " " + army.Hero.Name, Type: view.Warrior, Points: middling,
		Hero: view.Unit{Name: army.Hero.Name, Profile: Hero(army.Hero, middling, true)},
	}}
	for i := range units {
		profile := army.Muster[i%len(army.Muster)]
		side.Units = append(side.Units, view.Unit{Name: name + " " + profile.Name, Profile: profile})
	}
	return side
}

// Number gives ids to the units and commanders of a battle outside a campaign.
func Number(setup *view.Setup) {
	next := view.UnitID(1)
	for i, side := range setup.Sides {
		for j := range side.Units {
			side.Units[j].ID = next
			next++
		}
		if side.Commander != nil {
			side.Commander.ID = view.CharacterID(i + 1)
		}
	}
}
