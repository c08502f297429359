package story

import (
	"slices"
	"sync"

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
	known := "league " + e.Federation.String()
	switch {
	case e.Rule == "federation.formed" && t.later(e, func(next *view.Event) bool { return next.Federation == e.Federation && next.Outcome == "dissolved" }):
	case e.Rule == "federation.formed" && told && (t.ours(e.Realm, e.Other) || !t.realm(e.Realm).unsung && !t.realm(e.Other).unsung && t.due("a league", 4)):
		t.titles[known]++
		t.say(t.join(e, t.dealings()), e, c, "league.formed")
		t.headline(fameOfNews, e, c, "heading.league")
	case e.Outcome == "dissolved" && t.titles[known] > 0:
		t.say(th, e, c, "league.dissolved")
	case e.Outcome == "merged" && told:
		t.say(t.thread("crown", e.Realm), e, c, "league.merged")
	case (e.Outcome == "joined" || e.Outcome == "left") && (t.ours(e.Realm, e.Other) || t.titles[known] > 0):
		t.say(t.join(e, t.dealings()), e, c, "league."+e.Outcome)
		if t.ours(e.Realm) {
			t.titles[known] = map[string]int{"joined": 1}[e.Outcome]
		}
	}
}

// link tells of a trade link with an imperial capital, and its die.
func (t *teller) link(e *view.Event) {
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

var builtInNews = sync.OnceValue(func() []data.News {
	scenario, _ := data.LoadScenario("") // the default is built in
	return scenario.News
})

// news tells a chance event and the answer to it. A voice has its own words only
// for the built-in news, and quotes any that a scenario has added or changed.
func (t *teller) news(e *view.Event) {
	th := t.turn.threads[e.ID]
	if e.Detail == "" {
		if th = nil; t.newsworthy(e) {
			th, t.heralded[e.Triban] = t.thread("news", e.Realm), t.year
		}
		t.join(e, th)
	}
	news, ok := t.Setting.News(e.Outcome)
	if th == nil || !ok {
		return
	}
	key := "news." + e.Outcome
	if e.Detail != "" {
		if key += "." + e.Detail; len(e.Rolls) > 0 && e.Rolls[0] < e.Need {
			key += ".mishap"
		}
	}
	keys := []string{key, "news"}
	if !slices.ContainsFunc(builtInNews(), func(ours data.News) bool { return sameWords(&ours, news) }) {
		keys = keys[1:]
	}
	c := t.castOf(e).with(cast{"text": t.News(e), "answer": e.Detail != "", "title": news.Title})
	if t.say(th, e, c, keys...) && e.Detail == "" {
		t.headline(fameOfNews, e, c, "heading.news")
	}
}

func sameWords(a, b *data.News) bool {
	return a.Key == b.Key && a.Text == b.Text && slices.EqualFunc(a.Choices, b.Choices, func(a, b data.NewsChoice) bool {
		return a.Key == b.Key && a.Text == b.Text && a.MishapText == b.MishapText
	})
}

// newsworthy chooses the news that kills a ruler or an heir, and of the rest what has not been told lately.
func (t *teller) newsworthy(e *view.Event) bool {
	const ourYears, theirYears, between = 12, 45, 2
	fatal := t.sequel(e, func(next *view.Event) bool {
		return is(next, "character.death", "plague", "mishap") && next.Detail != string(view.Colleague)
	}) != nil
	last, told := t.lastTold[e.Outcome]
	felt := len(e.Modifiers) > 0 || t.sequel(e, func(answer *view.Event) bool { return answer.Rule == e.Rule && len(answer.Modifiers) > 0 }) != nil
	switch {
	case t.appointed(e):
		return t.due(e.Outcome, 1) || t.ours(e.Realm)
	case t.ours(e.Realm):
		return t.due(e.Outcome, ourYears) || fatal
	case t.Side != nil || !felt || t.realm(e.Realm).unsung:
		return false
	case fatal && (t.followed(e.Realm) || t.small() && t.realm(e.Realm).rank != view.Lone):
		return true
	}
	return (t.followed(e.Realm) || t.small()) && (!told || t.year-last >= theirYears) && t.due("news", between) && t.due(e.Outcome, theirYears)
}

// appointed reports whether news was set for its date by the scenario: it never comes by chance, or all hear of it despite the fog.
func (t *teller) appointed(e *view.Event) bool {
	news, ok := t.Setting.News(e.Outcome)
	return ok && e.Public && (news.Weight == 0 || t.Fog)
}
