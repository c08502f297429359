package story

import (
	"cmp"
	"strconv"

	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// A regiment is a unit as it was last seen, and the battles in which it is known to have been.
type regiment struct {
	view.Unit
	realm   view.RealmID
	horde   string
	actions []service
	// at is where it is now, if it is in sight.
	at view.TribanID
}

// A service is a unit's part in one battle.
type service struct {
	*fight
	side  int
	state view.UnitState
	// feats are the turning points that were its own.
	feats []view.Moment
}

// muster reads every battle for its units, once.
func (g *Register) muster() map[view.UnitID]*regiment {
	if g.regiments != nil {
		return g.regiments
	}
	g.regiments = map[view.UnitID]*regiment{}
	var battles []view.BattleID
	for _, f := range g.engagements {
		if f.result.Faction == 0 && f.result.Resolver != view.RaidResolver {
			battles = append(battles, f.result.Battle)
		}
	}
	g.err = cmp.Or(g.err, g.ReadAhead(battles))
	for _, id := range battles {
		if f := g.byID[id]; g.err == nil {
			g.musterBattle(f, g.actionOf(f.result))
		}
	}
	inSight := func(units []view.Unit, realm view.RealmID, at view.TribanID) {
		for i := range units {
			r := g.regiment(&units[i])
			r.realm, r.at = realm, at
		}
	}
	for i := range g.now.Tribans {
		inSight(g.now.Tribans[i].Units, g.now.Tribans[i].Realm, g.now.Tribans[i].ID)
	}
	for _, army := range g.now.Armies {
		inSight(army.Units, army.Realm, army.At)
	}
	return g.regiments
}

func (g *Register) regiment(u *view.Unit) *regiment {
	if g.regiments[u.ID] == nil {
		g.regiments[u.ID] = &regiment{}
	}
	g.regiments[u.ID].Unit = *u
	return g.regiments[u.ID]
}

func (g *Register) musterBattle(f *fight, action *Action) {
	for i := range min(len(action.setup.Sides), len(f.hosts)) {
		side := &action.setup.Sides[i]
		for j := range side.Units {
			u := &side.Units[j]
			if !lasting(side, u) {
				continue
			}
			r := g.regiment(u)
			if u.Service != view.Allied {
				r.realm, r.horde = side.Realm, f.hosts[i].horde
			}
			feats := state.Filter(action.moments, func(m view.Moment) bool { return m.UnitID == u.ID })
			r.actions = append(r.actions, service{f, i, action.stateOf(u.ID), feats})
		}
	}
}

// honoured reports whether the unit won a battle honour: it was battered in a victory (army.units).
func (r *regiment) honoured(s service) bool {
	return r.Service == "" && r.horde == "" && s.stake != "raid" && s.state == view.Battered && s.wentFor(s.side) == "a victory"
}

func (g *Register) unitHeading(r *regiment) view.Heading {
	h := view.Heading{Ref: refOf(r.ID), Kind: view.UnitPage, Title: r.Name, From: g.now.Turn + 1}
	fame, years := len(r.actions), "not yet seen in battle"
	for _, s := range r.actions {
		fame += 2 * len(s.feats)
	}
	if n := len(r.actions); n > 0 {
		if h.From = r.actions[0].result.Turn; r.at == 0 {
			h.To = r.actions[n-1].result.Turn
		}
		years = joined(words.Count(n, "battle"), g.years(h.From, h.To))
	}
	h.Summary, h.Weight = g.text(joined(provided(r.realm != 0, "of "+g.Names.Realm(r.realm)), years)), weightBy(fame, 3, 10)
	return h
}

func (g *Register) unitPage(r *regiment) *article {
	a := g.newArticle(g.unitHeading(r))
	a.fact("Served", joined(g.Names.Realm(r.realm), r.horde))
	a.fact("Troops", joined(r.Profile.Name, provided(r.Veteran, "veterans"), provided(r.Service == view.Mercenary, "mercenaries"), words.Count(r.Profile.Points, "point")))
	a.fact("Now at", g.Names.Triban(r.at))
	var honours []string
	for _, s := range r.actions {
		if r.honoured(s) {
			honours = append(honours, g.battlefield(s.result)+" "+strconv.Itoa(g.Calendar.Number(yearOf(s.result))))
		}
	}
	if len(honours) < len(r.Honours) {
		honours = r.Honours // some were won out of sight
	}
	a.fact("Honours", joined(honours...))
	a.section("Battles", nil, listOf(r.actions, func(s service) view.Fact {
		text := s.wentFor(s.side) + " against " + g.sideName(s.fight, 1-s.side) + "."
		for _, m := range s.feats {
			enemy, _ := g.piece(g.actionOf(s.result), 1-m.Side, m.Enemy)
			text += a.wording(s.result, cast{"enemy": enemy}, "page.feat."+string(m.Kind))
		}
		return g.fightLine(s.fight, text+a.wording(s.result, cast{}, "page.unit."+string(s.state)))
	}))
	return a
}
