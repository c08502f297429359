package table

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"triban/campaign/internal/field"
	"triban/campaign/view"
	"triban/data"
)

func meeting(seed uint64, attackers, defenders int) *Battle {
	armies, rules := data.Armies(), data.DefaultScenario().Rules
	setup := view.Setup{ID: 4, Seed: seed, GroundSeed: seed, Place: "Tarn", Terrain: "plain", Objective: view.Pitched, Sides: []view.Side{
		field.Side(armies[int(seed)%len(armies)], "Aldmere", attackers), field.Side(armies[int(seed/7)%len(armies)], "Varn", defenders)}}
	field.Number(&setup)
	return &Battle{Setup: setup, Rules: &rules, Taken: [2]bool{true, false}}
}

func anyMeeting(t *rapid.T) *Battle {
	b := meeting(rapid.Uint64Range(0, 999).Draw(t, "seed"), rapid.IntRange(1, 16).Draw(t, "attackers"), rapid.IntRange(1, 16).Draw(t, "defenders"))
	b.Kit = view.Kit{Units: rapid.IntRange(0, MostUnits).Draw(t, "units"), Exact: rapid.Bool().Draw(t, "exact")}
	return b
}

func brief(t rapid.TB, b *Battle, sealedPage bool) view.Briefing {
	t.Helper()
	briefing, err := b.Brief(Past{Now: 1}, sealedPage)
	if err != nil {
		t.Fatal(err)
	}
	return briefing
}

func TestArmiesAreScaledToTheTable(t *testing.T) {
	for _, c := range []struct {
		own  [2]int
		kit  view.Kit
		want [2]int
	}{
		{[2]int{12, 8}, view.Kit{}, [2]int{12, 8}},
		{[2]int{12, 8}, view.Kit{Units: 6}, [2]int{6, 4}},
		{[2]int{12, 8}, view.Kit{Units: 6, Exact: true}, [2]int{6, 6}},
		{[2]int{4, 3}, view.Kit{Units: 6}, [2]int{4, 3}},
		{[2]int{4, 3}, view.Kit{Units: 12, Exact: true}, [2]int{12, 12}},
		{[2]int{16, 1}, view.Kit{Units: 4}, [2]int{4, 1}},
		{[2]int{5, 0}, view.Kit{Units: 6, Exact: true}, [2]int{6, 0}},
	} {
		b := meeting(1, c.own[0], c.own[1])
		b.Kit = c.kit
		armies := brief(t, b, true).Armies
		if got := [2]int{len(armies[0].Units), len(armies[1].Units)}; got != c.want {
			t.Errorf("%v with %+v gives %v, want %v", c.own, c.kit, got, c.want)
		}
	}
}

func TestAnImbalanceShowsAsQualityOrGround(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := anyMeeting(t).Roster()
		_, gap := r.owed()
		if ground := strings.Contains(strings.Join(r.scaling(`8"`), " "), "pick of the ground"); ground != (gap >= groundPercent) {
			t.Fatalf("a gap of %d%%, and ground is %v", gap, ground)
		}
	})
	b := meeting(0, 12, 8)
	b.Kit = view.Kit{Units: 6, Exact: true}
	strong, _ := b.Roster().points(0)
	weak, _ := b.Roster().points(1)
	if want := 100 * b.Setup.Sides[0].Points() / b.Setup.Sides[1].Points(); 100*strong/weak < want-10 || 100*strong/weak > want+10 {
		t.Errorf("six a side has %d points against %d, and the campaign's odds are %d%%", strong, weak, want)
	}
}

func TestLossesScaleBackFairly(t *testing.T) {
	states := []view.UnitState{view.Fresh, view.Battered, view.Routed, view.Destroyed}
	rapid.Check(t, func(t *rapid.T) {
		r := anyMeeting(t).Roster()
		form, ids := r.Blank(), map[string]bool{}
		for i := range form.Units {
			form.Units[i].State, ids[form.Units[i].ID] = rapid.SampledFrom(states).Draw(t, "state"), true
		}
		result, err := r.Result(form)
		if err != nil || len(ids) != len(form.Units) {
			t.Fatalf("%v, with %d ids for %d units", err, len(ids), len(form.Units))
		}
		for side := range r.sides {
			due, broken := 0.0, 0.0
			for _, unit := range r.setup.Sides[side].Units {
				parts := statesOfParts(r, &form, side, unit.ID, states)
				got := slices.Index(states, result.Units[unit.ID-1].State)
				if got < slices.Min(parts) && got != 1 && got != 2 || got > slices.Max(parts) || len(parts) == 1 && got != parts[0] {
					t.Fatalf("%v had parts %v and ended %d", unit.ID, parts, got)
				}
				for _, part := range parts {
					due += float64(part/2) / float64(len(parts))
				}
				broken += float64(got / 2)
			}
			if broken < due-0.51 || broken > due+0.51 {
				t.Fatalf("%v units broke for %v on the table", broken, due)
			}
		}
	})
}

func statesOfParts(r *Roster, form *view.Form, side int, id view.UnitID, states []view.UnitState) (parts []int) {
	for _, c := range r.sides[side] {
		if slices.ContainsFunc(c.members, func(u view.Unit) bool { return u.ID == id }) {
			parts = append(parts, slices.Index(states, stateIn(form, c.id())))
		}
	}
	return parts
}

func TestEverythingStandsOnTheTable(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyMeeting(t)
		b.Setup.Objective = rapid.SampledFrom(field.Objectives()).Draw(t, "objective")
		b.Setup.Terrain = rapid.SampledFrom([]string{"plain", "forest", "hills", "marsh", "mountain", "desert"}).Draw(t, "terrain")
		b.Kit.Width, b.Kit.Depth = rapid.IntRange(24, 120).Draw(t, "width"), rapid.IntRange(24, 72).Draw(t, "depth")
		b.Taken[rapid.IntRange(0, 1).Draw(t, "enemy")], b.Sheet.Deployed = false, true
		got := brief(t, b, false)
		var points []view.Point
		for _, feature := range got.Board.Features {
			if points = append(points, feature.Outline...); stockOf(feature.Name) == nil {
				t.Fatalf("nobody can own a %s", feature.Name)
			}
		}
		for _, piece := range got.Opponent.Plans[0].Pieces {
			points = append(points, piece.Pose.At)
		}
		for _, p := range points {
			if min(p[0], p[1]) < 0 || p[0] > view.Length(b.Kit.Width)*view.Inch || p[1] > view.Length(b.Kit.Depth)*view.Inch {
				t.Fatalf("%v is off the table", p)
			}
		}
		if got.Objective[0] == "" || got.Weather == "" || len(got.Opponent.Plans[0].Pieces) != len(got.Armies[got.Opponent.Side].Units)+1 {
			t.Fatalf("something is missing from %+v", got)
		}
	})
}

func TestTheGroundUsesOnlyWhatIsOwned(t *testing.T) {
	board := view.Board{Width: 7200, Depth: 4800}
	for _, name := range []string{"river", "scrub", "wood", "wood", "hill"} {
		board.Features = append(board.Features, view.Feature{Kind: data.Difficult, Name: name, Outline: []view.Point{{600, 400}, {1800, 1200}}})
	}
	b := view.Briefing{Kit: view.Kit{Width: 36, Depth: 24, Terrain: map[string]int{"wood": 1, "marsh": 1}}}
	newGround(board, b.Kit).lay(&b, board)
	if l := b.Terrain[0]; l.Size != `6 × 4"` || l.West != `6"` || l.South != `4"` {
		t.Errorf("on a table of half the size it is %+v", l)
	}
	var names []string
	for _, l := range b.Terrain {
		names = append(names, l.Name)
	}
	if want := []string{"River (mark it out)", "Marsh (for scrub)", "Wood"}; !slices.Equal(names, want) {
		t.Errorf("got %q, want %q", names, want)
	}
}

func TestAKitIsReadAndRemeasured(t *testing.T) {
	owned, err := ParseTerrain("2 Woods; hill, hedge=3, house, 1 wood,")
	if want := map[string]int{"wood": 3, "hill": 1, "hedge": 3, "building": 1}; err != nil || !maps.Equal(owned, want) {
		t.Errorf("got %v, %v", owned, err)
	}
	if again, _ := ParseTerrain(view.Kit{Terrain: owned}.Args()["terrain"]); !maps.Equal(again, owned) {
		t.Errorf("written and read again it is %v", again)
	}
	if _, err := ParseTerrain("2 volcanoes"); err == nil || !strings.Contains(err.Error(), "volcanoes") {
		t.Errorf("got %v", err)
	}
	for size, ok := range map[string]bool{"24x24": true, `48" X 36"`: true, "23x24": false, "999x48": false, "big": false} {
		if _, err := Resize(view.Kit{}, size); (err == nil) != ok {
			t.Errorf("%s: %v", size, err)
		}
	}
	kit := view.Kit{Width: 48, Depth: 24}
	if cm, bases := Remeasure(kit, view.Centimetres, 0), Remeasure(kit, view.BaseWidths, 0); cm.Width != 122 || cm.Depth != 61 || bases.Width != 30 || bases.Depth != 15 {
		t.Errorf("48x24 is %+v and %+v", cm, bases)
	}
}

func TestASealedBriefingDoesNotDependOnTheDie(t *testing.T) {
	var texts [2][]string
	followed := map[string]bool{}
	for _, die := range []int{0, 1, 4, 6} {
		b := meeting(5, 8, 8)
		b.Sheet.Die = die
		for i, page := range []bool{false, true} {
			got := brief(t, b, page)
			if len(got.Opponent.Plans) != 3*i {
				t.Fatalf("with the page %v there are %d plans", page, len(got.Opponent.Plans))
			}
			text, _ := json.Marshal(got)
			texts[i] = append(texts[i], string(text))
		}
		b.Sheet.Deployed = true
		followed[brief(t, b, true).Opponent.Plans[0].Name] = true
	}
	if len(slices.Compact(texts[0])) != 1 || len(slices.Compact(texts[1])) != 1 || len(followed) != 3 {
		t.Errorf("the die shows through the seal, or does not choose: %v", followed)
	}
}

func TestAWingIsSwayedByTraitsAndPlan(t *testing.T) {
	for _, c := range []struct {
		traits []view.Trait
		roll   int
		want   string
	}{{[]view.Trait{view.Bold, view.Vengeful}, 3, "Counter-attack"}, {[]view.Trait{view.Cautious, view.Forgiving}, 4, "Retire"}} {
		b := meeting(5, 8, 8)
		b.Setup.Sides[1].Commander.Traits, b.Sheet.Die = c.traits, 1
		if answer, err := b.Ask("centre", "losing", c.roll); err != nil || !strings.HasPrefix(answer.Order, c.want) || len(answer.Modifiers) != 3 {
			t.Errorf("%v gives %+v, %v", c.traits, answer, err)
		}
	}
	for _, row := range data.Table().Reactions {
		if len(row.Orders) != len(bands()) {
			t.Errorf("%s has %d orders", row.ID, len(row.Orders))
		}
	}
}

func TestTheStoryTellsTheWarAndItsBattles(t *testing.T) {
	setup := meeting(1, 3, 3).Setup
	setup.Sides[0].Realm, setup.Sides[1].Realm = 1, 2
	line := func(id view.EventID, rule view.RuleID, other view.RealmID, text string) view.Line {
		return view.Line{Event: view.Event{ID: id, Turn: int(id), Rule: rule, Realm: 1, Other: other, Cause: id - 1}, Text: text, Weight: view.Minor}
	}
	past := Past{Now: 9, Triban: 5, War: 2, Outbreak: 2, Why: "They meet.", Memories: []string{"Osric remembers."}, Lines: []view.Line{
		line(1, "raid", 2, "Barns burn."), line(2, "diplomacy.war", 2, "War."), line(3, "battle.result", 3, "Elsewhere."),
		line(4, "battle.result", 2, "Ur (2) wins (900 points attacking 800).")}}
	want := []string{"Spring, year 1: Barns burn.", "Summer, year 1: War.", "Spring, year 2: Ur (2) wins.", "Osric remembers.", "Today: They meet."}
	if got := past.story(setup); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestABriefingExplainsTheSpecialRulesInItAndNoOthers(t *testing.T) {
	b := meeting(1, 1, 1)
	b.Rules.Field.BowRange = 21
	b.Setup.Sides[0].Units[0].Profile.Special, b.Setup.Sides[1].Units[0].Profile.Special = []data.Special{"crushing 2", data.Bows}, nil
	b.Setup.Sides[0].Commander.Hero.Profile.Special, b.Setup.Sides[1].Commander = []data.Special{"crushing 1", data.Reload}, nil
	want := []string{`Bows: shoots 21".`, "Crushing n: adds n to its damage dice in melee.", "Reload: must halt to shoot."}
	if got := brief(t, b, false).Specials; !slices.Equal(got, want) {
		t.Errorf("it explains %q", got)
	}
	b.Setup.Sides[0].Units[0].Profile.Special = data.Specials()
	if got := specials(b.Setup, b.Rules); len(got) != len(data.Specials()) {
		t.Errorf("of %d special rules it explains %q", len(data.Specials()), got)
	}
}
