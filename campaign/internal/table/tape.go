package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
)

// A tape turns lengths on a board into the player's measure.
type tape struct {
	// tenths is one of that measure, in tenths of a millimetre.
	tenths     int
	mark, name string
}

const tenthsInInch = 254

func tapeOf(kit view.Kit) tape {
	switch kit.Measure {
	case view.Centimetres:
		return tape{100, " cm", "centimetres"}
	case view.BaseWidths:
		return tape{10 * cmp.Or(kit.Base, usualBase), " BW", "base widths"}
	}
	return tape{tenthsInInch, `"`, "inches"}
}

// nearest divides, and rounds a half up.
func nearest(n, by int) int { return (2*n + by) / (2 * by) }

func (t tape) length(n int) view.Length {
	return view.Length(nearest(n*t.tenths*int(view.Inch), tenthsInInch))
}

func (t tape) count(l view.Length) int {
	return nearest(int(l)*tenthsInInch, t.tenths*int(view.Inch))
}

func (t tape) say(l view.Length) string { return strconv.Itoa(t.count(l)) + t.mark }

func (t tape) size(width, depth view.Length) string {
	return fmt.Sprintf("%d × %d%s", max(t.count(width), 1), max(t.count(depth), 1), t.mark)
}

// gauge picks a round step that marks a side a dozen times at most.
func (t tape) gauge(side view.Length) view.Gauge {
	steps := []int{1, 2, 5, 10, 20, 30, 50, 100}
	if t.tenths == tenthsInInch {
		steps = []int{3, 6, 12, 24}
	}
	step := steps[slices.IndexFunc(steps, func(step int) bool { return t.count(side) <= 12*step || step == slices.Max(steps) })]
	return view.Gauge{Step: step, Every: t.length(step), Name: t.name}
}

func (t tape) least() int {
	n := t.count(leastSide)
	if t.length(n) < leastSide {
		n++
	}
	return n
}
