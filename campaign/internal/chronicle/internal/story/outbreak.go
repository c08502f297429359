package story

import (
	"strings"

	"triban/campaign/view"
)

// tellOutbreak says who went to war, and why. Act is the first thing to come of it.
func (t *teller) tellOutbreak(th *thread, f *front, act *view.Event) {
	const remembered = 2
	e := f.opened
	t.fought[pairOf(e)]++
	c, key := t.castOf(e).with(cast{"again": t.fought[pairOf(e)] > 1}), "war."+e.Outcome
	switch rebel := t.realm(e.Realm); {
	case e.Rule == "diplomacy.feud":
		t.say(th, e, c, "war.feud")
	case e.Outcome == "rebellion" && rebel.unsung:
		t.acquaint(th, e.Realm)
	case e.Outcome == "rebellion" && rebel.sungIn > 0 && t.year-rebel.sungIn <= remembered:
	case yearOf(e) < t.year:
		t.say(th, e, c, key+".earlier", "war.earlier")
	case len(th.passages) > 0 && e.Turn < act.Turn:
		t.say(th, e, c, key+".lately", key, "war.earlier")
	case len(th.passages) > 0 && f.outbreak != e:
		t.say(th, e, c, key+".widens", key)
	default:
		t.say(th, e, c, key, "war.earlier")
	}
	if e.Reason != nil {
		t.tellMotive(th, e)
	}
	if f.name == "" && f.outbreak == e {
		t.herald(th, f, act)
	}
}

// herald names at once a war between crowns that is the chronicle's own. Another's must first outlast its year.
func (t *teller) herald(th *thread, f *front, act *view.Event) {
	e := f.opened
	f.deserving = t.crowns(e) && (t.followed(e.Realm, e.Other) || t.imperial(e)) && t.sequel(act, subjection) == nil
	switch c := t.castOf(e).with(t.lastPeace(f)); {
	case f.deserving && t.ours(e.Realm, e.Other) || t.Titles[f.ref()] != "":
		t.say(th, e, c.with(cast{"war": t.christen(f.war, act.Triban)}), "war.begun.after", "war.begun")
	case f.deserving:
		t.say(th, e, c, "war.after")
	}
}

// crowns reports whether an event is between two realms of which neither is a lone Triban.
func (t *teller) crowns(e *view.Event) bool {
	return t.realm(e.Realm).rank != view.Lone && t.realm(e.Other).rank != view.Lone
}

// lastPeace gives how long two realms had been at peace, and since which war, if that is worth saying.
func (t *teller) lastPeace(f *front) cast {
	const long = 5
	if f.before == nil || f.before.name == "" || yearOf(f.opened)-f.peaceFrom < long {
		return nil
	}
	return cast{"last": f.before.name, "peace": yearOf(f.opened) - f.peaceFrom}
}

// tellMotive gives a grudge always, and a commoner reason now and then.
func (t *teller) tellMotive(th *thread, e *view.Event) {
	const years = 4
	c := t.motiveCast(e)
	// The ruler is "he" or "she" only straight after being named, and named alone.
	ruler, enemy := t.person(e.Character), t.realm(e.Other).ruler
	if c["named"] = strings.Contains(th.sentence, ruler.name) && (enemy.id == 0 || !strings.Contains(th.sentence, enemy.name)); c["named"] == true {
		c["ruler"] = ruler.form("he", nil)
	}
	if motive := "motive." + string(e.Reason.Motive); c["wrong"] != "" || t.ours(e.Realm) || t.due(motive, years) || t.crowns(e) {
		t.say(th, e, c, motive)
	}
}

func (t *teller) motiveCast(e *view.Event) cast {
	return t.castOf(e).with(cast{"ruler": t.person(e.Character), "prize": t.Names.Triban(e.Reason.Triban), "trait": string(e.Reason.Trait), "wrong": t.recall(t.event(e.Reason.Cause))})
}

// recall names an old wrong, as "the raid on Varn twelve years before", or gives nothing.
func (t *teller) recall(wrong *view.Event) string {
	if wrong == nil {
		return ""
	}
	key, c := "wrong."+string(wrong.Rule), t.castOf(wrong)
	if wrong.Rule == "battle.result" {
		c["place"] = t.battlefield(wrong)
	}
	return t.wording(wrong, c.with(cast{"then": t.wording(wrong, c, "then")}), key+"."+string(wrong.Order), key+"."+wrong.Outcome, key)
}
