package land

// noise returns smooth random hills and hollows, mostly within ±one/2. The
// widest are so many pixels across. Each finer layer has half the width of the
// one before, and roughness hundredths of its height.
func (l *land) noise(luck *luck, widest, finest, roughness int) []int {
	field := make([]int, l.Len())
	for width, height := max(widest, finest), one; width >= finest; width, height = width/2, height*roughness/100 {
		l.addLayer(field, luck, width, height)
	}
	return field
}

// addLayer adds one layer of gradient noise.
func (l *land) addLayer(field []int, luck *luck, width, height int) {
	left, top := luck.below(width), luck.below(width)
	columns, rows := (l.W+left)/width+2, (l.H+top)/width+2
	slopes := make([]slope, columns*rows)
	for i := range slopes {
		slopes[i].x, slopes[i].y = luck.bearing().times(one)
	}
	across, posts := offsets(l.W, left, width), make([]post, columns)
	for y, v := range offsets(l.H, top, width) {
		above, below, row := slopes[v.cell*columns:], slopes[(v.cell+1)*columns:], field[y*l.W:][:len(across)]
		for i := range posts {
			posts[i].level = blend(above[i].y*v.part>>10, below[i].y*(v.part-one)>>10, v.eased) * height >> 10
			posts[i].slope = blend(above[i].x, below[i].x, v.eased) * height >> 10
		}
		for x, u := range across {
			west, east := posts[u.cell], posts[u.cell+1]
			row[x] += blend(west.level+west.slope*u.part>>10, east.level+east.slope*(u.part-one)>>10, u.eased)
		}
	}
}

type slope struct{ x, y int }

// post is a layer where one row of pixels crosses a line of its lattice.
type post struct{ level, slope int }

// offset places a row or column of pixels within the lattice of a layer.
type offset struct{ cell, part, eased int }

func offsets(pixels, shift, width int) []offset {
	all := make([]offset, pixels)
	for i := range all {
		part := (i + shift) % width * one / width
		all[i] = offset{(i + shift) / width, part, ease(part)}
	}
	return all
}

func blend(from, to, part int) int { return from + (to-from)*part>>10 }

// ease rises from 0 to one as its argument does, gently at both ends.
func ease(part int) int {
	part = min(max(part, 0), one)
	return part * part >> 10 * (3*one - 2*part) >> 10
}

// topShare returns the score that about percent of the given pixels exceed.
func topShare(pixels []int, percent int, score func(at int) int) int {
	low, high := 0, 0
	for _, at := range pixels {
		s := score(at)
		low, high = min(low, s), max(high, s)
	}
	counts := make([]int32, high-low+1)
	for _, at := range pixels {
		counts[score(at)-low]++
	}
	level := high
	for wanted := len(pixels) * percent / 100; wanted > 0 && level > low; level-- {
		wanted -= int(counts[level-low])
	}
	return level
}
