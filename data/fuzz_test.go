package data_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"triban/data"
)

func FuzzText(f *testing.F) {
	for _, seed := range []string{"Name\r\nŴ\r", "\xef\xbb\xbfa\x1a", "\xff\xfea\x00\x3d\xd8", "a\x00b\x00", "caf\xe9\x81", "東京"} {
		f.Add([]byte(seed))
	}
	path := filepath.Join(f.TempDir(), "typed.txt")
	read := func(t *testing.T, raw []byte) (string, error) {
		if err := os.WriteFile(path, raw, 0o600); err != nil {
			t.Fatal(err)
		}
		text, err := data.ReadText(path, 1<<24)
		return string(text), err
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		text, err := read(t, raw)
		if err != nil {
			if !strings.Contains(err.Error(), "typed.txt") {
				t.Fatalf("the refusal does not name the file: %v", err)
			}
			return
		}
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			t.Fatalf("it is read as %q", text)
		}
		wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, again := range []string{"\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), wide} {
			if got, err := read(t, []byte(again)); got != text {
				t.Fatalf("%q, saved again as %q, is read as %q: %v", text, again, got, err)
			}
		}
	})
}

// A house rule that is taken must survive a save, where a number that is left out takes its default.
func FuzzHouseRule(f *testing.F) {
	for _, seed := range []string{"army.size=3", " Fog.Enabled = off", "army.sise=3", "=", "army.size=99999999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, setting string) {
		usual := data.DefaultScenario().Rules
		rules, stored := usual, usual
		if err := rules.Set(setting); err != nil {
			if !reflect.DeepEqual(rules, usual) || strings.ContainsRune(err.Error(), '\x1b') {
				t.Fatalf("the refusal %q changes the rules, or holds an escape", err)
			}
			return
		}
		text, _ := json.Marshal(rules)
		if err := json.Unmarshal(text, &stored); err != nil || rules.Check() != nil || !slices.Equal(stored.List(), rules.List()) {
			t.Fatalf("the rule is taken, but is unsound or is lost by a save: %v, %v", err, rules.Check())
		}
	})
}

func FuzzClick(f *testing.F) {
	for _, seed := range []string{"8 9 16 2 charge", "8/9/16/2, Pole Arm", "8 9", "-1 9 16 2 x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var click, again data.Click
		if click.UnmarshalText([]byte(text)) != nil {
			return
		}
		if err := again.UnmarshalText([]byte(click.String())); err != nil || again != click {
			t.Fatalf("%v is read back as %v: %v", click, again, err)
		}
	})
}
