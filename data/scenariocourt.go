package data

import (
	"slices"
	"strings"

	"triban/data/internal/tomlfile"
)

// openCourts gives each realm its characters, and leaves room for one of each type (character.three, kingdom.successor, empire.characters).
func (o *opener) openCourts() {
	const types = 3
	for i, c := range o.Characters {
		id, t := o.realm(c.Realm), o.top.Entry("character", i)
		if id == 0 {
			continue
		}
		r := &o.Opening.Realms[id-1]
		name, places, crowned := r.Lands[0].Name, types, slices.ContainsFunc(o.lands, func(l *land) bool { return l.realm == id && l.crowned() })
		if crowned {
			places += len(r.Lands)
		}
		taken := c.Role != "" && c.Role != "colleague" && slices.ContainsFunc(r.Characters, func(other Founder) bool { return other.Role == c.Role })
		t.Need("role", !taken, "%s has a %s already", name, c.Role)
		t.Need("role", crowned || c.Role != "successor", "%s is a lone Triban, and only a kingdom has a successor: make this a colleague", name)
		r.Characters = append(r.Characters, c.Founder)
		colleagues, repeats, seen := 0, 0, map[string]bool{}
		for _, other := range r.Characters {
			if other.Role == "colleague" {
				colleagues++
			}
			if other.Type != "" && seen[other.Type] {
				repeats++
			}
			seen[other.Type] = true
		}
		switch {
		case len(r.Characters) > places:
			t.Flaw("realm", "%s has room for %d characters, and this is one too many", name, places)
		case colleagues > max(places-2, 2):
			t.Flaw("role", "%s has room for only %d colleagues", name, colleagues-1)
		case repeats > places-types:
			t.Flaw("type", "a court starts with a warrior, an administrator and a politician, and %s has no room for another %s", name, c.Type)
		default:
			continue
		}
		r.Characters = r.Characters[:len(r.Characters)-1]
	}
}

// openBonds finds the federations, wars and relations.
func (o *opener) openBonds() {
	sworn := map[int]int{}
	for i, f := range o.startFile.Federations {
		league := OpeningFederation{Name: strings.TrimPrefix(strings.TrimPrefix(f.Name, "the "), "The ")}
		for _, member := range f.Members {
			if id := o.realm(member); sworn[id] != 0 {
				o.top.FaultAt(member.Line, "%s is in a federation already: a realm joins one at most", member.Name)
			} else if id != 0 {
				league.Members, sworn[id] = append(league.Members, id), i+1
			}
		}
		o.Opening.Federations = append(o.Opening.Federations, league)
	}
	given := map[[2]int]bool{}
	bond := func(t tomlfile.Table, between [2]tomlfile.Mention, r OpeningRelation) {
		a, b := o.realm(between[0]), o.realm(between[1])
		if r.Between = [2]int{a, b}; a == 0 || b == 0 {
			return
		}
		t.Need("between", a != b, "it takes two realms, and this names one twice")
		t.Need("between", !given[[2]int{min(a, b), max(a, b)}], "how %s and %s stand is given twice: keep one", between[0].Name, between[1].Name)
		t.Need("between", r.Score == nil || *r.Score < atWar || sworn[a] == 0 || sworn[a] != sworn[b], "%s and %s are of one federation, and cannot be at war", between[0].Name, between[1].Name)
		given[[2]int{min(a, b), max(a, b)}], o.Opening.Relations = true, append(o.Opening.Relations, r)
	}
	for i, w := range o.Wars {
		bond(o.top.Entry("war", i), w.Between, OpeningRelation{Score: new(atWar)})
	}
	for i, r := range o.startFile.Relations {
		bond(o.top.Entry("relation", i), r.Between, OpeningRelation{Score: r.score, Married: r.Married, PeaceYears: r.PeaceYears})
	}
}
