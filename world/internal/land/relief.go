package land

import (
	"slices"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// The heights at which hills and mountains begin.
const hillFoot, mountainFoot = 50, 70

// raiseGround lifts the land from its coasts, and folds it into ranges.
func (l *land) raiseGround() {
	luck := l.luck("relief")
	breadth := (l.pitch*2/5 + l.W/50) * grid.Step
	fromCrest := l.traceRanges(luck)
	rolling, crags := l.noise(luck, l.pitch*3/2+l.W/20, 4, 58), l.noise(luck, l.pitch/2, 3, 60)
	l.relief = make([]int, l.Len())
	for _, at := range l.dry {
		fold := max(0, one-max(0, fromCrest[at]*one/breadth+crags[at]/3-rolling[at]/3))
		fold = fold * fold / one * (one + one/4 - grid.Abs(crags[at])) / one
		rise := grid.Sqrt(l.inland[at] * one / l.W * 160)
		shelf := one/3 + ease(l.inland[at]*3*one/(l.pitch*grid.Step))*2/3
		l.relief[at] = max(1, rise+(fold+rolling[at]*2/5+one/4)*shelf/one)
	}
	l.setHeights(luck.between(6, 10), luck.between(12, 17))
	l.Sound(l.pitch * 5 / 6)
}

// traceRanges tells how far each pixel is from the crest of a range.
func (l *land) traceRanges(luck *luck) []int {
	var traced []int
	grain := luck.bearing()
	for range luck.between(1, 3) + grid.Sqrt(len(l.Areas))/3 {
		start, heading := l.rangeStart(luck, traced), grain+bearing(luck.between(-3, 3))
		length := (l.pitch + l.W/12) * luck.between(50, 130) / 100
		traced = slices.Concat(traced, l.traceCrest(luck, start, heading, length), l.traceCrest(luck, start, heading+8, length))
	}
	crest := make([]bool, l.Len())
	for _, at := range traced {
		crest[at] = true
	}
	return l.Distance(func(at int) bool { return crest[at] })
}

// rangeStart looks for a place away from the sea and from other ranges.
func (l *land) rangeStart(luck *luck, crests []int) int {
	best, bestRoom := 0, -1
	for range 10 {
		at := l.dry[luck.below(len(l.dry))]
		room := 3 * l.inland[at] / grid.Step
		for _, crest := range crests {
			room = min(room, grid.Sqrt(l.SquareDistance(at, crest)))
		}
		if room > bestRoom {
			best, bestRoom = at, room
		}
	}
	return best
}

// traceCrest wanders along a heading for so many pixels, or to the sea.
func (l *land) traceCrest(luck *luck, start int, heading bearing, length int) (crest []int) {
	x, y := l.XY(start)
	x, y = x*one, y*one
	curve := bearing(luck.sign())
	var dx, dy int
	for step := range length {
		at := l.Index(x/one, y/one)
		if !l.Contains(x/one, y/one) || l.IsWater(at) {
			break
		}
		crest = append(crest, at)
		if step%(l.pitch/4) == 0 {
			dx, dy = (heading + curve*bearing(3*step/length) + bearing(luck.between(-2, 2))).times(one)
		}
		x, y = x+dx, y+dy
	}
	return crest
}

// setHeights scales the relief so that the given shares of the land are
// mountains and hills.
func (l *land) setHeights(mountains, hills int) {
	relief := func(at int) int { return l.relief[at] }
	hill := topShare(l.dry, mountains+hills, relief)
	mountain := max(hill+1, topShare(l.dry, mountains, relief))
	summit := max(mountain+1, topShare(l.dry, 0, relief))
	for _, at := range l.dry {
		var height int
		switch relief := relief(at); {
		case relief < hill:
			height = chart.Shore + (hillFoot-chart.Shore)*relief/hill*relief/hill
		case relief < mountain:
			height = hillFoot + (mountainFoot-hillFoot)*(relief-hill)/(mountain-hill)
		default:
			height = mountainFoot + (chart.Summit-mountainFoot)*(relief-mountain)/(summit-mountain)
		}
		l.Pixels[at].Height = uint8(height)
	}
}

func (l *land) height(at int) int { return int(l.Pixels[at].Height) }
