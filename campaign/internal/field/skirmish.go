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
