package rules

import (
	"fmt"
	"slices"
	"testing"

	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
	"triban/data"
)

func TestFixedRules(t *testing.T) {
	t.Run("field.types", testTypes)
	t.Run("field.profile", testProfile)
	t.Run("field.arcs", testArcs)
	t.Run("field.leader-point", testLeaderPoint)
	t.Run("field.distance", testDistance)
	t.Run("field.spacing", testSpacing)
	t.Run("field.sight", testSight)
	t.Run("field.terrain", testTerrain)
	t.Run("field.hill", testHill)
	t.Run("field.turn", testTurn)
	t.Run("field.nerve", testNerve)
}

func testTypes(t *testing.T) {
	want := map[string]string{
		"infantry troop": "100x40 1", "infantry regiment": "100x80 1", "infantry horde": "200x80 1", "infantry legion": "200x120 1",
		"cavalry troop": "125x50 2", "cavalry regiment": "125x100 2", "cavalry horde": "250x100 2",
		"large-infantry regiment": "120x40 2", "large-infantry horde": "120x80 2", "large-infantry legion": "240x80 2",
		"large-cavalry regiment": "150x50 3", "large-cavalry horde": "150x100 3", "large-cavalry legion": "300x100 3",
		"war-engine ": "50x50 1", "monster ": "50x50 4", "hero ": "20x20 1",
	}
	for _, kind := range []data.UnitType{data.Infantry, data.Cavalry, data.LargeInfantry, data.LargeCavalry, data.WarEngine, data.Monster, data.Hero} {
		for _, size := range []data.UnitSize{"", data.Troop, data.Regiment, data.Horde, data.Legion} {
			name, got, p := fmt.Sprint(kind, " ", size), "", as(foot(), kind, size)
			if p.Faults() == nil {
				u := newTable(t).put(0, p, 20, 20, 0)
				got = fmt.Sprintf("%dx%d %d", 2*u.Rect.W/geom.Millimetre, 2*u.Rect.D/geom.Millimetre, u.Height)
			}
			is(t, name, got, want[name])
		}
	}
}

func testProfile(t *testing.T) {
	tb := newTable(t)
	u, target := tb.put(0, archers(), 20, 10, 0), tb.put(1, archers(), 20, 30, 180)
	is(t, "an advance of its Speed", tb.allows(run(Advance, u, 6)), true)
	is(t, "an advance of more", tb.allows(run(Advance, u, 6.01)), false)
	is(t, "its melee", tb.Melee(u, target, &Contact{}, nil), Attack{Dice: 10, Hit: 5, Wound: 4})
	tb.dice(view.ShootRule, 1, 2, 3, 3, 3, 4, 4, 5, 6, 6, 3, 4, 4, 5, 6)
	tb.dice(view.NerveRule, 6, 6)
	tb.give(run(Halt, u, 0))
	tb.give(on(Shoot, u, target))
	is(t, "damage from five hits", target.Damage, 4)
	is(t, "the score for routing it", tb.Scores()[0], 150)
}

func testArcs(t *testing.T) {
	for _, facing := range []int{0, 90, 217} {
		base := newTable(t).put(0, foot(), 30, 20, facing).Rect
		for _, c := range []struct {
			x, y geom.Length
			want geom.Arc
		}{
			{0, 41, geom.Front}, {149, 140, geom.Front}, {151, 140, geom.Right}, {-149, 140, geom.Front}, {-151, 140, geom.Left},
			{51, 0, geom.Right}, {149, -140, geom.Rear}, {151, -140, geom.Right}, {-151, -140, geom.Left}, {0, -41, geom.Rear},
		} {
			is(t, fmt.Sprint(facing, c), base.ArcOf(base.World(geom.Pt(c.x*geom.Millimetre, c.y*geom.Millimetre))), c.want)
		}
	}
	east := newTable(t).put(0, foot(), 30, 20, 90)
	is(t, "north of a unit that faces east", east.Rect.ArcOf(at(30, 30)), geom.Left)
}

func testLeaderPoint(t *testing.T) {
	tb := newTable(t)
	horde := tb.put(0, as(archers(), data.Infantry, data.Horde), 30, 10, 0)
	is(t, "the leader point", horde.Rect.Leader(), at(30, 10).Add(geom.Pt(0, 40*geom.Millimetre)))
	ahead, aside := tb.put(1, foot(), 30, 25.1, 180), tb.put(1, foot(), 40, 23, 180)
	is(t, `a charge at 11.95"`, tb.allows(on(Charge, horde, ahead)), true)
	is(t, "the unit aside is nearer", horde.Rect.Distance(&aside.Rect) < horde.Rect.Distance(&ahead.Rect), true)
	is(t, "a charge at it, from the leader point", tb.allows(on(Charge, horde, aside)), false)
	tb.lay(data.Blocking, 2, 29.5, 11.7, 30.5, 12)
	is(t, "sight past a stone before the leader", tb.Sees(horde, ahead), false)
}

func testDistance(t *testing.T) {
	tb := newTable(t)
	u := tb.put(0, foot(), 20, 20, 0)
	const wide, deep = 100 / 25.4, 80 / 25.4
	about(t, "front to front", u.Rect.Distance(&tb.put(1, foot(), 21, 27.25+deep, 180).Rect), 7.25)
	about(t, "corner to corner", u.Rect.Distance(&tb.put(1, foot(), 23+wide, 24+deep, 0).Rect), 5)
	about(t, "a corner to a side", u.Rect.Distance(&tb.put(1, as(foot(), data.Monster, ""), 20, 10, 45).Rect), 10-deep/2-35.355/25.4)
	about(t, "in contact", u.Rect.Distance(&tb.put(0, foot(), 20-wide, 20, 0).Rect), 0)
}

func testSpacing(t *testing.T) {
	tb := newTable(t)
	u, enemy := tb.put(0, foot(), 20, 10, 0), tb.put(1, foot(), 20, 18.15, 180)
	tb.put(0, foot(), 26, 10, 0)
	is(t, `stopping 1" short`, tb.allows(run(Advance, u, 4)), true)
	is(t, "stopping nearer", tb.allows(run(Advance, u, 4.02)), false)
	is(t, "stepping up to a friend", tb.allows(run(Sidestep, u, 2)), true)
	is(t, "touching a friend", tb.allows(run(Sidestep, u, 2.06)), false)
	tb.dice(view.NerveRule, 1, 1)
	tb.give(on(Charge, u, enemy))
	about(t, "in combat", u.Rect.Distance(&enemy.Rect), 0)
	tb.pass()
	about(t, "after it", u.Rect.Distance(&enemy.Rect), 1)
}

func testSight(t *testing.T) {
	horse, monster := as(foot(), data.Cavalry, data.Regiment), as(foot(), data.Monster, "")
	for name, c := range map[string]struct {
		viewer, screen, target data.Profile
		screenX                float64
		want                   bool
	}{
		"blocked by an equal":      {foot(), foot(), foot(), 30, false},
		"not by the shortest line": {foot(), foot(), foot(), 31.5, true},
		"a taller viewer":          {horse, foot(), foot(), 30, true},
		"a taller target":          {foot(), horse, monster, 30, true},
		"neither is taller":        {horse, horse, foot(), 30, false},
		"an individual":            {foot(), as(foot(data.Individual), data.Infantry, data.Horde), foot(), 30, true},
	} {
		tb := newTable(t)
		u, target := tb.put(0, c.viewer, 30, 10, 0), tb.put(1, c.target, 30, 30, 180)
		tb.put(0, c.screen, c.screenX, 18, 0)
		is(t, name, tb.Sees(u, target), c.want)
	}
	for gap, want := range map[float64]bool{0: false, 0.001: true} {
		tb := newTable(t)
		u, target := tb.put(0, foot(), 30, 10, 0), tb.put(1, foot(), 30, 30, 180)
		tb.lay(data.Blocking, 1, 20, 20, 30, 22)
		tb.lay(data.Blocking, 1, 30+gap, 20, 40, 22)
		is(t, fmt.Sprint("a slit of ", gap), tb.Sees(u, target), want)
	}
	tb := newTable(t)
	u := tb.put(0, foot(), 30, 10, 0)
	corner := tb.put(1, foot(), 43.9, 20, 0)
	is(t, "one corner in the front arc", tb.Sees(u, corner), true)
	is(t, "just outside it", tb.Sees(u, tb.put(1, foot(), 16, 20, 0)), false)
	tb.lay(data.Blocking, 1, 40, 21, 41.8, 23)
	is(t, "only what is outside the arc is open", tb.Sees(u, corner), false)
}

func testTerrain(t *testing.T) {
	for kind, want := range map[data.TerrainKind]struct{ advance, double, sees, cover bool }{
		data.Blocking:   {},
		data.Difficult:  {advance: true},
		data.Obstacle:   {advance: true, sees: true, cover: true},
		data.Decorative: {advance: true, double: true, sees: true},
	} {
		tb := newTable(t)
		u, target := tb.put(0, archers(), 30, 10, 0), tb.put(1, foot(), 30, 30, 180)
		tb.lay(kind, 3, 20, 13.5, 40, 14)
		is(t, string(kind)+": advance", tb.allows(run(Advance, u, 6)), want.advance)
		is(t, string(kind)+": double", tb.allows(run(Double, u, 12)), want.double)
		is(t, string(kind)+": sight", tb.Sees(u, target), want.sees)
		is(t, string(kind)+": cover", want.sees && tb.InCover(u, target), want.cover)
	}
	tb := newTable(t)
	u := tb.put(0, foot(), 30, 10, 0)
	tb.lay(data.Blocking, 3, 32.1, 5, 35, 15)
	is(t, "a pivot that swings through blocking terrain", tb.allows(Order{Kind: Face, Unit: u.ID, Pose: geom.Pose{Facing: geom.Half}}), true)
	is(t, "a pivot that ends in it", tb.allows(Order{Kind: Face, Unit: u.ID, Pose: geom.Pose{Facing: 45 * geom.Degree}}), false)

	tb = newTable(t)
	u = tb.put(0, foot(), 30, 10, 0)
	tb.lay(data.Difficult, 3, 10, 20, 50, 30)
	tailIn, beyond := tb.put(1, foot(), 30, 31.4, 0), tb.put(1, foot(), 40, 40, 0)
	is(t, "to a unit partly in a wood", tb.Sees(u, tailIn), true)
	is(t, "to one beyond it", tb.Sees(u, beyond), false)
	is(t, "from a leader point in it", tb.Sees(tb.put(0, foot(), 40, 19, 0), beyond), true)
	is(t, "from a unit in it whose leader is not", tb.Sees(tb.put(0, foot(), 47, 17.9, 0), beyond), false)
}

func testHill(t *testing.T) {
	tb := newTable(t)
	tb.lay(data.Hill, 2, 10, 20, 60, 26)
	most, less := tb.put(0, foot(), 20, 20.1, 0), tb.put(0, foot(), 50, 19.9, 0)
	is(t, "height with most of its base on", most.Height, 3)
	is(t, "height with less", less.Height, 1)
	tb.put(1, as(foot(), data.Cavalry, data.Horde), 20, 30, 0)
	hidden, open, below := tb.put(1, foot(), 20, 40, 180), tb.put(1, foot(), 50, 40, 180), tb.put(0, foot(), 40, 10, 0)
	is(t, "seeing over cavalry", tb.Sees(most, hidden), true)
	is(t, "being seen over it", tb.Sees(hidden, most), true)
	is(t, "across the hill", tb.Sees(below, open), false)
	is(t, "from partly on it", tb.Sees(less, open), true)
	is(t, "to partly on it", tb.Sees(open, less), true)
	tall := tb.put(0, as(foot(), data.LargeCavalry, data.Regiment), 20, 15, 0)
	is(t, "a unit on the hill is in the way", tb.Sees(tall, hidden), false)
}

func testTurn(t *testing.T) {
	tb := newTable(t)
	u, shooter := tb.put(0, foot(), 20, 10, 0), tb.put(0, archers(), 40, 10, 0)
	near, far := tb.put(1, foot(), 20, 20, 180), tb.put(1, foot(), 40, 30, 180)
	tb.dice(view.NerveRule, 1, 1, 1, 1)
	tb.give(on(Charge, u, near))
	is(t, "shooting before all have moved", slices.Contains(tb.Offered(), Shoot), false)
	is(t, "the other side moving", tb.Ready(near) == "", false)
	tb.give(run(Halt, shooter, 0))
	tb.give(on(Shoot, shooter, far))
	tb.pass()
	var turns []view.BattleTurn
	for _, blow := range tb.blows(view.TurnRule) {
		turns = append(turns, *blow.Turn)
	}
	is(t, "the phases", fmt.Sprint(turns), "[{1 0 shooting} {1 0 melee} {1 1 movement} {2 0 movement}]")
}

func testNerve(t *testing.T) {
	for name, c := range map[string]struct {
		before, waver int
		dice          []int
		want          string
	}{
		"below waver":           {4, 14, []int{4, 4}, Steady},
		"at waver":              {4, 14, []int{4, 5}, Wavering},
		"just short of rout":    {4, 14, []int{5, 5}, Wavering},
		"at rout":               {4, 14, []int{5, 6}, Routed},
		"double 1":              {30, 14, []int{1, 1}, Steady},
		"double 6":              {0, 14, []int{6, 6}, Wavering},
		"double 6 at rout":      {3, 14, []int{6, 6}, Routed},
		"never wavers":          {4, 0, []int{5, 5}, Steady},
		"not even for double 6": {0, 0, []int{6, 6}, Steady},
	} {
		tb := newTable(t)
		u, target := tb.put(0, archers(), 20, 10, 0), tb.put(1, foot(), 20, 30, 180)
		untouched := tb.put(1, foot(), 40, 30, 180)
		target.Damage, target.Waver, untouched.Damage = c.before, c.waver, 20
		tb.dice(view.ShootRule, 6, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6)
		tb.dice(view.NerveRule, c.dice...)
		tb.give(run(Halt, u, 0))
		tb.give(on(Shoot, u, target))
		throws := tb.blows(view.NerveRule)
		is(t, name+": throws", len(throws), 1)
		is(t, name, throws[0].Outcome, c.want)
		is(t, name+": removed", target.Presence == view.Removed, c.want == Routed)
		is(t, name+": wavering", target.Wavering, c.want == Wavering)
	}
}
