package names

import (
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func TestCleanKeepsRealNames(t *testing.T) {
	for _, name := range []string{"Wolf & Blake", "O'Neil", `A\|B`, "*Ash*", "Ur, Lower", "東京", "👩‍🌾 Farm", "Ŵŷ"} {
		if got := Clean(name); got != name {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestACleanNameIsHarmlessAndStaysClean(t *testing.T) {
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"\x1b", "[31m", "\x9b", "\u009b", "\u202e", "\xff", " ", "\u00a0", strings.Repeat("ŵ ", 70)}))
	rapid.Check(t, func(t *rapid.T) {
		name := Clean(strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), ""))
		if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) || Clean(name) != name {
			t.Fatalf("%q is not clean", name)
		}
		if numbered := (Register{}).ClaimNumbered(Clean("A" + name)); Clean(numbered) != numbered {
			t.Fatalf("%q is not clean", numbered)
		}
	})
}

func TestAnAccentHasOneSpelling(t *testing.T) {
	if got := Clean("Ve\u0301z"); got != "V\u00e9z" {
		t.Errorf("got %+q", got)
	}
}

func TestSayable(t *testing.T) {
	for name, want := range map[string]bool{"Aldmere": true, "Ashthorpe": true, "Cassassa": false, "Tatala": false, "Eskstr": false, "Ur": false, "Camanus": false} {
		if sayable(name) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}
