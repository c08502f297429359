package story

import "triban/campaign/view"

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

// pen tells of land that the umpire moved. History has the change, and no cause for it.
func (t *teller) pen(e *view.Event) {
	if e.Outcome == "given" || e.Outcome == "freed" {
		t.say(t.join(e, t.thread("crown", e.Realm)), e, t.castOf(e).with(cast{"foreign": t.foreign(e)}), "pen."+e.Outcome)
	}
}
