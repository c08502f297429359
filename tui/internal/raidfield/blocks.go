package raidfield

import (
	"slices"

	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A block is a part of the panel: rows under a title.
type block struct {
	title string
	rows  []row
	// spares is the rows that a long one leaves for the next.
	spares int
}

// A row is a line of the panel, which may be clicked.
type row struct {
	line, right text.Line
	click       func()
	chosen      bool
}

// wrapped makes rows of a line that may need several.
func wrapped(line text.Line, width int) []row {
	var rows []row
	for _, part := range line.Wrap(width, 0) {
		if part.Width() > 0 {
			rows = append(rows, row{line: part})
		}
	}
	return rows
}

// drawBlocks shows as many blocks as fit. One that is cut short keeps its chosen row in sight.
func drawBlocks(f ui.Frame, blocks []block) {
	for _, b := range blocks {
		if len(b.rows) == 0 {
			continue
		}
		if b.title != "" {
			if f.H < 2 {
				return
			}
			f.Rule(0, b.title)
			_, f = f.Above(1)
		}
		var room ui.Frame
		room, f = f.Above(min(len(b.rows), max(f.H-b.spares, f.H/2)))
		b.draw(room)
	}
}

func (b block) draw(f ui.Frame) {
	first := max(min(slices.IndexFunc(b.rows, func(r row) bool { return r.chosen })+2, len(b.rows))-f.H, 0)
	for y, r := range b.rows[first:min(first+f.H, len(b.rows))] {
		r.draw(f.Row(y))
	}
	if first > 0 {
		f.PrintRight(0, text.Dim("↑"))
	}
	if first+f.H < len(b.rows) {
		f.PrintRight(f.H-1, text.Dim("↓"))
	}
}

func (r row) draw(f ui.Frame) {
	end := f.W
	if len(r.right) > 0 {
		end = f.Part(0, 0, f.W-1, 1).PrintRight(0, r.right...) - 1
	}
	f.Part(0, 0, end, 1).Print(1, 0, r.line...)
	if r.click != nil {
		f.OnClick(r.click)
	}
	if r.chosen {
		f.MarkChosen()
	}
}

// items makes a page's paragraphs of some blocks.
func items(blocks ...block) []ui.Item {
	var list []ui.Item
	for _, b := range blocks {
		if len(b.rows) > 0 && b.title != "" {
			if len(list) > 0 {
				list = append(list, ui.Item{})
			}
			list = append(list, ui.Title(b.title))
		}
		for _, r := range b.rows {
			list = append(list, ui.Item{Line: r.line, Right: r.right, Hang: 2})
		}
	}
	return list
}
