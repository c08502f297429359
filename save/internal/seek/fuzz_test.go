package seek

import (
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzQuery(f *testing.F) {
	f.Add("aelfric \"", "King Ælfric’s \"men\"", "")
	f.Add("ß 東京", strings.Repeat("long ago ", 9), " e\u0301 ½")
	f.Fuzz(func(t *testing.T, words, before, after string) {
		words, text := strings.ToValidUTF8(words, "?"), strings.ToValidUTF8(before+" "+words+" "+after, "?")
		query := For(words)
		if query.Inside = true; query.Empty() {
			return
		}
		if !query.In(text) {
			t.Fatalf("%q is not found in %q", words, text)
		}
		snippet, matches := query.Snippet(text)
		end := 0
		for _, match := range matches {
			if match[0] < end || match[1] < match[0] || match[1] > len(snippet) || !utf8.ValidString(snippet[match[0]:match[1]]) {
				t.Fatalf("the matches in %q are %v", snippet, matches)
			}
			end = match[1]
		}
	})
}
