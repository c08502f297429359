package battletest

import (
	"strings"
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
)

// Typed reads an action as it is typed: "move unit=2 to=5,9".
func Typed(words string) view.Action {
	fields := strings.Fields(words)
	action := view.Action{Option: fields[0], Args: map[string]string{}}
	for _, field := range fields[1:] {
		name, value, _ := strings.Cut(field, "=")
		action.Args[name] = value
	}
	return action
}

// Do applies a typed action, which must be allowed.
func Do(t testing.TB, f battle.Fight, words string) []view.Blow {
	t.Helper()
	blows, err := f.Apply(Typed(words))
	if err != nil {
		t.Fatalf("%s: %v", words, err)
	}
	return blows
}
