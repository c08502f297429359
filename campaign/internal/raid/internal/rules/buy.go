package rules

import "triban/campaign/view"

// Price is what a figure would cost the side whose turn it is. No card cheapens the catapult.
func (b *Battle) Price(t *Type) int {
	if t.Kind == view.CatapultPiece {
		return t.Points
	}
	return max(t.Points-b.Own().Boons.Hire, 0)
}

// WallPrice is what the next walls of a settlement would cost.
func (b *Battle) WallPrice(town *view.Settlement) int {
	return max([...]int{b.Rules.Fort, b.Rules.Castle}[min(town.Walls, 1)]-b.Own().Boons.Build, 0)
}

// Garrison counts the warriors of each side in a settlement.
func (b *Battle) Garrison(town *view.Settlement) (warriors [MostSides]int) {
	for way := range view.Bearing(9) {
		s := town.At
		if way < 8 {
			s = s.Next(way)
		}
		if f := b.FigureAt(s); f != nil && f.IsWarrior() {
			warriors[f.Side]++
		}
	}
	return warriors
}

// checkWorks says why nothing can be hired or built at a settlement.
func (b *Battle) checkWorks(town *view.Settlement) Bar {
	if town == nil || town.Holder != b.Active {
		return notOccupied
	}
	for side, warriors := range b.Garrison(town) {
		if side != b.Active && warriors > 0 {
			return "an enemy is in the settlement"
		}
	}
	return ""
}

const (
	tooLate     Bar = "buying ends with the first action of a turn"
	notOccupied Bar = "you do not occupy that settlement"
)

// ForHire says why a kind of figure cannot be bought now, anywhere.
func (b *Battle) ForHire(id TypeID) Bar {
	t := b.Type(id)
	switch {
	case t == nil || t.Chief || t.Kind == view.BeastPiece:
		return "that is not for hire"
	case b.Phase == view.ActionPhase:
		return tooLate
	case b.Phase == view.DeployPhase && (t.Kind != view.WarriorPiece || b.Strength(b.Active) > b.Rules.Starting):
		return "a side starts with only its captain and a few warriors"
	case b.Price(t) > b.Own().Gold:
		return "you have too little gold"
	case t.Kind != view.CatapultPiece && b.Strength(b.Active) >= b.Rules.Figures:
		return "you have as many figures as a side may"
	case t.Kind == view.CatapultPiece && (b.CatapultLost || b.Find(view.CatapultPiece) != nil):
		return "there is one catapult, and it is not for hire"
	}
	for _, f := range b.present {
		if f.Is == id && f.IsChariot() && f.Side == b.Active {
			return "a side has one chariot of each kind at most"
		}
	}
	return ""
}

func (b *Battle) checkHire(id TypeID, at int) Bar {
	if bar := b.ForHire(id); bar != "" {
		return bar
	}
	return b.checkBillet(b.Type(id), b.Settlement(at))
}

// checkBillet says why a figure cannot appear at a settlement (mine.limits).
func (b *Battle) checkBillet(t *Type, town *view.Settlement) Bar {
	switch bar := b.checkWorks(town); {
	case bar == notOccupied, bar != "" && t.Kind != view.CatapultPiece:
		return bar
	case town.Mine && t.Kind != view.CatapultPiece:
		return "no new warrior is placed on a mine"
	case t.Kind == view.WarriorPiece && t.People != town.People:
		return "the settlement is not of that faction"
	case b.billet(t, town).At == 0:
		return "there is no room for it there"
	}
	return ""
}

// billet gives where a new figure would appear: as near to the middle of the ground as it can.
// A warrior is in the settlement, and the catapult or a chariot just outside it.
func (b *Battle) billet(t *Type, town *view.Settlement) Berth {
	var best Berth
	middle, spread := b.Middle(), 4
	if t.Kind == view.WarriorPiece {
		spread = 1
	}
	facing := toward(town.At, middle)
	if t.Kind == view.ChariotPiece {
		facing &^= 1
	}
	around(town.At, spread, func(s view.Square) {
		if (best.At == 0 || Span(s, middle) < Span(best.At, middle)) && b.fits(t, Berth{s, facing}, town) {
			best = Berth{s, facing}
		}
	})
	return best
}

func (b *Battle) fits(t *Type, p Berth, town *view.Settlement) bool {
	body, next := bodyAt(p.At), false
	switch t.Kind {
	case view.WarriorPiece:
		return b.room(p.At)
	case view.ChariotPiece:
		body = Body{view.ChariotSquares(p.At, p.Facing), 6}
	}
	for _, s := range body.Squares() {
		if !b.room(s) || b.cells[s].town != 0 {
			return false
		}
		next = next || s.Apart(town.At) == 2
	}
	return next
}

// Purchases appends every hiring and every raising of walls that is open.
func (b *Battle) Purchases(orders []Order) []Order {
	for id := TypeID(1); int(id) <= len(b.Types); id++ {
		if b.ForHire(id) != "" {
			continue
		}
		for i := range b.Settlements {
			if b.checkBillet(b.Type(id), &b.Settlements[i]) == "" {
				orders = append(orders, Order{Kind: view.HireFigure, Hire: id, At: i + 1})
			}
		}
	}
	for i := range b.Settlements {
		if b.checkFortify(&b.Settlements[i]) == "" {
			orders = append(orders, Order{Kind: view.RaiseWalls, At: i + 1})
		}
	}
	return orders
}

func (b *Battle) hire(o Order) {
	t, own := b.Type(o.Hire), b.Own()
	blow := view.Blow{Rule: view.RaidBuyRule, Outcome: "hired", Count: b.Price(t), Raid: &view.RaidBlow{Settlement: o.At}}
	f := b.lodge(o.Hire, b.Settlement(o.At))
	if own.Gold, blow.Piece = own.Gold-blow.Count, f.Piece; t.Kind == view.CatapultPiece {
		blow.Rule, f.Tokens = view.CatapultBuyRule, 1
	} else {
		own.Boons.Hire = 0
	}
	b.record(blow)
}

// lodge brings a figure on at a settlement, for the side whose turn it is.
func (b *Battle) lodge(id TypeID, town *view.Settlement) *Figure {
	p := b.billet(b.Type(id), town)
	return b.enter(id, b.Active, p.At, p.Facing)
}

func (b *Battle) checkFortify(town *view.Settlement) Bar {
	switch bar := b.checkWorks(town); {
	case b.Phase != view.BuyPhase:
		return tooLate
	case bar != "":
		return bar
	case town.Mine:
		return "a mine has no walls"
	case town.Walls == 2:
		return "it is a castle already"
	case b.WallPrice(town) > b.Own().Gold:
		return "you have too little gold"
	}
	return ""
}

func (b *Battle) fortify(town *view.Settlement) {
	price, own := b.WallPrice(town), b.Own()
	own.Gold, own.Boons.Build, town.Walls = own.Gold-price, 0, town.Walls+1
	b.record(view.Blow{Rule: view.RaidBuyRule, Outcome: town.Kind(), Side: b.Active, Count: price, Raid: &view.RaidBlow{Settlement: town.Number}})
}
