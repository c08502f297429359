package battlefield

import (
	"fmt"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// The widths from which the title names the battle, and the strip has room for more.
const wideTitle, wideStrip = 120, 104

func (s *screen) Draw(f ui.Frame) {
	body := f.TitleBar(s.title(f.W), s.score(f.W)...)
	cols, rows := s.boardRoom(body.W, body.H)
	top, foot := body.Above(rows)
	field, panel := top.Beside(cols)
	s.drawBoard(field)
	s.drawPanel(panel)
	foot.Rule(0, "")
	foot.Write(field.W, 0, "┴", f.Theme.Line)
	if legend := tabletop.Legend(s.board); len(legend) > 0 {
		foot.Inset(1, 0).Print(0, 0, append(text.Line{text.Plain(" ")}, legend...)...)
	}
	_, strip := foot.Above(1)
	if s.deciding() && field.W >= wideStrip && strip.H > 5 {
		var latest ui.Frame
		strip, latest = strip.Beside(field.W)
		foot.Write(field.W, 0, "┼", f.Theme.Line)
		s.drawAccount(latest.Inset(1, 0), len(s.Lines), s.review)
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

func (s *screen) swatch(side int) text.Span { return tabletop.SwatchOn(&s.board, side) }

func (s *screen) title(width int) text.Line {
	stage := fmt.Sprintf("Round %d of %d", s.board.Round, s.board.Rounds)
	line := text.Line{s.swatch(s.board.Active), text.Strong(stage), text.Plain(" · " + string(s.board.Phase))}
	switch {
	case s.board.Phase == view.OverPhase:
		line = text.Line{text.Strong("The end")}
	case s.board.Round == 0:
		line = text.Line{s.swatch(s.board.Active), text.Strong(text.Capital(s.board.Phase))}
	case s.hexed():
		line[1].Text = fmt.Sprint("Turn ", s.board.Round)
		if played := s.board.Sides[s.board.Active].Camp.Played; s.board.Phase == view.MovePhase {
			line[2].Text = " · " + played
		}
	}
	if s.board.Weather != view.Fair && s.board.Weather != "" {
		line = append(line, text.Plain(" · "+string(s.board.Weather)))
	}
	if width >= wideTitle && s.Record.Setup.Place != "" {
		line = append(text.Line{text.Strong(tabletop.Title(s.Record.Setup) + "   ")}, line...)
	}
	return line
}

func (s *screen) score(width int) text.Line {
	var line text.Line
	for i, side := range s.board.Sides {
		line = append(line, text.Plain("  "), s.swatch(i), text.Plain(text.Cut(side.Name, width/7)), text.Strong(fmt.Sprint(" ", side.Score)))
		if s.hexed() {
			line[len(line)-1].Text = fmt.Sprintf(" ⚑ %d/%d", side.Score, side.Camp.FlagsToWin)
		}
	}
	return line
}

func (s *screen) drawBoard(f ui.Frame) {
	s.frame(f.W, f.H)
	picture := tabletop.Sketch(f, &s.board, s.camera)
	s.lens = picture.Lens
	picture.Finish(s.doing().mark(picture))
	f.OnMouse(func(m ui.Mouse) { s.answer(picture, m) })
}

type framing struct{ round, side, cols, rows int }

// frame closes in on the armies as each side's turn begins, unless the player has set the view.
func (s *screen) frame(cols, rows int) {
	now := framing{s.board.Round, s.board.Active, cols, rows}
	if s.steady || now == s.framed {
		return
	}
	var points []view.Point
	for _, piece := range s.board.Pieces {
		if piece.Presence == view.OnBoard && now.round > 0 {
			points = append(points, piece.Pose.At)
		}
	}
	s.framed, s.camera = now, s.camera.Frame(&s.board, cols, rows, points)
}

// drawStrip shows as many of the mode's words as fit, and then its buttons if a row is left.
func (s *screen) drawStrip(f ui.Frame) {
	y := 0
	for _, line := range s.doing().strip() {
		if line.Width() > 0 && y < f.H {
			y = f.Paragraphs(y, line)
		}
	}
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
	if s.hexed() && s.board.Phase != view.OverPhase {
		f = s.drawCamps(f)
	}
	if p, playing := s.mode.(*play); playing {
		p.drawPanel(f)
		return
	}
	if piece := s.board.Piece(s.studied); piece != nil {
		_, f = f.Above(s.drawPiece(f, piece))
	}
	switch m := s.mode.(type) {
	case *reel:
		if s.studied != 0 {
			f.Rule(0, "")
			_, f = f.Above(1)
		}
		s.drawAccount(f.Inset(1, 0), m.Shown, func(blow int) { m.StopAt(blow + 1) })
	case ending:
		m.DrawMoments(f, m.review)
	case *order:
		m.drawArmies(f)
	}
}
