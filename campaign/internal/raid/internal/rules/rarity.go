package rules

import (
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// bringOn puts a rare piece on the nearest fit square to one that is drawn near the middle, and reports whether there was one.
func (b *Battle) bringOn(card *data.RaidCard, d *dice.Dice) bool {
	width, depth := len(b.Ground[0]), len(b.Ground)
	r := view.Rarity{Number: len(b.Rarities) + 1, Kind: card.Piece, Spread: card.Amount}
	going := view.ClearGoing
	switch r.Kind {
	case data.FruitBasket:
		going, r.Spread = view.HinderingGoing, 0
	case data.TreasureChest:
		going, r.Spread = view.ShallowGoing, 0
	}
	r.At = nearest(view.SquareOn(1+width/4+d.Pick(width/2), 1+depth/4+d.Pick(depth/2)), func(s view.Square) bool {
		fit := b.cells[s].going == going
		around(s, r.Spread, func(t view.Square) {
			c := &b.cells[t]
			fit = fit && c.town == 0 && c.marks == 0 && c.piece == 0 && b.lying(t) == nil
		})
		return fit
	})
	if r.At != 0 {
		b.Rarities = append(b.Rarities, r)
		b.survey()
	}
	return r.At != 0
}

// whirl throws for a figure that has come onto the vortex (rare.vortex).
func (b *Battle) whirl(f *Figure) {
	roll, throws := b.d6(view.VortexRule, f.Piece, 0, b.Rules.Vortex+1)
	blow := view.Blow{Rule: view.VortexRule, Outcome: "thrown", Piece: f.Piece, Throws: throws}
	if roll > b.Rules.Vortex {
		b.Thrown = f.Piece
		b.record(blow)
		return
	}
	if load := b.Load(f); load != nil {
		load.At, load.Bearer = 0, 0
	}
	blow.Outcome, b.CatapultLost = "lost", b.CatapultLost || f.Kind == view.CatapultPiece
	b.fall(f, blow)
}

func (b *Battle) landingFacing(f *Figure, o Order) view.Bearing {
	if f.IsChariot() && !o.Faces {
		return f.Facing
	}
	return b.facingAfter(f, o)
}

func (b *Battle) checkLanding(o Order) Bar {
	f := b.Figure(b.Thrown)
	body := bodyAt(o.To)
	if b.cells[o.To].going != view.ClearGoing {
		return "it must land on clear ground"
	}
	if f.IsChariot() {
		if b.landingFacing(f, o)%2 != 0 {
			return "a chariot faces n, e, s or w"
		}
		body = Body{view.ChariotSquares(o.To, b.landingFacing(f, o)), 6}
	}
	for _, s := range body.Squares() {
		touches := false
		around(s, 1, func(t view.Square) { touches = touches || b.FigureAt(t) != nil && b.FigureAt(t) != f })
		switch c := &b.cells[s]; {
		case c.going != view.ClearGoing || c.marks&Vortex != 0:
			return "it must land on clear ground"
		case touches:
			return "it must land touching no other figure"
		case f.Kind == view.CatapultPiece && c.town != 0:
			return "the catapult never enters a settlement"
		}
	}
	return ""
}

// Landing gives the nearest square to another on which the thrown figure could be put, or 0.
func (b *Battle) Landing(near view.Square) view.Square {
	return nearest(near, func(s view.Square) bool { return b.checkLanding(Order{To: s}) == "" })
}

func (b *Battle) land(o Order) {
	f := b.Figure(b.Thrown)
	b.Thrown = 0
	b.put(f, o.To, b.landingFacing(f, o))
	b.note(view.RaidMoveRule, "landed", f)
	b.arrive(f)
}

func (b *Battle) checkSale(captor *Figure) Bar {
	switch {
	case captor == nil || captor.Side != b.Active || !captor.IsWarrior() || !captor.Standing() || b.Rider(captor) == nil:
		return "that is no warrior of yours with a captive"
	case !b.Marked(captor.At, Market):
		return "it is not on the market"
	}
	return ""
}

// Sellers lists the side's warriors that could sell a captive.
func (b *Battle) Sellers() []*Figure {
	var sellers []*Figure
	for _, f := range b.present {
		if f.Captor != 0 && b.checkSale(b.Figure(f.Captor)) == "" {
			sellers = append(sellers, b.Figure(f.Captor))
		}
	}
	return sellers
}

func (b *Battle) sell(captor *Figure) {
	captive := b.Rider(captor)
	b.remove(captive)
	b.Own().Gold += captive.Points
	b.record(view.Blow{Rule: view.MarketRule, Outcome: "sold", Piece: captor.Piece, Target: captive.Piece, Count: captive.Points})
}

// Load gives the basket or the chest that a figure bears, or nil.
func (b *Battle) Load(f *Figure) *view.Rarity {
	for i := range b.Rarities {
		if b.Rarities[i].Bearer == f.Piece {
			return &b.Rarities[i]
		}
	}
	return nil
}

// lying gives the basket or the chest that lies on a square, or nil.
func (b *Battle) lying(s view.Square) *view.Rarity {
	at := slices.IndexFunc(b.Rarities, func(r view.Rarity) bool {
		return r.At == s && r.Bearer == 0 && (r.Kind == data.FruitBasket || r.Kind == data.TreasureChest)
	})
	if at < 0 {
		return nil
	}
	return &b.Rarities[at]
}

func loadRule(load *view.Rarity) view.RuleID {
	if load.Kind == data.FruitBasket {
		return view.BasketRule
	}
	return view.ChestRule
}

// fetch has a warrior lift what lies where it has stopped.
func (b *Battle) fetch(f *Figure) {
	if load := b.lying(f.At); load != nil && b.Load(f) == nil {
		load.Bearer = f.Piece
		b.changes++
		b.note(loadRule(load), "lifted", f)
	}
}

// deliver pays for each load whose bearer is in a settlement of its own side.
func (b *Battle) deliver() {
	for i := range b.Rarities {
		load := &b.Rarities[i]
		f, town := b.Figure(load.Bearer), b.SettlementAt(load.At)
		if f == nil || town == nil || town.Holder != f.Side {
			continue
		}
		load.At, load.Bearer = 0, 0
		b.changes++
		blow := view.Blow{Rule: loadRule(load), Outcome: "delivered", Piece: f.Piece, Raid: &view.RaidBlow{Settlement: town.Number}}
		if load.Kind == data.TreasureChest {
			d := b.throw(view.ChestRule, f.Piece, i)
			rolls := d.Roll(b.Rules.ChestDice)
			blow.Count = dice.Sum(rolls)
			blow.Throws = []view.Throw{{For: "gold", Dice: rolls, Got: blow.Count}}
			b.Sides[f.Side].Gold += blow.Count
		} else {
			blow.Count = b.feast(town)
		}
		b.record(blow)
	}
}

func (b *Battle) feast(town *view.Settlement) (healed int) {
	for _, f := range b.present {
		if f.Side == town.Holder && f.IsWarrior() && f.Standing() && town.Covers(f.At) {
			healed += heal(f, b.Rules.Fruit)
		}
	}
	return healed
}
