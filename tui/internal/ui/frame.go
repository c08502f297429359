package ui

import (
	"image"

	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
)

// A Frame is where a screen draws: a canvas, the theme, and the places that
// answer the mouse.
type Frame struct {
	canvas.Canvas
	Theme *Theme
	spots *[]spot
}

// Gesture is what the mouse did.
type Gesture int

// The gestures.
const (
	Click Gesture = iota
	Drag
	WheelUp
	WheelDown
)

// A Mouse is a gesture at a cell of the frame that asked for it.
type Mouse struct {
	Gesture Gesture
	X, Y    int
}

type spot struct {
	area   image.Rectangle
	answer func(Mouse)
}

// OnMouse answers the mouse anywhere in the frame. The last to ask for a cell wins.
func (f Frame) OnMouse(answer func(Mouse)) { *f.spots = append(*f.spots, spot{f.Bounds(), answer}) }

// OnClick answers a click anywhere in the frame.
func (f Frame) OnClick(do func()) {
	f.OnMouse(func(m Mouse) {
		if m.Gesture == Click {
			do()
		}
	})
}

// Part is some of the frame.
func (f Frame) Part(x, y, w, h int) Frame {
	f.Canvas = f.Canvas.Part(x, y, w, h)
	return f
}

// Row is one row of the frame.
func (f Frame) Row(y int) Frame { return f.Part(0, y, f.W, 1) }

// Inset leaves a margin on every side.
func (f Frame) Inset(x, y int) Frame { return f.Part(x, y, f.W-2*x, f.H-2*y) }

// Column is the middle of the frame, no wider than w.
func (f Frame) Column(w int) Frame { return f.Inset(max(f.W-w, 0)/2, 0) }

// Readable is the widest that a column of prose is drawn.
const Readable = 100

// Board splits off a board of so many cells, with a panel beside it and a foot below, whose first row is ruled.
func (f Frame) Board(cols, rows int) (board, panel, foot Frame) {
	top, foot := f.Above(rows)
	board, panel = top.Beside(cols)
	foot.Rule(0, "")
	foot.Write(board.W, 0, "┴", f.Theme.Line)
	return board, panel, foot
}

// Above splits the frame above row y.
func (f Frame) Above(y int) (top, bottom Frame) {
	return f.Part(0, 0, f.W, y), f.Part(0, y, f.W, f.H-y)
}

// Beside splits the frame at column x, and rules a line down that column.
func (f Frame) Beside(x int) (left, right Frame) {
	f.Part(x, 0, 1, f.H).Fill("│", f.Theme.Line)
	return f.Part(0, 0, x, f.H), f.Part(x+1, 0, f.W-x-1, f.H)
}

// Print draws spans from a cell, cut to fit, and returns the column after them.
func (f Frame) Print(x, y int, spans ...text.Span) int {
	for _, span := range text.Line(spans).Cut(f.W - x) {
		x = f.Write(x, y, span.Text, f.Theme.Style(span.Tone))
	}
	return x
}

// PrintRight ends spans at the right edge, and returns the column where they start.
func (f Frame) PrintRight(y int, spans ...text.Span) int {
	x := max(f.W-text.Line(spans).Width(), 0)
	f.Print(x, y, spans...)
	return x
}

// PrintBoth ends some spans at the right edge, and draws a line in the room that they leave.
func (f Frame) PrintBoth(y int, left text.Line, right ...text.Span) {
	f.Part(0, y, f.PrintRight(y, right...)-1, 1).Print(0, 0, left...)
}

// PrintCentre draws spans in the middle of a row.
func (f Frame) PrintCentre(y int, spans ...text.Span) {
	f.Print(max(f.W-text.Line(spans).Width(), 0)/2, y, spans...)
}

// Paragraphs wraps lines from row y down, and returns the row after them. An
// ellipsis shows that the frame was too short.
func (f Frame) Paragraphs(y int, lines ...text.Line) int {
	for _, line := range lines {
		for _, row := range line.Wrap(f.W, 0) {
			if y == f.H {
				f.Print(f.W-1, y-1, text.Dim("…"))
			}
			f.Print(0, y, row...)
			y++
		}
	}
	return y
}

// Rule draws a line across a row, with a title in it.
func (f Frame) Rule(y int, title string) {
	f.Row(y).Fill("─", f.Theme.Line)
	if title != "" {
		f.Print(1, y, text.Heading(" "+title+" "))
	}
}

// Highlight lays a look, such as the theme's Chosen, behind what is already drawn.
func (f Frame) Highlight(look canvas.Style) {
	f.Restyle(func(s canvas.Style) canvas.Style {
		if look.Bg == 0 {
			return canvas.Style{Attr: s.Attr&(canvas.Bold|canvas.Underline) | look.Attr}
		}
		s.Bg = look.Bg
		return s
	})
}

// MarkChosen shows that a cursor is on the frame. It takes the first column.
func (f Frame) MarkChosen() {
	f.Highlight(f.Theme.Chosen)
	f.Part(0, 0, 1, f.H).Fill("▌", canvas.Style{Fg: f.Theme.Style(text.AccentTone).Fg, Bg: f.Theme.Chosen.Bg})
}

// TitleBar draws a bar along the top, and returns the frame below it.
func (f Frame) TitleBar(left text.Line, right ...text.Span) Frame {
	bar, rest := f.Above(1)
	bar.Inset(1, 0).PrintBoth(0, left, right...)
	bar.Highlight(f.Theme.Bar)
	return rest
}

// box clears the frame, draws a border round it, and returns the inside.
func (f Frame) box(title string) Frame {
	f.Fill(" ", canvas.Style{})
	edge := f.Theme.Style(text.DimTone)
	f.Part(0, 0, 1, f.H).Fill("│", edge)
	f.Part(f.W-1, 0, 1, f.H).Fill("│", edge)
	for y, corners := range map[int][2]string{0: {"╭", "╮"}, f.H - 1: {"╰", "╯"}} {
		f.Row(y).Fill("─", edge)
		f.Write(0, y, corners[0], edge)
		f.Write(f.W-1, y, corners[1], edge)
	}
	if title != "" {
		f.Inset(2, 0).Print(0, 0, text.Heading(" "+title+" "))
	}
	return f.Inset(1, 1)
}

// Window draws a box in the middle of the frame with w by h cells inside it,
// or as many as fit, and returns the inside.
func (f Frame) Window(title string, w, h int) Frame {
	w, h = min(w+2, f.W), min(h+2, f.H)
	return f.Part((f.W-w)/2, (f.H-h)/2, w, h).box(title)
}
