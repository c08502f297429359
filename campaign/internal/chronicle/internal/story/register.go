package story

import (
	"maps"
	"slices"
	"strconv"

	"triban/campaign/view"
)

// A Register has a page for all that a reading of history met, and for all that is in sight now.
type Register struct {
	*teller
	now view.World
	// concerning gives the events worth a line on each page, and effects those that each event caused.
	concerning map[view.Ref][]*view.Event
	effects    map[view.EventID][]*view.Event
	// fightsOf and warsOf give the battles and the wars of each page.
	fightsOf map[view.Ref][]*fight
	warsOf   map[view.Ref][]*war
	byWar    map[view.Ref]*war
	// known are the characters of whom anything is known, and courtiers those in sight now.
	known     map[view.CharacterID]bool
	courtiers map[view.CharacterID]*view.Character
	courts    map[view.RealmID][]view.CharacterID
	leagues   map[view.FederationID][]*view.Event
	// regiments is nil until every battle has been read for them.
	regiments map[view.UnitID]*regiment
}

// Register files a reading's events under their pages. Now is the present, under the same fog.
func (r *Reading) Register(now view.World) *Register {
	g := &Register{teller: r.teller, now: now, concerning: map[view.Ref][]*view.Event{}, effects: map[view.EventID][]*view.Event{},
		fightsOf: map[view.Ref][]*fight{}, warsOf: map[view.Ref][]*war{}, byWar: map[view.Ref]*war{}, known: map[view.CharacterID]bool{},
		courtiers: map[view.CharacterID]*view.Character{}, courts: map[view.RealmID][]view.CharacterID{}, leagues: map[view.FederationID][]*view.Event{}}
	for i := range g.Events {
		g.file(&g.Events[i])
	}
	g.fileWars()
	g.filePeople()
	return g
}

// subjects are the pages that an event concerns, each once.
func subjects(e *view.Event) (refs []view.Ref) {
	add := func(id int, page string) {
		if id != 0 && !slices.Contains(refs, view.Ref(page)) {
			refs = append(refs, view.Ref(page))
		}
	}
	add(int(e.Realm), e.Realm.String())
	add(int(e.Other), e.Other.String())
	add(int(e.Triban), e.Triban.String())
	add(int(e.Character), e.Character.String())
	add(int(e.Subject), e.Subject.String())
	return refs
}

func (g *Register) file(e *view.Event) {
	g.known[e.Character], g.known[e.Subject] = true, true
	if p := g.person(e.Character); e.Rule == "crown.heirs" {
		p.part = "heir"
	} else if e.Faction != 0 && !p.dated() && p.part == "" && e.Rule != "crown.coronation" {
		p.part = "noble"
	}
	if e.Cause != 0 {
		g.effects[e.Cause] = append(g.effects[e.Cause], e)
	}
	if e.Federation != 0 && e.Public {
		g.leagues[e.Federation] = append(g.leagues[e.Federation], e)
	}
	switch {
	case e.Rule == "battle.result":
		for _, ref := range subjects(e) {
			g.fightsOf[ref] = append(g.fightsOf[ref], g.byID[e.Battle])
		}
	case g.memorable(e):
		for _, ref := range subjects(e) {
			g.concerning[ref] = append(g.concerning[ref], e)
		}
	}
}

// memorable events are those that a page lists: not the marches and the plunder that a battle's own page tells.
func (g *Register) memorable(e *view.Event) bool {
	switch e.Rule {
	case "army.march", "battle.offer":
		return false
	case "raid.stakes":
		return e.Outcome == "sacked"
	case "news.event", "character.death", "character.succession", "kingdom.successor", "empire.characters":
		return g.Weight(e) >= view.Minor
	case "trade.spend", "trade.routes":
		return e.Outcome == "done" && slices.Contains([]view.OrderKind{view.BuildWalls, view.BuildValue, view.Trade}, e.Order)
	}
	return g.Weight(e) >= view.Notable
}

func (g *Register) fileWars() {
	for _, w := range g.waged {
		g.byWar[w.ref()] = w
		realms := slices.Concat(w.sides[0], w.sides[1], []view.RealmID{w.outbreak.Realm})
		slices.Sort(realms)
		for _, id := range slices.Compact(realms) {
			g.warsOf[refOf(id)] = append(g.warsOf[refOf(id)], w)
		}
	}
}

func (g *Register) filePeople() {
	for i := range g.now.Realms {
		for j := range g.now.Realms[i].Characters {
			c := &g.now.Realms[i].Characters[j]
			g.known[c.ID], g.courtiers[c.ID] = true, c
		}
	}
	for _, w := range g.now.CrownWars {
		for _, heir := range w.Heirs {
			g.known[heir.ID] = true
		}
		for _, faction := range w.Factions {
			for _, noble := range faction.Nobles {
				g.known[noble.ID] = true
			}
		}
	}
	delete(g.known, 0)
	for _, id := range slices.Sorted(maps.Keys(g.known)) {
		p := g.person(id)
		p.known, g.courts[p.realm.id] = true, append(g.courts[p.realm.id], id)
		if p.part != "" && p.reigns == nil && p.left == nil {
			p.left = g.crownWarsEnd(p)
		}
	}
}

// crownWarsEnd is the end of the crown war that brought a noble or an heir into history, or nil.
func (g *Register) crownWarsEnd(p *person) *view.Event {
	for _, w := range g.warsOf[refOf(p.Realm)] {
		if w.civil() && w.outbreak.Turn <= p.Turn && p.Turn <= w.ended {
			return w.end
		}
	}
	return nil
}

// Index lists every page: by kind, and within a kind the oldest first.
func (g *Register) Index() ([]view.Heading, error) {
	var index []view.Heading
	for _, id := range slices.Sorted(maps.Keys(g.realms)) {
		if r := g.realms[id]; r.origin != nil {
			index = append(index, g.realmHeading(r))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(g.known)) {
		index = append(index, g.characterHeading(g.person(id)))
	}
	for _, w := range g.waged {
		index = append(index, g.warHeading(w))
	}
	for _, f := range g.engagements {
		index = append(index, g.battleHeading(f))
	}
	for i := range g.now.Tribans {
		index = append(index, g.placeHeading(&g.now.Tribans[i]))
	}
	for _, id := range slices.Sorted(maps.Keys(g.leagues)) {
		index = append(index, g.leagueHeading(id))
	}
	for _, id := range slices.Sorted(maps.Keys(g.muster())) {
		index = append(index, g.unitHeading(g.regiments[id]))
	}
	return index, g.err
}

// Page gives the page of a ref, if it has one.
func (g *Register) Page(ref view.Ref) (view.Page, bool, error) {
	a := g.find(ref)
	if a == nil || g.err != nil {
		return view.Page{}, false, g.err
	}
	return a.Page, true, nil
}

func (g *Register) find(ref view.Ref) *article {
	if ref == "" {
		return nil
	}
	n, err := strconv.Atoi(string(ref[1:]))
	if err != nil || strconv.Itoa(n) != string(ref[1:]) {
		return nil
	}
	switch kind := ref[0]; {
	case kind == 't' && n >= 1 && n <= len(g.now.Tribans):
		return g.placePage(&g.now.Tribans[n-1])
	case kind == 'r' && g.realms[view.RealmID(n)] != nil && g.realms[view.RealmID(n)].origin != nil:
		return g.realmPage(g.realms[view.RealmID(n)])
	case kind == 'c' && g.known[view.CharacterID(n)]:
		return g.characterPage(g.person(view.CharacterID(n)))
	case kind == 'u' && g.muster()[view.UnitID(n)] != nil:
		return g.unitPage(g.regiments[view.UnitID(n)])
	case kind == 'b' && g.byID[view.BattleID(n)] != nil:
		return g.battlePage(g.byID[view.BattleID(n)])
	case kind == 'f' && g.leagues[view.FederationID(n)] != nil:
		return g.leaguePage(view.FederationID(n))
	case g.byWar[ref] != nil:
		return g.warPage(g.byWar[ref])
	}
	return nil
}
