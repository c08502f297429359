package words_test

import (
	"strings"
	"testing"

	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// names knows r1, every Triban and c1. The rest have left the world.
type names struct{}

func (names) RealmName(id view.RealmID) string { return map[view.RealmID]string{1: "{triban}"}[id] }
func (names) TribanName(view.TribanID) string  { return "Varn" }

func (names) CharacterName(id view.CharacterID) string {
	return map[view.CharacterID]string{1: "Osric"}[id]
}

func TestWords(t *testing.T) {
	for _, c := range [][2]string{
		{words.Count(0, "card"), "0 cards"}, {words.Count(1, "card"), "1 card"},
		{words.InTen(4), "hardly ever"}, {words.InTen(5), "about 1 in 10"}, {words.InTen(94), "about 9 in 10"}, {words.InTen(95), "nearly always"},
		{words.List(nil), ""}, {words.List([]string{"a"}), "a"}, {words.List([]string{"a", "b", "c"}), "a, b and c"},
		{words.Capital(""), ""}, {words.Capital("ŵyr"), "Ŵyr"}, {words.Capital("東京"), "東京"},
		{words.Fill("{a} and {b", strings.ToUpper), "A and {b"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestAReasonNamesOnlyWhatIsThere(t *testing.T) {
	phrases := data.Reasons()
	grudge, bold := phrases.Motives["grudge"], strings.ReplaceAll(phrases.Traits["bold"], "{character}", "Osric")
	for want, reason := range map[string]*view.Reason{
		"": nil,
		strings.ReplaceAll(grudge, "{realm}", "{triban}") + " " + bold: {Motive: "grudge", Realm: 1, Trait: view.Bold, Character: 1},
		strings.ReplaceAll(grudge, "{realm}", "the enemy"):             {Motive: "grudge", Realm: 2, Trait: view.Bold, Character: 2},
	} {
		if got := words.Why(reason, names{}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
