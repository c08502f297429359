package page

import (
	"strings"
	"testing"
)

func written(t *testing.T, width int, write func(*Page)) string {
	t.Helper()
	var out strings.Builder
	p := New(&out, width)
	write(p)
	if err := p.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestTablesStayAlignedWhateverTheNames(t *testing.T) {
	var table Table
	table.Row("東京", 4, "", "holds")
	table.Row("🐺", 12, "", "marches on New York by the long road to the north")
	table.Row("U\tr\x1b[2J", Figure("?"), "", "")
	want := `  東京      4  holds
  🐺       12  marches on New York by the
               long road to the north
  U r�[2J   ?
`
	if got := written(t, 42, func(p *Page) { p.Table(&table) }); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestJSONHoldsNoControls(t *testing.T) {
	got := written(t, 0, func(p *Page) {
		if err := p.JSON("<b>&\x1b\u009b東"); err != nil {
			t.Fatal(err)
		}
	})
	if want := `"<b>&\u001b\u009b東"` + "\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSuggest(t *testing.T) {
	known := []string{"c7.march", "c8.march", "end-turn", "kingdom.city"}
	for word, want := range map[string]string{
		"endturn":     " Did you mean end-turn?",
		"march":       " Did you mean c7.march or c8.march?",
		"Kingdom.cty": " Did you mean kingdom.city?",
		"banana":      "",
	} {
		if got := Suggest(word, known); got != want {
			t.Errorf("Suggest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestQuote(t *testing.T) {
	for word, want := range map[string]string{"a/ŵ.triban": "a/ŵ.triban", "O'Neil $x": `'O'\''Neil $x'`} {
		if got := Quote(word); got != want {
			t.Errorf("Quote(%q) = %s, want %s", word, got, want)
		}
	}
}
