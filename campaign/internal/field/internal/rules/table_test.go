package rules

import (
	"math"
	"slices"
	"testing"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
	"triban/data"
)

// A table is a battle set out by hand, in the attacker's first movement phase.
type table struct {
	*Battle
	t      *testing.T
	script *dice.Script
}

func newTable(t *testing.T) *table {
	ground := Ground{Table: geom.Box{Max: at(72, 48)}}
	tb := &table{New(view.Setup{}, data.DefaultFieldRules(), ground), t, &dice.Script{}}
	tb.Round, tb.Phase = 1, view.MovePhase
	return tb
}

func inches(n float64) geom.Length { return geom.Length(math.Round(n * float64(geom.Inch))) }
func at(x, y float64) geom.Point   { return geom.Pt(inches(x), inches(y)) }

// archers is the published regiment of Kindred Archers: 100 by 80 mm, or 3.94 by 3.15 inches.
func archers(special ...data.Special) data.Profile {
	return data.Profile{
		Type: data.Infantry, Size: data.Regiment, Speed: 6, Melee: 5, Ranged: 4, Defence: 4, Attacks: 10,
		Waver: 14, Rout: 16, Points: 150, Special: special,
	}
}

func foot(special ...data.Special) data.Profile {
	p := archers(special...)
	p.Melee, p.Ranged = 4, 0
	return p
}

func as(p data.Profile, kind data.UnitType, size data.UnitSize) data.Profile {
	p.Type, p.Size = kind, size
	return p
}

func (tb *table) put(side int, p data.Profile, x, y float64, facing int) *Unit {
	u := tb.enlist(side, p)
	u.Presence, u.Waiting, u.Pose = view.OnBoard, side == tb.Active, geom.Pose{At: at(x, y), Facing: geom.Angle(facing) * geom.Degree}
	tb.Sides[side].Points += p.Points
	tb.ready()
	return u
}

func (tb *table) lay(kind data.TerrainKind, height int, left, near, right, far float64) *Feature {
	outline := geom.Box{Min: at(left, near), Max: at(right, far)}.Outline()
	tb.Ground.Features = append(tb.Ground.Features, Feature{Kind: kind, Height: height, Outline: outline})
	tb.ready()
	return &tb.Ground.Features[len(tb.Ground.Features)-1]
}

func (tb *table) ready() {
	tb.Prepare()
	tb.Dice = tb.script
}

func (tb *table) dice(rule view.RuleID, rolls ...int) { tb.script.Add(string(rule), rolls...) }

func (tb *table) give(o Order) {
	tb.t.Helper()
	if bar := tb.Ready(tb.Unit(o.Unit)) + tb.Check(o); bar != "" {
		tb.t.Fatalf("%s is barred: %s", o.Kind, bar)
	}
	tb.Give(o)
}

// pass halts every unit until the turn changes hands.
func (tb *table) pass() {
	for side := tb.Active; tb.Active == side && tb.Phase != view.OverPhase; {
		tb.Give(Order{Unit: tb.Waiting(side).ID})
	}
}

func (tb *table) blows(rule view.RuleID) []view.Blow {
	return slices.DeleteFunc(slices.Clone(tb.Blows), func(b view.Blow) bool { return b.Rule != rule })
}

func (tb *table) allows(o Order) bool { return tb.Check(o) == "" }

func run(kind Kind, u *Unit, length float64) Order {
	return Order{Kind: kind, Unit: u.ID, Legs: [3]Leg{{Run: inches(length)}}}
}

func on(kind Kind, u, t *Unit) Order { return Order{Kind: kind, Unit: u.ID, Target: t.ID} }

func is[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func about(t *testing.T, what string, got geom.Length, want float64) {
	t.Helper()
	if geom.Abs(got-inches(want)) > geom.Step {
		t.Errorf(`%s: got %s", want %g"`, what, ShowLength(got), want)
	}
}
