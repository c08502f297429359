package phrase

import (
	"regexp"
	"testing"

	"triban/data"
)

func TestFill(t *testing.T) {
	facts := func(field string) string {
		return map[string]string{"who": "Osric", "odd": "{who}[x]", "brave": "true"}[field]
	}
	for phrase, want := range map[string]string{
		"{who} came[ to {place}].":      "Osric came.",
		"[{place}|{who}|nobody] fell.":  "Osric fell.",
		"[{?brave}Bravely, ]{who} fled": "Bravely, Osric fled",
		"{odd}":                         "{who}[x]",
	} {
		if got, whole := Fill(phrase, facts); got != want || !whole {
			t.Errorf("%q gives %q, %t", phrase, got, whole)
		}
	}
	if _, whole := Fill("{who} took {place}.", facts); whole {
		t.Error("a phrase is whole without its place")
	}
}

func TestNumbers(t *testing.T) {
	for want, got := range map[string]string{
		"forty-two": Number(42), "seventy": Number(70), "100": Number(100), "twelfth": Ordinal(12), "thirteenth": Ordinal(13), "twenty-second": Ordinal(22), "fortieth": Ordinal(40),
		"111th": Ordinal(111), "XIV": Roman(14), "companies": Plural(2, "company"), "twice": Times(2), "2, 5 and 6": Dice([]int{2, 5, 6}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAVoiceDoesNotRepeatItself(t *testing.T) {
	v, last := NewVoice(map[string][]string{"key": {"a", "b", "c", "{unknown}"}}), ""
	for range 20 {
		chosen := v.Choose(7, "", func(string) string { return "" }, "missing", "key")
		if chosen == last || len(chosen) != 1 {
			t.Fatalf("%q follows %q", chosen, last)
		}
		last = chosen
	}
}

func TestBuiltInPhrasesAreWellBracketed(t *testing.T) {
	const plain = `(?:[^{}\[\]|]|\{\??[a-z.-]+(?:\.Triban)?\})`
	wellFormed := regexp.MustCompile(`^(?:` + plain + `|\[(?:` + plain + `|\|)+\])+$`)
	for _, voice := range []string{"annalist", "report"} {
		for key, phrases := range new(data.Scenario).VoicePhrases(voice) {
			for _, phrase := range phrases {
				if !wellFormed.MatchString(phrase) {
					t.Errorf("%s, %s: %q", voice, key, phrase)
				}
			}
		}
	}
}

func TestAPhraseRunsOnFromAClause(t *testing.T) {
	for from, want := range map[string]string{
		"The day went to {who}.": "the day went to {who}.", "{?a}{?b}Though {who} fell.": "{?a}{?b}though {who} fell.", "{who} won.": "{who} won.", "{?open": "{?open", "": "",
	} {
		if got := RunOn(from); got != want {
			t.Errorf("%q runs on as %q, want %q", from, got, want)
		}
	}
}
