package battlefield

import (
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// reel is the mode in which blows are followed one by one.
type reel struct {
	*screen
	fray.Reel
	trails []trail
}

// A trail is the line that a move or an attack leaves on the board.
type trail struct {
	from, to view.Point
	blow     view.Blow
	side     int
}

func (s *screen) follow(from, shown int) *reel {
	r := &reel{screen: s}
	r.Reel = s.NewReel(r, from)
	s.mode, s.studied = r, 0
	r.Seek(shown)
	return r
}

// lastDeed is the last of the first n blows that was a piece's, or -1.
func (s *screen) lastDeed(n int) int {
	for n--; n >= 0 && s.Lines[n].Unit == ""; {
		n--
	}
	return n
}

// turnStart is where the side's turn began that holds the last deed of the first n blows.
func (s *screen) turnStart(n int) int {
	at := max(s.lastDeed(n), 0)
	for at > 0 && !s.OpensTurn(at) {
		at--
	}
	return at
}

func (s *screen) OpensTurn(blow int) bool {
	turn := s.Record.Replay.Blows[blow].Turn
	if s.Record.Replay.Start.Grid == view.HexGrid {
		return turn != nil && turn.Phase == view.CommandPhase
	}
	return turn != nil && turn.Phase == view.MovePhase
}

// Deployed is the number of blows that deployment took.
func (s *screen) Deployed() int {
	if s.Record.Replay.Start.Grid == view.HexGrid {
		n := 0
		for n < len(s.Lines) && !s.OpensTurn(n) {
			n++
		}
		return n
	}
	return max(slices.IndexFunc(s.Lines, func(line view.BattleLine) bool { return line.Rule != view.DeployRule }), 0)
}

func (r *reel) Heeded() bool { return r.doing() == mode(r) && r.App.Top() == ui.Screen(r.screen) }

func (r *reel) keys() []ui.Key { return append(r.Controls(), r.studyKeys()...) }

func (r *reel) Show() {
	start := r.turnStart(r.Shown)
	r.board, r.trails = r.Record.BoardAfter(start), nil
	for _, blow := range r.Record.Replay.Blows[start:r.Shown] {
		r.addTrail(blow)
		r.board.Show(blow)
	}
	if piece := r.board.Piece(r.board.Current); piece != nil {
		r.bringIntoSight(piece.Pose.At)
	}
	r.examine(r.studied)
}

func (r *reel) addTrail(blow view.Blow) {
	piece, target := r.board.Piece(blow.Piece), r.board.Piece(blow.Target)
	switch {
	case piece == nil || piece.Presence != view.OnBoard || blow.Rule == view.SpacingRule:
	case blow.To != nil:
		r.trails = append(r.trails, trail{piece.Pose.At, blow.To.At, blow, piece.Side})
	case target != nil:
		r.trails = append(r.trails, trail{piece.Pose.At, target.Pose.At, blow, piece.Side})
	}
}

func (r *reel) point(m pointer) { r.browse(m) }

func (r *reel) mark(p *tabletop.Picture) view.PieceID {
	if r.studied != 0 {
		r.markStudy(p)
		return r.studied
	}
	if r.hexed() {
		r.markHexes(p)
		return r.board.Current
	}
	damage := make([]int, len(r.board.Pieces))
	for _, t := range r.trails {
		if t.blow.To != nil {
			p.Line(t.from, t.to, tabletop.SideInk(t.side), tabletop.Solid)
			continue
		}
		p.Line(t.from, t.to, tabletop.PlainInk, tabletop.Dotted)
		damage[t.blow.Target-1] += t.blow.Damage
	}
	for i, taken := range damage {
		if piece := &r.board.Pieces[i]; taken > 0 && piece.Presence == view.OnBoard {
			p.Note(tabletop.Offset(piece.Pose, 0, -piece.Depth/2-r.lens.Across()), "+"+strconv.Itoa(taken), tabletop.BadInk)
		}
	}
	return r.board.Current
}

func (r *reel) strip() []text.Line {
	switch {
	case r.Shown == 0:
		return []text.Line{{text.Plain(r.board.Aim)}}
	case r.Summed && r.Commanding() && r.hexed():
		return append(r.summary(r.From, r.Shown), r.lastAttack(r.From, r.Shown))
	case r.Summed && r.Commanding():
		return append(r.summary(r.From, r.Shown), text.Line{text.Dim("← goes back over each blow and its dice.")})
	}
	lines := []text.Line{r.told(r.Shown-1, byName)}
	lines = append(lines, r.throwLines(r.Shown-1, 24)...)
	if len(lines) == 1 && r.board.Round > 0 {
		return append(lines, r.summary(r.turnStart(r.Shown), r.Shown)...)
	}
	return lines
}
