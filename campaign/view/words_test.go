package view_test

import (
	"testing"

	"triban/campaign/view"
)

func TestWordsAreSwappedAsEnglishNeeds(t *testing.T) {
	words := view.Words{Own: map[string][2]string{
		"king": {"earl", "earls"}, "kingdom": {"empire", "empires"}, "empire": {"hegemony", "hegemonies"}, "empress": {"rani", "ranis"},
		"triban": {"shire", "shires"}, "trade card": {"penny", "pence"}, "city": {"burh", "burhs"},
	}}.Sparing("King's Lynn", "King", "Kent")
	for text, want := range map[string]string{
		"A king of a kingdom is no King of an empire.":   "An earl of an empire is no Earl of a hegemony.",
		"Tribans rise. Triban by Triban, the cities go.": "Shires rise. Shire by shire, the burhs go.",
		"The Empress takes King's Lynn, a king's town.":  "The Rani takes King's Lynn, an earl's town.",
		"1 card, 3 trade cards, and a crown card.":       "1 penny, 3 pence, and a crown card.",
		"Viking talking in Kingston":                     "Viking talking in Kingston",
		"See kingdom.city, or `triban do king` city=t3.": "See kingdom.city, or `triban do king` city=t3.",
	} {
		if got := words.Say(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := words.SayOf("crown.deck", "The king draws a card."); got != "The earl draws a card." {
		t.Errorf("in a crown war: %q", got)
	}
}
