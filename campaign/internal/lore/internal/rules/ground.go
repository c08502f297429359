package rules

import (
	"triban/campaign/internal/dice"
	"triban/campaign/view"
)

// Terrain is what fills a hex (lore.terrain).
type Terrain uint8

// The kinds of terrain.
const (
	Open Terrain = iota
	Wood
	Hill
	River
	Ford
)

func (t Terrain) String() string { return [...]string{"open", "wood", "hill", "river", "ford"}[t] }

// Slow terrain stops a move, and caps the dice into and out of it.
func (t Terrain) Slow() bool { return t == Wood || t == Ford }

// Ground is the terrain of the board.
type Ground = HexMap[Terrain]

// A country is so many clumps of woods and of hills, and a river so many times in six.
type country struct{ woods, hills, river int }

var countries = map[string]country{
	"plain": {3, 2, 2}, "wood": {6, 1, 2}, "forest": {8, 1, 1}, "hills": {2, 5, 1},
	"marsh": {4, 0, 6}, "mountain": {2, 8, 1}, "desert": {0, 3, 0},
}

// Lay draws the ground for a kind of country. An unknown kind is a plain.
func Lay(terrain string, seed uint64) Ground {
	c, known := countries[terrain]
	if !known {
		c = countries["plain"]
	}
	var ground Ground
	d := dice.Seed(seed).For(0, "lore.terrain")
	if d.Pick(6) < c.river {
		layRiver(&ground, &d)
	}
	for i := range c.woods + c.hills {
		kind := Wood
		if i >= c.woods {
			kind = Hill
		}
		layClump(&ground, &d, kind, i%2)
	}
	if d.Pick(2) == 0 {
		for h := Hex(1); h < mirror(h); h++ {
			ground[h], ground[mirror(h)] = ground[mirror(h)], ground[h]
		}
	}
	return ground
}

// layRiver runs along the middle row from one edge, with a ford at every third hex.
func layRiver(ground *Ground, d *dice.Dice) {
	length, ford := 4+d.Pick(4), d.Pick(3)
	for i := range length {
		h := view.HexOn(view.HexRows/2, 2*i)
		if ground[h] = River; i%3 == ford {
			ground[h] = Ford
		}
	}
}

// layClump fills up to three hexes, starting in one side's half.
func layClump(ground *Ground, d *dice.Dice, kind Terrain, side int) {
	row := 1 + d.Pick(4)
	h := view.HexOn(row, 2*d.Pick(13-row%2)+row%2)
	if side == Defender {
		h = mirror(h)
	}
	for range 1 + d.Pick(3) {
		if ground[h] == Open {
			ground[h] = kind
		}
		h = dice.One(d, Neighbours(side, h))
	}
}

// Sees reports whether a unit, were it in a hex, could see another hex (lore.units).
// A line along the edge between two hexes is blocked only by both.
func (b *Battle) Sees(u *Piece, from, to Hex) bool {
	if Distance(from, to) > longestShot {
		return false
	}
	blocks := func(o offset) bool {
		h := o.from(from)
		return b.Ground[h] == Wood || b.Ground[h] == Hill || b.unitAt[h] != nil && b.unitAt[h] != u
	}
	for _, step := range between[places[to].row-places[from].row+longestShot][places[to].x-places[from].x+2*longestShot] {
		if blocks(step[0]) && blocks(step[1]) {
			return false
		}
	}
	return true
}

// Walk is the hexes from one to another, going round rivers.
func (b *Battle) Walk(from, to Hex) int {
	if !b.river {
		return Distance(from, to)
	}
	if b.walks[to] == nil {
		walk := new(HexMap[uint8])
		for queue := append(make([]Hex, 0, view.Hexes), to); len(queue) > 0; queue = queue[1:] {
			for _, next := range Neighbours(Attacker, queue[0]) {
				if walk[next] == 0 && next != to && b.Ground[next] != River {
					walk[next], queue = walk[queue[0]]+1, append(queue, next)
				}
			}
		}
		b.walks[to] = walk
	}
	return int(b.walks[to][from])
}
