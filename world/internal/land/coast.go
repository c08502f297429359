package land

import (
	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// margin is the sea, in pixels, that always lies between land and frame.
const margin = 2

// drawCoasts parts land from water. For now all land is plain.
func (l *land) drawCoasts() {
	luck := l.luck("coasts")
	ground := l.roughOutline(luck)
	all := l.Field(l.Index)
	seaLevel := func() int { return topShare(all, landShare, func(at int) int { return ground[at] }) }
	l.raiseIslands(luck, ground, seaLevel())
	sea := seaLevel()
	for at, height := range ground {
		if x, y := l.XY(at); height > sea && l.fromFrame(x, y) >= margin {
			l.Pixels[at].Terrain = chart.Plain
		}
	}
	l.turnSpecks(chart.Water, chart.Plain, l.pitch*l.pitch/12)
	l.turnSpecks(chart.Plain, chart.Water, 14)
	l.dry = all[:0]
	for at := range l.Pixels {
		if !l.IsWater(at) {
			l.dry = append(l.dry, at)
		}
	}
	l.inland = l.Distance(l.IsWater)
}

func (l *land) fromFrame(x, y int) int { return min(x, y, l.W-1-x, l.H-1-y) }

// roughOutline bends an outline, roughens it and sinks it towards the frame.
func (l *land) roughOutline(luck *luck) []int {
	o := drawOutline(luck, len(l.Areas))
	bendX, bendY := l.noise(luck, l.W/3, l.W/26, 55), l.noise(luck, l.W/3, l.W/26, 55)
	rough := l.noise(luck, l.W/4, 4, 64)
	capes := l.noise(luck, l.W/6, l.W/50, 60)
	return l.Field(func(x, y int) int {
		at := l.Index(x, y)
		p := spot{(2*x-l.W)*one/l.W + bendX[at]*2/5, (2*y-l.H)*one/l.H + bendY[at]/2}
		return o.height(p) + rough[at]*3/4 - l.brink(x, y, capes[at])
	})
}

// brink grows steeply towards the frame. It sets in sooner where cape is low, so that no coast runs straight.
func (l *land) brink(x, y, cape int) int {
	width := l.H / 7 * max(one/3, one-2*cape) / one
	near := max(0, one-l.fromFrame(x, y)*one/width)
	return near * near / one
}

// raiseIslands puts a few islands offshore, with a sound round each.
func (l *land) raiseIslands(luck *luck, ground []int, sea int) {
	room := l.Distance(func(at int) bool { return ground[at] > sea })
	rough := l.noise(luck, l.pitch*2/3+l.H/30, 4, 65)
	for range luck.between(1, min(2, len(l.Areas)/6)) + min(6, len(l.Areas)/50) {
		radius := min(l.H/9, l.pitch*luck.between(35, 60)/100+l.H*luck.between(1, 1+min(7, len(l.Areas)/40))/100)
		cx, cy := l.openSea(luck, room, radius)
		stretch := luck.bearing()
		for y := max(0, cy-3*radius); y < min(l.H, cy+3*radius); y++ {
			for x := max(0, cx-3*radius); x < min(l.W, cx+3*radius); x++ {
				at := l.Index(x, y)
				out := oval(x-cx, y-cy, stretch)*one/(16*radius) + rough[at]
				island := sea + (one-out)/2 - l.brink(x, y, rough[at])/2
				ground[at] = blend(island, ground[at], ease((out-one*5/4)*3/2))
				room[at] = min(room[at], max(0, out-one)*radius*grid.Step/one)
			}
		}
	}
}

// oval is a distance in sixteenths of a pixel, counted short along a bearing.
func oval(dx, dy int, long bearing) int {
	ux, uy := long.times(16)
	along, across := (dx*ux+dy*uy)*4/5, (dx*uy-dy*ux)*5/4
	return grid.Sqrt(along*along + across*across)
}

// openSea looks for a place where an island would lie just clear of other land.
func (l *land) openSea(luck *luck, room []int, radius int) (x, y int) {
	best, inset, offing := -grid.Wall, radius*5/4+margin, (radius*3/2+l.pitch/4)*grid.Step
	for range 120 {
		tryX, tryY := luck.between(inset, l.W-1-inset), luck.between(inset, l.H-1-inset)
		if fit := -grid.Abs(room[l.Index(tryX, tryY)] - offing); fit > best {
			best, x, y = fit, tryX, tryY
		}
	}
	return x, y
}

// turnSpecks changes the patches of one terrain that are smaller than least.
func (l *land) turnSpecks(from, to chart.Terrain, least int) {
	for _, patch := range l.patchesOf(from) {
		if len(patch) < least {
			for _, at := range patch {
				l.Pixels[at].Terrain = to
			}
		}
	}
}

func (l *land) patchesOf(terrain chart.Terrain) [][]int {
	return l.Patches(func(at int) int { return -grid.Abs(int(l.Pixels[at].Terrain) - int(terrain)) })
}
