package story

import (
	"triban/campaign/view"
)

// raid tells the raids that touch the chronicle's side, and of the rest a few that paid or that cost a life.
func (t *teller) raid(e *view.Event) {
	const richHaul = 3
	f := t.byID[e.Battle]
	fatal := t.sequel(e, func(next *view.Event) bool {
		return is(next, "character.death", "battle") && next.Detail == string(view.Ruler)
	}) != nil
	fought := e.Resolver == view.TableResolver
	if !fought && !t.ours(e.Realm, e.Other) && (!t.followed(e.Realm, e.Other) && !t.small() || t.Side != nil || !fatal && (f.loot < richHaul || !t.due("a raid", 3))) {
		t.join(e, nil)
		return
	}
	th := t.join(e, t.thread("raids", 0))
	th.pause()
	attacker, defender := t.hosts(e)
	t.tellRaid(th, f, t.fightCast(f, attacker, defender), false)
	t.honour(th, e, attacker.leader)
	if fought {
		t.quote(th, e, t.actionOf(e).Result.Report)
	}
}

func (t *teller) tellRaid(th *thread, f *fight, c cast, _ bool) {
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
