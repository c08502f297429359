package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// Check says why an order may not be given now. It changes nothing.
func (b *Battle) Check(o Order) Bar {
	question, _ := b.Asks()
	switch {
	case !slices.Contains(question.Kinds(), o.Kind):
		return "that is not the question now"
	case o.Acts():
		return b.checkAction(o)
	}
	switch o.Kind {
	case view.HireFigure:
		return b.checkHire(o.Hire, o.At)
	case view.RaiseWalls:
		return b.checkFortify(b.Settlement(o.At))
	case view.PlayCommand:
		return b.Playable(o.Card)
	case view.SellCaptive:
		return b.checkSale(b.Figure(o.Piece))
	case view.CounterAttack:
		return b.checkCounter(o.On)
	case view.PutDown:
		return b.checkLanding(o)
	}
	return ""
}

func (b *Battle) checkAction(o Order) Bar {
	f := b.Figure(o.Piece)
	if bar := b.Ready(f); bar != "" {
		return bar
	}
	if chariot := b.driven(f, o.Kind); chariot != nil && chariot != f && b.Ready(chariot) != "" {
		return "its chariot cannot act"
	}
	if bar := b.checkFormation(f, o); bar != "" {
		return bar
	}
	return b.Possible(o)
}

// Ready says why a figure can be given no order now.
func (b *Battle) Ready(f *Figure) Bar {
	switch question, _ := b.Asks(); {
	case f == nil || f.At == 0:
		return "it is not on the ground"
	case f.Captor != 0:
		return "it is a captive"
	case f.Opposes(b.Active):
		return "it is not its side's turn"
	case question != AskTurn && question != AskDrive:
		return "no action can be taken now"
	case f.Piece == b.Drive.Chariot:
		return ""
	case question == AskDrive && f.Aboard != b.Drive.Chariot:
		return "a chariot is in the middle of its activation"
	case f.Acted:
		return "it has had its action in this turn"
	case question == AskTurn && b.Own().Actions == 0 && (f.Kind != view.BeastPiece || !b.Own().Boons.Wild):
		return "no action is left in this turn"
	}
	return f.Spent()
}

// Spent says why a figure's tokens keep it from acting.
func (f *Figure) Spent() Bar {
	switch {
	case f.Tokens > 1:
		return "it has two tokens, and must rest"
	case f.Tokens > 0 && f.Kind == view.CatapultPiece:
		return "the catapult cannot act with a token"
	}
	return ""
}

// Possible says why an action could not be done as the figures stand, whoever's turn it is and whatever their tokens.
func (b *Battle) Possible(o Order) Bar {
	f, t := b.Figure(o.Piece), b.Figure(o.Target)
	if f.Aboard != 0 && o.Kind != view.Strike && o.Kind != view.Shoot && o.Kind != view.SetDown {
		return "a passenger can only attack, or be set down"
	}
	switch o.Kind {
	case view.MoveTo, view.Face:
		return b.checkMove(f, o)
	case view.StepChariot:
		return b.checkStep(f, o.Way)
	case view.SetDown:
		return b.checkSetDown(f, o.To)
	}
	if t == nil || !t.Standing() {
		return "the target is a captive or a passenger, or has gone"
	}
	switch o.Kind {
	case view.HealFriend:
		return checkHeal(f, t)
	case view.BoardChariot:
		return b.checkBoard(f, t)
	}
	return b.Aim(o).Bar
}

func checkHeal(f, t *Figure) Bar {
	switch {
	case !f.IsWarrior() || !f.Click().Has(data.Healing):
		return "its dial does not show healing"
	case t == f || t.Side != f.Side || !t.IsWarrior():
		return "it heals only another warrior of its own side"
	case t.At.Apart(f.At) > 1:
		return "they do not touch"
	case t.Clicks[0] == 0:
		return "the other is unhurt"
	}
	return ""
}

var attackKinds = [...]string{view.Strike, view.Shoot, view.Charge, view.TakeCaptive}

// Deeds appends each attack, capture, healing and boarding that is Possible for a figure by itself.
func (b *Battle) Deeds(f *Figure, deeds []Order) []Order {
	if f.At == 0 || f.Captor != 0 {
		return deeds
	}
	// Two chariots can touch with their left sections this much further apart than their nearest squares.
	const bulk = 4
	furthest := max(f.Range, 1)
	if f.Kind == view.BeastPiece || f.Click().Has(data.Charging) {
		furthest = max(furthest, half(b.Speed(f))+1)
	}
	for _, t := range b.present {
		apart := t.At.Apart(f.At)
		if t.IsChariot() || f.IsChariot() || f.Aboard != 0 {
			apart -= bulk
		}
		if t != f && t.Standing() && t.Kind != view.BeastPiece && apart <= furthest {
			deeds = b.deedsOn(f, t, deeds)
		}
	}
	return deeds
}

func (b *Battle) deedsOn(f, t *Figure, deeds []Order) []Order {
	try := func(o Order) {
		if o.Piece, o.Target = f.Piece, t.Piece; b.Possible(o) == "" {
			deeds = append(deeds, o)
		}
	}
	if t.Side == f.Side {
		try(Order{Kind: view.HealFriend})
		try(Order{Kind: view.BoardChariot})
		return deeds
	}
	for _, kind := range attackKinds {
		for by := range f.Sections() {
			for on := range t.Sections() {
				try(Order{Kind: kind, By: by, On: on})
			}
		}
	}
	return deeds
}
