package battlefield

import (
	"cmp"
	"image"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (s *screen) Keys() []ui.Key {
	leave := []ui.Key{s.LeaveKey()}
	if s.hexed() {
		return slices.Concat(s.mode.keys(), s.hexKeys(), leave)
	}
	keys := []ui.Key{
		{Press: "m", Label: "measure", Help: "Measure a distance", Do: s.measure},
		{Press: "i", Label: "details", Help: "All that is known of the unit in the panel", Do: s.openDetails},
		{Press: "l", Label: "log", Help: "Every blow so far, with its dice", Do: s.openAccount},
		{Press: "+ =", Label: "zoom", Help: "Zoom in; - zooms out", Do: func() { s.zoomAt(s.focus(), 1) }},
		{Press: "- _", Do: func() { s.zoomAt(s.focus(), -1) }},
		{Press: "0", Help: "Let the view keep both armies in sight again", Do: func() { s.steady, s.framed = false, framing{} }},
		{Press: "v", Help: "See the table from the other side", Do: func() { s.camera.Turned = !s.camera.Turned }},
		{Press: "L", Help: "The legend of the board", Do: s.openLegend},
	}
	if s.tape != nil {
		keys = keys[3:]
	}
	return slices.Concat(s.doing().keys(), keys, ui.ArrowKeys("shift+", "Shift and an arrow move the view", s.pan), leave)
}

// studyKeys move the panel through the pieces, where no order is being given.
func (s *screen) studyKeys() []ui.Key {
	every := func(*view.Piece) bool { return true }
	keys := []ui.Key{
		{Press: "tab e", Help: "Study the next unit", Do: func() { s.examineNext(1, every) }},
		{Press: "shift+tab", Do: func() { s.examineNext(-1, every) }},
	}
	if s.studied != 0 {
		keys = append(keys, ui.Key{Press: "esc", Help: "Stop studying the unit", Do: func() { s.examine(0) }})
	}
	return keys
}

// focus is the point that matters most: the tape's end, where an order leads, or the piece in hand.
func (s *screen) focus() view.Point {
	o, ordering := s.mode.(*order)
	switch piece := s.board.Piece(cmp.Or(s.studied, s.board.Current)); {
	case s.tape != nil:
		return s.tape.free
	case ordering && s.studied == o.actor:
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
	case m.piece == 0 && s.studied == 0:
		s.camera.Centre = m.at
	default:
		s.examine(m.piece)
	}
}

func (s *screen) openLegend() {
	menu := ui.NewMenu(s.App, "The legend", ui.Words(text.Plain(s.board.Aim)), ui.Item{})
	for _, sign := range [][2]string{
		{"A a", "The attacker's units have capitals, and the defender's small letters."},
		{"★ ☆", "The attacker's commander, and the defender's."},
		{"B↑3!", "A unit, the way it faces, its damage, and ! if it wavers."},
		{"42%", "The chance of routing that target."},
		{"+3", "Damage taken in the turn shown."},
		{"×", "Where a unit was routed."},
		{"⚑", "Ground that is worth points, in the colour of its holder."},
	} {
		menu.Add(ui.Item{Line: text.Line{text.Heading(text.Pad(sign[0], 6)), text.Plain(sign[1])}, Hang: 6})
	}
	menu.Add(ui.Item{}, ui.Words(text.Plain("Lines from a unit's corners part its four arcs. The fans before it are the reach of its charge and of its shot, "+
		"and the one that counts in this phase is shaded.")), ui.Item{}, ui.Words(tabletop.Legend(s.board)...))
	s.App.Open(menu)
}
