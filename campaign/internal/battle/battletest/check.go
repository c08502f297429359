package battletest

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/view"
	"triban/data"
)

// Terrains are those that a battle can be fought in.
var Terrains = []string{"plain", "wood", "forest", "hills", "marsh", "mountain", "desert"}

// Start opens a fight, as the resolver's own type.
func Start[Fight battle.Fight](t testing.TB, resolver battle.Resolver, setup view.Setup, rules *data.Rules) Fight {
	t.Helper()
	fight, err := resolver.Start(setup, rules)
	if err != nil {
		t.Fatal(err)
	}
	return fight.(Fight)
}

// explained reports whether `triban rules` has the rule.
func explained(rule view.RuleID) bool {
	return slices.ContainsFunc(data.RuleTexts(), func(text data.RuleText) bool { return text.ID == string(rule) })
}

// Told holds each line of a battle to be a whole sentence, under a rule that is explained, and after its cause.
func Told(t testing.TB, lines []view.BattleLine) {
	t.Helper()
	for _, line := range lines {
		gappy := strings.Contains(" "+line.Text, "  ") || strings.Contains(line.Text, " .") || strings.ContainsAny(line.Text, "%{}")
		ended := strings.HasSuffix(line.Text, ".") || strings.HasSuffix(line.Text, "!")
		if gappy || !ended || !strings.Contains(line.Text, " ") || !explained(line.Rule) || line.Cause >= line.ID {
			t.Fatalf("this line lacks its words, its rule's text or its cause: %+v", line)
		}
	}
}

// RefusesDamage stores a fight, and has it refused when it is cut short, when its seats
// or its selection are wrong, and with the second text of each pair in place of the first.
func RefusesDamage(t *testing.T, resolver battle.Resolver, fight battle.Fight, damage ...[2]string) {
	t.Helper()
	state, err := fight.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	damaged := map[string][]byte{"nothing": nil, "no fields": []byte("{}"), "half of it": state[:len(state)/2]}
	for _, swap := range append(damage, [2]string{`"seats":[`, `"seats":[{},`}, [2]string{`"seats":[`, `"selected":999,"seats":[`}, [2]string{`"battle":{`, `"lost":{`}) {
		damaged[swap[1]] = bytes.Replace(state, []byte(swap[0]), []byte(swap[1]), 1)
	}
	for what, state := range damaged {
		if _, err := resolver.Resume(state); err == nil || !strings.Contains(err.Error(), "damaged") {
			t.Errorf("resuming with %s gave %v", what, err)
		}
	}
}

// EvenChances holds what is foretold of a battle between like sides to favour neither.
func EvenChances(t *testing.T, resolver battle.Resolver, mirrored view.Setup, mostDrawn int) {
	t.Helper()
	win, draw := resolver.Chance(mirrored)
	if loss := 100 - win - draw; max(win-loss, loss-win) > 2 || draw > mostDrawn {
		t.Errorf("like sides are given %d%% to win, %d%% to draw and %d%% to lose", win, draw, loss)
	}
}
