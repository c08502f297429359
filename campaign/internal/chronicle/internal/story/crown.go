package story

import (
	"cmp"
	"strings"

	"triban/campaign/view"
)

func (t *teller) conquest(e *view.Event) {
	c, f, th := t.conquestCast(e), t.fronts[pairOf(e)], t.turn.threads[e.ID]
	t.place(e.Triban).taken = e
	delete(t.sieges, e.Triban)
	if f != nil {
		won := max(count(t.sequel(e, subjection)), 1)
		f.gains[e.Realm], f.gains[e.Other] = f.gains[e.Realm]+won, f.gains[e.Other]-won
		if f.takings = append(f.takings, e); th == nil {
			th = t.warThread(e)
		}
	} else if th == nil && t.inView(e.Realm, e.Other) {
		th = t.join(e, t.thread("submission", e.Triban))
	}
	crowning := t.sequel(e, func(next *view.Event) bool { return next.Rule == "kingdom.formed" || subjection(next) }) != nil
	switch {
	case th != nil:
		if !t.turn.foretold[e.ID] {
			t.say(th, e, c, conquestKeys(th, e, t.event(e.Cause), c)...)
		}
		if t.headline(fameOfConquest, e, c, "heading.conquest."+e.Outcome, "heading.conquest"); !crowning {
			t.honour(th, e, t.person(e.Character))
		}
	case t.realm(e.Other).unsung:
	case f != nil && t.petty(f):
		t.list("elsewhere.crushed", e, c.with(t.downfall(t.realm(e.Other), e)))
	case t.Side != nil && t.small() && !crowning:
		t.list(conquestsAbroad, e, c)
	}
}

// conquestCast looks back to the Triban's last conquest.
func (t *teller) conquestCast(e *view.Event) cast {
	c := t.castOf(e).with(cast{"host": host{leader: t.person(e.Character), realm: t.realm(e.Realm)}, "foreign": t.foreign(e), "home": t.ownMaster(e.Triban)}).with(t.siegeCast(e))
	if before := t.place(e.Triban).taken; before != nil && before.Other == e.Realm && before.Realm == e.Other {
		c["regained"], c["since"] = true, t.year-yearOf(before)
	}
	return c
}

func subjection(e *view.Event) bool {
	return e.Rule == "empire.formed" || is(e, "realm.rank", "subject")
}

// conquestKeys tells apart a Triban won back, one left undefended, and one that fell with the battle just told.
func conquestKeys(th *thread, e, cause *view.Event, c cast) []string {
	switch {
	case e.Outcome == "stormed" && cause == nil:
		return []string{"conquest.stormed.alone"}
	case e.Outcome == "starved":
		return []string{"conquest.starved.untold", "conquest.starved"}
	case e.Outcome != "overrun":
		return []string{"conquest." + e.Outcome}
	case is(cause, "battle.offer"):
		return []string{"conquest.abandoned", "conquest"}
	case c["regained"] == true:
		return []string{"conquest.regained", "conquest"}
	case is(cause, "battle.result") && th.at(e):
		return []string{"conquest.after", "conquest"}
	}
	return []string{"conquest"}
}

// annexation marks the end of a lone Triban that had been a rebel, or great, or long free, or the chronicle's own.
func (t *teller) annexation(e *view.Event) {
	const old = 12
	r := t.realm(e.Realm)
	c := t.castOf(e).with(cast{"years": t.year - r.founded, "peak": r.peak, "young": t.year-r.founded < old/2})
	switch th := t.turn.threads[e.ID]; {
	case untried(r, e) && (t.ours(r.id) || r.peak > 2 || t.year-r.founded >= old):
		t.say(th, e, c, "annexed.untried", "annexed")
	case r.peak > 2:
		t.say(th, e, c, "annexed.great")
	case is(r.origin, "unrest.revolt") && r.origin.Other == e.Other:
		t.say(th, e, c.with(t.downfall(r, t.event(e.Cause))), "annexed.rebel")
	case t.ours(r.id) || t.year-r.founded >= old || r.ruler.epithet != "":
		t.say(th, e, c, "annexed")
	}
}

func (t *teller) homage(e *view.Event) {
	if e.Outcome == "offered" {
		return
	}
	c := t.castOf(e).with(t.siegeCast(e))
	if t.say(t.ensuingThread(e), e, c, "homage."+e.Outcome+".besieged", "homage."+e.Outcome) {
		t.headline(fameOfSuccession, e, c, "heading.homage")
	} else if t.surveys() && !t.realm(e.Other).unsung {
		t.list("elsewhere.homages", e, c)
	}
}

// crowning gives each change of rank its fame, and its list for a year in which it is not followed.
var crowning = map[string]struct {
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

// crown tells the making and unmaking of kingdoms and empires, which is never left out, and nor are its dice.
func (t *teller) crown(e *view.Event) {
	rule := string(e.Rule)
	key := strings.TrimSuffix(rule+"."+e.Outcome, ".")
	kind := cmp.Or(crowning[key], crowning[rule])
	th := t.turn.threads[e.ID]
	if th == nil && (t.ours(e.Realm, e.Other) || t.surveys()) {
		th = t.join(e, t.thread("crown", e.Realm))
	}
	c := t.crownCast(e)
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

func (t *teller) crownCast(e *view.Event) cast {
	r, other := t.realm(e.Realm), t.realm(e.Other)
	c := t.castOf(e).with(cast{"outcome": e.Outcome, "need": e.Need, "seat": t.Names.RealmName(r.id) == t.Names.TribanName(e.Second), "gone": other.size <= 0, "peak": r.peak, "won": !is(t.event(e.Cause), view.PenRule),
		"namesake": e.Detail == t.Names.TribanName(t.conquered), "home": t.Names.RealmName(r.id) == t.Names.TribanName(e.Triban)})
	if e.Rule == "kingdom.formed" || e.Rule == "empire.formed" {
		own := string(e.Rule) + e.Realm.String()
		c["first"], c["anew"] = t.titles[string(e.Rule)] == 0 && !t.ancient, t.titles[own] > 0
		t.titles[string(e.Rule)]++
		t.titles[own]++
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
