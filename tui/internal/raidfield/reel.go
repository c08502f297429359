package raidfield

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// reel is the mode in which blows are followed one by one.
type reel struct {
	*screen
	fray.Reel
	// trails and wounds are those of the turn shown.
	trails []trail
	wounds []trail
	// target is that of the last blow.
	target view.PieceID
}

// A trail is the line that a move or an attack leaves on the board.
type trail struct {
	from, to view.Square
	ink      squares.Ink
	damage   int
}

func (s *screen) follow(from, shown int) *reel {
	r := &reel{screen: s}
	r.Reel = s.NewReel(r, from)
	s.mode, s.studied = r, 0
	r.Seek(shown)
	return r
}

// OpensTurn reports whether a blow is the first of a side's turn.
func (s *screen) OpensTurn(blow int) bool { return opensTurn(s.Lines[blow]) }

func opensTurn(line view.BattleLine) bool {
	return line.Rule == view.RaidTurnRule && line.Outcome == "begun"
}

// Deployed is the number of blows that the muster took.
func (s *screen) Deployed() int {
	n := 0
	for n < len(s.Lines) && !s.OpensTurn(n) {
		n++
	}
	return n
}

// turnStart is where the side's turn began that holds the last of the first n blows.
func (s *screen) turnStart(n int) int {
	for n = max(n-1, 0); n > 0 && !s.OpensTurn(n); {
		n--
	}
	return n
}

func (r *reel) Heeded() bool { return r.mode == mode(r) && r.App.Top() == ui.Screen(r.screen) }

// Show keeps the trails of the turn shown or, in a summary, of all the news since the last round.
func (r *reel) Show() {
	start := r.turnStart(r.Shown)
	for turns := 1; r.Summed && start > r.From && turns < len(r.Record.Setup.Sides); turns++ {
		start = r.turnStart(start)
	}
	if r.Summed {
		start = max(start, min(r.From, r.Shown))
	}
	r.board, r.trails, r.wounds = r.Record.BoardAfter(start), nil, nil
	for _, blow := range r.Record.Replay.Blows[start:r.Shown] {
		r.enact(blow)
	}
	r.examine(r.studied)
}

// enact shows a blow on the board, and notes the marks that it leaves.
func (r *reel) enact(blow view.Blow) {
	from, target := r.place(blow.Piece), r.place(blow.Target)
	r.board.Show(blow)
	r.target = blow.Target
	to := r.place(blow.Piece)
	if from != 0 && to != 0 && from != to {
		r.trails = append(r.trails, trail{from: from, to: to, ink: squares.SideInk(r.board.Piece(blow.Piece).Side)})
	}
	if to != 0 && target != 0 && len(blow.Throws) > 0 {
		r.trails = append(r.trails, trail{from: to, to: target, ink: squares.ChosenInk})
	}
	if hurt := cmp.Or(target, to, from); blow.Damage > 0 && hurt != 0 {
		r.wound(hurt, blow.Damage)
	}
	if at := cmp.Or(target, to, from); at != 0 {
		r.lookAt(from, to, at)
	}
}

func (r *reel) wound(at view.Square, damage int) {
	if i := slices.IndexFunc(r.wounds, func(t trail) bool { return t.to == at }); i >= 0 {
		r.wounds[i].damage += damage
	} else {
		r.wounds = append(r.wounds, trail{to: at, damage: damage})
	}
}

func (r *reel) keys() []ui.Key { return append(r.Controls(), r.studyKeys()...) }

func (r *reel) point(at view.Square, drag bool) { r.browse(at, drag) }

func (r *reel) mark(p *squares.Picture) view.PieceID {
	if r.studied != 0 {
		r.markStudied(p)
		return r.studied
	}
	for _, t := range r.trails {
		p.Line(t.from, t.to, t.ink)
	}
	for _, t := range r.wounds {
		p.Note(t.to, fmt.Sprint(-t.damage), squares.BadInk)
	}
	if at := r.place(r.board.Current); at != 0 {
		p.Pin(at, "", squares.PlainInk)
	}
	return r.board.Current
}

func (r *reel) panel(width int) []block {
	if r.studied != 0 {
		return append([]block{r.figure(0, width)}, r.prospects()...)
	}
	if r.logged {
		return []block{r.portrait("Acting", r.board.Current, 0, width), r.portrait("The target", r.target, 0, width)}
	}
	return []block{r.latest(width)}
}

// latest is the last of the blows shown, in as many rows as the panel has at 80×24.
func (r *reel) latest(width int) block {
	const most = 17
	b := block{title: "Blow by blow"}
	for i := r.Shown - 1; i >= 0; i-- {
		var rows []row
		for _, line := range r.entry(i, r.Shown, width) {
			rows = append(rows, row{line: line, click: func() { r.StopAt(i + 1) }})
		}
		if len(b.rows)+len(rows) > most {
			break
		}
		b.rows = append(rows, b.rows...)
	}
	return b
}

func (r *reel) strip() []text.Line {
	switch {
	case r.Shown == 0:
		return []text.Line{{text.Plain(r.board.Aim)}}
	case r.Summed && r.Commanding():
		return r.summary(r.From, r.Shown)
	}
	return []text.Line{r.told(r.Shown - 1), r.diceLine(r.Shown - 1)}
}

// review shows the board just after a blow.
func (s *screen) review(blow int) { s.follow(s.turnStart(blow+1), blow+1) }

// reviewRound plays again what has happened since the acting side's last turn.
func (s *screen) reviewRound() {
	from := s.turnStart(len(s.Lines))
	for range len(s.board.Sides) - 1 {
		from = s.turnStart(from)
	}
	s.follow(from, from).Play()
}
