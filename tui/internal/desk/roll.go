package desk

import (
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A depth is how much the panel tells of each character or stack.
type depth int

const (
	oneRow depth = iota
	twoRows
	wholeTask
	withTalent
)

// A roll is those who take orders: a realm's characters, or a faction's stacks.
type roll struct {
	size, chosen int
	rows         func(index int, depth depth) []text.Line
	order        func(index int) func()
}

// entries gives the rows of each, at the greatest depth that fits.
func (r roll) entries(height int) [][]text.Line {
	for depth := withTalent; ; depth-- {
		entries, total := make([][]text.Line, r.size), 0
		for i := range entries {
			entries[i] = r.rows(i, depth)
			total += len(entries[i])
		}
		if total <= height || depth == oneRow {
			return entries
		}
	}
}

// draw keeps the chosen one in sight, and returns the rows that it took.
func (r roll) draw(f ui.Frame) (y int) {
	entries := r.entries(f.H)
	for i := max(r.chosen-f.H+1, 0); i < len(entries) && y < f.H; i++ {
		entry := f.Part(0, y, f.W, len(entries[i]))
		for _, row := range entries[i] {
			f.Print(1, y, row...)
			y++
		}
		if i == r.chosen {
			entry.MarkChosen()
		}
		entry.OnClick(r.order(i))
	}
	return y
}
