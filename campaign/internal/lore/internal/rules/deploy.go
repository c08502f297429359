package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// deployRanks is how many rows from its edge a side may fill.
const deployRanks = 4

// deploy sets out a side (lore.armies). Units that find no room come on later.
func (b *Battle) deploy(side int) {
	var units []*Piece
	foot := 0
	for _, p := range b.Pieces {
		if p.Side == side && p.Kind == view.UnitPiece {
			if units = append(units, p); p.Foot() && p.Range == 1 {
				foot++
			}
		}
	}
	// Each noble's first unit takes its place before any other.
	for _, p := range b.court(side) {
		if at := slices.IndexFunc(units, func(u *Piece) bool { return u.Lord == p.ID }); at >= 0 {
			b.post(units[at], deployRanks, foot)
		}
	}
	for _, u := range units {
		if !u.On() {
			b.post(u, deployRanks, foot)
		}
	}
	for _, p := range b.court(side) {
		if len(units) > 0 {
			b.log(view.Blow{Rule: view.ArmiesRule, Outcome: "deployed", Piece: p.ID, To: b.put(p, b.station(p))})
		}
	}
}

// station is where a person starts: an heir with his noble, and a noble with his first unit.
func (b *Battle) station(p *Piece) Hex {
	if p.Kind == view.HeirPiece {
		return b.Piece(p.Lord).At
	}
	army := b.Army(p.Side)
	return army[max(slices.IndexFunc(army, func(u *Piece) bool { return u.Lord == p.ID }), 0)].At
}

// post puts a unit in the free hex that suits it best: so many foot in the middle, shot on their flanks, and horse behind.
func (b *Battle) post(u *Piece, ranks, foot int) {
	const middle = 12
	rank, wide := 2, 0
	switch {
	case u.Range > 1:
		wide = min(foot+1, 8)
	case u.Arm == data.HorseArm:
		rank, wide = 1, min(foot+1, 7)
	}
	best, least := Hex(0), 0
	for seen := Hex(1); seen <= view.Hexes && places[seen].row < ranks; seen++ {
		h := seen
		if u.Side == Defender {
			h = mirror(seen)
		}
		cost := 4*abs(places[seen].row-rank) + abs(abs(places[seen].x-middle)-wide) + 20*(places[seen].row/(deployRanks-1))
		if b.free(u.Side, h) && (best == 0 || cost < least) {
			best, least = h, cost
		}
	}
	if best != 0 {
		b.log(view.Blow{Rule: view.ArmiesRule, Outcome: "deployed", Piece: u.ID, To: b.put(u, best)})
	}
}

// free reports whether a hex is passable, and has no unit and no enemy in it.
func (b *Battle) free(side int, h Hex) bool {
	return b.Ground[h] != River && b.unitAt[h] == nil && b.nobles[1-side][h] == 0
}

// reinforce brings waiting units on to a side's last row.
func (b *Battle) reinforce(side int) {
	for _, u := range b.Pieces {
		if u.Side == side && u.Kind == view.UnitPiece && u.Presence == view.Undeployed {
			b.post(u, 1, 0)
		}
	}
}
