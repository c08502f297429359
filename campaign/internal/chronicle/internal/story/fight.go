package story

import (
	"cmp"
	"slices"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// An Action is a battle's record, with its turning points in place of its replay.
type Action struct {
	Setup   view.Setup
	Result  view.Result
	moments []view.Moment
	// spells gives the lore card last cast before each moment, and scenes who was in each of a raid.
	spells []string
	scenes []scene
}

// ActionOf keeps what history needs of a record.
func ActionOf(record *view.BattleRecord, moments []view.Moment) *Action {
	a := &Action{Setup: record.Setup, Result: record.Result, moments: moments}
	// A decoder's lists have room to spare, which a long history's thousands of battles cannot afford.
	a.Setup.Sides, a.Result.Units, a.Result.Characters = slices.Clone(a.Setup.Sides), slices.Clone(a.Result.Units), slices.Clone(a.Result.Characters)
	for i := range a.Setup.Sides {
		a.Setup.Sides[i].Units = slices.Clone(a.Setup.Sides[i].Units)
	}
	if record.Setup.Raid != nil && len(a.moments) > 0 {
		a.scenes = scenesOf(record, a.moments)
	}
	a.spells = make([]string, len(a.moments))
	for i, m := range a.moments {
		for _, blow := range record.Replay.Blows[:m.Blow] {
			if blow.Outcome == "cast" {
				a.spells[i] = blow.Card
			}
		}
	}
	return a
}

func (t *teller) actionOf(e *view.Event) *Action {
	action, err := t.Action(e.Battle)
	t.err = cmp.Or(t.err, err)
	return action
}

// factionOf is a noble's own faction in a battle, where he may lead the host of an ally.
func (a *Action) factionOf(id view.CharacterID, host view.FactionID) view.FactionID {
	for _, side := range a.Setup.Sides {
		if at := slices.IndexFunc(side.Nobles, func(n view.Noble) bool { return n.ID == id }); at >= 0 {
			return side.Nobles[at].Faction
		}
	}
	return host
}

// veteran reports whether the unit of a moment were veterans.
func (a *Action) veteran(m view.Moment) bool {
	return slices.ContainsFunc(a.Setup.Sides[m.Side].Units, func(u view.Unit) bool { return u.ID == m.UnitID && u.Veteran })
}

// standing reports whether a unit outlasts its battle, and so has a page. Militia and nobles' retinues do not.
func standing(side *view.Side, u *view.Unit) bool {
	return side.Faction == 0 && u.ID != 0 && u.Service != view.Militia
}

func unitLink(side *view.Side, u *view.Unit) string {
	if standing(side, u) {
		return phrase.Link(u.ID, u.Name)
	}
	return u.Name
}

// piece is "the Varn Spears", or a commander's bare name, for what a battle's own record calls one of a side.
func (t *teller) piece(a *Action, of int, name string) (_ string, commander bool) {
	if name == "" || of < 0 || of >= len(a.Setup.Sides) {
		return "", false
	}
	side := &a.Setup.Sides[of]
	if side.Commander != nil && side.Commander.Name == name {
		return t.person(side.Commander.ID).name, true
	}
	called := func(u view.Unit) bool { return u.Name == name }
	if at := slices.IndexFunc(side.Units, called); at >= 0 && !slices.ContainsFunc(side.Units[at+1:], called) {
		name = unitLink(side, &side.Units[at])
	}
	return "the " + name, false
}

// A fight is a battle or a raid, and how things stood when it was fought.
type fight struct {
	result *view.Event
	// name is "Battle of Varn", marked with its page.
	name  string
	war   *war
	hosts [2]host
	// stake is the key of what hung on it, and kingdom the name of the one whose capital was attacked.
	stake, kingdom string
	// losses are the units that each side lost for good.
	losses [2]int
	loot   int
}

func (t *teller) noteFight(e *view.Event) {
	f := &fight{result: e, stake: t.stake(e)}
	f.hosts[0], f.hosts[1] = t.hosts(e)
	for i := range f.hosts {
		f.hosts[i].leader = f.hosts[i].leader.asNow()
	}
	if in := t.place(e.Triban).land; in != nil {
		f.kingdom = cmp.Or(in.name, in.founder.name)
	}
	if d := t.disputes[e.Realm]; d != nil && e.Faction != 0 {
		f.war = d.war
	} else if front := t.fronts[pairOf(e)]; front != nil && e.Order != view.Raid {
		f.war = front.war
	}
	if f.war != nil {
		f.war.fights = append(f.war.fights, f)
		for _, death := range t.sequels(e, fatal) {
			f.war.dead = append(f.war.dead, t.person(death.Character))
		}
	}
	for _, effect := range t.turn.effects[e.ID] {
		if side := slices.Index([]view.RealmID{e.Realm, e.Other}, effect.Realm); effect.Rule == "battle.recovery" && side >= 0 {
			f.losses[side] = count(effect)
		}
	}
	f.loot = count(t.sequel(e, func(next *view.Event) bool { return is(next, "raid.stakes", "plundered") }))
	f.name = t.titled(refOf(e.Battle), t.words(e, t.castOf(e), "battle.name."+f.stake+"."+e.Outcome, "battle.name."+f.stake, "battle.name"))
	t.engagements, t.byID[e.Battle] = append(t.engagements, f), f
}

// stake says what a battle was fought for.
func (t *teller) stake(e *view.Event) string {
	holder := t.holder(e.Triban)
	switch {
	case e.Faction != 0:
		return "crown"
	case e.Order == view.Raid:
		return "raid"
	case e.Order == view.Assault:
		return "storm"
	case e.Other != 0 && t.besieger(e.Triban) == e.Other:
		return "relief"
	case e.Realm == 0:
		return "horde"
	case holder.id != e.Other || holder.id == 0:
		return "field"
	case holder.rank == view.Lone:
		return "freedom"
	case t.realm(e.Realm).rank != view.Lone && (t.place(e.Triban).land.capital == e.Triban || holder.imperial == e.Triban):
		return "capital"
	}
	return "land"
}

// field is the place of a battle, marked with the battle's page.
func (t *teller) field(e *view.Event) string { return phrase.Link(e.Battle, t.Names.Triban(e.Triban)) }

// victorSide is the attacker's, for a draw.
func victorSide(e *view.Event) int {
	if e.Outcome == string(view.DefenderWon) {
		return 1
	}
	return 0
}

func (t *teller) fightCast(f *fight, hosts ...host) cast {
	e, victor := f.result, victorSide(f.result)
	won, lost := points(e, victor), points(e, 1-victor)
	return t.castOf(e).with(cast{"place": t.field(e), "attacker": hosts[0], "defender": hosts[1], "victor": hosts[victor], "beaten": hosts[1-victor],
		"strength": points(e, 0), "against": points(e, 1), "won": won, "lost": lost, "losses": f.losses[1-victor], "relief": f.stake == "relief",
		"upset": 5*won <= 4*lost, "lopsided": won >= 2*lost, "even": 5*max(won, lost) < 6*min(won, lost)})
}
