package story

import (
	"cmp"
	"slices"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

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
	f.name = t.titled(refOf(e.Battle), t.wording(e, t.castOf(e), "battle.name."+f.stake+"."+e.Outcome, "battle.name."+f.stake, "battle.name"))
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

// battlefield is the place of a battle, marked with the battle's page.
func (t *teller) battlefield(e *view.Event) string {
	return phrase.Link(e.Battle, t.Names.Triban(e.Triban))
}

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
	return t.castOf(e).with(cast{"place": t.battlefield(e), "attacker": hosts[0], "defender": hosts[1], "victor": hosts[victor], "beaten": hosts[1-victor],
		"strength": points(e, 0), "against": points(e, 1), "won": won, "lost": lost, "losses": f.losses[1-victor], "relief": f.stake == "relief",
		"upset": 5*won <= 4*lost, "lopsided": won >= 2*lost, "even": 5*max(won, lost) < 6*min(won, lost)})
}

// victorOf is the commander who won a battle, or 0.
func victorOf(battle *view.Event) view.CharacterID {
	switch {
	case is(battle, "battle.result", string(view.AttackerWon)):
		return battle.Character
	case is(battle, "battle.result", string(view.DefenderWon)):
		return battle.Subject
	}
	return 0
}
