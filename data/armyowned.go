package data

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/data/internal/spell"
)

// An OwnedArmy is an army of the player's own, from a spreadsheet.
type OwnedArmy struct {
	Name string `json:"name"`
	// People, if set, is the key of the people whose list it is.
	People string        `json:"people,omitzero"`
	Troops []OwnedTroops `json:"troops"`
}

// OwnedTroops are one row of an army's spreadsheet.
type OwnedTroops struct {
	Profile Profile `json:"profile"`
	// Units is how many the player can put on the table, or 0 in a list that does not say.
	Units int `json:"units,omitzero"`
}

// Counted reports whether it says how many of anything the player owns.
func (a *OwnedArmy) Counted() bool {
	return slices.ContainsFunc(a.Troops, func(t OwnedTroops) bool { return t.Units > 0 })
}

// list makes a people's army list of an owned army. Its Tribans raise the troops in the proportions that are owned, or else
// in the order of the rows. Militia, mercenaries and the hero are the owned army's where it has such, and otherwise the usual ones.
func (a *OwnedArmy) list(usual Army) (Army, error) {
	const slots = 12
	list := Army{People: usual.People, Militia: usual.Militia, Mercenary: usual.Mercenary, Hero: usual.Hero, Owned: a}
	var line []OwnedTroops
	for _, t := range slices.Backward(a.Troops) {
		switch p := t.Profile; {
		case p.Type == Hero:
			list.Hero = p
		case p.Role == "levy":
			list.Militia = p
		case strings.Contains(strings.ToLower(p.Name), "mercenar"):
			list.Mercenary = p
		default:
			line = slices.Insert(line, 0, OwnedTroops{p, max(t.Units, 1)})
		}
	}
	if line == nil {
		return usual, fmt.Errorf("the army %s has only leaders, levies and mercenaries: add some troops for a Triban to keep", a.Name)
	}
	raised := make([]int, len(line))
	for len(list.Muster) < max(min(len(line), mostMuster), slots) {
		next := 0
		for i := range line {
			if line[i].Units*(2*raised[next]+1) > line[next].Units*(2*raised[i]+1) {
				next = i
			}
		}
		raised[next]++
		list.Muster = append(list.Muster, line[next].Profile)
	}
	return list, nil
}

// Enlist reads an army's spreadsheet for a scenario. With a people, or "all", it becomes their list. Without,
// an army that is named for a people becomes its list. Those that are no people's are given back, to stand in for any.
// playedAs gives the key of each people that the map has its own name for.
func (s *Scenario) Enlist(people, path string, playedAs map[string]string) (spare []OwnedArmy, remarks []string, err error) {
	armies, remarks, err := ReadArmies(path)
	if err != nil {
		return nil, nil, err
	}
	if at := slices.IndexFunc(armies, func(a OwnedArmy) bool { return spell.LabelKey(a.Name) == spell.LabelKey(people) }); at >= 0 {
		armies = armies[at : at+1]
	}
	if people != "" && len(armies) != 1 {
		return nil, nil, fmt.Errorf("%s holds %d armies, and a people has one: give the file with no people before it, or split it", path, len(armies))
	}
	s.Armies = slices.Clone(s.Armies)
	for _, army := range armies {
		taken := false
		for i, p := range s.Peoples {
			if whose := cmp.Or(people, army.Name); !strings.EqualFold(people, "all") && s.peopleCalled(whose, playedAs) != i {
				continue
			}
			own := army
			own.People, taken = p.Key, true
			if s.Armies[i], err = own.list(s.Armies[i]); err != nil {
				return nil, nil, fmt.Errorf("%s: %w", path, err)
			}
		}
		switch {
		case taken && people == "":
			remarks = append(remarks, fmt.Sprintf("%s: the army %s is named for a people, so their Tribans raise its troops", path, army.Name))
		case taken:
		case people != "" || !army.Counted():
			return nil, nil, s.noPeopleFor(people, path)
		default:
			spare = append(spare, army)
		}
	}
	return spare, remarks, nil
}

// peopleCalled gives the index of a people, or -1. A map's name for one counts only if it is played as no other of the map's.
func (s *Scenario) peopleCalled(name string, playedAs map[string]string) int {
	single := func(label string) string { return strings.TrimSuffix(spell.LabelKey(label), "s") }
	if at := findPeople(s.Peoples, name); at >= 0 {
		return at
	}
	return slices.IndexFunc(s.Peoples, func(p People) bool {
		called := false
		for label, key := range playedAs {
			if key == p.Key && single(label) != single(name) {
				return false
			}
			called = called || key == p.Key
		}
		return called
	})
}

func (s *Scenario) noPeopleFor(people, path string) error {
	keys := keysOf(s.Peoples)
	if people == "" {
		return fmt.Errorf("%s does not say how many you own, so it must be a people's list: give it as %s=%s, or for another of %s", path, keys[0], path, strings.Join(keys, ", "))
	}
	return fmt.Errorf("there is no people %q to take %s: choose all, or one of %s", people, path, strings.Join(keys, ", "))
}
