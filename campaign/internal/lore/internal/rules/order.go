package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// An Order answers a question. Its Kind is the id of an option.
type Order struct {
	Kind          string
	Piece, Target view.PieceID
	To            Hex
	LeaveHeirs    bool
	Command       Command
	Spell         Spell
	Class         data.LoreClass
}

// Kinds lists the kinds of order that answer a question.
func (q Question) Kinds() []string { return answers[q] }

var answers = map[Question][]string{
	AskMember:  {view.SeatMember},
	AskCommand: {view.PlayCommand, view.Cast},
	AskOrder:   {view.OrderPiece, view.Cast, view.EndPhase},
	AskAttack:  {view.Strike, view.Halt, view.Cast, view.EndPhase},
	AskGround:  {view.TakeGround, view.Halt},
	AskFlight:  {view.FallBack, view.Halt},
	AskDraw:    {view.TakeLore, view.TakeCard, view.TakeTwo},
	AskKeep:    {view.Keep},
	AskDiscard: {view.Discard},
}

func unless(allowed bool, bar Bar) Bar {
	if allowed {
		return ""
	}
	return bar
}

// Check says why an order cannot be given.
func (b *Battle) Check(o Order) Bar {
	question, side := b.Asks()
	const notHeld = "that card is not in the hand"
	switch p := b.Piece(o.Piece); {
	case !slices.Contains(question.Kinds(), o.Kind):
		return "that is not what is asked"
	case o.Kind == view.SeatMember:
		return unless(slices.Contains(b.Vacancies(side), o.Class), "towns give a rogue, a warrior or a wizard, and no two nobles the same")
	case o.Kind == view.PlayCommand:
		return unless(slices.Contains(b.Sides[side].Commands, o.Command), notHeld)
	case o.Kind == view.Keep:
		return unless(slices.Contains(b.Offer, o.Spell), "that card is not one of the two")
	case (o.Kind == view.Discard || o.Kind == view.Cast) && !slices.Contains(b.Sides[side].Spells, o.Spell):
		return notHeld
	case o.Kind == view.Cast:
		return b.checkCast(o)
	case o.Kind == view.OrderPiece:
		return b.checkMove(p, o)
	case question == AskFlight:
		return b.checkFlight(o)
	case question == AskAttack && o.Kind != view.EndPhase:
		return b.checkAttack(p, o)
	}
	return ""
}

func (b *Battle) checkCast(o Order) Bar {
	switch bar := b.Castable(o.Spell); {
	case bar != "":
		return bar
	case !b.Aimed(o.Spell):
		return unless(o.Target == 0, "that card takes no target")
	case o.Target == 0:
		return "that card needs a target"
	}
	return unless(slices.Contains(b.Marks(o.Spell), b.Piece(o.Target)), "that card cannot be cast on that piece")
}

// Ready says why a piece cannot be ordered, or cannot attack, in this phase.
func (b *Battle) Ready(p *Piece) Bar {
	switch {
	case slices.Contains(b.Waiting(), p):
		return ""
	case p == nil || p.Side != b.Active || !p.On():
		return "it is not among this side's pieces on the board"
	case p.Kind == view.HeirPiece:
		return "an heir moves only with his unit or with a noble"
	case b.Phase == view.BattlePhase && b.canAttack(p):
		return "the horse in pursuit must strike first, or hold"
	case b.Phase == view.BattlePhase:
		return "it has no attack to make"
	case p.Turn.Ordered || p.Turn.Moved > 0:
		return "it has had its order for this turn"
	}
	return "the command card has no order for it"
}

func (b *Battle) checkMove(p *Piece, o Order) Bar {
	if bar := b.Ready(p); bar != "" {
		return bar
	}
	step, reached := StepTo(b.Steps(nil, p), o.To)
	switch {
	case !reached:
		return "it cannot reach that hex"
	case p.Kind == view.NoblePiece && step.Hexes == 0:
		return "a noble's order is to ride to another hex"
	case o.LeaveHeirs && (p.Kind != view.NoblePiece || b.unitAt[p.At] == nil):
		return "heirs can be left only by a noble, and with a unit"
	}
	return ""
}

func (b *Battle) checkFlight(o Order) Bar {
	noble := b.Piece(b.Fleeing[0])
	if o.Kind == view.Halt {
		u := b.unitAt[noble.At]
		return unless(u == nil || u.Side == noble.Side, "the enemy is in his hex")
	}
	_, reached := StepTo(b.Refuges(noble)[1:], o.To)
	return unless(reached, "he cannot fall back to that hex")
}

func (b *Battle) checkAttack(u *Piece, o Order) Bar {
	if bar := b.Ready(u); bar != "" || o.Kind == view.Halt {
		return bar
	}
	t := b.Piece(o.Target)
	if !slices.Contains(b.Army(1-u.Side), t) {
		return "the target is not an enemy unit on the board"
	}
	_, bar := b.Aim(u, u.Here(), t, nil)
	return bar
}

// Give carries out an order that Check allows, and goes on to the next decision.
func (b *Battle) Give(o Order) {
	question, side := b.Asks()
	b.Decisions++
	switch o.Kind {
	case view.SeatMember:
		b.seatMember(b.Patron(), o.Class)
	case view.PlayCommand:
		b.play(o.Command)
	case view.Cast:
		b.cast(o.Spell, b.Piece(o.Target))
	case view.OrderPiece:
		b.order(b.Piece(o.Piece), o.To, o.LeaveHeirs)
	case view.Strike:
		b.attack(b.Piece(o.Piece), b.Piece(o.Target))
	case view.TakeGround:
		b.takeGround()
	case view.FallBack:
		b.ride(b.Piece(b.Fleeing[0]), o.To, view.FlightRule, "fell-back", false)
		b.Fleeing = b.Fleeing[1:]
	case view.Halt, view.EndPhase:
		b.decline(question, o)
	case view.Keep:
		b.discard(side, b.Offer[1-slices.Index(b.Offer, o.Spell)])
		b.Offer = nil
	case view.Discard:
		b.discard(side, o.Spell)
	default:
		b.take(o.Kind)
	}
	b.settle()
}

func (b *Battle) decline(question Question, o Order) {
	switch {
	case question == AskGround:
		b.Victor, b.Vacated = 0, 0
	case question == AskFlight:
		b.Fleeing = b.Fleeing[1:]
	case question == AskOrder:
		b.endOrders()
	case o.Kind == view.Halt:
		b.Piece(o.Piece).Turn.Ready = false
	default:
		b.enter(view.DrawPhase)
	}
}
