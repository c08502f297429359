package seek

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestWordsAreFoundAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		words, text string
		want        []string
	}{
		{"EMILE", "Then Émile came", []string{"Émile"}},
		{"café", "the Cafe\u0301 shut", []string{"Cafe\u0301"}},
		{"aethelred strasse", "Straße of Æthelred", []string{"Straße", "Æthelred"}},
		{"o'neil", "O’Neil's men", []string{"O’Neil"}},
		{"東京", "彼は東京都へ", []string{"東京"}},
		{`"a* AND`, `he said "a*b and left`, []string{`"a*`, "and"}},
		{"war", "towards the wars", []string{"war"}},
		{"war", "towards", nil},
		{"a* b", "ab b", nil},
		{"100%", "1000", nil},
	} {
		q := For(c.words)
		var got []string
		if q.In(c.text) {
			snippet, matches := q.Snippet(c.text)
			for _, m := range matches {
				got = append(got, snippet[m[0]:m[1]])
			}
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q in %q finds %q, want %q", c.words, c.text, got, c.want)
		}
	}
}

func TestASnippetIsOneShortLineAroundTheMatch(t *testing.T) {
	filler := strings.Repeat("and so on\n", 50)
	got, _ := For("red ford").Snippet("a red sky " + filler + "the Red Ford " + filler)
	if !strings.HasPrefix(got, "…") || !strings.HasSuffix(got, "…") || !strings.Contains(got, "Red Ford") || strings.Contains(got, "\n") || len(got) > 160 {
		t.Errorf("the snippet is %q", got)
	}
}

func TestAnyPartOfAnyTextIsFoundInIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		part := rapid.String().Draw(t, "part")
		text, q := rapid.String().Draw(t, "before")+part+rapid.String().Draw(t, "after"), For(part)
		if q.Inside = true; q.Empty() {
			return
		}
		if !q.In(text) {
			t.Fatal("it is not found")
		}
		snippet, matches := q.Snippet(text)
		for _, m := range matches {
			if !utf8.ValidString(snippet[m[0]:m[1]]) {
				t.Fatalf("%v cuts a character of %q", m, snippet)
			}
		}
	})
}
