package home

import (
	"triban/tui/internal/canvas"
	"triban/tui/internal/ui"
)

var banner = [...]string{
	"#...#...#..............................................",
	"#..###..#..#######.######..###.######....###...##...##.",
	"##.###.##..#..#..#..#....#..#...#....#..#...#...##...#.",
	"#########.....#.....#....#..#...#....#..#...#...#.#..#.",
	"##.###.##.....#.....#####...#...#####...#####...#.#..#.",
	"#########.....#.....#..#....#...#....#..#...#...#..#.#.",
	"..............#.....#...#...#...#....#..#...#...#...##.",
	"#########....###...###..##.###.######..###.###.###...#.",
}

const bannerRows, bannerColumns = len(banner) / 2, 55

// drawBanner draws the crown and the name along the top, in gold that darkens downwards.
func drawBanner(f ui.Frame, scale int) {
	w := bannerColumns * scale
	if w > f.W {
		scale, w = 1, bannerColumns
	}
	top, bottom := f.Theme.Pick(0xf7d980, 0xc58a1b, 3), f.Theme.Pick(0xc9822b, 0x7a4300, 3)
	f.Part((f.W-w)/2, 0, w, bannerRows*scale).Paint(func(x, y int) canvas.Colour {
		if banner[y/scale][x/scale] != '#' {
			return 0
		}
		return max(top.Mix(bottom, 100*y/(len(banner)*scale)), canvas.Basic(3))
	})
}
