package data

import (
	"cmp"
	"slices"
	"strconv"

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
