package grid

// Distance tells how far each pixel is from the nearest chosen one, in units of
// which Step make a pixel. If none is chosen, all are further than the grid is wide.
func (g Grid) Distance(chosen func(at int) bool) []int {
	far := make([]int, g.Len())
	for at := range far {
		if !chosen(at) {
			far[at] = (g.W + g.H) * Step
		}
	}
	g.sweep(far, 0, 1)
	g.sweep(far, len(far)-1, -1)
	return far
}

// sweep carries distances forwards or backwards through the rows.
func (g Grid) sweep(far []int, at, way int) {
	for row := range g.H {
		beside := Wall - Step
		for column := range g.W {
			d := min(far[at], beside+Step)
			if above := at - way*g.W; row > 0 && d > 0 {
				d = min(d, far[above]+Step)
				if column > 0 {
					d = min(d, far[above-way]+diagonal)
				}
				if column < g.W-1 {
					d = min(d, far[above+way]+diagonal)
				}
			}
			far[at], beside = d, d
			at += way
		}
	}
}
