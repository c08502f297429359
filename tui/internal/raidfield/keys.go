package raidfield

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/squares"
	"triban/tui/internal/ui"
)

func (s *screen) Keys() []ui.Key {
	return slices.Concat(s.mode.keys(), []ui.Key{
		{Press: "z", Label: "whole", Help: "See the whole ground, or come back", Do: s.toggleWhole},
		{Press: "+ =", Help: "Zoom in; - zooms out", Do: func() { s.zoomBy(1) }},
		{Press: "- _", Do: func() { s.zoomBy(-1) }},
		{Press: "t", Help: "Show a figure's lines of fire, or its reach", Do: func() { s.firing = !s.firing }},
		{Press: "i", Label: "details", Help: "All that is known of the figure in the panel", Do: s.openDetails},
		{Press: "S", Label: "sides", Help: "Each side's gold, figures and settlements, and the rare pieces", Do: s.openSides},
		{Press: "l", Label: "log", Help: "Every blow so far, with its dice", Do: s.openAccount},
		{Press: "L", Label: "legend", Help: "The legend of the board and the dials", Do: s.openLegend},
	}, ui.ArrowKeys("shift+", "Shift and an arrow move the view", s.pan), []ui.Key{s.LeaveKey()})
}

func (s *screen) zoomBy(step squares.Zoom) {
	s.zoomed, s.camera.Zoom = true, min(max(s.camera.Zoom+step, squares.Whole), squares.Close)
}

func (s *screen) toggleWhole() {
	if s.camera.Zoom == squares.Whole {
		s.zoomed = false
	} else {
		s.zoomed, s.camera.Zoom = true, squares.Whole
	}
}

func (s *screen) pan(right, up int) {
	const stride = 4
	s.camera.Pan(stride*right, stride*up)
	s.lookAt()
}

// studyKeys move the panel through the pieces, where no order is being given.
func (s *screen) studyKeys() []ui.Key {
	every := func(*view.Piece) bool { return true }
	keys := []ui.Key{
		{Press: "tab e", Help: "Study the next figure", Do: func() { s.examineNext(1, every) }},
		{Press: "shift+tab", Do: func() { s.examineNext(-1, every) }},
	}
	if s.studied != 0 {
		keys = append(keys, ui.Key{Press: "esc", Help: "Stop studying the figure", Do: func() { s.examine(0) }})
	}
	return keys
}

// answer takes the mouse on the board. The wheel zooms on the square beneath it.
func (s *screen) answer(picture *squares.Picture, m ui.Mouse) {
	switch at := picture.SquareAt(m.X, m.Y); {
	case at == 0:
	case m.Gesture == ui.WheelUp:
		s.zoomBy(1)
		s.lookAt(at)
	case m.Gesture == ui.WheelDown:
		s.zoomBy(-1)
	default:
		s.mode.point(at, m.Gesture == ui.Drag)
	}
}

// browse is a click where no order is being given: it studies a figure, or moves the view.
func (s *screen) browse(at view.Square, drag bool) {
	if !drag {
		s.examine(s.figureAt(at))
		s.lookAt(at)
	}
}
