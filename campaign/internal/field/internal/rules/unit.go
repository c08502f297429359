package rules

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
	"triban/data"
)

// A Unit is a body of troops, or a hero, in a battle.
type Unit struct {
	ID           view.PieceID `json:"id"`
	Side         int          `json:"side"`
	data.Profile `json:"profile"`
	Commander    bool `json:"commander,omitzero"`

	Presence   view.Presence `json:"presence,omitzero"`
	Pose       geom.Pose     `json:"pose"`
	Damage     int           `json:"damage,omitzero"`
	Wavering   bool          `json:"wavering,omitzero"`
	Disordered bool          `json:"disordered,omitzero"`
	Destroyed  bool          `json:"destroyed,omitzero"`
	// Shaken is true from being damaged until it has thrown for its nerve.
	Shaken bool `json:"shaken,omitzero"`
	// Waiting is true while it has an order to take in this phase.
	Waiting bool `json:"waiting,omitzero"`
	// Moved is the order that it took in its last movement phase.
	Moved Kind `json:"moved,omitzero"`
	// Contact holds from its charge until it has struck, and Fought until its next turn.
	Contact Contact      `json:"contact,omitzero"`
	Fought  view.PieceID `json:"fought,omitzero"`

	// The rest follows from the above.
	Specials `json:"-"`
	Rect     geom.Rect `json:"-"`
	Box      geom.Box  `json:"-"`
	// Height counts the hill that it stands on.
	Height int `json:"-"`
	// Range is how far it shoots in fair weather, and 0 if it cannot.
	Range   geom.Length `json:"-"`
	Engine  bool        `json:"-"`
	stature int
}

// A Contact is a charge that has gone home.
type Contact struct {
	Target   view.PieceID `json:"target"`
	Arc      geom.Arc     `json:"arc"`
	Hindered bool         `json:"hindered,omitzero"`
	// From is where the charger's centre was.
	From geom.Point `json:"from"`
}

// Specials are a profile's special rules, ready to use.
type Specials struct {
	Crushing, Piercing, Thunderous, Regeneration, Blast int

	Elite, Vicious, Inspiring, Phalanx, Ensnare, Stealthy, BigShield, Brutal bool
	Fury, Headstrong, IronResolve, Pathfinder, Nimble, Fly, Individual       bool
	Reload, Indirect, Shambling, Vanguard, Bows, Crossbows, Thrown           bool
}

func specialsOf(p *data.Profile) Specials {
	var s Specials
	numbers := map[data.Special]*int{
		data.Crushing: &s.Crushing, data.Piercing: &s.Piercing, data.Thunderous: &s.Thunderous,
		data.Regeneration: &s.Regeneration, data.Blast: &s.Blast,
	}
	flags := map[data.Special]*bool{
		data.Elite: &s.Elite, data.Vicious: &s.Vicious, data.Inspiring: &s.Inspiring, data.Phalanx: &s.Phalanx,
		data.Ensnare: &s.Ensnare, data.Stealthy: &s.Stealthy, data.BigShield: &s.BigShield, data.Brutal: &s.Brutal,
		data.Fury: &s.Fury, data.Headstrong: &s.Headstrong, data.IronResolve: &s.IronResolve,
		data.Pathfinder: &s.Pathfinder, data.Nimble: &s.Nimble, data.Fly: &s.Fly, data.Individual: &s.Individual,
		data.Reload: &s.Reload, data.Indirect: &s.Indirect, data.Shambling: &s.Shambling, data.Vanguard: &s.Vanguard,
		data.Bows: &s.Bows, data.Crossbows: &s.Crossbows, data.Thrown: &s.Thrown,
	}
	for _, special := range p.Special {
		name, n := special.Split()
		if number := numbers[name]; number != nil {
			*number = n
		} else if flag := flags[name]; flag != nil {
			*flag = true
		}
	}
	s.Nimble = s.Nimble || s.Fly || s.Individual
	return s
}

func (u *Unit) prepare(numbers *data.FieldRules) {
	base, _ := u.Base()
	u.Rect.W, u.Rect.D = geom.Length(base.Width)*geom.Millimetre/2, geom.Length(base.Depth)*geom.Millimetre/2
	u.stature, u.Engine = base.Height, u.Type == data.WarEngine
	u.Specials = specialsOf(&u.Profile)
	u.Range = geom.Inches(u.weaponRange(numbers))
}

// weaponRange takes a unit that has a Ranged score and names no weapon to have bows.
func (u *Unit) weaponRange(numbers *data.FieldRules) int {
	switch {
	case u.Ranged == 0:
		return 0
	case u.Engine:
		return numbers.EngineRange
	case u.Crossbows:
		return numbers.CrossbowRange
	case u.Thrown && !u.Bows:
		return numbers.ThrownRange
	}
	return numbers.BowRange
}

// BaseAt gives its base as it would stand.
func (u *Unit) BaseAt(pose geom.Pose) geom.Rect { return geom.NewRect(pose, u.Rect.W, u.Rect.D) }

// Pace is its Speed as a length.
func (u *Unit) Pace() geom.Length { return geom.Inches(u.Speed) }

// Reach is how far it can charge, and 0 if it never can.
func (u *Unit) Reach() geom.Length {
	if u.Engine || u.Melee == 0 {
		return 0
	}
	return 2 * u.Pace()
}

// Holds reports whether it counts towards a prize.
func (u *Unit) Holds() bool { return !u.Engine && !u.Individual }
