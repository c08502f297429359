package rules

import (
	"triban/campaign/view"
	"triban/data"
)

func (b *Battle) checkMove(f *Figure, o Order) Bar {
	switch {
	case f.IsChariot() && o.Kind == view.Face:
		return "a chariot turns by steps"
	case f.IsChariot():
		return b.checkRoute(f, o)
	case o.Kind == view.Face && f.Kind == view.BeastPiece:
		return "the beast has no facing"
	case o.Kind == view.Face && (!o.Faces || o.Facing == f.Facing):
		return "it faces that way already"
	case o.Kind == view.Face:
		return ""
	case o.To == f.At:
		return "it is there already"
	case b.cells[o.To].toll == 0:
		return "no figure can stand there"
	case b.cells[o.To].piece != 0:
		return "another figure stands there"
	case f.Kind == view.CatapultPiece && b.cells[o.To].town != 0:
		return "the catapult never enters a settlement"
	case o.With[0] != 0 && b.Marked(o.To, Vortex):
		return "a formation cannot enter the vortex"
	case !b.canStop(f, b.Pace(o), o.To):
		return "that square is out of its reach"
	}
	return ""
}

func (b *Battle) moveRule(f *Figure) view.RuleID {
	switch {
	case f.Kind == view.CatapultPiece:
		return view.CatapultMoveRule
	case f.Kind != view.BeastPiece:
		return view.RaidMoveRule
	case b.Own().Boons.Wild:
		return view.BeastWildRule
	}
	return view.BeastMoveRule
}

func (b *Battle) move(f *Figure, o Order) {
	if o.Kind == view.Face {
		b.face(f, o.Facing)
		b.note(b.moveRule(f), "turned", f)
		return
	}
	left, pace := f.At, b.Pace(o)
	if b.wade(f) && b.breakAway(f) {
		b.walk(f, o)
		b.follow(f, left, o, pace, func(mate *Figure, to Order) { b.walk(mate, to) })
	}
}

// wade throws for a figure that touches quicksand, and reports whether it may move (rare.quicksand).
func (b *Battle) wade(f *Figure) bool {
	if !b.Mired(f) {
		return true
	}
	roll, throws := b.d6(view.QuicksandRule, f.Piece, 0, max(b.Rules.Sinks, b.Rules.Stuck)+1)
	blow := view.Blow{Rule: view.QuicksandRule, Outcome: "free", Piece: f.Piece, Throws: throws}
	switch {
	case roll <= b.Rules.Sinks:
		blow.Outcome, blow.Damage = "sinks", wound(f, view.FrontSection, 1)
	case roll <= b.Rules.Stuck:
		blow.Outcome = "stuck"
	}
	b.record(blow)
	b.reckon(f)
	return blow.Outcome == "free"
}

// breakAway throws for a figure in an enemy's front. A warrior that is held turns on its holder.
func (b *Battle) breakAway(f *Figure) bool {
	holder := b.Holder(f)
	if holder == nil {
		return true
	}
	roll, throws := b.d6(b.moveRule(f), f.Piece, 0, b.Rules.Breakaway)
	blow := view.Blow{Rule: b.moveRule(f), Outcome: "free", Piece: f.Piece, Target: holder.Piece, Throws: throws}
	if roll < b.Rules.Breakaway {
		if blow.Outcome = "held"; f.IsWarrior() {
			b.face(f, toward(f.At, holder.nearestTo(f.At)))
		}
	}
	b.record(blow)
	return blow.Outcome == "free"
}

// walk takes a figure to an order's square. It reports whether the figure is there, and not stopped short of a charge.
func (b *Battle) walk(f *Figure, o Order) bool {
	if o.To == f.At {
		return true
	}
	b.put(f, o.To, b.facingAfter(f, o))
	b.record(view.Blow{Rule: b.moveRule(f), Outcome: "moved", Piece: f.Piece})
	if b.Marked(f.At, Vortex) {
		b.whirl(f)
		return false
	}
	return b.arrive(f)
}

// facingAfter is how a figure would face at the end of a move.
func (b *Battle) facingAfter(f *Figure, o Order) view.Bearing {
	if o.Faces {
		return o.Facing
	}
	facing, least := f.Facing, Squares*Squares
	for _, enemy := range b.present {
		if enemy.Opposes(f.Side) && enemy.Standing() {
			if s := enemy.nearestTo(o.To); Span(o.To, s) < least {
				facing, least = toward(o.To, s), Span(o.To, s)
			}
		}
	}
	return facing
}

func (f *Figure) nearestTo(s view.Square) view.Square {
	body, best := f.Body(), f.At
	for _, own := range body.Squares() {
		if Span(own, s) < Span(best, s) {
			best = own
		}
	}
	return best
}

// arrive is what follows the end of a move: spins, pole arms, a warrior's ram, and whatever is lifted or delivered.
func (b *Battle) arrive(f *Figure) bool {
	unchecked := true
	for _, enemy := range b.present {
		if f.At == 0 || f.Kind == view.BeastPiece || !enemy.Opposes(f.Side) || !enemy.Standing() || !f.Body().Touches(enemy.Body()) {
			continue
		}
		b.spin(enemy, f)
		if f.IsWarrior() && enemy.IsWarrior() && enemy.Click().Has(data.PoleArm) && b.faces(enemy, f) {
			unchecked = false
			b.jab(view.AbilitiesRule, "pole-arm", Order{Piece: enemy.Piece, Target: f.Piece}, b.Rules.PoleArm)
		}
		if f.At != 0 && f.IsWarrior() && f.Click().Has(data.Ramming) && b.faces(f, enemy) {
			b.ram(view.AbilitiesRule, f, view.FrontSection, enemy)
		}
	}
	if f.At != 0 && f.IsWarrior() {
		b.fetch(f)
	}
	return unchecked && f.At != 0
}

// spin turns a warrior to an enemy that has come up to it, unless it has one before it already.
func (b *Battle) spin(f, comer *Figure) {
	if !f.IsWarrior() {
		return
	}
	front := f.Front()
	for _, s := range front.Squares() {
		if other := b.FigureAt(s); other != nil && other.Opposes(f.Side) {
			return
		}
	}
	b.face(f, toward(f.At, comer.nearestTo(f.At)))
	b.record(view.Blow{Rule: view.RaidMoveRule, Outcome: "spun", Piece: f.Piece, Target: comer.Piece})
}

// ram deals a click to an enemy that a section touches: to the first living section of a chariot.
func (b *Battle) ram(rule view.RuleID, f *Figure, by view.ChariotSection, enemy *Figure) {
	for on := range enemy.Sections() {
		if enemy.Kind != view.CatapultPiece && enemy.Left(on) > 0 && f.Part(by).Touches(enemy.Part(on)) {
			b.jab(rule, "ram", Order{Piece: f.Piece, Target: enemy.Piece, By: by, On: on}, b.Rules.Ramming)
			return
		}
	}
}

// jab deals clicks without a throw. It is no hit, so toughness does not soften it.
func (b *Battle) jab(rule view.RuleID, outcome string, o Order, clicks int) {
	t := b.Figure(o.Target)
	b.record(view.Blow{Rule: rule, Outcome: outcome, Piece: o.Piece, Target: o.Target, Raid: particulars(o), Damage: wound(t, o.On, clicks)})
	b.reckon(t)
}

func (b *Battle) charge(f *Figure, o Order) {
	aim := b.Aim(o)
	if !b.wade(f) {
		return
	}
	if f.IsWarrior() {
		b.record(view.Blow{Rule: view.AbilitiesRule, Outcome: "charge", Piece: f.Piece, Target: o.Target})
	}
	if b.walk(f, Order{To: aim.From, Facing: toward(aim.From, aim.To), Faces: true}) && b.Figure(o.Target).Standing() {
		b.attack(Order{Kind: view.Strike, Piece: f.Piece, Target: o.Target, On: o.On})
	}
}
