package raidfield

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/squares"
	"triban/tui/internal/tabletop"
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
	top, foot := body.Above(rows)
	field, panel := top.Beside(cols)
	s.logged = foot.W >= wideFoot && foot.H > leastFoot+1
	s.drawBoard(field)
	s.drawPanel(panel)
	foot.Rule(0, "")
	foot.Write(field.W, 0, "┴", f.Theme.Line)
	foot.Part(1, 0, foot.W-2, 1).Print(0, 0, append(text.Line{text.Plain(" ")}, squares.Legend(&s.board)...)...)
	if wide, tall := s.camera.Zoom.Room(&s.board); wide > field.W || tall > field.H {
		foot.PrintRight(0, text.Heading(" z"), text.Dim(" whole ground "))
	}
	_, strip := foot.Above(1)
	if s.logged {
		var latest ui.Frame
		strip, latest = strip.Beside(min(max(field.W, wideFoot/2), strip.W*3/5))
		foot.Write(strip.W, 0, text.Either(strip.W == field.W, "┼", "┬"), f.Theme.Line)
		s.drawAccount(latest.Inset(1, 0))
	}
	strip = strip.Inset(1, 0)
	y := 0
	for _, line := range s.mode.strip() {
		if line.Width() > 0 && y < strip.H {
			y = strip.Paragraphs(y, line)
		}
	}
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
		if cols, _ := squares.Close.Room(&s.board); width >= cols+leastPanel && height >= closeFrom {
			s.camera.Zoom = squares.Close
		}
	}
	cols, rows = s.camera.Zoom.Room(&s.board)
	_, tallest := max(s.camera.Zoom, squares.Near).Room(&s.board)
	panel := max(leastPanel, width/4)
	return min(cols, (width-panel)/2*2), min(max(rows, tallest), height-foot)
}

func (s *screen) drawBoard(f ui.Frame) {
	s.camera.Keep(&s.board, f.W, f.H, s.sights...)
	picture := squares.Sketch(f, &s.board, s.camera)
	s.lens = picture.Lens
	picture.Finish(s.mode.mark(picture))
	f.OnMouse(func(m ui.Mouse) { s.answer(picture, m) })
}

// drawPanel puts the sides in a column of their own if there is room, and otherwise below the mode's blocks.
func (s *screen) drawPanel(f ui.Frame) {
	if f.W >= widePanel {
		own, sides := f.Beside(f.W / 2)
		drawBlocks(own, append(s.mode.panel(own.W-1), s.settlements(), s.strays()))
		drawBlocks(sides, s.bands())
		return
	}
	drawBlocks(f, append(s.mode.panel(f.W-1), s.overview()...))
}

func (s *screen) title(width int) text.Line {
	b := &s.board
	stage := fmt.Sprint("Round ", b.Round)
	if b.Rounds > 0 {
		stage += fmt.Sprint(" of ", b.Rounds)
	}
	line := text.Line{squares.Swatch(b.Active), text.Strong(stage), text.Plain(" · " + string(b.Phase))}
	switch {
	case b.Phase == view.OverPhase:
		line = text.Line{text.Strong("The end")}
	case b.Round == 0:
		line = text.Line{squares.Swatch(b.Active), text.Strong("The muster")}
	case b.Phase == view.BuyPhase:
		line[2].Text = " · buy, or act"
	case b.Phase == view.ActionPhase:
		line[2].Text = " · " + text.Count(b.Sides[b.Active].Band.Actions, "action") + " left"
	}
	if width >= wideFoot && s.Record.Setup.Place != "" {
		line = append(text.Line{text.Strong(tabletop.Title(s.Record.Setup) + "   ")}, line...)
	}
	return line
}

// purses gives each side's gold and settlements, with its name if there is room.
func (s *screen) purses(width int) text.Line {
	const titleNeeds, purseNeeds, nameNeeds = 36, 11, 5
	var line text.Line
	room := (width-titleNeeds)/max(len(s.board.Sides), 1) - purseNeeds
	if width >= wideFoot {
		room = min(room, width/4/len(s.board.Sides)+4)
	}
	for i, side := range s.board.Sides {
		line = append(line, text.Plain("  "), squares.Swatch(i))
		if room >= nameNeeds {
			line = append(line, text.Plain(shortened(side.Name, room-1)+" "))
		}
		if side.Band.Out {
			line = append(line, text.Dim("out"))
		} else {
			line = append(line, text.Strong(fmt.Sprint(side.Band.Gold, "g")), text.Plain(fmt.Sprint(" ⌂", s.held(i))))
		}
	}
	return line
}

// shortened drops whole words from the end of a name while it can.
func shortened(name string, width int) string {
	for text.Width(name) > width && strings.Contains(name, " ") {
		name = name[:strings.LastIndex(name, " ")]
	}
	return text.Cut(name, width)
}

// held counts a side's settlements.
func (s *screen) held(side int) int {
	n := 0
	for _, settlement := range s.board.Raid.Settlements {
		if settlement.Holder == side {
			n++
		}
	}
	return n
}

// markStudy shows where a piece could go or shoot, whom it holds, and the odds of its attacks.
func (s *screen) markStudy(p *squares.Picture, study *view.Study, ink squares.Ink) {
	raid := known(study)
	if s.firing && len(raid.Fire) > 0 {
		for _, square := range raid.Fire {
			p.Wash(square, squares.BadInk, 24, "+")
		}
	} else {
		for _, stop := range raid.Reach {
			p.Wash(stop.Square, ink, 15, "·")
		}
	}
	for _, deed := range firstAtEach(raid.Deeds) {
		if deed.Need > 0 {
			p.Note(deed.To, chance(deed), squares.ChosenInk)
		}
	}
}

// markStudied shows the piece in the panel, with the squares that it holds.
func (s *screen) markStudied(p *squares.Picture) {
	if piece := s.board.Piece(s.studied); piece != nil {
		s.markStudy(p, &s.study, squares.SideInk(piece.Side))
		for _, square := range known(&s.study).Front {
			p.Wash(square, squares.BadInk, 45, "!")
		}
		p.Pin(piece.Stance.At, "", squares.PlainInk)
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
