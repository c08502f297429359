package battlefield

import (
	"triban/campaign/view"
	"triban/tui/internal/livery"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// tape is the mode in which a distance is measured, from a fixed end to a free one.
type tape struct {
	*screen
	fixed, free view.Point
	// clicked is true between the click that fixes one end and the click that places the other.
	clicked bool
}

func (s *screen) measure() {
	at := s.lens.Centre()
	if piece := s.Board.Piece(s.Studied); piece != nil && piece.Presence == view.OnBoard {
		at = piece.Pose.At
	}
	s.tape = &tape{screen: s, fixed: at, free: at}
}

// under gives the piece that stands on a point, or 0.
func (t *tape) under(at view.Point) view.PieceID {
	return t.Next(0, 1, func(p *view.Piece) bool { return p.Presence == view.OnBoard && tabletop.Covers(p, p.Pose, at, 0) })
}

func (t *tape) move(to view.Point) {
	t.free = to
	t.bringIntoSight(to)
}

func (t *tape) keys() []ui.Key {
	jump := func(step int) func() {
		return func() {
			if id := t.Next(t.under(t.free), step, func(p *view.Piece) bool { return p.Presence == view.OnBoard }); id != 0 {
				t.move(t.Board.Piece(id).Pose.At)
			}
		}
	}
	return append(ui.ArrowKeys("", "Arrows move the free end", func(right, up int) {
		t.move(t.lens.Nudge(t.free, view.Length(right)*t.stride(), view.Length(up)*t.stride()))
	}),
		ui.Key{Press: "tab", Label: "next unit", Help: "Put the free end on the next unit", Do: jump(1)},
		ui.Key{Press: "shift+tab", Do: jump(-1)},
		ui.Key{Press: "space", Label: "from here", Help: "Measure from the free end", Do: func() { t.fixed = t.free }},
		ui.Key{Press: "esc m enter", Label: "done", Help: "Put the tape away", Do: func() { t.tape = nil }})
}

func (t *tape) point(m pointer) {
	if m.turn != 0 {
		t.zoomAt(m.at, -m.turn)
		return
	}
	if t.free = m.at; m.piece != 0 {
		t.free = t.Board.Piece(m.piece).Pose.At
	}
	if t.clicked = !m.drag && !t.clicked; t.clicked {
		t.fixed = t.free
	}
}

func (t *tape) mark(p *tabletop.Picture) view.PieceID {
	p.Line(t.fixed, t.free, livery.PlainInk, tabletop.Solid)
	for _, end := range []view.Point{t.free, t.fixed} {
		if t.under(end) == 0 {
			p.Note(end, "+", livery.PlainInk)
		}
	}
	return t.under(t.free)
}

func (t *tape) strip() []text.Line {
	span := append(text.Line{text.Heading(inches(tabletop.Distance(t.fixed, t.free))), text.Dim(" from ")}, t.name(t.fixed)...)
	return []text.Line{append(append(span, text.Dim(" to ")), t.name(t.free)...), t.between(),
		{text.Dim("Arrows move the free end. With the mouse, drag, or click each end.")}}
}

func (t *tape) name(at view.Point) text.Line {
	if id := t.under(at); id != 0 {
		return text.Line{t.Badge(id), text.Plain(t.Board.Piece(id).Name)}
	}
	return text.Line{text.Plain(tabletop.GroundAt(&t.Board, at))}
}

// between gives the distance that the rules use, when each end is on a piece of the battle as it stands.
func (t *tape) between() text.Line {
	if !t.Live() {
		return nil
	}
	study, _ := t.Fight.Study(t.under(t.fixed))
	for _, other := range study.Others {
		if other.Piece == t.under(t.free) {
			return text.Line{text.Heading(other.Distance.String() + `"`), text.Plain(" between their bases; " + sighting(other) + ".")}
		}
	}
	return nil
}

func sighting(other view.Sighting) string {
	seen := "out of sight"
	if other.Seen {
		seen = "in sight"
	}
	return seen + ", from its " + string(other.Arc) + " arc"
}
