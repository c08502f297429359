// Package rules is a field battle as plain data, and the rules that change it.
// It has no prompts and no opinions: it takes orders, and records blows.
package rules

import (
	"triban/campaign/internal/dice"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
	"triban/data"
)

// The two sides.
const (
	Attacker = 0
	Defender = 1
)

// A Battle is the whole state of a fight. Prepare it after decoding.
type Battle struct {
	Rules  data.FieldRules `json:"rules"`
	Seed   uint64          `json:"seed"`
	Ground Ground          `json:"ground"`
	Sides  [2]Side         `json:"sides"`
	// Units has unit n at index n-1.
	Units []*Unit `json:"units"`

	Round  int         `json:"round"`
	Rounds int         `json:"rounds"`
	Phase  view.Phase  `json:"phase"`
	Active int         `json:"active"`
	First  int         `json:"first"`
	Holder int         `json:"holder"`
	Winner view.Winner `json:"winner,omitzero"`
	Blows  []view.Blow `json:"blows"`

	// Dice is the seed, unless a test has scripted them.
	Dice  dice.Source `json:"-"`
	sight geom.Sight
	// live has each side's units that are on the table.
	live [2][]*Unit
}

// A Side is what the rules and the generals know of an army besides its units.
type Side struct {
	Points int          `json:"points"`
	Traits []view.Trait `json:"traits,omitzero"`
	Fate   view.Fate    `json:"fate,omitzero"`
}

// New musters a battle. Units may then be deployed before it is opened.
func New(setup view.Setup, numbers data.FieldRules, ground Ground) *Battle {
	b := &Battle{
		Rules: numbers, Seed: setup.Seed, Ground: ground,
		Rounds: numbers.Turns, Phase: view.DeployPhase, Holder: Defender,
	}
	for i, side := range setup.Sides {
		b.Sides[i].Points = side.Points()
		for _, unit := range side.Units {
			b.enlist(i, unit.Profile)
		}
		if side.Commander != nil {
			b.Sides[i].Traits, b.Sides[i].Fate = side.Commander.Traits, view.Unhurt
			b.enlist(i, side.Commander.Hero.Profile).Commander = true
		}
	}
	b.Prepare()
	return b
}

func (b *Battle) enlist(side int, profile data.Profile) *Unit {
	u := &Unit{ID: view.PieceID(len(b.Units) + 1), Side: side, Profile: profile}
	b.Units = append(b.Units, u)
	return u
}

// Prepare works out all that is not stored.
func (b *Battle) Prepare() {
	b.Dice = dice.Seed(b.Seed)
	b.Ground.prepare()
	for _, u := range b.Units {
		u.prepare(&b.Rules)
		b.move(u, u.Pose)
	}
	b.callRoll()
}

func (b *Battle) callRoll() {
	b.live = [2][]*Unit{make([]*Unit, 0, len(b.Units)), make([]*Unit, 0, len(b.Units))}
	for _, u := range b.Units {
		if u.Presence == view.OnBoard {
			b.live[u.Side] = append(b.live[u.Side], u)
		}
	}
}

// Army gives a side's units that are on the table. The caller must not change it.
func (b *Battle) Army(side int) []*Unit { return b.live[side] }

// Enemies gives the units on the table that oppose u.
func (b *Battle) Enemies(u *Unit) []*Unit { return b.live[1-u.Side] }

// Unit gives the unit of that id, or nil.
func (b *Battle) Unit(id view.PieceID) *Unit {
	if id < 1 || int(id) > len(b.Units) {
		return nil
	}
	return b.Units[id-1]
}

func (b *Battle) move(u *Unit, pose geom.Pose) {
	u.Pose = geom.Pose{At: pose.At, Facing: pose.Facing.Normal()}
	u.Rect = u.BaseAt(pose)
	u.Box = u.Rect.Box()
	u.Height = u.stature + b.Ground.hillUnder(&u.Rect, u.Box)
}

// Rehearsal gives the same ground and armies with nobody deployed, to try a deployment on.
func (b *Battle) Rehearsal() *Battle {
	empty := &Battle{Rules: b.Rules, Ground: b.Ground, Phase: view.DeployPhase}
	for _, u := range b.Units {
		double := *u
		double.Presence = view.Undeployed
		empty.Units = append(empty.Units, &double)
	}
	return empty
}

// Suppose calls look with a unit standing somewhere else, and then puts it back.
func (b *Battle) Suppose(u *Unit, pose geom.Pose, moved Kind, look func()) {
	was := *u
	b.move(u, pose)
	u.Presence, u.Moved = view.OnBoard, moved
	look()
	*u = was
}

// throw gives the dice of one application of a rule in this turn.
func (b *Battle) throw(rule view.RuleID, piece view.PieceID, detail int) dice.Dice {
	return b.Dice.For(2*b.Round+b.Active, string(rule), int(piece), detail)
}

func (b *Battle) record(blow view.Blow) { b.Blows = append(b.Blows, blow) }

// recordMove moves a unit, and records the blow with where it now stands.
func (b *Battle) recordMove(u *Unit, to geom.Pose, blow view.Blow) {
	b.move(u, to)
	shown := ShowPose(u.Pose)
	blow.Piece, blow.To = u.ID, &shown
	b.record(blow)
}

// ShowLength rounds a length to what a board shows.
func ShowLength(l geom.Length) view.Length {
	if l < 0 {
		return -ShowLength(-l)
	}
	return view.Length((l + geom.Step/2) / geom.Step)
}

func ShowPoint(p geom.Point) view.Point { return view.Point{ShowLength(p.X), ShowLength(p.Y)} }

func ShowPose(p geom.Pose) view.Pose {
	return view.Pose{At: ShowPoint(p.At), Facing: view.Angle(p.Facing.Normal())}
}
