package story

import (
	"slices"
	"sync"

	"triban/campaign/view"
	"triban/data"
)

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
