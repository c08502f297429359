package battlefield

import (
	"fmt"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// wideStrip is the width from which the strip has room for more.
const wideStrip = 104

func (s *screen) Draw(f ui.Frame) {
	body := f.TitleBar(s.title(f.W), s.score(f.W)...)
	cols, rows := s.boardRoom(body.W, body.H)
	field, panel, foot := s.Lay(body, cols, rows)
	s.drawBoard(field)
	s.drawPanel(panel)
	_, strip := foot.Above(1)
	if s.deciding() && field.W >= wideStrip && strip.H > 5 {
		var latest ui.Frame
		strip, latest = strip.Beside(field.W)
		foot.Write(field.W, 0, "┼", f.Theme.Line)
		s.drawAccount(latest.Inset(1, 0), len(s.Lines), s.Review)
	}
	s.drawStrip(strip.Inset(1, 0))
}

// boardRoom gives the cells for the board. Hexes come in whole sizes, and leave the rest to the panel and the strip.
func (s *screen) boardRoom(width, height int) (cols, rows int) {
	if !s.hexed() {
		return width - min(max(width*28/100, 28), 46) - 1, height - min(max(height/6, 4), 8) - 1
	}
	const leastPanel, widestPanel, leastFoot, tallestFoot = 28, 54, 4, 9
	cols, rows = tabletop.HexRoom(width-leastPanel, height-leastFoot)
	return max(cols, width-widestPanel), min(max(rows+3, height-tallestFoot), height-leastFoot)
}

func (s *screen) deciding() bool {
	switch s.mode.(type) {
	case *order, *play:
		return true
	}
	return false
}

func (s *screen) title(width int) text.Line {
	b := &s.Board
	opening, round, phase := text.Capital(b.Phase), fmt.Sprintf("Round %d of %d", b.Round, b.Rounds), string(b.Phase)
	if s.hexed() {
		round, phase = fmt.Sprint("Turn ", b.Round), text.Either(b.Phase == view.MovePhase, b.Sides[max(b.Active, 0)].Camp.Played, phase)
	} else if objective := s.Record.Setup.Objective; objective != view.Pitched {
		opening = text.Dotted(opening, string(objective))
	}
	line := s.Title(width, opening, round, phase)
	if b.Weather != view.Fair && b.Weather != "" {
		line = append(line, text.Plain(" · "+string(b.Weather)))
	}
	return line
}

func (s *screen) score(width int) text.Line {
	var line text.Line
	for i, side := range s.Board.Sides {
		line = append(line, text.Plain("  "), s.Swatch(i), text.Plain(text.Shorten(side.Name, width/7)), text.Strong(fmt.Sprint(" ", side.Score)))
		if s.hexed() {
			line[len(line)-1].Text = fmt.Sprintf(" ⚑ %d/%d", side.Score, side.Camp.FlagsToWin)
		}
	}
	return line
}

func (s *screen) drawBoard(f ui.Frame) {
	s.frame(f.W, f.H)
	picture := tabletop.Sketch(f, &s.Board, s.camera)
	s.lens = picture.Lens
	picture.Finish(s.doing().mark(picture))
	f.OnMouse(func(m ui.Mouse) { s.answer(picture, m) })
}

type framing struct{ round, side, cols, rows int }

// frame closes in on the armies as each side's turn begins, unless the player has set the view.
func (s *screen) frame(cols, rows int) {
	now := framing{s.Board.Round, s.Board.Active, cols, rows}
	if s.steady || now == s.framed {
		return
	}
	var points []view.Point
	for _, piece := range s.Board.Pieces {
		if piece.Presence == view.OnBoard && now.round > 0 {
			points = append(points, piece.Pose.At)
		}
	}
	s.framed, s.camera = now, s.camera.Frame(&s.Board, cols, rows, points)
}

// drawStrip shows as many of the mode's words as fit, and then its buttons if a row is left.
func (s *screen) drawStrip(f ui.Frame) {
	y := fray.DrawStrip(f, s.doing().strip())
	if o, ordering := s.doing().(*order); ordering && y < f.H {
		o.drawButtons(f.Row(f.H - 1))
	}
}

// drawButtons puts the actor's orders in a row, to be clicked. A narrow row has one word for each.
func (o *order) drawButtons(f ui.Frame) {
	x := 0
	if o.draft == nil {
		x = f.Print(0, 0, text.Heading("←→"), text.Dim(o.arrowsWord()))
	}
	for _, option := range o.orders() {
		label := option.ID
		if f.W >= wideStrip || option.ID == view.Halt {
			label = strings.ToLower(option.Label)
		}
		button := text.Line{text.Heading(orderKeys[option.ID]), text.Plain(" " + label)}
		if option.Barred != "" {
			button = text.Line{text.Dim("× " + label)}
		}
		if option.ID != view.MoveTo && option.ID != view.Deploy && x+button.Width() <= f.W {
			f.Part(x, 0, button.Width(), 1).OnClick(func() { o.begin(option.ID) })
			x = f.Print(x, 0, button...) + 2
		}
	}
}

func (o *order) arrowsWord() string {
	switch d := o.steering(); {
	case d == nil:
		return " target  "
	case d.option == view.Deploy:
		return " or a click to place it yourself  "
	}
	return " steer  "
}

func (s *screen) drawPanel(f ui.Frame) {
	if s.hexed() && s.Board.Phase != view.OverPhase {
		f = s.drawCamps(f)
	}
	if p, playing := s.mode.(*play); playing {
		p.drawPanel(f)
		return
	}
	f = fray.DrawBlocks(f, s.pieceBlocks(f.W-2))
	switch m := s.mode.(type) {
	case *reel:
		if s.Studied != 0 {
			f.Rule(0, "")
			_, f = f.Above(1)
		}
		s.drawAccount(f.Inset(1, 0), m.Shown, func(blow int) { m.StopAt(blow + 1) })
	case ending:
		fray.DrawBlocks(f, []fray.Block{m.Moments(f.W - 2)})
	case *order:
		m.drawArmies(f)
	}
}
