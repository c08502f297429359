package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// host gives a side's order of battle.
func (r *Roster) host(side int, yours bool, past Past) view.Host {
	s := r.Setup().Sides[side]
	h := view.Host{Name: s.Name, Yours: yours, Summary: fmt.Sprintf("%s · %s · %d points",
		[...]string{"attacking from the south", "defending the north"}[side], words.Count(len(s.Units), "unit"), s.Points())}
	if c := s.Commander; c != nil {
		h.Commander = &view.Captain{ID: c.ID, Key: keyOfCommander(side), Name: c.Name, About: past.about(c, side),
			Profile: strings.TrimSuffix(profileText(c.Hero.Profile)+", "+strings.Join(texts(c.Hero.Profile.Special), ", "), ", ")}
	}
	for n, c := range r.sides[side] {
		p := c.profile()
		h.Units = append(h.Units, view.Company{ID: c.id(), Key: key(side, n), Name: c.name(),
			Role: cmp.Or(string(p.Role), string(p.Type)), Weight: weight(p), Strength: strength(p),
			Quality: qualities[c.quality()] + strings.Repeat("↑", max(c.shift, 0)) + strings.Repeat("↓", max(-c.shift, 0)),
			Profile: profileText(p), Special: strings.Join(texts(p.Special), ", "), Note: c.note()})
	}
	return h
}

// about gives a commander's ability, traits and record.
func (p Past) about(c *view.Commander, side int) string {
	about := []string{strings.TrimSpace(string(p.Grades[side]) + " " + string(c.Type))}
	if len(c.Traits) > 0 {
		about = append(about, words.List(texts(c.Traits)))
	}
	return strings.Join(append(about, p.record(c.ID)), "; ")
}

func texts[Word ~string](list []Word) []string {
	all := make([]string, len(list))
	for i, word := range list {
		all[i] = string(word)
	}
	return all
}

// weight goes by the role's own word, or else by armour.
func weight(p data.Profile) string {
	weights := []string{"light", "medium", "heavy"}
	first, _, _ := strings.Cut(string(p.Role), " ")
	switch {
	case slices.Contains(weights, first):
		return first
	case p.Role == "shieldwall" || p.Role == "pikes" || p.Type == data.Monster:
		return "heavy"
	}
	const lightArmour = 3
	return weights[min(max(p.Defence-lightArmour, 0), len(weights)-1)]
}

func strength(p data.Profile) string {
	base, _ := p.Base()
	size, formed := map[data.UnitSize]string{data.Troop: "small", data.Regiment: "standard", data.Horde: "large", data.Legion: "huge"}[p.Size]
	if !formed {
		return "one model"
	}
	return fmt.Sprintf("%s (%d)", size, base.Files*base.Ranks)
}

func profileText(p data.Profile) string {
	said := fmt.Sprintf("Sp %d", p.Speed)
	if p.Melee > 0 {
		said += fmt.Sprintf(" Me %d+", p.Melee)
	}
	if p.Ranged > 0 {
		said += fmt.Sprintf(" Ra %d+", p.Ranged)
	}
	return said + fmt.Sprintf(" De %d+ At %d Ne %s", p.Defence, p.Attacks, p.Nerve())
}

func (c *company) note() string {
	var notes, others, honours []string
	for i, unit := range c.members {
		if i > 0 {
			others = append(others, unit.Name)
		}
		for _, honour := range unit.Honours {
			if !slices.Contains(honours, honour) {
				honours = append(honours, honour)
			}
		}
	}
	if service := c.members[0].Service; service == view.Allied {
		notes = append(notes, "allied")
	} else if !strings.Contains(strings.ToLower(c.name()), string(service)) {
		notes = append(notes, string(service))
	}
	if len(others) > 0 {
		notes = append(notes, "with "+words.List(others))
	}
	if len(honours) > 0 {
		notes = append(notes, "honours: "+strings.Join(honours, ", "))
	}
	return strings.Join(notes, "; ")
}
