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
	}, s.LookKeys(s.openDetails), []ui.Key{
		{Press: "S", Label: "sides", Help: "Each side's gold, figures and settlements, and the rare pieces", Do: s.openSides},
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
	s.keepInSight()
}

// answer takes the mouse on the board. The wheel zooms on the square beneath it.
func (s *screen) answer(picture *squares.Picture, m ui.Mouse) {
	switch at := picture.SquareAt(m.X, m.Y); {
	case at == 0:
	case m.Gesture == ui.WheelUp:
		s.zoomBy(1)
		s.keepInSight(at)
	case m.Gesture == ui.WheelDown:
		s.zoomBy(-1)
	default:
		s.mode.point(at, m.Gesture == ui.Drag)
	}
}

// browse is a click where no order is being given: it studies a figure, or moves the view.
func (s *screen) browse(at view.Square, drag bool) {
	if !drag {
		s.Examine(s.figureAt(at))
		s.keepInSight(at)
	}
}
