package data_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"triban/data"
)

func TestThereIsNewsOfManyKinds(t *testing.T) {
	keys, choosing := map[string]bool{}, 0
	deck := data.DefaultScenario().News
	for _, news := range deck {
		keys[news.Key] = true
		choosing += min(len(news.Choices), 1)
	}
	if len(keys) < 30 || len(keys) != len(deck) || 2*choosing < len(deck) {
		t.Errorf("%d kinds of news have %d keys, and %d put a choice", len(deck), len(keys), choosing)
	}
}

func TestNewsIsWellFormed(t *testing.T) {
	scenario := data.DefaultScenario()
	for _, news := range scenario.News {
		t.Run(news.Key, func(t *testing.T) {
			need := func(holds bool, what string) {
				t.Helper()
				if !holds {
					t.Errorf("want %s", what)
				}
			}
			oneOf := func(word, words string) bool { return word == "" || slices.Contains(strings.Fields(words), word) }
			fields := "realm|triban|character" + map[bool]string{true: "|other"}[news.Neighbour]
			phrase := regexp.MustCompile(`^([^{}]|\{(` + fields + `)\})+$`).MatchString
			sound := func(effect data.NewsEffect) bool {
				known := func(p data.People) bool { return p.Key == effect.Horde.People }
				return (effect.Relation == 0 || news.Neighbour) && (effect.Horde == nil || effect.Horde.Name != "" && slices.ContainsFunc(scenario.Peoples, known))
			}
			need(news.Weight > 0 && news.Title != "" && phrase(news.Text), "a weight, a title, and a text of known fields")
			need(oneOf(string(news.Where), "capital province coast river high wooded centre route border walled unwalled restless"), "a known place")
			need(oneOf(string(news.Who), "ruler successor colleague warrior administrator politician"), "a known person")
			need(oneOf(string(news.When), "war peace crowned rich"), "a known time")
			need(sound(news.Effect) && (len(news.Choices) > 1 || len(news.Choices) == 0 && news.Effect != data.NewsEffect{}), "an effect, or a real choice")
			keys := map[string]bool{"": true}
			for i, choice := range news.Choices {
				need(i > 0 || choice.Price == 0, "a first choice that is free")
				need(!keys[choice.Key] && phrase(choice.Label) && phrase(choice.Text), "a key and words for "+choice.Key)
				need(sound(choice.Effect) && sound(choice.Mishap), "sound effects for "+choice.Key)
				need(choice.Risk >= 0 && choice.Risk < 6 && (choice.Risk > 0) == phrase(choice.MishapText), "a risk of 1 to 5 with every mishap of "+choice.Key)
				keys[choice.Key] = true
			}
		})
	}
}
