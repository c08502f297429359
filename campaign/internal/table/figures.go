package table

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// A part is a place on the table that some of the player's figures must fill.
type part struct {
	side    int
	profile data.Profile
	// figures is where their name is written.
	figures *string
}

// unlikeness is how poorly some figures stand for troops: 0 for the very same.
func unlikeness(troops, figures *data.Profile) int {
	const miscast = 100
	mounted := func(p *data.Profile) bool {
		return p.Type == data.Cavalry || p.Type == data.LargeCavalry || p.Mount != ""
	}
	shoots := func(p *data.Profile) bool { return p.Ranged > 0 || p.Has(data.Bows) || p.Has(data.Crossbows) }
	total := 0
	for _, d := range []struct {
		differs bool
		weight  int
	}{
		{troops.Name != figures.Name, 1}, {troops.Role != figures.Role, 2}, {weight(*troops) != weight(*figures), 1},
		{troops.Has(data.Phalanx) != figures.Has(data.Phalanx), 3}, {shoots(troops) != shoots(figures), 4},
		{troops.Type != figures.Type, 5},
		{mounted(troops) != mounted(figures), 2}, {corps(troops) != corps(figures), miscast},
	} {
		if d.differs {
			total += d.weight
		}
	}
	return total
}

// corps parts the troops that cannot stand in for each other: foot, those who ride or run, engines and leaders.
func corps(p *data.Profile) data.UnitType {
	switch p.Type {
	case data.LargeInfantry:
		return data.Infantry
	case data.LargeCavalry, data.Monster:
		return data.Cavalry
	}
	return p.Type
}

// A casting gives each part some troops, or nil.
type casting struct {
	troops []*data.OwnedTroops
	cost   int
}

// cast fills the parts from each side's army, the likest first. The two may be one army: no unit of it is used twice.
func cast(parts []part, armies [2]*data.OwnedArmy) casting {
	const unfilled = 30
	type match struct {
		part, cost int
		troops     *data.OwnedTroops
	}
	var matches []match
	for i := range parts {
		army := armies[parts[i].side]
		for j := range army.Troops {
			if cost := unlikeness(&parts[i].profile, &army.Troops[j].Profile); cost < unfilled {
				matches = append(matches, match{i, cost, &army.Troops[j]})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return a.cost - b.cost })
	c, used := casting{make([]*data.OwnedTroops, len(parts)), unfilled * len(parts)}, map[*data.OwnedTroops]int{}
	for _, m := range matches {
		if c.troops[m.part] == nil && used[m.troops] < m.troops.Units {
			c.troops[m.part], c.cost = m.troops, c.cost+m.cost-unfilled
			used[m.troops]++
		}
	}
	return c
}

// bestCast chooses an army for each side. A people's own army plays it if it can, and the first army plays the player.
func (b *Battle) bestCast(parts []part) (best casting, chosen [2]*data.OwnedArmy) {
	const kinship, favourite = 10_000, 1_000
	owned := b.Kit.Armies
	for i := range owned {
		for j := range owned {
			if i == j && len(owned) > 1 {
				continue
			}
			armies := [2]*data.OwnedArmy{&owned[i], &owned[j]}
			c := cast(parts, armies)
			for side, army := range armies {
				if army.People != "" && army.People == b.Setup.Sides[side].People {
					c.cost -= kinship
				}
				if army == &owned[0] && b.Own == side+1 {
					c.cost -= favourite
				}
			}
			if best.troops == nil || c.cost < best.cost {
				best, chosen = c, armies
			}
		}
	}
	return best, chosen
}

// dress says which of the player's figures stand for each unit and commander of a briefing.
func (b *Battle) dress(brief *view.Briefing, setup view.Setup) {
	parts := partsOf(brief, setup)
	if len(b.Kit.Armies) == 0 || len(parts) == 0 {
		return
	}
	c, armies := b.bestCast(parts)
	var short [2]int
	for i, p := range parts {
		if c.troops[i] != nil {
			*p.figures = c.troops[i].Profile.Name
		} else if p.profile.Type != data.Hero {
			short[p.side]++
		}
	}
	for side, army := range armies {
		host := &brief.Armies[side]
		if host.Figures = army.Name; short[side] > 0 {
			brief.Scaling = append(brief.Scaling, fmt.Sprintf("Your %s fill %d of the %s of %s. Use any stand-in for those with no figures named, or set fewer units a side for your table.",
				army.Name, len(host.Units)-short[side], words.Count(len(host.Units), "unit"), inSentence(host.Name)))
		}
		host.Summary += " · played by your " + cmp.Or(army.Name, "figures")
	}
}

// partsOf takes the sides' units by turns, so that a shortage falls on both alike.
func partsOf(brief *view.Briefing, setup view.Setup) (parts []part) {
	for n := range max(len(brief.Armies[0].Units), len(brief.Armies[1].Units)) {
		for side := range brief.Armies {
			if units := brief.Armies[side].Units; n < len(units) {
				parts = append(parts, part{side, setup.Sides[side].Units[n].Profile, &units[n].Figures})
			}
		}
	}
	for side := range brief.Armies {
		if c := setup.Sides[side].Commander; c != nil && brief.Armies[side].Commander != nil {
			parts = append(parts, part{side, c.Hero.Profile, &brief.Armies[side].Commander.Figures})
		}
	}
	return parts
}
