package data

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"
	"triban/data/internal/tomlfile"
)

// An opener finds a scenario's names on one map.
type opener struct {
	*startFile
	Opening
	top   tomlfile.Table
	sites []Site
	// named gives each Triban by its folded name, and fixed is false when the names change with the seed.
	named map[string]int
	fixed bool
	// lands are the kingdoms and lone Tribans, and holder gives each Triban's.
	lands  []*land
	holder []*land
}

// Open sets a scenario on a map, which is generated if its names come from the campaign's seed.
// With no sites, as when its map cannot be drawn, it is only checked against the map's plan.
// The error has all the scenario's faults, those that LoadScenario gave included.
func (s *Scenario) Open(sites []Site, generated bool) (Opening, error) {
	if s.start.unread != nil {
		return Opening{}, s.start.unread
	}
	top := s.start.top.Fork()
	if s.start.unmapped || sites == nil {
		sites, generated = s.start.planned, false
	}
	if sites == nil || top.Garbled() {
		return Opening{}, top.Err()
	}
	o := &opener{startFile: &s.start, top: top, sites: sites, named: map[string]int{}, fixed: !generated}
	for i, site := range slices.Backward(sites) {
		o.named[spell.Fold(site.Name)] = i + 1
	}
	if s.Crown != nil {
		o.openCrown(s)
		return o.Opening, top.Err()
	}
	o.openRealms()
	o.openCourts()
	o.openBonds()
	o.openAims()
	return o.Opening, top.Err()
}

func (o *opener) names() []string {
	names := make([]string, len(o.sites))
	for i, site := range o.sites {
		names[i] = site.Name
	}
	return names
}

func (o *opener) openCrown(s *Scenario) {
	if s.Map.File != "" || s.Map.Provinces != 0 {
		s.Crown = s.Crown.clone()
		s.Crown.place(o.top.Under("crown"), o.names())
	}
	for _, player := range o.startFile.Players {
		if o.Umpire = spell.Same(player.Name, "umpire"); !o.Umpire {
			o.Factions = append(o.Factions, player.Name)
		}
	}
}

func (c Crown) clone() *Crown {
	c.Places, c.Cards = slices.Clone(c.Places), slices.Clone(c.Cards)
	for i := range c.Cards {
		c.Cards[i].Ground = slices.Clone(c.Cards[i].Ground)
	}
	return &c
}

// site finds a Triban by its name or its id, or gives 0.
func (o *opener) site(name string) int {
	if id := o.named[spell.Fold(name)]; id > 0 && o.fixed {
		return id
	}
	number, isID := strings.CutPrefix(strings.ToLower(name), "t")
	if id, err := strconv.Atoi(number); isID && err == nil && id >= 1 && id <= len(o.sites) {
		return id
	}
	return 0
}

// triban is as site, and gives a fault for a name that it cannot find.
func (o *opener) triban(m tomlfile.Mention) int {
	id := o.site(m.Name)
	if id == 0 && m.Name != "" && !o.top.Hopeless() {
		o.top.FaultAt(m.Line, "the map has no Triban %q: %s", m.Name, o.remedy(m.Name, o.names()))
	}
	return id
}

func (o *opener) remedy(wrong string, names []string) string {
	if _, near := spell.Likely(wrong, names); o.fixed || near && len(names) < len(o.sites) {
		return spell.Suggest(wrong, names)
	}
	return fmt.Sprintf("a generated world has new names each time, so give a map, or fix one with map_seed, or use the ids t1 to t%d", len(o.sites))
}

// tribans finds each that it can, once.
func (o *opener) tribans(mentions []tomlfile.Mention) []int {
	var ids []int
	for _, m := range mentions {
		if id := o.triban(m); id > 0 && !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	return ids
}

// realm finds a realm by its name, or a lone Triban's by its id, or gives 0 and a fault.
func (o *opener) realm(m tomlfile.Mention) int {
	l := o.land(m)
	if l != nil && l.overlord != nil {
		o.top.FaultAt(m.Line, "%s is a subject kingdom, and has no court or dealings of its own: name %s", l.Name, l.overlord.Name)
		return 0
	}
	if l == nil {
		return 0
	}
	return l.realm
}

func (o *opener) land(m tomlfile.Mention) *land {
	if m.Name == "" || o.top.Hopeless() {
		return nil
	}
	var names []string
	for _, l := range o.lands {
		if !o.fixed && l.file == nil {
			continue
		}
		if names = append(names, l.Name); spell.Same(l.Name, m.Name) {
			return l
		}
	}
	switch id := o.site(m.Name); {
	case id == 0:
		o.top.FaultAt(m.Line, "there is no realm %q: %s", m.Name, o.remedy(m.Name, names))
	case len(o.holder[id-1].Tribans) > 1:
		o.top.FaultAt(m.Line, "%s is no realm, but a part of one: did you mean %q?", m.Name, o.holder[id-1].Name)
	default:
		return o.holder[id-1]
	}
	return nil
}

// openAims finds the player's realms, what wins, and the events that are set for a date.
func (o *opener) openAims() {
	for _, player := range o.startFile.Players {
		if spell.Same(player.Name, "umpire") {
			o.Umpire = true
			o.top.Need("player", len(o.startFile.Players) == 1, "an umpire rules no realm: name realms, or the umpire")
		} else if id := o.realm(player); id > 0 {
			o.Opening.Players = append(o.Opening.Players, id)
		}
	}
	for _, l := range o.lands {
		if l.file != nil && l.file.Victory != nil {
			o.addVictory(l.table.Under("victory"), l.file.Victory, l.realm)
		}
	}
	o.addVictory(o.top.Under("victory"), &o.Victory, 0)
	o.Years = o.Victory.Years
	for _, e := range o.dated {
		dated := DatedEvent{e.key, e.turn, o.realm(e.Realm), o.triban(e.Triban), o.realm(e.Other), e.Everywhere}
		if dated.Other != 0 && dated.Other == dated.Realm {
			o.top.FaultAt(e.Other.Line, "an event's other must be another realm")
		}
		o.Dated = append(o.Dated, dated)
	}
	slices.SortStableFunc(o.Dated, func(a, b DatedEvent) int { return cmp.Compare(a.Turn, b.Turn) })
}

func (o *opener) addVictory(t tomlfile.Table, f *victoryFile, realm int) {
	v := Victory{Realm: realm, Goal: strings.TrimPrefix(f.Goal, "none"), Hold: o.tribans(f.Hold), Tribans: f.Tribans, Cards: f.Cards, Survive: f.Survive, Any: f.Needs == "any", Text: f.Text}
	for _, rival := range f.Outlive {
		v.Outlive = append(v.Outlive, o.realm(rival))
	}
	t.Need("outlive", realm == 0 || !slices.Contains(v.Outlive, realm), "a realm cannot outlive itself")
	t.Need("tribans", v.Tribans <= len(o.sites), "nobody can hold %d Tribans on a map of %d", v.Tribans, len(o.sites))
	if v.Goal != "" || len(f.Hold)+len(f.Outlive)+v.Tribans+v.Cards+v.Survive > 0 {
		o.Victories = append(o.Victories, v)
	} else if !t.Spoilt("goal", "hold", "outlive", "tribans", "cards", "survive") {
		t.Need("text", f.Text == "", "this victory has a text, and nothing that wins: add goal, hold, outlive, tribans, cards or survive")
	}
}
