package land

import (
	"slices"

	"triban/world/internal/chart"
	"triban/world/internal/grid"
)

// setClimate makes the north (or, in one world of four, the south) cold, and
// the lee of the ranges dry.
func (l *land) setClimate() {
	luck := l.luck("climate")
	middle, span := luck.between(44, 62), min(80, 50+len(l.Areas)/4)
	if luck.below(4) == 0 {
		span = -span
	}
	weather := l.noise(luck, l.pitch*2+l.W/16, 4, 60)
	shadow := l.rainShadow(luck.sign())
	l.warmth, l.damp = make([]int, l.Len()), make([]int, l.Len())
	for _, at := range l.dry {
		_, y := l.XY(at)
		latitude := middle + span*(2*y-l.H)/(2*l.H)
		l.warmth[at] = min(100, max(0, latitude-(l.height(at)-30)/4))
		l.damp[at] = weather[at] - shadow[at] - (latitude-middle)*9
	}
}

// rainShadow follows the wind along each row. High ground wrings it dry, and the sea wets it again.
func (l *land) rainShadow(wind int) []int {
	shadow := make([]int, l.Len())
	for i := 1; i < l.W; i++ {
		x := i
		if wind < 0 {
			x = l.W - 1 - i
		}
		for y := 1; y < l.H-1; y++ {
			at := l.Index(x, y)
			upwind := (shadow[at-wind-l.W] + shadow[at-wind] + shadow[at-wind+l.W]) / 3
			if l.IsWater(at) {
				shadow[at] = upwind * 9 / 10
			} else {
				shadow[at] = max(upwind-upwind/(2*l.pitch), (l.height(at)-hillFoot)*10)
			}
		}
	}
	return shadow
}

// coverGround gives each kind of ground its share of the land, on the pixels that suit it best.
func (l *land) coverGround() {
	luck := l.luck("cover")
	for _, at := range l.dry {
		if l.height(at) >= mountainFoot {
			l.Pixels[at].Terrain = chart.Mountain
		} else if l.height(at) >= hillFoot {
			l.Pixels[at].Terrain = chart.Hills
		}
	}
	fromRiver := l.Distance(func(at int) bool { return l.Pixels[at].River })
	patchy := l.noise(luck, l.pitch, 4, 55)
	l.cover(chart.Desert, luck.between(4, 17), func(at int) int {
		return l.warmth[at]*8 - l.damp[at] + min(fromRiver[at], 4*grid.Step)*15
	})
	l.cover(chart.Marsh, luck.between(4, 8), func(at int) int {
		return l.damp[at]/2 - l.height(at)*22 - min(fromRiver[at]*100/l.pitch, 400) - patchy[at]/2
	})
	l.cover(chart.Forest, luck.between(15, 24), func(at int) int { return l.damp[at] + l.height(at)*8 })
	l.cover(chart.Wood, luck.between(26, 34), func(at int) int { return l.damp[at] + patchy[at] })
}

// cover turns a share of what is still plain into another terrain.
func (l *land) cover(terrain chart.Terrain, percent int, suits func(at int) int) {
	plain := func(at int) bool { return l.Pixels[at].Terrain == chart.Plain }
	level := topShare(slices.DeleteFunc(thin(l.dry, l.Len()/12), func(at int) bool { return !plain(at) }), percent, suits)
	for _, at := range l.dry {
		if plain(at) && suits(at) > level {
			l.Pixels[at].Terrain = terrain
		}
	}
}
