package battlefield

import (
	"cmp"
	"image"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/ui"
)

func (s *screen) Keys() []ui.Key {
	leave := []ui.Key{s.LeaveKey()}
	if s.hexed() {
		return slices.Concat(s.mode.keys(), s.hexKeys(), leave)
	}
	keys := []ui.Key{
		{Press: "+ =", Label: "zoom", Help: "Zoom in; - zooms out", Do: func() { s.zoomAt(s.focus(), 1) }},
		{Press: "- _", Do: func() { s.zoomAt(s.focus(), -1) }},
		{Press: "0", Help: "Let the view keep both armies in sight again", Do: func() { s.steady, s.framed = false, framing{} }},
		{Press: "v", Help: "See the table from the other side", Do: func() { s.camera.Turned = !s.camera.Turned }},
		{Press: "L", Help: "The legend of the board", Do: func() { s.App.Open(s.Legend(fieldSigns)) }},
	}
	if s.tape == nil {
		keys = slices.Concat([]ui.Key{{Press: "m", Label: "measure", Help: "Measure a distance", Do: s.measure}}, s.LookKeys(s.openDetails), keys)
	}
	return slices.Concat(s.doing().keys(), keys, ui.ArrowKeys("shift+", "Shift and an arrow move the view", s.pan), leave)
}

// focus is the point that matters most: the tape's end, where an order leads, or the piece in hand.
func (s *screen) focus() view.Point {
	o, ordering := s.mode.(*order)
	switch piece := s.Board.Piece(cmp.Or(s.Studied, s.Board.Current)); {
	case s.tape != nil:
		return s.tape.free
	case ordering && s.Studied == o.actor:
		return o.end().At
	case piece != nil:
		return piece.Pose.At
	}
	return s.lens.Centre()
}

func (s *screen) zoomAt(at view.Point, by int) {
	s.steady = true
	s.camera.Zoom, s.camera.Centre = min(max(s.camera.Zoom+by, 0), tabletop.Closest), at
}

func (s *screen) pan(right, up int) {
	step := 8 * s.lens.Across()
	s.camera.Centre = s.lens.Nudge(s.lens.Centre(), view.Length(right)*step, view.Length(up)*step)
}

// A pointer is what the mouse did on the board.
type pointer struct {
	at    view.Point
	piece view.PieceID
	// turn is the wheel: 1 for down and -1 for up. again is a click where the last click or drag was.
	turn        int
	drag, again bool
}

// A touch is where the mouse last was, and in what mode.
type touch struct {
	cell image.Point
	mode mode
}

func (s *screen) answer(picture *tabletop.Picture, m ui.Mouse) {
	now := touch{image.Pt(m.X, m.Y), s.doing()}
	p := pointer{at: s.lens.Nudge(s.lens.Point(m.X, m.Y), 0, 0), piece: picture.PieceAt(m.X, m.Y), drag: m.Gesture == ui.Drag, again: now == s.touched}
	switch m.Gesture {
	case ui.WheelUp:
		p.turn = -1
	case ui.WheelDown:
		p.turn = 1
	default:
		s.touched = now
	}
	s.doing().point(p)
}

// browse is the mouse where no order is being given: a click studies a piece, or moves the view.
func (s *screen) browse(m pointer) {
	switch {
	case m.turn != 0:
		s.zoomAt(m.at, -m.turn)
	case m.drag:
	case m.piece == 0 && s.Studied == 0:
		s.camera.Centre = m.at
	default:
		s.Examine(m.piece)
	}
}
