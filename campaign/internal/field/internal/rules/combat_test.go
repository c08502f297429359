package rules

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
	"triban/data"
)

func TestOrders(t *testing.T) {
	pivots := func(kind Kind, turns ...geom.Angle) Order {
		o := Order{Kind: kind, Unit: 1}
		for i, turn := range turns {
			o.Legs[i] = Leg{Turn: turn * geom.Degree, Run: geom.Inch}
		}
		return o
	}
	for name, c := range map[string]struct {
		profile  data.Profile
		wavering bool
		order    Order
		want     bool
	}{
		"one pivot":                   {foot(), false, pivots(Advance, 0, 90), true},
		"too sharp":                   {foot(), false, pivots(Advance, 91), false},
		"two pivots":                  {foot(), false, pivots(Advance, 10, 10), false},
		"nimble, two":                 {foot(data.Nimble), false, pivots(Advance, 10, 10), true},
		"nimble, one at the double":   {foot(data.Nimble), false, pivots(Double, 10), true},
		"individual, and a free one":  {foot(data.Individual), false, pivots(Advance, 170, 10, 10), true},
		"back, half Speed":            {foot(), false, pivots(Back, 0, 0, 0), true},
		"back, more":                  {foot(), false, Order{Kind: Back, Unit: 1, Legs: [3]Leg{{Run: inches(3.01)}}}, false},
		"shambling at the double":     {foot(data.Shambling), false, pivots(Double, 0), false},
		"a war engine at the double":  {as(foot(), data.WarEngine, ""), false, pivots(Double, 0), false},
		"wavering, back":              {foot(), true, pivots(Back, 0), true},
		"wavering, forward":           {foot(), true, pivots(Advance, 0), false},
		"through a friend":            {foot(), false, Order{Kind: Double, Unit: 1, Legs: [3]Leg{{Run: inches(12)}}}, true},
		"flying, and so it is nimble": {foot(data.Fly), false, pivots(Double, 45), true},
	} {
		tb := newTable(t)
		tb.put(0, c.profile, 30, 20, 0).Wavering = c.wavering
		tb.put(0, foot(), 30, 28, 0)
		is(t, name, tb.allows(c.order), c.want)
	}
	tb := newTable(t)
	flier, scout := tb.put(0, foot(data.Fly), 10, 10, 0), tb.put(0, foot(data.Pathfinder), 30, 10, 0)
	tb.lay(data.Blocking, 5, 5, 13, 15, 14)
	tb.put(1, foot(), 10, 17, 0)
	tb.lay(data.Difficult, 5, 25, 13, 35, 20)
	is(t, "flying over a wall and an enemy", tb.allows(run(Double, flier, 12)), true)
	is(t, "a pathfinder through a wood at the double", tb.allows(run(Double, scout, 12)), true)
}

func TestCharges(t *testing.T) {
	for facing, want := range map[int]struct {
		arc  geom.Arc
		dice int
	}{180: {geom.Front, 10}, 90: {geom.Right, 20}, 270: {geom.Left, 20}, 0: {geom.Rear, 30}} {
		tb := newTable(t)
		u, target := tb.put(0, foot(), 31, 10, 10), tb.put(1, foot(), 30, 20, facing)
		onset, bar := tb.Charge(u, target)
		is(t, "the charge", fmt.Sprint(bar, onset.Arc, onset.Place.Facing.Normal(), onset.Place.At.X), fmt.Sprint("", want.arc, 0, inches(30)))
		is(t, "its dice", tb.Melee(u, target, &onset.Contact, nil).Dice, want.dice)
	}
	t.Run("two share a front, and a third has no room", func(t *testing.T) {
		tb := newTable(t)
		left, right, target := tb.put(0, foot(), 25, 10, 0), tb.put(0, foot(), 35, 10, 0), tb.put(1, foot(), 30, 20, 180)
		third := tb.put(0, foot(), 30, 7, 0)
		tb.give(on(Charge, right, target))
		tb.give(on(Charge, left, target))
		about(t, "the seam", (left.Pose.At.X+right.Pose.At.X)/2, 30)
		is(t, "side by side, in order", left.Box.Max.X < right.Box.Min.X, true)
		is(t, "the third", tb.allows(on(Charge, third, target)), false)
	})
	t.Run("the path", func(t *testing.T) {
		tb := newTable(t)
		u, target := tb.put(0, as(foot("thunderous 2"), data.Cavalry, data.Regiment), 30, 10, 0), tb.put(1, foot(), 30, 24, 180)
		tb.lay(data.Obstacle, 1, 20, 20, 40, 20.5)
		onset, _ := tb.Charge(u, target)
		is(t, "a hindered charge", tb.Melee(u, target, &onset.Contact, nil), Attack{Dice: 10, Hit: 5, Wound: 4})
		tb.put(0, as(foot(), data.Infantry, data.Horde), 30, 16, 0)
		is(t, "through a friend", tb.Check(on(Charge, u, target)), "it has no clear path to the target")
	})
	t.Run("a counter-charge", func(t *testing.T) {
		for special, want := range map[data.Special]bool{data.Fury: true, data.Elite: false} {
			tb := newTable(t)
			u, target := tb.put(0, foot(), 30, 10, 0), tb.put(1, foot(special), 30, 20, 0)
			tb.lay(data.Difficult, 0, 20, 15, 40, 25)
			tb.dice(view.NerveRule, 1, 1)
			tb.give(on(Charge, u, target))
			onset, bar := tb.Charge(target, u)
			is(t, "on an enemy behind", fmt.Sprint(bar, onset.Arc, onset.Hindered, target.Disordered), fmt.Sprint("", geom.Front, false, true))
			target.Wavering = true
			is(t, "when wavering", tb.allows(on(Charge, target, u)), want)
			tb.pass()
			is(t, "disordered after its turn", target.Disordered, false)
		}
	})
}

func TestModifiersInMelee(t *testing.T) {
	for name, c := range map[string]struct {
		own, theirs data.Profile
		arc         geom.Arc
		want        Attack
	}{
		"crushing":               {foot("crushing 1", "thunderous 1"), foot(), geom.Front, Attack{Dice: 10, Hit: 4, Wound: 2}},
		"phalanx":                {foot("thunderous 2"), foot(data.Phalanx), geom.Front, Attack{Dice: 10, Hit: 4, Wound: 4}},
		"phalanx, from the side": {foot("thunderous 2"), foot(data.Phalanx, data.Ensnare), geom.Left, Attack{Dice: 20, Hit: 4, Wound: 2}},
		"ensnare and big shield": {foot("crushing 1"), foot(data.Ensnare, data.BigShield), geom.Front, Attack{Dice: 10, Hit: 5, Wound: 5}},
		"by an individual":       {foot(data.Individual), foot(data.BigShield), geom.Rear, Attack{Dice: 10, Hit: 4, Wound: 4}},
		"on an individual":       {foot(), foot(data.Individual), geom.Rear, Attack{Dice: 10, Hit: 4, Wound: 4}},
		"on a war engine":        {foot(), as(foot(), data.WarEngine, ""), geom.Front, Attack{Dice: 30, Hit: 4, Wound: 4}},
	} {
		tb := newTable(t)
		is(t, name, tb.Melee(tb.put(0, c.own, 30, 10, 0), tb.put(1, c.theirs, 30, 20, 0), &Contact{Arc: c.arc}, nil), c.want)
	}
}

func TestShooting(t *testing.T) {
	engine := as(archers(data.Indirect, "blast 3", "piercing 2"), data.WarEngine, "")
	for name, c := range map[string]struct {
		own, theirs data.Profile
		moved       Kind
		y           float64
		weather     view.Weather
		want        string
	}{
		"at full range":    {archers(data.Bows), foot(), Halt, 37.1, "", "10 4 4"},
		"beyond it":        {archers(data.Bows), foot(), Halt, 37.2, "", "the target is out of range"},
		"thrown":           {archers(data.Thrown), foot(), Halt, 26, "", "the target is out of range"},
		"after moving":     {archers(), foot(data.Stealthy), Face, 30, "", "10 6 4"},
		"nimble":           {archers(data.Nimble), foot(), Advance, 30, "", "10 4 4"},
		"more than 6":      {archers(), foot(data.Stealthy, data.Individual), Advance, 30, "", "5 6 4"},
		"after doubling":   {archers(), foot(), Double, 30, "", "it has charged or gone at the double"},
		"reload":           {archers(data.Reload), foot(), Face, 30, "", "it must halt to reload"},
		"piercing":         {engine, foot(data.BigShield), Halt, 45, "", "10 4 4"},
		"indirect, nearby": {engine, foot(), Halt, 20, "", "the target is too near for indirect shooting"},
		"in rain":          {archers(), foot(), Halt, 30, view.Rain, "10 5 4"},
		"in mist":          {archers(), foot(), Halt, 35, view.Mist, "the target is out of range"},
	} {
		tb := newTable(t)
		u, target := tb.put(0, c.own, 30, 10, 0), tb.put(1, c.theirs, 30, c.y, 180)
		u.Moved, tb.Ground.Weather = c.moved, c.weather
		shot, got := tb.Shot(u, target, nil)
		if shot = shot.Thrown(); got == "" {
			got = Bar(fmt.Sprint(shot.Dice, shot.Hit, shot.Wound))
		}
		is(t, name, string(got), c.want)
	}
	for edge, want := range map[float64]int{29.8: 4, 30.2: 5} {
		tb := newTable(t)
		u, target := tb.put(0, archers(), 30, 10, 0), tb.put(1, foot(), 30, 30, 180)
		tb.lay(data.Blocking, 1, 20, 24, edge, 25)
		shot, _ := tb.Shot(u, target, nil)
		is(t, fmt.Sprint("hidden up to ", edge), shot.Hit, want)
	}
}

func TestRollingAgain(t *testing.T) {
	d := new(dice.Script).Add("r", 1, 1, 4, 1, 5, 1, 6, 2, 4, 5).For(0, "r")
	throws, damage := Attack{Dice: 3, Hit: 4, Wound: 4, Blast: 2, Elite: true, Vicious: true}.roll(&d, &Notes{})
	is(t, "the throws", fmt.Sprint(throws, damage), "[{hit [1 1 4] 4 1 [] false} {elite [1 5] 4 1 [] false} {damage [1 6 2 4] 4 2 [] false} {vicious [5] 4 1 [] false}] 3")
}

func TestSpecialRulesOfNerve(t *testing.T) {
	// Each case takes 5 damage from a charge, and then throws the dice given.
	for name, c := range map[string]struct {
		own, theirs data.Special
		leaderAt    float64
		nerve, more []int
		want        string
	}{
		"brutal":         {data.Brutal, data.Elite, 60, []int{5, 5}, nil, "removed false 5"},
		"inspired":       {data.Elite, data.Elite, 38.3, []int{6, 5, 4, 5}, nil, "on true 5"},
		"second stands":  {data.Elite, data.Inspiring, 60, []int{6, 5, 6, 5, 1, 1}, nil, "removed false 5"},
		"leader too far": {data.Elite, data.Elite, 38.4, []int{6, 5, 1, 1}, nil, "removed false 5"},
		"iron resolve":   {data.Elite, data.IronResolve, 60, []int{2, 3}, nil, "on false 4"},
		"headstrong":     {data.Elite, data.Headstrong, 60, []int{4, 5}, []int{4}, "on false 5"},
		"not this time":  {data.Elite, data.Headstrong, 60, []int{4, 5}, []int{3}, "on true 5"},
		"regeneration":   {data.Elite, "regeneration 5", 60, []int{2, 3}, []int{4, 5, 6, 1, 2}, "on false 3"},
	} {
		tb := newTable(t)
		u, target := tb.put(0, foot(c.own), 30, 10, 0), tb.put(1, foot(c.theirs), 30, 20, 180)
		tb.put(1, as(foot(data.Inspiring), data.Hero, ""), c.leaderAt, 20, 180)
		tb.dice(view.MeleeRule, 6, 6, 6, 6, 6, 2, 2, 2, 2, 2, 6, 6, 6, 6, 6)
		tb.dice(view.NerveRule, c.nerve...)
		tb.dice(view.HeadstrongRule, c.more...)
		tb.dice(view.HealRule, c.more...)
		tb.give(on(Charge, u, target))
		is(t, name, fmt.Sprint(target.Presence, " ", target.Wavering, target.Damage), c.want)
	}
}

func TestRegroupingAndTheCommandersFate(t *testing.T) {
	for die, want := range map[int]view.Fate{1: view.Killed, 2: view.Captured, 4: view.Wounded, 5: view.Unhurt} {
		tb := newTable(t)
		u, target := tb.put(0, foot(), 30, 10, 0), tb.put(1, foot(), 30, 20, 180)
		behind := tb.put(1, foot(), 30, 25, 180)
		target.Commander, target.Damage, tb.Sides[1].Fate = true, 15, view.Unhurt
		tb.dice(view.MeleeRule, slices.Repeat([]int{6}, 20)...)
		tb.dice(view.NerveRule, 3, 3)
		tb.dice(view.CommanderRule, die)
		tb.dice(view.RegroupRule, die+1)
		tb.give(on(Charge, u, target))
		tb.give(Order{Kind: Pursue, Unit: u.ID})
		is(t, "the fate", tb.Sides[1].Fate, want)
		about(t, "the pursuit", u.Rect.Distance(&behind.Rect), max(5-float64(die+1), 1))
	}
}

func TestVictory(t *testing.T) {
	for name, c := range map[string]struct {
		lost, extraDie, rounds int
		prize                  *Prize
		want                   view.Winner
	}{
		"short of a tenth":   {33, 3, 6, nil, view.Drawn},
		"a tenth":            {34, 4, 7, nil, view.AttackerWon},
		"the prize is kept":  {0, 1, 6, &Prize{Box: geom.Box{Max: at(5, 5)}}, view.DefenderWon},
		"it is taken":        {0, 1, 6, &Prize{Box: geom.Box{Max: at(72, 20)}}, view.AttackerWon},
		"it is contested":    {0, 1, 6, &Prize{Box: geom.Box{Max: at(72, 48)}}, view.DefenderWon},
		"enough get through": {0, 1, 6, &Prize{Box: geom.Box{Max: at(20, 48)}, Quota: 50}, view.AttackerWon},
	} {
		tb := newTable(t)
		for i := range 4 {
			tb.put(i%2, foot(), float64(10+20*(i/2)), float64(10+30*(i%2)), 0)
		}
		lost := foot()
		lost.Points = c.lost
		tb.put(1, lost, 60, 40, 0).Presence, tb.Ground.Prize = view.Removed, c.prize
		tb.ready()
		tb.dice(view.ExtraTurnRule, c.extraDie, 6)
		for tb.Phase != view.OverPhase {
			tb.pass()
		}
		is(t, name, fmt.Sprint(tb.Winner, tb.Round), fmt.Sprint(c.want, c.rounds))
	}
}

func TestAWall(t *testing.T) {
	tb := newTable(t)
	engine, target := tb.put(0, as(archers(), data.WarEngine, ""), 30, 10, 0), tb.put(1, foot(), 30, 32, 180)
	tb.lay(data.Obstacle, 1, 24, 29.5, 36, 30).Rampart = true
	tb.Ground.Prize = &Prize{}
	shot, _ := tb.Shot(engine, target, nil)
	is(t, "a shot over it", shot, Attack{Dice: 10, Hit: 5, Wound: 5})
	tb.dice(view.WallRule, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 5, 5, 6)
	tb.give(run(Halt, engine, 0))
	tb.give(Order{Kind: Batter, Unit: engine.ID, Wall: 1})
	shot, _ = tb.Shot(engine, target, nil)
	is(t, "a shot through the breach", shot, Attack{Dice: 10, Hit: 4, Wound: 4})
}

func TestOddsAgreeWithTheDice(t *testing.T) {
	const throws = 20000
	for _, c := range []struct {
		attack Attack
		nerve  Nerve
	}{
		{Attack{Dice: 12, Hit: 4, Wound: 4}, Nerve{Waver: 11, Rout: 13}},
		{Attack{Dice: 9, Hit: 8, Wound: 1, Elite: true}, Nerve{Waver: 14, Rout: 16, Added: 9}},
		{Attack{Dice: 2, Hit: 5, Wound: 3, Blast: 5, Vicious: true}, Nerve{Waver: 10, Rout: 12, Inspired: true}},
		{Attack{Dice: 20, Hit: 3, Wound: 7}, Nerve{Rout: 10, Added: 12}},
	} {
		tb := newTable(t)
		target := tb.put(1, foot(), 30, 30, 0)
		target.Waver, target.Rout, target.Inspiring = c.nerve.Waver, c.nerve.Rout, c.nerve.Inspired
		seen := map[string]float64{}
		for tb.Round = range throws {
			d := tb.throw(view.MeleeRule, 0, 0)
			_, damage := c.attack.roll(&d, &Notes{})
			if seen["damage"] += float64(damage) / throws; damage > 0 {
				target.Damage = c.nerve.Added + damage
				seen[tb.throwNerve(target, false).Outcome] += 1.0 / throws
			}
		}
		odds := Odds(c.nerve, false, c.attack)
		if max(math.Abs(odds.Rout-seen[Routed]), math.Abs(odds.Waver-seen[Wavering]), math.Abs(odds.MeanDamage-seen["damage"])/5) > 0.012 ||
			math.Abs(odds.Rout+odds.Waver+odds.Steady-1) > 1e-12 {
			t.Errorf("%+v: the odds are %+v, and the dice gave %v", c, odds, seen)
		}
	}
}
