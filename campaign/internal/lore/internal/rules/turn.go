package rules

import (
	"slices"

	"triban/campaign/view"
)

// A Question is the kind of decision that a battle waits for.
type Question string

// The questions. Those that are no phase break into one.
const (
	AskNothing Question = Question(view.OverPhase)
	AskMember  Question = Question(view.CouncilPhase)
	AskCommand Question = Question(view.CommandPhase)
	AskOrder   Question = Question(view.MovePhase)
	AskAttack  Question = Question(view.BattlePhase)
	AskDraw    Question = Question(view.DrawPhase)
	AskGround  Question = "ground"
	AskFlight  Question = "flight"
	AskKeep    Question = "keep"
	AskDiscard Question = "discard"
)

// Asks gives the decision that is waited for, and whose it is.
func (b *Battle) Asks() (question Question, side int) {
	switch {
	case b.Phase == view.OverPhase:
		return AskNothing, b.Active
	case b.Victor != 0:
		return AskGround, b.Active
	case len(b.Fleeing) > 0:
		return AskFlight, b.Piece(b.Fleeing[0]).Side
	case len(b.Offer) > 0:
		return AskKeep, b.Active
	}
	for side := range b.Sides {
		if s := &b.Sides[side]; len(s.Spells) > s.Limit() {
			return AskDiscard, side
		}
	}
	return Question(b.Phase), b.Active
}

// settle goes on until somebody has something to decide.
func (b *Battle) settle() {
	for going := true; going && b.Phase != view.OverPhase; {
		going = b.proceed()
	}
}

// proceed takes one step that needs no decision, if there is one.
func (b *Battle) proceed() bool {
	switch question, _ := b.Asks(); {
	case question == AskMember && b.Patron() != nil:
		return b.fillCouncil(b.Patron())
	case b.decided():
		b.end()
	case question == AskMember:
		b.begin()
	case question == AskFlight && len(b.Refuges(b.Piece(b.Fleeing[0]))) == 1:
		b.Fleeing = b.Fleeing[1:]
	case question == AskOrder && len(b.Waiting()) == 0:
		b.endOrders()
	case question == AskAttack && len(b.Waiting()) == 0:
		b.enter(view.DrawPhase)
	case question == AskDraw && b.Drawn:
		b.nextTurn()
	default:
		return false
	}
	return true
}

// fillCouncil seats a noble's member if there is no choice of him, or no battle to choose him for.
func (b *Battle) fillCouncil(patron *Piece) bool {
	b.Active = patron.Side
	vacancies := b.Vacancies(patron.Side)
	if len(vacancies) > 1 && !b.decided() {
		return false
	}
	b.seatMember(patron, vacancies[0])
	return true
}

func (b *Battle) begin() {
	b.deal()
	toss := b.dice(view.HexBoardRule)
	b.Round, b.First = 1, toss.Pick(2)
	b.log(view.Blow{Rule: view.HexBoardRule, Outcome: "first", Side: b.First})
	b.startTurn(b.First)
}

func (b *Battle) startTurn(side int) {
	b.Active, b.Given, b.Drawn = side, [noLane + 1]int{}, false
	b.Sides[side].Cast, b.Sides[side].Power = 0, 0
	b.enter(view.CommandPhase)
	b.reinforce(side)
}

func (b *Battle) enter(phase view.Phase) {
	b.Phase = phase
	b.log(view.Blow{Rule: view.HexBoardRule, Outcome: string(phase), Side: b.Active, Turn: &view.BattleTurn{Round: b.Round, Side: b.Active, Phase: phase}})
}

func (b *Battle) play(c Command) {
	side := &b.Sides[b.Active]
	b.Commands.discard(&side.Commands, c)
	side.Played, b.Phase = c, view.MovePhase
	b.log(view.Blow{
		Rule: view.HexBoardRule, Outcome: "played", Side: b.Active, Card: b.CommandCard(c).Name,
		Turn: &view.BattleTurn{Round: b.Round, Side: b.Active, Phase: b.Phase},
	})
}

func (b *Battle) endOrders() {
	if slices.ContainsFunc(b.Army(b.Active), b.canAttack) {
		b.enter(view.BattlePhase)
	} else {
		b.enter(view.DrawPhase)
	}
}

func (b *Battle) canAttack(u *Piece) bool { return u.Turn.Ready && len(b.Targets(u, u.Here())) > 0 }

// Waiting lists the pieces that could be ordered, or could attack, in this phase. Horse in pursuit strike before any other.
func (b *Battle) Waiting() []*Piece {
	if b.Phase == view.MovePhase {
		return slices.DeleteFunc(b.Orderable(b.Sides[b.Active].Played), func(p *Piece) bool {
			return p.Kind == view.NoblePiece && len(b.Steps(nil, p)) == 1
		})
	}
	var waiting []*Piece
	for _, u := range b.Army(b.Active) {
		switch {
		case b.Phase != view.BattlePhase || !b.canAttack(u):
		case u.Turn.Pursuing:
			return []*Piece{u}
		default:
			waiting = append(waiting, u)
		}
	}
	return waiting
}

func (b *Battle) nextTurn() {
	for _, p := range b.Pieces {
		p.Turn = Doings{}
	}
	next := 1 - b.Active
	if next == b.First && b.Round >= b.Rules.Turns {
		b.log(view.Blow{Rule: view.HexBoardRule, Outcome: "night"})
		b.end()
		return
	}
	if next == b.First {
		b.Round++
	}
	b.startTurn(next)
}
