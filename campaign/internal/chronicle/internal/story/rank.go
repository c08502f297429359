package story

import (
	"cmp"
	"strings"

	"triban/campaign/view"
)

// rankChanges gives each change of rank its fame, and its list for a year in which it is not followed.
var rankChanges = map[string]struct {
	fame int
	list string
}{
	"kingdom.formed":       {fameOfCrown, "elsewhere.kingdoms"},
	"realm.rank.merged":    {fameOfCrown, "elsewhere.kingdoms"},
	"kingdom.falls":        {fameOfRevolt, "elsewhere.falls"},
	"empire.formed":        {fameOfEmpire, "elsewhere.empires"},
	"empire.falls.capital": {fameOfEmpire, "elsewhere.ruins"},
	"empire.falls.shrunk":  {fameOfSubjection, "elsewhere.ruins"},
	"realm.rank.subject":   {fameOfSubjection, "elsewhere.subjects"},
	"realm.rank.settled":   {fameOfCrown, ""},
	"realm.rank.freed":     {0, "elsewhere.freed"},
	"kingdom.city":         {0, "elsewhere.cities"},
	"kingdom.seize-centre": {0, "elsewhere.seizures"},
}

// rankChange tells the making and unmaking of kingdoms and empires, which is never left out, and nor are its dice.
func (t *teller) rankChange(e *view.Event) {
	rule := string(e.Rule)
	key := strings.TrimSuffix(rule+"."+e.Outcome, ".")
	kind := cmp.Or(rankChanges[key], rankChanges[rule])
	th := t.turn.threads[e.ID]
	if th == nil && (t.ours(e.Realm, e.Other) || t.surveys()) {
		th = t.join(e, t.thread("crown", e.Realm))
	}
	c := t.rankCast(e)
	if th == nil {
		if kind.list != "" {
			t.list(kind.list, e, c)
		}
		return
	}
	if e.Outcome == "capital" && e.Rule == "realm.rank" && (!t.ours(e.Realm) || t.realm(e.Realm).rank == view.Lone) {
		return
	}
	if e.Rule == "empire.capital" && t.Side != nil && !t.ours(e.Realm) {
		return
	}
	if t.say(th, e, c, key, rule) && kind.fame > 0 {
		t.headline(kind.fame, e, c, "heading."+key, "heading."+rule)
	}
	if subjection(e) {
		t.honour(th, e, t.person(e.Character))
		t.dethrone(th, e)
	}
}

// A rankWon is the founding of a kingdom or of an empire, by a realm or, with none, by any.
type rankWon struct {
	rule  view.RuleID
	realm view.RealmID
}

func (t *teller) rankCast(e *view.Event) cast {
	r, other := t.realm(e.Realm), t.realm(e.Other)
	c := t.castOf(e).with(cast{"outcome": e.Outcome, "need": e.Need, "seat": t.Names.RealmName(r.id) == t.Names.TribanName(e.Second), "gone": other.size <= 0, "peak": r.peak, "won": !is(t.event(e.Cause), view.PenRule),
		"namesake": e.Detail == t.Names.TribanName(t.conquered), "home": t.Names.RealmName(r.id) == t.Names.TribanName(e.Triban)})
	if e.Rule == "kingdom.formed" || e.Rule == "empire.formed" {
		anyone, own := rankWon{rule: e.Rule}, rankWon{e.Rule, e.Realm}
		c["first"], c["anew"] = !t.ranksWon[anyone] && !t.ancient, t.ranksWon[own]
		t.ranksWon[anyone], t.ranksWon[own] = true, true
	}
	return c
}

// heir tells of a new kingdom's successor, if it is the chronicle's own or the choice is remarkable.
func (t *teller) heir(e *view.Event) {
	if t.ours(e.Realm) || e.Outcome == "conquered" && t.due("an heir of the conquered", 10) {
		t.say(t.turn.threads[e.ID], e, t.castOf(e), "heir."+e.Outcome, "heir")
	}
}

func (t *teller) inheritance(e *view.Event) {
	const worthTelling = 5
	if count(e) >= worthTelling {
		t.say(t.turn.threads[e.ID], e, t.castOf(e), "inherited")
	}
}
