package state

import "triban/campaign/view"

// Calendar writes the campaign's dates.
func (s *Setting) Calendar() view.Calendar { return view.Calendar(s.Scenario.Calendar) }

// Words are the scenario's own, sparing the names of its places, peoples and troops, and of all that is now in the world.
func (s *State) Words() view.Words {
	scenario := &s.setting.Scenario
	if len(scenario.Words) == 0 {
		return view.Words{}
	}
	names := []string{s.Player.Campaign, s.Setting().Map.Name}
	for i := range s.Tribans {
		names = append(names, s.TribanName(s.Tribans[i].ID))
	}
	for i, people := range scenario.Peoples {
		names = append(names, people.Name)
		for _, troops := range scenario.Armies[min(i, len(scenario.Armies)-1)].Muster {
			names = append(names, troops.Name)
		}
	}
	for _, r := range s.Realms {
		for _, land := range r.Lands {
			names = append(names, r.Name, land.Name)
		}
		for _, c := range r.Characters {
			names = append(names, c.Name, c.House)
		}
	}
	for _, f := range s.Federations {
		names = append(names, f.Name)
	}
	if scenario.Crown != nil {
		for _, place := range scenario.Crown.Places {
			names = append(names, place.Name)
		}
	}
	return view.Words{Own: scenario.Words}.Sparing(names...)
}
