package rules

import "triban/campaign/view"

// award gives the enemy a flag for a unit or a noble (lore.victory).
func (b *Battle) award(lost *Piece) {
	b.Sides[1-lost.Side].Flags++
	b.log(view.Blow{Rule: view.LoreVictoryRule, Outcome: "flag", Piece: lost.ID, Side: 1 - lost.Side, Score: b.Score()})
}

// Score is each side's flags.
func (b *Battle) Score() []int { return []int{b.Sides[Attacker].Flags, b.Sides[Defender].Flags} }

func (s *Side) won() bool { return s.Flags >= s.FlagsToWin }

func (b *Battle) decided() bool { return b.Sides[Attacker].won() || b.Sides[Defender].won() }

// leader is the side that has its flags or, at nightfall, the greater share of them. It is -1 for neither.
func (b *Battle) leader() int {
	a, d := &b.Sides[Attacker], &b.Sides[Defender]
	lead := a.Flags*d.FlagsToWin - d.Flags*a.FlagsToWin
	switch {
	case a.won() && !d.won(), lead > 0:
		return Attacker
	case d.won() && !a.won(), lead < 0:
		return Defender
	}
	return -1
}

// end names the winner, whose captured nobles and heirs are saved (noble.rescue).
func (b *Battle) end() {
	b.Phase, b.Winner, b.Victor, b.Vacated, b.Fleeing = view.OverPhase, view.Drawn, 0, 0, nil
	side := b.leader()
	if side >= 0 {
		b.Winner = [...]view.Winner{view.AttackerWon, view.DefenderWon}[side]
	}
	b.log(view.Blow{Rule: view.LoreVictoryRule, Outcome: string(b.Winner), Side: max(side, 0), Score: b.Score()})
	for _, p := range b.Pieces {
		if p.Side == side && p.Fate == view.Captured {
			p.Fate = view.Unhurt
			b.log(view.Blow{Rule: view.RescueRule, Outcome: "saved", Piece: p.ID, Fate: view.Unhurt})
		}
	}
}

// State is how a unit has come through: battered if it has lost half its figures.
func (p *Piece) State() view.UnitState {
	switch {
	case p.Left() == 0:
		return view.Destroyed
	case 2*p.Damage >= p.Figures:
		return view.Battered
	}
	return view.Fresh
}
