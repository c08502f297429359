package rules

import "triban/campaign/view"

// An Order is an answer to the question in hand. Its Kind is the id of an option.
type Order struct {
	Kind          string
	Piece, Target view.PieceID
	// By is the section of Piece that attacks, and On the section of Target.
	By, On view.ChariotSection
	To     view.Square
	// Facing counts only if Faces. Without it a figure faces the nearest enemy.
	Facing view.Bearing
	Faces  bool
	// With has the rest of a formation, and then zeros.
	With Mates
	Way  view.Way
	Card Card
	Hire TypeID
	// At is the number of a settlement.
	At int
}

// mostInFormation is the highest that raid.formation may be.
const mostInFormation = 8

// Mates are the figures of a formation other than its leader.
type Mates [mostInFormation - 1]view.PieceID

// List leaves out the zeros.
func (m *Mates) List() []view.PieceID {
	n := 0
	for n < len(m) && m[n] != 0 {
		n++
	}
	return m[:n]
}

// A Bar is why something may not be done, or "".
type Bar string

// A Question is what the raid waits for.
type Question int

// The questions. AskTurn is both buying, until the first action, and acting.
const (
	AskNothing Question = iota
	AskMuster
	AskMarket
	AskTurn
	AskDrive
	AskCounter
	AskVortex
)

// Asks gives the question, and the side that must answer it.
func (b *Battle) Asks() (Question, int) {
	switch {
	case b.Phase == view.OverPhase:
		return AskNothing, b.Active
	case b.Phase == view.DeployPhase:
		return AskMuster, b.Active
	case b.Phase == view.MarketPhase:
		return AskMarket, b.Active
	case b.Thrown != 0:
		return AskVortex, b.Active
	case b.Counter.Piece != 0:
		return AskCounter, b.Figure(b.Counter.Piece).Side
	case b.Drive.Chariot != 0:
		return AskDrive, b.Active
	}
	return AskTurn, b.Active
}

var kinds = [...][]string{
	AskMuster: {view.HireFigure, view.EndPhase},
	AskMarket: {view.SellCaptive, view.EndPhase},
	AskTurn: {
		view.HireFigure, view.RaiseWalls, view.PlayCommand, view.MoveTo, view.Face, view.Strike, view.Shoot, view.Charge,
		view.TakeCaptive, view.HealFriend, view.BoardChariot, view.SetDown, view.StepChariot, view.EndPhase,
	},
	AskDrive:   {view.StepChariot, view.MoveTo, view.Strike, view.Shoot, view.Halt},
	AskCounter: {view.CounterAttack, view.Halt},
	AskVortex:  {view.PutDown},
}

// Kinds lists the kinds of order that answer it.
func (q Question) Kinds() []string { return kinds[q] }

// Acts reports whether an order is a figure's action, or a part of one.
func (o *Order) Acts() bool {
	switch o.Kind {
	case view.MoveTo, view.Face, view.Strike, view.Shoot, view.Charge, view.TakeCaptive,
		view.HealFriend, view.BoardChariot, view.SetDown, view.StepChariot:
		return true
	}
	return false
}

// Give carries out an order that Check allows, and plays on to the next question.
func (b *Battle) Give(o Order) {
	switch question, _ := b.Asks(); {
	case o.Acts():
		b.act(o)
	case question == AskCounter:
		b.counter(o)
	case o.Kind == view.Halt:
		b.endDrive()
	case o.Kind == view.PutDown:
		b.land(o)
	case o.Kind == view.HireFigure:
		b.hire(o)
	case o.Kind == view.RaiseWalls:
		b.fortify(b.Settlement(o.At))
	case o.Kind == view.PlayCommand:
		b.play(o.Card)
	case o.Kind == view.SellCaptive:
		b.sell(b.Figure(o.Piece))
	default:
		b.endPhase()
	}
	b.playOn()
}

func (b *Battle) act(o Order) {
	b.Phase = view.ActionPhase
	f := b.Figure(o.Piece)
	if chariot := b.driven(f, o.Kind); chariot != nil {
		b.drive(chariot, f, o)
		return
	}
	if own := b.Own(); f.Kind != view.BeastPiece || !own.Boons.Wild {
		own.Actions--
	}
	if o.With[0] != 0 {
		b.record(view.Blow{Rule: view.RaidActionsRule, Outcome: "formation", Piece: f.Piece, Count: 1 + len(o.With.List())})
	}
	switch o.Kind {
	case view.MoveTo, view.Face:
		b.move(f, o)
	case view.Charge:
		b.charge(f, o)
	case view.HealFriend:
		b.record(view.Blow{Rule: view.AbilitiesRule, Outcome: "healing", Piece: f.Piece, Target: o.Target, Count: heal(b.Figure(o.Target), b.Rules.Healing)})
	case view.BoardChariot:
		b.board(f, b.Figure(o.Target))
	case view.SetDown:
		b.setDown(f, o.To)
	default:
		b.attack(o)
	}
	b.tire(f)
	for _, id := range o.With.List() {
		b.tire(b.Figure(id))
	}
}

// tire gives a figure the token for its action, and the click if it was pushed (raid.actions).
func (b *Battle) tire(f *Figure) {
	if f.Acted = true; f.Kind == view.BeastPiece {
		b.Own().Boons.Wild = false
		return
	}
	if f.At == 0 {
		return
	}
	if f.Tokens++; f.Tokens > 1 {
		s := view.FrontSection
		for f.Left(s) == 0 {
			s++
		}
		b.record(view.Blow{Rule: view.RaidActionsRule, Outcome: "pushed", Piece: f.Piece, Damage: wound(f, s, b.Rules.Push)})
		b.reckon(f)
	}
}
