package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// Sound reports whether a stored battle can be prepared and played on.
func (b *Battle) Sound() bool {
	all := data.DefaultScenario().Rules
	all.Lore = b.Rules
	phases := []view.Phase{view.CouncilPhase, view.CommandPhase, view.MovePhase, view.BattlePhase, view.DrawPhase, view.OverPhase}
	return all.Check() == nil && slices.Contains(phases, b.Phase) && b.Active&^1 == 0 && b.First&^1 == 0 &&
		b.Ground[0] == Open && slices.Max(b.Ground[:]) <= Ford && b.soundPieces() && b.soundCards() && b.soundQuestion()
}

func (b *Battle) soundPieces() bool {
	var taken HexMap[bool]
	for i, p := range b.Pieces {
		if p == nil || int(p.ID) != i+1 || p.Side&^1 != 0 || p.On() && p.At == 0 {
			return false
		}
		if p.Kind != view.UnitPiece || !p.On() {
			continue
		}
		if taken[p.At] || p.Damage < 0 || p.Left() < 1 || p.Dice < 0 || p.Dice > 6 || p.Range > longestShot {
			return false
		}
		taken[p.At] = true
	}
	return true
}

// soundCards wants every card in one place, once they have been dealt.
func (b *Battle) soundCards() bool {
	a, d, box := &b.Sides[Attacker], &b.Sides[Defender], b.Box()
	commands := slices.Concat(b.Commands.Pile, b.Commands.Discards, a.Commands, d.Commands)
	spells := slices.Concat(b.Spells.Pile, b.Spells.Discards, a.Spells, d.Spells)
	copies := 0
	for _, card := range box.Commands {
		copies += card.Copies
	}
	for _, s := range b.Sides {
		if s.Played < 0 || int(s.Played) > len(box.Commands) || s.Cast < 0 || int(s.Cast) > len(box.Cards) ||
			s.Power < 0 || s.Power > mostDice || s.HandSize < 1 || 2*s.HandSize >= copies || len(s.Commands) > s.HandSize || Best(s.Council) > 2 {
			return false
		}
	}
	if b.Round == 0 {
		return len(commands)+len(spells) == 0 && (b.Phase == view.CouncilPhase || b.Phase == view.OverPhase)
	}
	return len(commands) == copies && slices.Min(commands) >= 1 && int(slices.Max(commands)) <= len(box.Commands) &&
		len(spells) == len(box.Cards) && slices.Min(spells) >= 1 && int(slices.Max(spells)) <= len(box.Cards)
}

func (b *Battle) soundQuestion() bool {
	off := func(id view.PieceID) bool { return b.Piece(id) == nil || !b.Piece(id).On() }
	unheld := func(s Spell) bool { return !slices.Contains(b.Sides[b.Active].Spells, s) }
	return (b.Victor == 0 || !off(b.Victor) && b.Vacated != 0) && !slices.ContainsFunc(b.Fleeing, off) &&
		(len(b.Offer) == 0 || len(b.Offer) == 2) && !slices.ContainsFunc(b.Offer, unheld) &&
		(b.Phase != view.CommandPhase || len(b.Sides[b.Active].Commands) > 0)
}

// Waits reports whether a prepared battle is over, or rests at a decision.
func (b *Battle) Waits() bool {
	switch question, _ := b.Asks(); question {
	case AskNothing:
		return true
	case AskMember:
		return b.Patron() != nil
	case AskOrder, AskAttack:
		return len(b.Waiting()) > 0
	case AskFlight:
		return len(b.Refuges(b.Piece(b.Fleeing[0]))) > 1
	}
	return true
}
