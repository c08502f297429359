package field

import (
	"slices"

	"triban/data"
)

// Hero gives a commander's profile: inspiring, and better and dearer for a
// warrior and for every four character points over 8, up to 24.
func Hero(base data.Profile, characterPoints int, warrior bool) data.Profile {
	hero := withSpecial(base, data.Inspiring)
	steps := min(max((characterPoints-8)/4, 0), 4)
	hero.Attacks += steps / 2
	hero.Points += 5*steps + 5*(steps/2)
	hero = withNerve(hero, steps)
	if warrior {
		hero.Attacks++
		hero.Points += 10
	}
	return hero.Capped()
}

// Veteran gives the profile of troops that have seen several battles: steadier,
// and surer of their blows.
func Veteran(p data.Profile) data.Profile {
	if p.Has(data.Elite) {
		p = withNerve(p, 1)
	}
	p = withNerve(withSpecial(p, data.Elite), 1)
	p.Points += (p.Points + 20) / 40 * 5
	return p.Capped()
}

func withSpecial(p data.Profile, special data.Special) data.Profile {
	if !p.Has(special) {
		p.Special = append(slices.Clone(p.Special), special)
	}
	return p
}

func withNerve(p data.Profile, more int) data.Profile {
	if p.Waver > 0 {
		p.Waver += more
	}
	p.Rout += more
	return p
}
