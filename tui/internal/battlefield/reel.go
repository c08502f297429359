package battlefield

import (
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// reel is the mode in which blows are followed one by one.
type reel struct {
	*screen
	*fray.Reel
	trails []trail
}

// A trail is the line that a move or an attack leaves on the board.
type trail struct {
	from, to view.Point
	blow     view.Blow
	side     int
}

func (s *screen) TurnToBlows(blows *fray.Reel) func() {
	r := &reel{screen: s, Reel: blows}
	s.mode, s.tape = r, nil
	return r.show
}

func (r *reel) keys() []ui.Key { return r.Controls() }

func (r *reel) show() {
	start := r.TurnStart(r.Shown)
	r.Board, r.trails = r.Record.BoardAfter(start), nil
	for _, blow := range r.Record.Replay.Blows[start:r.Shown] {
		r.addTrail(blow)
		r.Board.Show(blow)
	}
	if piece := r.Board.Piece(r.Board.Current); piece != nil {
		r.bringIntoSight(piece.Pose.At)
	}
	r.Examine(r.Studied)
}

func (r *reel) addTrail(blow view.Blow) {
	piece, target := r.Board.Piece(blow.Piece), r.Board.Piece(blow.Target)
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
	if r.Studied != 0 {
		r.markStudy(p)
		return r.Studied
	}
	if r.hexed() {
		r.markHexes(p)
		return r.Board.Current
	}
	damage := make([]int, len(r.Board.Pieces))
	for _, t := range r.trails {
		if t.blow.To != nil {
			p.Line(t.from, t.to, livery.SideInk(t.side), tabletop.Solid)
			continue
		}
		p.Line(t.from, t.to, livery.PlainInk, tabletop.Dotted)
		damage[t.blow.Target-1] += t.blow.Damage
	}
	for i, taken := range damage {
		if piece := &r.Board.Pieces[i]; taken > 0 && piece.Presence == view.OnBoard {
			p.Note(tabletop.Offset(piece.Pose, 0, -piece.Depth/2-r.lens.Across()), "+"+strconv.Itoa(taken), livery.BadInk)
		}
	}
	return r.Board.Current
}

func (r *reel) strip() []text.Line {
	switch {
	case r.Shown == 0:
		return []text.Line{{text.Plain(r.Board.Aim)}}
	case r.Summed && r.Commanding() && r.hexed():
		return append(r.summary(r.From, r.Shown), r.lastAttack(r.From, r.Shown))
	case r.Summed && r.Commanding():
		return append(r.summary(r.From, r.Shown), text.Line{text.Dim("← goes back over each blow and its dice.")})
	}
	lines := []text.Line{r.told(r.Shown-1, byName)}
	lines = append(lines, r.throwLines(r.Shown-1, 24)...)
	if len(lines) == 1 && r.Board.Round > 0 {
		return append(lines, r.summary(r.TurnStart(r.Shown), r.Shown)...)
	}
	return lines
}
