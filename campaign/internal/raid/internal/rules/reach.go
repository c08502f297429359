package rules

import (
	"slices"

	"triban/campaign/view"
	"triban/data"
)

// A Reach is where one figure could go. It holds until the battle's next search or change.
type Reach struct {
	// Stops has the squares that it could end on, the cheapest first. The first is its own.
	Stops []view.Square

	// cost is one more than the speed points, and 0 where it cannot go.
	cost    SquareMap[uint8]
	came    SquareMap[view.Bearing]
	halt    SquareMap[bool]
	seen    []view.Square
	waiting [8][]view.Square

	piece           view.PieceID
	points, changes int
}

// Cost gives the speed points to get to a square, which may be one that it can only pass.
func (r *Reach) Cost(s view.Square) (points int, ok bool) { return int(r.cost[s]) - 1, r.cost[s] > 0 }

// Path gives the squares on the way to one in reach, both ends included.
func (r *Reach) Path(to view.Square) []view.Square {
	path := []view.Square{to}
	for ; r.cost[to] > 1; path = append(path, to) {
		to = to.Next(r.came[to].Turned(4))
	}
	slices.Reverse(path)
	return path
}

// A gait is how a figure meets the ground and other figures.
type gait struct {
	side int
	// ghost passes every figure, and wades pays nothing for water.
	flies, wades, ghost, outside bool
}

// Speed is the points that a figure has for a move. A chariot's are what its activation has left.
func (b *Battle) Speed(f *Figure) int {
	switch {
	case f.Kind == view.BeastPiece && b.Own().Boons.Wild:
		return b.Rules.WildSpeed
	case f.Kind == view.BeastPiece:
		return b.Rules.BeastSpeed
	case f.IsChariot():
		return b.chariotSpeed(f)
	}
	speed := f.Click().Speed + b.Sides[f.Side].Boons.Speed
	if load := b.Load(f); load != nil && load.Kind == data.TreasureChest {
		speed = max(speed-b.Rules.Haul, 1)
	}
	if b.Mired(f) && !f.Click().Has(data.Flying) {
		return half(speed)
	}
	return speed
}

func half(speed int) int { return (speed + 1) / 2 }

// Reach searches for where a figure other than a chariot could go with so many speed points.
func (b *Battle) Reach(f *Figure, points int) *Reach {
	r := &b.reach
	if r.piece == f.Piece && r.points == points && r.changes == b.changes {
		return r
	}
	g := gait{side: f.Side, flies: f.Click().Has(data.Flying), wades: b.Mired(f), outside: f.Kind == view.CatapultPiece}
	heeds := !g.flies && f.Kind != view.BeastPiece
	b.markFronts(f.Side, heeds)
	b.search(r, f.At, points, g)
	b.markFronts(f.Side, false)
	r.piece, r.points, r.changes = f.Piece, points, b.changes
	return r
}

// canStop reports whether a figure could end a move of so many points on a square.
func (b *Battle) canStop(f *Figure, points int, s view.Square) bool {
	return s == f.At || b.Reach(f, points).cost[s] > 0 && b.cells[s].toll > 0 && b.cells[s].piece == 0
}

func (b *Battle) markFronts(side int, on bool) {
	for _, enemy := range b.present {
		if enemy.Opposes(side) && enemy.Standing() {
			front := enemy.Front()
			for _, s := range front.Squares() {
				b.reach.halt[s] = on
			}
		}
	}
}

// search is Dijkstra's, with a ring of buckets: no step costs as much as there are buckets.
func (b *Battle) search(r *Reach, from view.Square, points int, g gait) {
	for _, s := range r.seen {
		r.cost[s] = 0
	}
	r.cost[from], r.seen, r.Stops, r.piece = 1, append(r.seen[:0], from), r.Stops[:0], 0
	r.waiting[1] = append(r.waiting[1], from)
	limit := min(points+1, Far)
	for cost := 1; cost <= limit; cost++ {
		bucket := &r.waiting[cost%len(r.waiting)]
		for _, s := range *bucket {
			c := &b.cells[s]
			if int(r.cost[s]) != cost {
				continue
			}
			if s == from || c.piece == 0 && c.toll > 0 {
				r.Stops = append(r.Stops, s)
			}
			if s == from || !r.halt[s] && c.marks&Vortex == 0 {
				b.spread(r, s, cost, limit, &g)
			}
		}
		*bucket = (*bucket)[:0]
	}
}

func (b *Battle) spread(r *Reach, s view.Square, cost, limit int, g *gait) {
	for way := range view.Bearing(8) {
		next := s.Next(way)
		known, least := int(r.cost[next]), cost+1+int(way&1)
		if least > limit || known != 0 && known <= least {
			continue
		}
		toll := b.toll(next, g)
		total := least - 1 + toll
		if toll == 0 || total > limit || known != 0 && known <= total || way&1 == 1 && !g.flies && b.cornered(s, way) {
			continue
		}
		if known == 0 {
			r.seen = append(r.seen, next)
		}
		r.cost[next], r.came[next] = uint8(total), way
		r.waiting[total%len(r.waiting)] = append(r.waiting[total%len(r.waiting)], next)
	}
}

// cornered reports whether a diagonal would cut the corner of a wall.
func (b *Battle) cornered(s view.Square, way view.Bearing) bool {
	return b.cells[s.Next(way-1)].going == view.WallGoing || b.cells[s.Next(way+1)].going == view.WallGoing
}

// toll is what a square costs to enter in a straight line, or 0 if it cannot be entered.
func (b *Battle) toll(s view.Square, g *gait) int {
	switch c := &b.cells[s]; {
	case g.flies:
		if c.going == view.WallGoing && (b.Underground || !b.onGround(s)) {
			return 0
		}
		return 1
	case c.piece != 0 && !g.ghost && (b.Figures[c.piece-1].Side != g.side || !b.Figures[c.piece-1].IsWarrior()), g.outside && c.town != 0:
		return 0
	case g.wades && c.going == view.ShallowGoing:
		return 1
	default:
		return int(c.toll)
	}
}

func (b *Battle) onGround(s view.Square) bool {
	x, y := s.Place()
	return x >= 1 && y >= 1 && y <= len(b.Ground) && x <= len(b.Ground[0])
}

// Far is the distance in Tracks of a square from which there is no way.
const Far = 250

// Tracks gives the speed points between a square and every other, on foot and with no figure
// in the way. It is kept until the ground changes, and so suits a square that is often asked for.
func (b *Battle) Tracks(to view.Square) *SquareMap[uint8] {
	if b.tracks[to] != nil {
		return b.tracks[to]
	}
	b.search(&b.reach, to, Far, gait{ghost: true})
	track := new(SquareMap[uint8])
	for s, cost := range &b.reach.cost {
		track[s] = min(cost-1, Far)
	}
	if b.tracks == nil {
		b.tracks = map[view.Square]*SquareMap[uint8]{}
	}
	b.tracks[to] = track
	return track
}
