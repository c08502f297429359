package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// A Step is a hex within a piece's reach, so many hexes away by way of From.
type Step struct {
	Hex, From Hex
	Hexes     int
}

// Pace is the hexes that a unit may go and still battle, and those that it may go at all.
func (b *Battle) Pace(u *Piece) (move, march int) {
	change := b.boon(u.Side, data.HasteEffect, u) - b.boon(1-u.Side, data.HamperEffect, u)
	return max(u.Move+change, 0), max(u.March+change, 0)
}

// Steps appends where a piece could go with an order. The first is where it stands.
func (b *Battle) Steps(steps []Step, p *Piece) []Step {
	if p.Kind != view.UnitPiece {
		return b.rides(steps, p, false)
	}
	_, march := b.Pace(p)
	return spread(steps, p, march,
		func(_, to Hex) bool { return b.Ground[to] != River && b.unitAt[to] == nil },
		func(h Hex) bool { return b.Ground[h].Slow() || b.nobles[1-p.Side][h] > 0 })
}

// rides appends where a noble could go alone. He passes through friends, and in flight takes no step towards the enemy's edge.
func (b *Battle) rides(steps []Step, p *Piece, fleeing bool) []Step {
	return spread(steps, p, b.Rules.NobleMove,
		func(from, to Hex) bool {
			u := b.unitAt[to]
			return (b.free(p.Side, to) || u != nil && u.Side == p.Side) && (!fleeing || Rank(p.Side, to) <= Rank(p.Side, from))
		},
		func(Hex) bool { return false })
}

// Refuges lists where a noble may fall back to (noble.flight). The first is where he stands.
func (b *Battle) Refuges(p *Piece) []Step { return b.rides(nil, p, true) }

func spread(steps []Step, p *Piece, most int, enters func(from, to Hex) bool, stops func(Hex) bool) []Step {
	var seen HexMap[bool]
	first := len(steps)
	steps, seen[p.At] = append(steps, Step{Hex: p.At}), true
	for i := first; i < len(steps); i++ {
		at := steps[i]
		if at.Hexes == most || i > first && stops(at.Hex) {
			continue
		}
		for _, next := range Neighbours(p.Side, at.Hex) {
			if !seen[next] && enters(at.Hex, next) {
				steps, seen[next] = append(steps, Step{next, at.Hex, at.Hexes + 1}), true
			}
		}
	}
	return steps
}

// StepTo finds a hex among steps.
func StepTo(steps []Step, h Hex) (Step, bool) {
	at := slices.IndexFunc(steps, func(s Step) bool { return s.Hex == h })
	if at < 0 {
		return Step{}, false
	}
	return steps[at], true
}

// order gives a piece one of the card's orders, and moves it.
func (b *Battle) order(p *Piece, to Hex, leaveHeirs bool) {
	w := b.Warrant(b.Sides[b.Active].Played)
	step, _ := StepTo(b.Steps(nil, p), to)
	b.Given[w.lane(p)]++
	p.Turn = Doings{Ordered: true, Moved: step.Hexes}
	if p.Kind == view.NoblePiece {
		b.ride(p, to, view.NobleOrdersRule, "moved", leaveHeirs)
		return
	}
	move, _ := b.Pace(p)
	if p.Turn.Ready = step.Hexes <= move; step.Hexes > 0 {
		b.log(view.Blow{Rule: view.UnitsRule, Outcome: "moved", Piece: p.ID, To: b.carry(p, to), Count: step.Hexes})
		b.capture(p)
	}
}

// Retreat gives the hexes by which a unit would be driven back, which may be fewer than asked.
// Of the ways that go furthest it takes the one that ends among most friends.
func (b *Battle) Retreat(u *Piece, from Hex, hexes int) []Hex {
	if hexes == 0 {
		return nil
	}
	var best []Hex
	for _, next := range Neighbours(u.Side, from) {
		if Rank(u.Side, next) >= Rank(u.Side, from) || !b.free(u.Side, next) {
			continue
		}
		way := append([]Hex{next}, b.Retreat(u, next, hexes-1)...)
		if len(way) > len(best) || len(way) == len(best) && b.Friends(u, way[len(way)-1]) > b.Friends(u, best[len(best)-1]) {
			best = way
		}
	}
	return best
}

// Friends counts the units of its side that a unit would have beside it in a hex.
func (b *Battle) Friends(u *Piece, h Hex) int {
	friends := 0
	for _, next := range Neighbours(u.Side, h) {
		if other := b.unitAt[next]; other != nil && other != u && other.Side == u.Side {
			friends++
		}
	}
	return friends
}
