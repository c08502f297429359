package story

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// treaty tells the marriages, tributes and demands of the chronicle's side, and now and then one between the great.
func (t *teller) treaty(e *view.Event) {
	const years = 7
	demand := e.Order == view.DemandTribute || e.Order == view.DemandSubmission
	if e.Outcome != "accepted" && (e.Outcome != "refused" || !demand) || t.sequel(e, ofRule("diplomacy.war", "war.conquest")) != nil || t.later(e, func(next *view.Event) bool {
		return (subjection(next) || next.Rule == "war.conquest" && t.realm(next.Other).rank == view.Lone) && (next.Other == e.Realm || next.Other == e.Other)
	}) {
		return
	}
	key := "treaty." + string(e.Order) + "." + e.Outcome
	if t.ours(e.Realm, e.Other) && t.due(key+e.Realm.String()+e.Other.String(), years) || t.followed(e.Realm, e.Other) && t.Side == nil && !t.realm(e.Realm).unsung && !t.realm(e.Other).unsung && t.due(key, years) {
		t.say(t.dealings(), e, t.castOf(e), key)
	}
}

func (t *teller) league(e *view.Event) {
	told := t.inView(e.Realm, e.Other)
	c, th := t.castOf(e), t.turn.threads[e.ID]
	switch {
	case e.Rule == "federation.formed" && t.later(e, func(next *view.Event) bool { return next.Federation == e.Federation && next.Outcome == "dissolved" }):
	case e.Rule == "federation.formed" && told && (t.ours(e.Realm, e.Other) || !t.realm(e.Realm).unsung && !t.realm(e.Other).unsung && t.due("a league", 4)):
		t.leaguesTold[e.Federation] = true
		t.say(t.join(e, t.dealings()), e, c, "league.formed")
		t.headline(fameOfNews, e, c, "heading.league")
	case e.Outcome == "dissolved" && t.leaguesTold[e.Federation]:
		t.say(th, e, c, "league.dissolved")
	case e.Outcome == "merged" && told:
		t.say(t.thread("crown", e.Realm), e, c, "league.merged")
	case (e.Outcome == "joined" || e.Outcome == "left") && (t.ours(e.Realm, e.Other) || t.leaguesTold[e.Federation]):
		t.say(t.join(e, t.dealings()), e, c, "league."+e.Outcome)
		if t.ours(e.Realm) {
			t.leaguesTold[e.Federation] = e.Outcome == "joined"
		}
	}
}

// tradeLink tells of a trade link with an imperial capital, and its die.
func (t *teller) tradeLink(e *view.Event) {
	if e.Outcome != "linked" {
		return
	}
	c := t.castOf(e).with(cast{"payee": t.realm(e.Realm)})
	if e.Detail == string(data.PayEmpire) {
		c["payee"] = t.realm(e.Other)
	}
	if t.ours(e.Realm, e.Other) || t.surveys() {
		t.say(t.dealings(), e, c, "link")
	} else {
		t.list("elsewhere.links", e, c)
	}
}

// works tells now and then what the chronicle's side built.
func (t *teller) works(e *view.Event) {
	const years = 4
	if e.Outcome != "done" || !slices.Contains([]view.OrderKind{view.BuildWalls, view.BuildValue, view.Trade}, e.Order) || !t.ours(e.Realm) || t.realm(e.Realm).size <= 0 {
		return
	}
	if key := "works." + string(e.Order); t.due(key, years) {
		t.say(t.dealings(), e, t.castOf(e).with(cast{"home": t.ownMaster(e.Triban)}), key)
	}
}
