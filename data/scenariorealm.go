package data

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// A land is a kingdom or a lone Triban, as the map and the scenario between them have it.
type land struct {
	OpeningLand
	// file is nil for one that the scenario does not speak of.
	file     *realmFile
	table    tomlfile.Table
	overlord *land
	realm    int
}

// openRealms shares out the map: first to the realms that list their Tribans, then as the map has it, and the rest are on their own.
func (o *opener) openRealms() {
	o.holder = make([]*land, len(o.sites))
	called := map[string]*land{}
	for i := range o.startFile.Realms {
		o.listRealm(&o.startFile.Realms[i], o.top.Entry("realm", i), called)
	}
	for i, site := range o.sites {
		if site.Realm != "" && o.holder[i] == nil {
			if called[spell.Fold(site.Realm)] == nil {
				called[spell.Fold(site.Realm)] = o.addLand(site.Realm)
			}
			o.holder[i] = called[spell.Fold(site.Realm)]
		}
	}
	for i, site := range o.sites {
		if l := called[spell.Fold(site.Name)]; o.holder[i] == nil && l != nil && o.fixed {
			o.holder[i] = l
		} else if o.holder[i] == nil {
			o.holder[i] = o.addLand(site.Name)
		}
		if o.holder[i].Tribans = append(o.holder[i].Tribans, i+1); site.Centre {
			o.Opening.Centres = append(o.Opening.Centres, i+1)
		}
	}
	o.Opening.Centres = append(o.Opening.Centres, o.tribans(o.startFile.Centres)...)
	for _, l := range o.lands {
		if len(l.Tribans) == 0 {
			o.refuseLandless(l)
		}
		o.settle(l)
	}
	slices.SortFunc(o.lands, func(a, b *land) int { return cmp.Compare(a.Capital, b.Capital) })
	o.subject()
	o.number()
}

func (o *opener) addLand(name string) *land {
	o.lands = append(o.lands, &land{OpeningLand: OpeningLand{Name: name}})
	return o.lands[len(o.lands)-1]
}

func (o *opener) listRealm(f *realmFile, t tomlfile.Table, called map[string]*land) {
	t.Need("name", called[spell.Fold(f.Name.Name)] == nil, "the realm %q is given twice: keep one", f.Name.Name)
	if t.Spoilt("name") {
		return
	}
	l := o.addLand(f.Name.Name)
	l.file, l.table, called[spell.Fold(l.Name)] = f, t, l
	for _, m := range f.Tribans {
		switch id := o.triban(m); {
		case id == 0:
			t.Spoil("tribans")
		case o.holder[id-1] != nil && o.holder[id-1] != l:
			t.FaultAt(m.Line, "%s is in %s already: a Triban starts in one realm", m.Name, o.holder[id-1].Name)
			t.Spoil("tribans")
		default:
			o.holder[id-1] = l
		}
	}
}

// refuseLandless lets the realm keep a place, so that what names it has no fault of its own.
func (o *opener) refuseLandless(l *land) {
	var names []string
	for _, site := range o.sites {
		names = append(names, cmp.Or(site.Realm, site.Name))
	}
	remedy := "list its tribans"
	if likely, ok := spell.Likely(l.Name, names); ok && o.fixed && !spell.Same(likely, l.Name) {
		remedy += ", or did you mean " + strconv.Quote(likely) + "?"
	}
	l.table.Flaw("tribans", "the realm %q has no land: %s", l.Name, remedy)
	l.Tribans = []int{1}
}

// own finds the Tribans that a land names, and gives a fault for any that is not its own.
func (o *opener) own(l *land, mentions ...tomlfile.Mention) []int {
	var ids []int
	for _, m := range mentions {
		switch id := o.triban(m); {
		case id == 0 || l.table.Spoilt("tribans"):
		case o.holder[id-1] != l && o.holder[id-1].overlord != l:
			o.top.FaultAt(m.Line, "%s is not in %s: add it to the realm's tribans", m.Name, l.Name)
		default:
			ids = append(ids, id)
		}
	}
	return ids
}

// settle gives a land its capital: the one given, or named as it is, or listed first, or a centre, or the richest.
func (o *opener) settle(l *land) {
	merit := func(id int) int {
		site := o.sites[id-1]
		switch {
		case spell.Same(site.Name, l.Name):
			return 300
		case l.file != nil && len(l.file.Tribans) > 0 && o.site(l.file.Tribans[0].Name) == id:
			return 200
		case site.Centre:
			return 100 + site.Value
		}
		return site.Value
	}
	l.Capital = slices.MaxFunc(l.Tribans, func(a, b int) int { return merit(a) - merit(b) })
	if l.file == nil {
		return
	}
	l.Capital = cmp.Or(append(o.own(l, l.file.Capital), l.Capital)...)
	o.Cities = append(o.Cities, o.own(l, l.file.Cities...)...)
	o.Walls = append(o.Walls, o.own(l, l.file.Walls...)...)
	o.Opening.Centres = append(o.Opening.Centres, o.own(l, l.file.Centres...)...)
	l.table.Need("base", l.file.Base == "" || l.crowned(), "a lone Triban's base follows from its trade: take out base, and make it a centre if it is to be a trader")
}

func (l *land) crowned() bool {
	return len(l.Tribans) > 1 || l.file != nil && l.table.Spoilt("tribans")
}

// subject puts kingdoms under their overlords (realm.rank).
func (o *opener) subject() {
	for _, l := range o.lands {
		if l.file == nil {
			continue
		}
		lord, t := o.land(l.file.Overlord), l.table
		if lord == nil {
			continue
		}
		t.Need("overlord", lord != l && (lord.file == nil || lord.file.Overlord.Name == ""), "%s is a subject itself: name the kingdom that rules the empire", lord.Name)
		t.Need("overlord", l.crowned() && lord.crowned(), "an empire is made of kingdoms, so %s and %s each need two Tribans at least", l.Name, lord.Name)
		for _, key := range []string{"cards", "colour", "base", "imperial_capital", "victory"} {
			t.Need(key, !t.Written(key), "a subject kingdom has no %s of its own: give that to %s", key, lord.Name)
		}
		if !t.Spoilt("overlord") {
			l.overlord = lord
		}
	}
}

// number makes a realm of each land that is nobody's subject, in the order of their capitals.
func (o *opener) number() {
	for _, l := range o.lands {
		if l.overlord == nil {
			o.Opening.Realms = append(o.Opening.Realms, OpeningRealm{Lands: []OpeningLand{l.OpeningLand}})
			l.realm = len(o.Opening.Realms)
		}
	}
	for _, l := range o.lands {
		if l.overlord != nil {
			r := &o.Opening.Realms[l.overlord.realm-1]
			r.Lands = append(r.Lands, l.OpeningLand)
		}
	}
	for _, l := range o.lands {
		if l.overlord != nil || l.file == nil {
			continue
		}
		r := &o.Opening.Realms[l.realm-1]
		r.Cards, r.Base, r.Imperial = l.file.Cards, l.file.Base, cmp.Or(o.own(l, l.file.Imperial)...)
		l.table.Need("imperial_capital", r.Imperial == 0 || len(r.Lands) > 1, "%s is no empire: give another kingdom overlord = %q", l.Name, l.Name)
		if l.file.Colour != "" {
			r.Colour = new(slices.Index(ColourNames(), l.file.Colour))
		}
	}
}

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
