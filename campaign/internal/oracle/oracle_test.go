package oracle

import (
	"maps"
	"strings"
	"testing"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

func scripted(rolls ...int) *dice.Dice {
	return new((&dice.Script{}).Add("journal", rolls...).For(1, "journal"))
}

// busy is a world that has every kind of scene.
func busy() Knowledge {
	traits := []view.Trait{view.Bold, view.Cautious, view.Greedy, view.Generous, view.Faithful, view.Scheming, view.Vengeful, view.Forgiving, view.Pious, view.Cruel}
	return Knowledge{Memories: map[view.CharacterID][]state.Memory{1: {{Deed: state.Raided, Realm: 2, Turn: 4}, {Deed: state.Spared, Realm: 2}}},
		World: &view.World{
			Tribans: []view.Triban{
				{ID: 1, Name: "Ur", Realm: 1, Neighbours: []view.TribanID{2}, Unrest: 3, Siege: &view.Siege{By: 2}, Units: []view.Unit{{ID: 1, Name: "Ur Spears"}}},
				{ID: 2, Name: "{who}", Realm: 2},
			},
			Realms: []view.Realm{
				{ID: 1, Name: "Ur", Capital: 1, Characters: []view.Character{{ID: 1, Name: "Asena", Female: true, Traits: traits}, {ID: 2, Name: "Bran"}}},
				{ID: 2, Name: "Varn", Capital: 2},
			},
			Relations: []view.Relation{{A: 1, B: 2, War: true}, {A: 1, B: 2, Score: state.Provocative}, {A: 1, B: 2}},
			Routes:    []view.Route{{From: 1, To: 2}},
			CrownWars: []view.CrownWar{{Factions: []view.Faction{{ID: 1, Nobles: []view.Noble{{Name: "Percy"}}}, {ID: 2, Nobles: []view.Noble{{Name: "Neville"}}}}}},
		}}
}

func TestOddsAreReadGenerously(t *testing.T) {
	for odds, want := range map[string]int{"": 50, "Likely": 75, "very_likely": 90, "VERY-UNLIKELY": 10, "50/50": 50, "fifty-fifty": 50,
		"70%": 70, " 70 ": 70, "2 in 6": 33, "2/3": 67, "60-40": 60, "0": 0, "100%": 100} {
		if got, err := Chance(odds); got != want || err != nil {
			t.Errorf("%q is %d, want %d: %v", odds, got, want, err)
		}
	}
	for _, odds := range []string{"101", "-5", "7 in 6", "0/0", "3:1", "likeable"} {
		if _, err := Chance(odds); err == nil || !strings.Contains(err.Error(), "very likely") {
			t.Errorf("%q gives %v", odds, err)
		}
	}
}

func TestEveryThrowGivesTheStatedOdds(t *testing.T) {
	for chance, want := range map[int]map[string]int{
		0:   {"no, but": 20, "no": 60, "no, and": 20},
		1:   {"yes": 1, "no, but": 19, "no": 61, "no, and": 19},
		75:  {"yes, and": 15, "yes": 45, "yes, but": 15, "no, but": 5, "no": 15, "no, and": 5},
		100: {"yes, and": 20, "yes": 60, "yes, but": 20},
	} {
		got := map[string]int{}
		for throw := 1; throw <= 100; throw++ {
			omen := Ask(view.Question{Chance: chance}, busy(), 1, scripted(throw))
			if got[omen.Verdict]++; omen.Yes != (throw <= chance) || (omen.Twist != "") != strings.Contains(omen.Verdict, ",") {
				t.Fatalf("%+v", omen)
			}
		}
		if !maps.Equal(got, want) {
			t.Errorf("at %d%% the answers are %v", chance, got)
		}
	}
}

func TestEveryPhraseHasASceneWithAllItsFacts(t *testing.T) {
	unused := maps.Clone(data.Oracle().Twists)
	for _, s := range busy().scenes() {
		if delete(unused, s.kind); data.Oracle().Twists[s.kind] == nil {
			t.Errorf("no phrase is for %s", s.kind)
		}
		for _, phrase := range data.Oracle().Twists[s.kind] {
			words.Fill(phrase, func(field string) string {
				if s.facts[field] == "" {
					t.Errorf("%q lacks %s", phrase, field)
				}
				return ""
			})
		}
	}
	for kind := range unused {
		t.Errorf("no scene is of the kind %s", kind)
	}
}

func TestTwistsTouchTheirSubjectAndDoNotRepeat(t *testing.T) {
	heard := map[string]bool{}
	for note := range view.NoteID(6) {
		twist := Ask(view.Question{Subject: "u1", Twist: true}, busy(), note, scripted()).Twist
		if !strings.Contains(twist, "Ur Spears") || heard[twist] {
			t.Errorf("twist %d is %q", note, twist)
		}
		heard[twist] = true
	}
}

func TestDiceAreThrownAsWritten(t *testing.T) {
	for _, c := range []struct {
		written, working string
		total            int
		rolls            []int
	}{
		{"2d6+1", "[4, 3] + 1", 8, []int{4, 3}},
		{"D100", "[77]", 77, []int{77}},
		{"4d6kh3", "[5, (1), 1, 6]", 12, []int{5, 1, 1, 6}},
		{"2d20kl", "[(17), 4]", 4, []int{17, 4}},
		{"3d6dh1", "[2, (6), 3]", 5, []int{2, 6, 3}},
		{"4d6>=4", "[4, 3, 6, 1]", 2, []int{4, 3, 6, 1}},
		{"3d6<2", "[1, 2, 1]", 2, []int{1, 2, 1}},
		{"2d6!", "[6, 2, 6, 1]", 15, []int{6, 2, 6, 1}},
		{"d66", "[35]", 35, []int{3, 5}},
		{"2dAv", "[2, 5]", 7, []int{1, 6}},
		{"3dF", "[-1, 0, 1]", 0, []int{1, 2, 3}},
		{"10 - d4 + d6 x 10", "10 - [3] + [2] × 10", 27, []int{3, 2}},
	} {
		if got, err := Roll(c.written, scripted(c.rolls...)); err != nil || got.Working != c.working || got.Total != c.total {
			t.Errorf("%s gives %+v: %v", c.written, got, err)
		}
	}
	for _, written := range []string{"", "5", "0d6", "d1", "2d6+", "2d6 3", "3d6kh4", "600d6+600d6", "d99999999999999999999", "dice"} {
		if got, err := Roll(written, scripted()); err == nil {
			t.Errorf("%q gives %+v", written, got)
		}
	}
}
