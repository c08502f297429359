package story

import (
	"slices"

	"triban/campaign/view"
)

// raid tells the raids that touch the chronicle's side, and of the rest a few that paid or that cost a life.
func (t *teller) raid(e *view.Event) {
	const richHaul, room = 3, 2
	f := t.byID[e.Battle]
	deadly := t.sequel(e, func(next *view.Event) bool { return fatal(next) && next.Detail == string(view.Ruler) }) != nil
	own := e.Resolver == view.TableResolver || t.Titles[refOf(e.Battle)] != ""
	heard := t.Side == nil && (t.followed(e.Realm, e.Other) || t.small())
	if !own && !t.ours(e.Realm, e.Other) && (!heard || !deadly && (f.loot < richHaul || !t.due("a raid", 3))) {
		t.join(e, nil)
		return
	}
	th := t.join(e, t.thread("raids", 0))
	th.pause()
	attacker, defender := t.hosts(e)
	c := t.fightCast(f, attacker, defender)
	if action := t.actionOf(e); action.scenes != nil && (deadly || own || (f.loot >= 2*richHaul || slices.ContainsFunc(action.moments, striking)) && t.due("a raid in full", 4)) {
		th.fresh = true
		t.tellForay(th, f, c, room)
		t.headline(fameOfNews, e, cast{"battle": definite(f.name)}, "heading.battle")
	} else {
		t.tellRaid(th, f, c)
	}
	if t.Titles[refOf(e.Battle)] != "" {
		t.say(th, e, cast{"battle": definite(f.name)}, "battle.titled")
	}
	t.honour(th, e, attacker.leader)
	t.quote(th, e, t.actionOf(e).result.Report)
}

func (t *teller) tellRaid(th *thread, f *fight, c cast) {
	t.say(th, f.result, c.with(cast{"loot": f.loot}), "raid."+f.result.Outcome)
}

// sack tells what a horde did with a Triban.
func (t *teller) sack(e *view.Event) {
	if e.Outcome != "sacked" {
		return
	}
	th := t.turn.threads[e.ID]
	if th == nil && t.ours(e.Other) {
		th = t.thread("horde", e.Triban)
	}
	t.say(th, e, t.castOf(e), "sacked")
}
