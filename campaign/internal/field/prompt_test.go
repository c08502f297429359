package field

import (
	"strings"
	"testing"

	"triban/campaign/internal/battle/battletest"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

// faceOff has spears (1) and axes (2) to move, with their like (3, 4) about 7" before them on a bare table.
func faceOff(t *testing.T) *fight {
	side := army(0, 2)
	side.Commander = nil
	f := start(t, meeting(1, view.Pitched, side, side))
	b := f.Battle
	b.Ground.Features = nil
	for i, u := range b.Units {
		u.Waiting = u.Side == 0
		b.Deploy(u, geom.Pose{At: geom.Pt(geom.Inches(10+20*(i%2)), geom.Inches(10+10*u.Side)), Facing: geom.Half * geom.Angle(u.Side)})
	}
	b.Round, b.Active, b.Phase = 1, 0, view.MovePhase
	return f
}

func TestMovesAreContinuous(t *testing.T) {
	for words, want := range map[string]view.Pose{
		"advance unit=1 inches=3.27":                   {At: view.Point{1000, 1327}},
		"advance unit=1":                               {At: view.Point{1000, 1500}},
		"advance unit=1 inches=1 turn=90 then=2.5":     {At: view.Point{1250, 1100}, Facing: 9000},
		"sidestep unit=1 inches=-2.5":                  {At: view.Point{750, 1000}},
		"face unit=1 facing=-12.5":                     {At: view.Point{1000, 1000}, Facing: 34750},
		"move unit=1 x=10 y=8":                         {At: view.Point{1000, 800}},
		"move unit=1 x=12 y=11 facing=90":              {At: view.Point{1200, 1100}, Facing: 9000},
		"move unit=1 x=10 y=10 facing=180":             {At: view.Point{1000, 1000}, Facing: 18000},
		"move unit=1 x=100 y=10":                       {At: view.Point{1500, 1000}, Facing: 9000},
		"charge unit=1 target=3":                       {At: view.Point{1000, 1685}},
		"advance unit=1 pivot=-90 inches=2 turn2=0.00": {At: view.Point{800, 1000}, Facing: 27000},
	} {
		f := faceOff(t)
		preview := f.Preview(battletest.Typed(words))
		battletest.Do(t, f, words)
		if got := f.Board().Pieces[0].Pose; got != want || preview.Path[len(preview.Path)-1] != want {
			t.Errorf("%s ends at %v, and its preview at %v; want %v", words, got, preview.Path, want)
		}
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for words, want := range map[string]string{
		"advance unit=1 inches=5.01": "further than its Speed",
		"double unit=1 inches=6":     `within 1" of an enemy`,
		"double unit=1 pivot=5":      "more pivots",
		"charge unit=1 target=4":     "beyond twice its Speed",
		"charge unit=1 target=2":     "no enemy",
		"charge unit=1":              "needs target=",
		"halt unit=3":                "the other side's",
		"halt unit=9":                "from 1 to 4",
		"advance inches=far":         `inches="far"`,
		"shoot target=3":             "not an option in the movement phase",
	} {
		if _, err := faceOff(t).Apply(battletest.Typed(words)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %q", words, err, want)
		}
	}
}

func TestAStudyGivesChargesWithExactOdds(t *testing.T) {
	f := faceOff(t)
	f.Battle.Unit(3).Damage = 4
	study, _ := f.Study(1)
	want, _ := Odds(view.Attack{Attacks: 15, Hit: 4, Defence: 4, Nerve: f.Battle.Unit(3).Nerve(), Damage: 4})
	if charge := study.Charges[0]; charge.Target != 3 || charge.Odds != want || study.Charges[1].Barred == "" {
		t.Errorf("the charges are %+v, want odds %+v", study.Charges, want)
	}
	if len(study.Threats) != 1 || study.Threats[0].From != 3 || study.Charge != 10*view.Inch {
		t.Errorf("the study is %+v", study)
	}
	if after := f.Preview(battletest.Typed("face unit=1 facing=90")).After; after.Threats[0].Arc != view.Left || after.Threats[0].Dice != 30 {
		t.Errorf("after turning, the threats are %+v", after.Threats)
	}
}

func TestHandingOver(t *testing.T) {
	t.Run("a unit", func(t *testing.T) {
		f := faceOff(t)
		battletest.Do(t, f, "hand-unit unit=1")
		if _, err := f.Apply(battletest.Typed("halt unit=1")); err == nil || f.Board().Current != 2 {
			t.Fatalf("a unit that the general has took an order: %v", err)
		}
		battletest.Do(t, f, "take-unit unit=1")
		battletest.Do(t, f, "select unit=1")
		if f.Board().Current != 1 {
			t.Fatal("the unit taken back cannot be selected")
		}
		battletest.Do(t, f, "hand-unit")
		if battletest.Do(t, f, "halt"); f.Prompt().Who != "side2" {
			t.Error("the general did not move his unit after the rest")
		}
	})
	t.Run("a phase", func(t *testing.T) {
		f := faceOff(t)
		battletest.Do(t, f, "hand-phase")
		battletest.Do(t, f, "end-phase")
		if board := f.Board(); board.Round != 2 || board.Active != 0 {
			t.Errorf("it is round %d, side %d", board.Round, board.Active)
		}
	})
	t.Run("the battle", func(t *testing.T) {
		f := faceOff(t)
		battletest.Do(t, f, "hand-battle")
		for side, ok := f.Deciding(); ok; side, ok = f.Deciding() {
			if side == 0 {
				t.Fatal("the side was asked again")
			}
			f.Play(view.SimpleGeneral)
		}
	})
}
