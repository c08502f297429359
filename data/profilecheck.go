package data

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"
)

// A ProfileFault is something wrong with one key of a profile.
type ProfileFault struct {
	Key string
	// Problem says what is wrong and what to write, without a capital or a full stop.
	Problem string
}

// The limits of a profile.
const (
	mostAttacks = 100
	mostNerve   = 99
	mostPoints  = 10000
	mostSpeed   = 30
)

// Capped keeps a profile that has been improved within the limits.
func (p Profile) Capped() Profile {
	p.Attacks, p.Points, p.Waver, p.Rout = min(p.Attacks, mostAttacks), min(p.Points, mostPoints), min(p.Waver, mostNerve), min(p.Rout, mostNerve)
	return p
}

// Faults lists all that is wrong with a profile.
func (p Profile) Faults() []ProfileFault {
	faults := p.shapeFaults()
	within := func(key string, value, least, most int) {
		if value < least || value > most {
			faults = append(faults, ProfileFault{key, fmt.Sprintf("%s is %d: give %d to %d", key, value, least, most)})
		}
	}
	within("speed", p.Speed, 0, mostSpeed)
	if p.Melee != 0 {
		within("melee", p.Melee, 2, 6)
	}
	if p.Ranged != 0 {
		within("ranged", p.Ranged, 2, 6)
	}
	within("defence", p.Defence, 2, 6)
	within("attacks", p.Attacks, 0, mostAttacks)
	within("points", p.Points, 0, mostPoints)
	if err := checkNerve(p.Waver, p.Rout); err != nil {
		faults = append(faults, ProfileFault{"nerve", err.Error()})
	}
	for _, special := range p.Special {
		if problem := special.problem(); problem != "" {
			faults = append(faults, ProfileFault{"special", problem})
		}
	}
	return faults
}

func (p Profile) shapeFaults() []ProfileFault {
	if _, ok := p.Base(); ok {
		return nil
	}
	sizes := slices.DeleteFunc([]UnitSize{Troop, Regiment, Horde, Legion}, func(size UnitSize) bool {
		_, has := formations[p.Type][size]
		return !has
	})
	switch {
	case !slices.Contains(unitTypes, p.Type):
		return []ProfileFault{{"type", fmt.Sprintf("%q is not a type of unit: %s", p.Type, spell.Instead(p.Type, unitTypes))}}
	case len(sizes) > 0 && p.Size == "":
		return []ProfileFault{{"size", fmt.Sprintf("%s needs a size: %s", p.Type, spell.Instead(p.Size, sizes))}}
	case len(sizes) > 0:
		return []ProfileFault{{"size", fmt.Sprintf("%s does not come as a %q: %s", p.Type, p.Size, spell.Instead(p.Size, sizes))}}
	case p.Size != "":
		return []ProfileFault{{"size", fmt.Sprintf("a %s has no size: leave it out", p.Type)}}
	}
	return []ProfileFault{{"mount", fmt.Sprintf("%q is not a mount: %s", p.Mount, spell.Instead(p.Mount, unitTypes[:len(unitTypes)-1]))}}
}

func (s Special) problem() string {
	const most = 12
	switch name, n := s.Split(); {
	case slices.Contains(plainSpecials, s):
		return ""
	case slices.Contains(plainSpecials, name):
		return fmt.Sprintf("%q takes no number: write %q", s, name)
	case !slices.Contains(numberedSpecials, name):
		return fmt.Sprintf("%q is not a special rule: %s", s, spell.Instead(name, Specials()))
	case name == Regeneration && (n < 2 || n > 6):
		return fmt.Sprintf("%q needs a score from 2 to 6: write \"%s 5\", say", s, name)
	case n < 1 || n > most:
		return fmt.Sprintf("%q needs a number from 1 to %d: write \"%s 1\", say", s, most, name)
	}
	return ""
}

// ParseNerve reads "14/16", or "-/16" for a unit that never wavers.
func ParseNerve(text string) (waver, rout int, err error) {
	first, second, _ := strings.Cut(text, "/")
	rout, routErr := strconv.Atoi(strings.TrimSpace(second))
	if first = strings.TrimSpace(first); first != "-" && first != "–" && first != "—" {
		if waver, err = strconv.Atoi(first); err == nil && waver == 0 {
			err = strconv.ErrRange
		}
	}
	if errors.Join(err, routErr) != nil {
		return 0, 0, fmt.Errorf("the nerve %q cannot be read: write waver/rout, such as 14/16, or -/16 for a unit that never wavers", text)
	}
	return waver, rout, checkNerve(waver, rout)
}

func checkNerve(waver, rout int) error {
	if rout < 1 || rout > mostNerve || waver < 0 || waver > rout {
		return fmt.Errorf("the nerve %s will not do: give a rout value from 1 to %d, and a waver value no higher", Profile{Waver: waver, Rout: rout}.Nerve(), mostNerve)
	}
	return nil
}
