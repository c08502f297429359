package save_test

import (
	"slices"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

func frames(t *testing.T, c *save.Campaign, span view.Span, every int) []view.Frame {
	t.Helper()
	all, err := c.Frames(span, every)
	must(t, err)
	return all
}

func TestFramesAgreeWithTheGameAlongThePresentBranch(t *testing.T) {
	c := create(t, small)
	play(t, c, 9)
	must(t, c.Rewind(5))
	play(t, c, 13)
	all, grown := frames(t, c, view.Span{}, 1), false
	if len(all) != 19 {
		t.Fatalf("there are %d frames", len(all))
	}
	for _, turn := range []int{0, 5, 6, 15, 18} {
		g, err := c.GameAt(turn)
		must(t, err)
		f, w := all[turn], g.View(true)
		for _, r := range f.Realms {
			realm, _ := w.Realm(r.ID)
			if f.Turn != turn || r.Rank.Title(r.Name) != realm.Title || r.Capital != realm.Capital || r.Colour != realm.Colour || len(r.Tribans) != realm.Size {
				t.Errorf("turn %d: the frame has %+v for %+v", turn, r, realm)
			}
			grown = grown || r.Rank != view.Lone
		}
		for _, place := range w.Tribans {
			holder := f.Realms[slices.IndexFunc(f.Realms, func(r view.Holding) bool { return slices.Contains(r.Tribans, place.ID) })]
			if holder.ID != place.Realm || slices.Contains(f.Cities, place.ID) != place.City || slices.Contains(f.Centres, place.ID) != place.Centre {
				t.Errorf("turn %d: %+v is wrong about %s", turn, f, place.ID)
			}
		}
		for _, relation := range w.Relations {
			if slices.Contains(f.Wars, [2]view.RealmID{relation.A, relation.B}) != relation.War {
				t.Errorf("turn %d: the wars %v are wrong about %+v", turn, f.Wars, relation)
			}
		}
	}
	if !grown {
		t.Error("no realm grew, so little was tested")
	}

	for span, want := range map[view.Span][]int{{From: 5, To: 10}: {4, 6, 9, 10}, {From: 17, To: 99}: {16, 18}, {From: 99}: {18}} {
		var turns []int
		for _, f := range frames(t, c, span, view.TurnsInYear) {
			turns = append(turns, f.Turn)
		}
		if !slices.Equal(turns, want) {
			t.Errorf("the span %v has the frames %v, not %v", span, turns, want)
		}
	}
}

func TestARenamingReachesOldFrames(t *testing.T) {
	c := create(t, small)
	play(t, c, 1)
	_, err := c.Rename("r2", "<b>Ur")
	must(t, err)
	if got := frames(t, c, view.Span{}, 1)[0].Realms[1].Name; got != "<b>Ur" {
		t.Errorf("the first frame calls it %q", got)
	}
	hasInOrder(t, exported(t, c, "now.svg", save.ExportOptions{}), "&lt;b&gt;Ur")
}

func TestACrownWarsFrameHasItsFactions(t *testing.T) {
	c := create(t, campaign.Options{Seed: 2, Scenario: "roses", Umpire: true})
	factions := frames(t, c, view.Span{}, 1)[0].Factions
	if len(factions) < 2 || slices.ContainsFunc(factions, func(f view.Following) bool { return f.Name == "" || f.Troops == 0 || len(f.Camps) == 0 }) {
		t.Errorf("the factions are %+v", factions)
	}
}
