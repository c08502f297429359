package land

import "triban/world/internal/grid"

// An outline is drawn on a square that runs from -one to one both ways, and is
// then stretched over the frame. Noise roughens it, and the sea rises until
// landShare is left.
type outline []stroke

// stroke raises or sinks the ground along a line.
type stroke struct {
	from, to    spot
	reach, lift int
}

type spot struct{ x, y int }

func towards(b bearing, distance int) spot {
	x, y := b.times(distance)
	return spot{x, y}
}

// plans are the broad kinds of land.
var plans = []func(*luck) outline{continent, inlandSea, twoLands, isthmus, greatGulf, peninsulas, isles}

func drawOutline(luck *luck, areas int) outline {
	o := plans[luck.below(len(plans))](luck)
	side := luck.bearing()
	for range 1 + min(3, areas/60) {
		side += bearing(luck.between(3, 6))
		o = append(o, bay(luck, side, luck.between(600, 800)))
	}
	return o
}

// bay cuts in from one side, to the given distance from the middle.
func bay(luck *luck, side bearing, head int) stroke {
	return stroke{towards(side, 1400), towards(side+bearing(luck.between(-1, 1)), head), luck.between(170, 280), -900}
}

func continent(luck *luck) outline {
	side := luck.bearing()
	return outline{{towards(side, 700), towards(side+bearing(luck.between(6, 10)), 700), 600, 350}}
}

func inlandSea(luck *luck) outline {
	side := luck.bearing()
	middle := towards(luck.bearing(), 100)
	return outline{
		{middle, towards(side+bearing(luck.between(6, 10)), 330), luck.between(340, 420), -1700},
		{middle, towards(side, 1400), 160, -1700},
	}
}

func twoLands(luck *luck) outline {
	side := bearing(luck.between(2, 6))
	bend := towards(luck.bearing(), luck.between(100, 350))
	return outline{{towards(side, 1500), bend, 170, -1800}, {bend, towards(side+bearing(luck.between(7, 9)), 1500), 170, -1800}}
}

func isthmus(luck *luck) outline {
	side := bearing(luck.between(2, 6))
	return outline{
		{towards(side, 1400), towards(side, 380), 400, -1400},
		{towards(side+bearing(luck.between(7, 9)), 1400), towards(side+8, 380), 400, -1400},
	}
}

func greatGulf(luck *luck) outline {
	side := luck.bearing()
	return outline{{towards(side, 1400), towards(side+bearing(2*luck.sign()), 200), luck.between(400, 520), -1400}}
}

func peninsulas(luck *luck) outline {
	var o outline
	side := luck.bearing()
	for range 3 {
		side += bearing(luck.between(3, 5))
		o = append(o, stroke{towards(side, 1400), towards(side+bearing(luck.sign()), luck.between(330, 500)), 270, -1300})
	}
	return o
}

func isles(luck *luck) outline {
	var o outline
	side, meeting := luck.bearing(), towards(luck.bearing(), luck.between(100, 300))
	for range 3 {
		side += bearing(luck.between(4, 6))
		o = append(o, stroke{meeting, towards(side, 1600), 150, -1800})
	}
	return o
}

// height is a low dome, with the highest and the deepest of the strokes that reach the spot.
func (o outline) height(p spot) int {
	raised, sunk := 0, 0
	for _, s := range o {
		lift := s.at(p)
		raised, sunk = max(raised, lift), min(sunk, lift)
	}
	return raised + sunk - (p.x*p.x+p.y*p.y)/one*3/4
}

func (s stroke) at(p spot) int {
	dx, dy, px, py := s.to.x-s.from.x, s.to.y-s.from.y, p.x-s.from.x, p.y-s.from.y
	along := min(max((px*dx+py*dy)/max(1, (dx*dx+dy*dy)/one), 0), one)
	px, py = px-dx*along/one, py-dy*along/one
	if px*px+py*py >= s.reach*s.reach {
		return 0
	}
	return s.lift * ease(one-grid.Sqrt(px*px+py*py)*one/s.reach) / one
}
