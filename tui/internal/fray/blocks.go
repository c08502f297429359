package fray

import (
	"slices"

	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A Block is a part of the panel: rows under a title.
type Block struct {
	// Title heads it, and Heads ends that row with the names of its columns.
	Title, Heads string
	Rows         []Row
	// Spares is the rows that a long one leaves for the next.
	Spares int
}

// A Row is a line of the panel, which may be clicked.
type Row struct {
	Line, Right text.Line
	Click       func()
	Chosen      bool
}

// Wrapped makes rows of a line that may need several.
func Wrapped(line text.Line, width int) []Row {
	var rows []Row
	for _, part := range line.Wrap(width, 0) {
		if part.Width() > 0 {
			rows = append(rows, Row{Line: part})
		}
	}
	return rows
}

// Clickable makes rows of a line that answers a click, those after the first indented.
func Clickable(line text.Line, width int, chosen bool, click func()) (rows []Row) {
	for _, part := range line.Wrap(width, 2) {
		rows = append(rows, Row{Line: part, Click: click, Chosen: chosen})
	}
	return rows
}

// DrawBlocks shows as many blocks as fit, and returns the room below them. One that is cut short keeps its chosen row in sight.
func DrawBlocks(f ui.Frame, blocks []Block) (rest ui.Frame) {
	for _, b := range blocks {
		if len(b.Rows) == 0 && b.Heads == "" {
			continue
		}
		if b.Title != "" {
			if f.H <= min(len(b.Rows), 1) {
				break
			}
			f.Rule(0, b.Title)
			if b.Heads != "" {
				f.PrintRight(0, text.Dim(" "+b.Heads+" "))
			}
			_, f = f.Above(1)
		}
		var room ui.Frame
		room, f = f.Above(min(len(b.Rows), max(f.H-b.Spares, f.H/2)))
		b.draw(room)
	}
	return f
}

func (b Block) draw(f ui.Frame) {
	first := max(min(slices.IndexFunc(b.Rows, func(r Row) bool { return r.Chosen })+2, len(b.Rows))-f.H, 0)
	for y, r := range b.Rows[first:min(first+f.H, len(b.Rows))] {
		r.draw(f.Row(y))
	}
	if first > 0 {
		f.PrintRight(0, text.Dim("↑"))
	}
	if first+f.H < len(b.Rows) {
		f.PrintRight(f.H-1, text.Dim("↓"))
	}
}

func (r Row) draw(f ui.Frame) {
	end := f.W - 1
	if len(r.Right) > 0 {
		end = f.Part(0, 0, f.W-1, 1).PrintRight(0, r.Right...) - 1
	}
	f.Part(0, 0, end, 1).Print(1, 0, r.Line...)
	if r.Click != nil {
		f.OnClick(r.Click)
	}
	if r.Chosen {
		f.MarkChosen()
	}
}

// Items makes a page's paragraphs of some blocks.
func Items(blocks ...Block) []ui.Item {
	var list []ui.Item
	for _, b := range blocks {
		if len(b.Rows) > 0 && b.Title != "" {
			if len(list) > 0 {
				list = append(list, ui.Item{})
			}
			list = append(list, ui.Title(b.Title))
		}
		for _, r := range b.Rows {
			list = append(list, ui.Item{Line: r.Line, Right: r.Right, Hang: 2})
		}
	}
	return list
}
