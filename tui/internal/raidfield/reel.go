package raidfield

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// reel is the mode in which blows are followed one by one.
type reel struct {
	*screen
	*fray.Reel
	// trails and wounds are those of the turn shown.
	trails []trail
	wounds []trail
	// target is that of the last blow.
	target view.PieceID
}

// A trail is the line that a move or an attack leaves on the board.
type trail struct {
	from, to view.Square
	ink      livery.Ink
	damage   int
}

func (s *screen) TurnToBlows(blows *fray.Reel) func() {
	r := &reel{screen: s, Reel: blows}
	s.mode = r
	return r.show
}

// show keeps the trails of the turn shown or, in a summary, of all the news since the last round.
func (r *reel) show() {
	start := r.TurnStart(r.Shown)
	for turns := 1; r.Summed && start > r.From && turns < len(r.Record.Setup.Sides); turns++ {
		start = r.TurnStart(start)
	}
	if r.Summed {
		start = max(start, min(r.From, r.Shown))
	}
	r.Board, r.trails, r.wounds = r.Record.BoardAfter(start), nil, nil
	for _, blow := range r.Record.Replay.Blows[start:r.Shown] {
		r.enact(blow)
	}
	r.Examine(r.Studied)
}

// enact shows a blow on the board, and notes the marks that it leaves.
func (r *reel) enact(blow view.Blow) {
	from, target := r.place(blow.Piece), r.place(blow.Target)
	r.Board.Show(blow)
	r.target = blow.Target
	to := r.place(blow.Piece)
	if from != 0 && to != 0 && from != to {
		r.trails = append(r.trails, trail{from: from, to: to, ink: livery.SideInk(r.Board.Piece(blow.Piece).Side)})
	}
	if to != 0 && target != 0 && len(blow.Throws) > 0 {
		r.trails = append(r.trails, trail{from: to, to: target, ink: livery.ChosenInk})
	}
	if hurt := cmp.Or(target, to, from); blow.Damage > 0 && hurt != 0 {
		r.wound(hurt, blow.Damage)
	}
	if at := cmp.Or(target, to, from); at != 0 {
		r.keepInSight(from, to, at)
	}
}

func (r *reel) wound(at view.Square, damage int) {
	if i := slices.IndexFunc(r.wounds, func(t trail) bool { return t.to == at }); i >= 0 {
		r.wounds[i].damage += damage
	} else {
		r.wounds = append(r.wounds, trail{to: at, damage: damage})
	}
}

func (r *reel) keys() []ui.Key { return r.Controls() }

func (r *reel) point(at view.Square, drag bool) { r.browse(at, drag) }

func (r *reel) mark(p *squares.Picture) view.PieceID {
	if r.Studied != 0 {
		r.markStudied(p)
		return r.Studied
	}
	for _, t := range r.trails {
		p.Line(t.from, t.to, t.ink)
	}
	for _, t := range r.wounds {
		p.Note(t.to, fmt.Sprint(-t.damage), livery.BadInk)
	}
	if at := r.place(r.Board.Current); at != 0 {
		p.Pin(at, "", livery.PlainInk)
	}
	return r.Board.Current
}

func (r *reel) panel(width int) []fray.Block {
	if r.Studied != 0 {
		return append([]fray.Block{r.figure(0, width)}, r.prospects()...)
	}
	if r.logged {
		return []fray.Block{r.portrait("Acting", r.Board.Current, 0, width), r.portrait("The target", r.target, 0, width)}
	}
	return []fray.Block{r.latest(width)}
}

// latest is the last of the blows shown, in as many rows as the panel has at 80×24.
func (r *reel) latest(width int) fray.Block {
	const most = 17
	b := fray.Block{Title: "Blow by blow"}
	for i := r.Shown - 1; i >= 0; i-- {
		var rows []fray.Row
		for _, line := range r.entry(i, r.Shown, width) {
			rows = append(rows, fray.Row{Line: line, Click: func() { r.StopAt(i + 1) }})
		}
		if len(b.Rows)+len(rows) > most {
			break
		}
		b.Rows = append(rows, b.Rows...)
	}
	return b
}

func (r *reel) strip() []text.Line {
	switch {
	case r.Shown == 0:
		return []text.Line{{text.Plain(r.Board.Aim)}}
	case r.Summed && r.Commanding():
		return r.summary(r.From, r.Shown)
	}
	return []text.Line{r.told(r.Shown - 1), r.diceLine(r.Shown - 1)}
}

// reviewRound plays again what has happened since the acting side's last turn.
func (s *screen) reviewRound() {
	from := s.TurnStart(len(s.Lines))
	for range len(s.Board.Sides) - 1 {
		from = s.TurnStart(from)
	}
	s.Follow(from, from).Play()
}
