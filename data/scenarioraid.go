package data

import (
	"slices"

	"triban/data/internal/tomlfile"
)

// readRaid changes the raid's box, and gives each new people with no faction the warriors of the one that it is like.
func (s *Scenario) readRaid(t *tomlfile.Table, models map[string]string) {
	if t == nil && len(models) == 0 {
		return
	}
	box := *Raids()
	if t != nil {
		box = *readRaidBox(*t)
	}
	box.Factions = slices.Clone(box.Factions)
	for i := range box.Factions {
		if f := &box.Factions[i]; t != nil && findPeople(builtInPeoples(), f.People) < 0 {
			f.People = s.Peoples[s.people(*t, "faction", f.People)].Key
		}
	}
	for _, people := range s.Peoples {
		_, has := box.Faction(people.Key)
		if faction, ok := box.Faction(models[people.Key]); ok && !has {
			faction.People, faction.Name = people.Key, people.Name
			box.Factions = append(box.Factions, faction)
		}
	}
	if t != nil && box.Check() == nil {
		err := box.Historical().Check()
		t.Need("warrior", err == nil, "a historical setting leaves out what is fantastic, and then %v", err)
	}
	s.Raid = &box
}

func raidPart() string { return "[raid]\n" + under("raid", raidText) }
