package battlefield

import (
	"slices"
	"strconv"
	"time"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// reel is the mode in which blows are followed one by one.
type reel struct {
	*screen
	// from is the first blow that is news, and shown how many the board has had.
	from, shown int
	trails      []trail
	playing     bool
	// summed is true when the last blow has had its showing, and gives way to a summary.
	summed bool
	// wound counts the timers set, so that only the last one acts.
	wound int
}

// A trail is the line that a move or an attack leaves on the board.
type trail struct {
	from, to view.Point
	blow     view.Blow
	side     int
}

// paces are the times for which a throw of the dice is shown. A move has a quarter as long.
var paces = []struct {
	name  string
	throw time.Duration
}{{"steady", 1400 * time.Millisecond}, {"fast", 400 * time.Millisecond}, {"slow", 3 * time.Second}}

func (s *screen) follow(from, shown int) *reel {
	r := &reel{screen: s, from: from}
	s.mode, s.studied = r, 0
	r.seek(shown)
	return r
}

// lastDeed is the last of the first n blows that was a piece's, or -1.
func (s *screen) lastDeed(n int) int {
	for n--; n >= 0 && s.lines[n].Unit == ""; {
		n--
	}
	return n
}

// turnStart is where the side's turn began that holds the last deed of the first n blows.
func (s *screen) turnStart(n int) int {
	at := max(s.lastDeed(n), 0)
	for at > 0 && !s.opensTurn(at) {
		at--
	}
	return at
}

func (s *screen) opensTurn(blow int) bool {
	turn := s.record.Replay.Blows[blow].Turn
	if s.record.Replay.Start.Grid == view.HexGrid {
		return turn != nil && turn.Phase == view.CommandPhase
	}
	return turn != nil && turn.Phase == view.MovePhase
}

// deployed is the number of blows that deployment took.
func (s *screen) deployed() int {
	if s.record.Replay.Start.Grid == view.HexGrid {
		n := 0
		for n < len(s.lines) && !s.opensTurn(n) {
			n++
		}
		return n
	}
	return max(slices.IndexFunc(s.lines, func(line view.BattleLine) bool { return line.Rule != view.DeployRule }), 0)
}

func (r *reel) ended() bool { return r.shown == len(r.lines) }

func (r *reel) seek(shown int) {
	r.shown, r.summed = min(max(shown, 0), len(r.lines)), shown > len(r.lines)
	start := r.turnStart(r.shown)
	r.board, r.trails = r.record.BoardAfter(start), nil
	for _, blow := range r.record.Replay.Blows[start:r.shown] {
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

// extend takes in the blows that a watched battle has gained.
func (r *reel) extend() {
	if r.playing {
		r.seek(r.shown)
		r.play()
	} else {
		r.seek(len(r.lines))
	}
}

// play shows the next blow, and sets a timer for the one after.
func (r *reel) play() {
	r.playing = true
	r.wound++
	if r.ended() {
		r.runOut()
		return
	}
	r.seek(r.shown + 1)
	pause, wound := paces[r.pace].throw, r.wound
	if len(r.lines[r.shown-1].Rolls) == 0 {
		pause /= 4
	}
	r.app.After(pause, func() {
		switch {
		case wound != r.wound || !r.playing || r.mode != mode(r):
		case r.app.Top() != ui.Screen(r.screen) || r.tape != nil:
			r.playing = false
		default:
			r.play()
		}
	})
}

// runOut asks a watched battle for more. Any other waits for a key, so that none meant for the reel gives an order.
func (r *reel) runOut() {
	if r.playing, r.summed = r.watching(), true; r.playing {
		r.act(view.Action{Option: view.Next})
	}
}

func (r *reel) stopAt(shown int) {
	r.playing = false
	r.seek(shown)
}

// turnBy moves to the end of the side's turn before or after the one shown.
func (r *reel) turnBy(step int) {
	at := r.shown + step
	for at > 0 && at < len(r.lines) && !r.opensTurn(at) {
		at += step
	}
	r.stopAt(at)
}

// onward skips to the last blow, and from there leaves the reel.
func (r *reel) onward() {
	switch {
	case !r.ended() || r.playing && !r.watching():
		r.stopAt(len(r.lines) + 1)
	case r.source == nil:
		r.app.Back()
	case r.watching():
		r.playing = false
		r.act(view.Action{Option: view.Next})
	default:
		r.decide()
	}
}

func (r *reel) keys() []ui.Key {
	onward := ui.Key{Press: "enter", Label: "carry on", Help: "Skip to the last blow, and from there carry on", Do: r.onward}
	play := ui.Key{Press: "space", Label: "play", Help: "Play or pause", Do: r.play}
	switch {
	case !r.ended() || r.playing && !r.watching():
		onward.Label = "skip"
	case r.watching():
		onward.Label = "next phase"
	default:
		play.Label, play.Do = "again", func() { r.seek(r.from); r.play() }
	}
	if r.playing {
		play.Label, play.Do = "pause", func() { r.playing = false }
	}
	return slices.Concat([]ui.Key{onward, play}, r.watchKeys(), []ui.Key{
		{Press: "left", Label: "back", Help: "One blow back", Do: func() { r.stopAt(r.shown - 1) }},
		{Press: "right", Label: "on", Help: "One blow on", Do: func() { r.stopAt(r.shown + 1) }},
		{Press: "up pgup", Do: func() { r.turnBy(-1) }},
		{Press: "down pgdown", Help: "One side's turn on; ↑ goes back, and home to the start", Do: func() { r.turnBy(1) }},
		{Press: "home", Do: func() { r.stopAt(r.deployed()) }},
		{Press: "end", Do: func() { r.stopAt(len(r.lines) + 1) }},
		{Press: "f", Label: paces[r.pace].name, Help: "Change the pace", Do: func() { r.pace = (r.pace + 1) % len(paces) }},
	}, r.studyKeys())
}

func (r *reel) watchKeys() []ui.Key {
	command, ok := r.Prompt.Option(view.Command)
	if !ok {
		return nil
	}
	choose := func() {
		menu := ui.NewMenu(r.app, command.Label)
		r.playing = false
		for _, side := range command.Args[0].Choices {
			menu.Add(ui.Choice(side.Label, text.Capital(side.Note), func() {
				r.act(view.Action{Option: view.Command, Args: map[string]string{command.Args[0].Name: side.ID}})
			}))
		}
		r.app.Open(menu)
	}
	return []ui.Key{
		{Press: "c", Label: "command", Help: "Take command of a side", Do: choose},
		{Press: "G", Label: "to the end", Help: "Skip to the end of the battle", Do: func() {
			r.playing = false
			r.act(view.Action{Option: view.HandBattle})
		}},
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
	case r.shown == 0:
		return []text.Line{{text.Plain(r.board.Aim)}}
	case r.summed && r.commanding() && r.hexed():
		return append(r.summary(r.from, r.shown), r.lastAttack(r.from, r.shown))
	case r.summed && r.commanding():
		return append(r.summary(r.from, r.shown), text.Line{text.Dim("← goes back over each blow and its dice.")})
	}
	lines := []text.Line{r.told(r.shown-1, byName)}
	for _, throw := range r.record.Replay.Blows[r.shown-1].Throws {
		lines = append(lines, throwLine(throw, 24))
	}
	if len(lines) == 1 && r.board.Round > 0 {
		return append(lines, r.summary(r.turnStart(r.shown), r.shown)...)
	}
	return append(lines, r.nerveNote(r.shown-1))
}
