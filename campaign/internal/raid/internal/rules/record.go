package rules

import "triban/campaign/view"

// shown is the raid as its blows have told it so far.
type shown struct {
	turn        view.BattleTurn
	stances     []view.Stance
	bands       []view.Band
	settlements []view.Settlement
	rarities    []view.Rarity
	score       [MostSides]int
}

// record adds a blow, which carries all that has changed since the one before.
func (b *Battle) record(blow view.Blow) {
	if f := b.Figure(blow.Piece); f != nil && f.Kind == view.BeastPiece {
		blow.Side = b.Active
	} else if f != nil {
		blow.Side = f.Side
	}
	b.Blows = append(b.Blows, blow)
	b.describe(&b.Blows[len(b.Blows)-1])
}

// note records what a figure did, or what befell it.
func (b *Battle) note(rule view.RuleID, outcome string, f *Figure) {
	b.record(view.Blow{Rule: rule, Outcome: outcome, Piece: f.Piece})
}

// Turn is the phase in hand.
func (b *Battle) Turn() view.BattleTurn {
	return view.BattleTurn{Round: b.Round, Side: b.Active, Phase: b.Phase}
}

// describe adds to a blow whatever no blow has yet shown.
func (b *Battle) describe(blow *view.Blow) {
	var change view.RaidBlow
	if blow.Raid != nil {
		change = *blow.Raid
	}
	b.describeFigures(&change)
	for i := range b.Sides {
		noteChange(&b.shown.bands, i, b.Sides[i].Band, &change.Bands)
	}
	for i := range b.Settlements {
		noteChange(&b.shown.settlements, i, b.Settlements[i], &change.Settlements)
	}
	for i := range b.Rarities {
		noteChange(&b.shown.rarities, i, b.Rarities[i], &change.Rarities)
	}
	if len(change.Enters)+len(change.Stances)+len(change.Bands)+len(change.Settlements)+len(change.Rarities) > 0 {
		blow.Raid = new(change)
	}
	if turn := b.Turn(); turn != b.shown.turn {
		b.shown.turn, blow.Turn = turn, new(turn)
	}
	if score := b.scores(); score != b.shown.score {
		b.shown.score, blow.Score = score, new(score)[:len(b.Sides)]
	}
}

func (b *Battle) describeFigures(change *view.RaidBlow) {
	for i, f := range b.Figures {
		switch {
		case i == len(b.shown.stances):
			b.shown.stances, change.Enters = append(b.shown.stances, f.Stance), append(change.Enters, f.Shown())
		case b.shown.stances[i] != f.Stance:
			b.shown.stances[i], change.Stances = f.Stance, append(change.Stances, f.Stance)
		}
	}
}

func noteChange[Item comparable](shown *[]Item, i int, now Item, changed *[]Item) {
	switch {
	case i == len(*shown):
		*shown = append(*shown, now)
	case (*shown)[i] == now:
		return
	}
	(*shown)[i], *changed = now, append(*changed, now)
}
