package rules

import (
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/view"
)

// The outcomes of field.nerve.
const (
	Steady   = "steady"
	Wavering = "wavering"
	Routed   = "routed"
)

// A Nerve is all that decides a nerve throw but the dice.
type Nerve struct {
	// Waver is 0 for a unit that never wavers.
	Waver, Rout int
	// Added is the damage, and whatever else is added to the dice.
	Added    int
	Inspired bool
}

// outcome applies field.nerve to one throw.
func (n Nerve) outcome(first, second int) string {
	switch total := first + second + n.Added; {
	case first+second == 2:
		return Steady
	case total >= n.Rout:
		return Routed
	case n.Waver > 0 && (total >= n.Waver || first+second == 12):
		return Wavering
	}
	return Steady
}

// NerveOf gives a unit's nerve as it stands.
func (b *Battle) NerveOf(u *Unit, brutal bool) Nerve {
	n := Nerve{Waver: u.Waver, Rout: u.Rout, Added: u.Damage, Inspired: b.Inspired(u)}
	if brutal {
		n.Added += b.Rules.Brutal
	}
	return n
}

// Inspired reports whether a unit inspires, or is near enough to a friend that does.
func (b *Battle) Inspired(u *Unit) bool {
	reach := geom.Inches(b.Rules.InspiringRange) + slack
	for _, friend := range b.live[u.Side] {
		if friend.Inspiring && friend.Box.Grown(reach).Meets(u.Box) && friend.Rect.Closer(reach, &u.Rect) {
			return true
		}
	}
	return u.Inspiring
}

// testNerve throws for a unit, if it was damaged in this phase.
func (b *Battle) testNerve(u *Unit, brutal bool) {
	if !u.Shaken {
		return
	}
	u.Shaken = false
	blow := b.throwNerve(u, brutal)
	u.Wavering = blow.Outcome == Wavering
	if blow.Outcome == Routed {
		u.Destroyed = blow.Throws[len(blow.Throws)-1].Got >= u.Rout+b.Rules.DestroyedMargin
		b.rout(u, blow)
		return
	}
	b.record(blow)
	if blow.Outcome == Steady && u.IronResolve {
		b.heal(u, view.Blow{Outcome: "iron resolve"}, 1)
	}
}

func (b *Battle) throwNerve(u *Unit, brutal bool) view.Blow {
	nerve, d := b.NerveOf(u, brutal), b.throw(view.NerveRule, u.ID, 0)
	modifiers := []view.Modifier{{Name: "damage", Value: u.Damage}}
	if brutal {
		modifiers = append(modifiers, view.Modifier{Name: "brutal", Value: b.Rules.Brutal})
	}
	blow := view.Blow{Rule: view.NerveRule, Piece: u.ID}
	for _, purpose := range [...]string{"nerve", "inspiring"} {
		pair := d.Roll(2)
		blow.Outcome = nerve.outcome(pair[0], pair[1])
		blow.Throws = append(blow.Throws, view.Throw{For: purpose, Dice: pair, Got: pair[0] + pair[1] + nerve.Added, Modifiers: modifiers})
		if modifiers = nil; blow.Outcome != Routed || !nerve.Inspired {
			break
		}
	}
	return blow
}

func (b *Battle) rout(u *Unit, blow view.Blow) {
	u.Presence, u.Disordered = view.Removed, false
	b.callRoll()
	blow.Score = b.Scores()
	b.record(blow)
	if u.Commander {
		b.throwFate(u)
	}
}

// throwFate decides what becomes of a routed commander (field.commander).
func (b *Battle) throwFate(u *Unit) {
	d := b.throw(view.CommanderRule, u.ID, 0)
	die, fate := d.D6(), &b.Sides[u.Side].Fate
	switch {
	case die <= b.Rules.FateKilled:
		*fate = view.Killed
	case die <= b.Rules.FateCaptured:
		*fate = view.Captured
	case die <= b.Rules.FateWounded:
		*fate = view.Wounded
	}
	outcome := string(*fate)
	if *fate == view.Unhurt {
		outcome = "escaped"
	}
	b.record(view.Blow{Rule: view.CommanderRule, Outcome: outcome, Piece: u.ID, Throws: []view.Throw{{For: "fate", Dice: []int{die}}}})
}

func (b *Battle) heal(u *Unit, blow view.Blow, points int) {
	u.Damage -= points
	blow.Rule, blow.Piece, blow.Damage = view.HealRule, u.ID, -points
	b.record(blow)
}

// rally applies the special rules that open a unit's turn.
func (b *Battle) rally(u *Unit) {
	if u.Wavering && u.Headstrong {
		d := b.throw(view.HeadstrongRule, u.ID, 0)
		throws, made := handful(&d, nil, view.Throw{For: "headstrong", Need: b.Rules.Headstrong}, 1)
		u.Wavering = made == 0
		b.record(view.Blow{Rule: view.HeadstrongRule, Outcome: [2]string{Wavering, Steady}[made], Piece: u.ID, Throws: throws})
	}
	if u.Damage > 0 && u.Regeneration > 0 {
		d := b.throw(view.HealRule, u.ID, 0)
		throws, healed := handful(&d, nil, view.Throw{For: "regeneration", Need: max(u.Regeneration, 2)}, u.Damage)
		b.heal(u, view.Blow{Outcome: "regeneration", Throws: throws}, healed)
	}
}
