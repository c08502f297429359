package raidfield

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// The cells that the panel and the strip need, and the widths from which the panel and the foot have two columns.
const (
	leastPanel, leastFoot = 30, 4
	widePanel, wideFoot   = 72, 120
)

func (s *screen) Draw(f ui.Frame) {
	body := f.TitleBar(s.title(f.W), s.purses(f.W)...)
	cols, rows := s.boardRoom(body.W, body.H)
	field, panel, foot := s.Lay(body, cols, rows)
	s.logged = foot.W >= wideFoot && foot.H > leastFoot+1
	s.drawBoard(field)
	s.drawPanel(panel)
	if wide, tall := s.camera.Zoom.Room(&s.Board); wide > field.W || tall > field.H {
		foot.PrintRight(0, text.Heading(" z"), text.Dim(" whole ground "))
	}
	_, strip := foot.Above(1)
	if s.logged {
		var latest ui.Frame
		strip, latest = strip.Beside(min(max(field.W, wideFoot/2), strip.W*3/5))
		foot.Write(strip.W, 0, text.Either(strip.W == field.W, "┼", "┬"), f.Theme.Line)
		s.drawAccount(latest.Inset(1, 0))
	}
	fray.DrawStrip(strip.Inset(1, 0), s.mode.strip())
}

// boardRoom gives the cells for the board, in whole squares, and sets the zoom unless the player has.
func (s *screen) boardRoom(width, height int) (cols, rows int) {
	const roomy, closeFrom = 36, 56
	foot := leastFoot
	if height >= roomy {
		foot += 2
	}
	if !s.zoomed {
		s.camera.Zoom = squares.Near
		if cols, _ := squares.Close.Room(&s.Board); width >= cols+leastPanel && height >= closeFrom {
			s.camera.Zoom = squares.Close
		}
	}
	cols, rows = s.camera.Zoom.Room(&s.Board)
	_, tallest := max(s.camera.Zoom, squares.Near).Room(&s.Board)
	panel := max(leastPanel, width/4)
	return min(cols, (width-panel)/2*2), min(max(rows, tallest), height-foot)
}

func (s *screen) drawBoard(f ui.Frame) {
	s.camera.Keep(&s.Board, f.W, f.H, s.sights...)
	picture := squares.Sketch(f, &s.Board, s.camera)
	s.lens = picture.Lens
	picture.Finish(s.mode.mark(picture))
	f.OnMouse(func(m ui.Mouse) { s.answer(picture, m) })
}

// drawPanel puts the sides in a column of their own if there is room, and otherwise below the mode's blocks.
func (s *screen) drawPanel(f ui.Frame) {
	if f.W >= widePanel {
		own, sides := f.Beside(f.W / 2)
		fray.DrawBlocks(own, append(s.mode.panel(own.W-2), s.settlements(), s.strays()))
		fray.DrawBlocks(sides, s.bands())
		return
	}
	fray.DrawBlocks(f, append(s.mode.panel(f.W-2), s.overview()...))
}

func (s *screen) title(width int) text.Line {
	b := &s.Board
	round, phase := fmt.Sprint("Round ", b.Round), string(b.Phase)
	if b.Rounds > 0 {
		round += fmt.Sprint(" of ", b.Rounds)
	}
	switch b.Phase {
	case view.BuyPhase:
		phase = "buy, or act"
	case view.ActionPhase:
		phase = text.Count(b.Sides[b.Active].Band.Actions, "action") + " left"
	}
	return s.Title(width, "The muster", round, phase)
}

// purses gives each side's gold and settlements, with its name if there is room.
func (s *screen) purses(width int) text.Line {
	const titleNeeds, purseNeeds, nameNeeds = 36, 11, 5
	var line text.Line
	room := (width-titleNeeds)/max(len(s.Board.Sides), 1) - purseNeeds
	if width >= wideFoot {
		room = min(room, width/4/len(s.Board.Sides)+4)
	}
	for i, side := range s.Board.Sides {
		line = append(line, text.Plain("  "), swatch(i))
		if room >= nameNeeds {
			line = append(line, text.Plain(text.Shorten(side.Name, room-1)+" "))
		}
		if side.Band.Out {
			line = append(line, text.Dim("out"))
		} else {
			line = append(line, text.Strong(fmt.Sprint(side.Band.Gold, "g")), text.Plain(fmt.Sprint(" ⌂", s.held(i))))
		}
	}
	return line
}

// held counts a side's settlements.
func (s *screen) held(side int) int {
	n := 0
	for _, settlement := range s.Board.Raid.Settlements {
		if settlement.Holder == side {
			n++
		}
	}
	return n
}

// markStudy shows where a piece could go or shoot, whom it holds, and the odds of its attacks.
func (s *screen) markStudy(p *squares.Picture, study *view.Study, ink livery.Ink) {
	raid := known(study)
	if s.firing && len(raid.Fire) > 0 {
		for _, square := range raid.Fire {
			p.Wash(square, livery.BadInk, 24, "+")
		}
	} else {
		for _, stop := range raid.Reach {
			p.Wash(stop.Square, ink, 15, "·")
		}
	}
	for _, deed := range firstAtEach(raid.Deeds) {
		if deed.Need > 0 {
			p.Note(deed.To, chance(deed), livery.ChosenInk)
		}
	}
}

// markStudied shows the piece in the panel, with the squares that it holds.
func (s *screen) markStudied(p *squares.Picture) {
	if piece := s.Board.Piece(s.Studied); piece != nil {
		s.markStudy(p, s.studyOrBlank(), livery.SideInk(piece.Side))
		for _, square := range known(s.studyOrBlank()).Front {
			p.Wash(square, livery.BadInk, 45, "!")
		}
		p.Pin(piece.Stance.At, "", livery.PlainInk)
	}
}

// firstAtEach keeps the first deed against each target.
func firstAtEach(deeds []view.Deed) []view.Deed {
	var first []view.Deed
	for _, deed := range deeds {
		if !slices.ContainsFunc(first, func(d view.Deed) bool { return d.Target == deed.Target }) {
			first = append(first, deed)
		}
	}
	return first
}

func chance(deed view.Deed) string { return fmt.Sprint(deed.Chance, "%") }
