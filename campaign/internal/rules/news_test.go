package rules_test

import (
	"slices"
	"testing"

	"triban/campaign/view"
	"triban/data"
)

// bring makes one kind of news come to r1, and to nobody else, in the next turn.
func (b *board) bring(news data.News) {
	b.t.Helper()
	news.Weight, news.When, news.Who = 1, "crowned", ""
	b.Setting().Scenario.News, b.Rules.News.PerDecade = []data.News{news}, 30
	b.turn()
	b.Rules.News.PerDecade = 0
}

func TestNews(t *testing.T) {
	t.Run("news.event", func(t *testing.T) {
		b := newBoard(t, "news.per_decade=3")
		for range 30 {
			b.turn()
		}
		broken := len(slices.DeleteFunc(b.all("news.event"), func(event view.Event) bool { return event.Detail != "" }))
		if broken < 12*2 || broken > 12*4 {
			t.Errorf("twelve realms had %d events in a decade, and should have about three each", broken)
		}
	})
	t.Run("a gamble", func(t *testing.T) {
		for face, cards := range map[int]int{2: 3, 3: 12} {
			b := newBoard(t)
			r := b.grow(1, 2)
			r.Cards, b.answers["news.event"] = 5, "dig"
			b.dice.Add("news.event", face)
			b.bring(data.News{Key: "ore", Text: "Ore is found.", Effect: data.NewsEffect{Cards: 1}, Choices: []data.NewsChoice{{Key: "leave", Label: "Leave"},
				{Key: "dig", Label: "Dig", Price: 2, Risk: 2, Effect: data.NewsEffect{Cards: 8}, Mishap: data.NewsEffect{Cards: -1}},
				{Key: "buy", Label: "Buy", Price: 7}}})
			shows(t, "the choices that it can pay for", b.offered("news.event", 1), "[leave dig]")
			same(t, "cards", r.Cards, cards)
		}
	})
	t.Run("a horde attacks next turn", func(t *testing.T) {
		b := newBoard(t)
		b.grow(1, 2)
		b.bring(data.News{Key: "horde", Effect: data.NewsEffect{Horde: &data.NewsHorde{Name: "riders", More: 1}}})
		b.none("battle.result")
		b.turn()
		same(t, "its units", b.serving(0)[""], 7)
		b.one("raid.stakes", "sacked")
	})
	t.Run("a horde may settle in a province", func(t *testing.T) {
		b := newBoard(t)
		b.grow(1, 2)
		b.bring(data.News{Key: "horde", Where: "province", Effect: data.NewsEffect{Horde: &data.NewsHorde{Name: "riders", Settles: true}}})
		b.turn()
		shows(t, "the holder, its garrison and the old realm", []any{b.Owner(2), len(b.Triban(2).Units), b.Realm(1).Rank()}, "[r13 6 triban]")
	})
}

func TestEveryChoiceOfNewsCanBePlayed(t *testing.T) {
	start := newBoard(t)
	start.grow(1, 2).Cards = 50
	for _, news := range data.DefaultScenario().News {
		news.Where = ""
		for _, choice := range news.Choices {
			b := *start
			b.Engine, b.answers = reopen(t, start.Engine), map[view.RuleID]any{"news.event": choice.Key}
			if b.bring(news); news.Effect.Dies || news.Effect.Plague > 0 {
				continue
			}
			if events := b.all("news.event"); len(events) != 2 || events[1].Detail != choice.Key {
				t.Errorf("%s was answered with %s, and logged %+v", news.Key, choice.Key, events)
			}
		}
	}
}
