package raidfield

import (
	"cmp"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/livery"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
)

func (o *order) mark(p *squares.Picture) view.PieceID {
	switch {
	case o.Studied != o.actor && o.shown.Option == "" || o.Studied != o.actor && o.Studied != o.figureAt(o.cursor):
		o.markStudied(p)
		return o.Studied
	case o.onBoard() && o.firing && o.preview.After != nil:
		o.markStudy(p, o.preview.After, livery.PlainInk)
	case o.onBoard():
		o.markStudy(p, &o.own, livery.PlainInk)
		o.markSteps(p)
	}
	for _, id := range append([]view.PieceID{o.actor}, o.with...) {
		if at := o.place(id); at != 0 && o.site() == 0 {
			p.Pin(at, "", livery.PlainInk)
		}
	}
	o.markAnswer(p)
	return o.actor
}

// markSteps tints the ground that each of a chariot's legal steps would bring it on to.
func (o *order) markSteps(p *squares.Picture) {
	for _, step := range known(&o.own).Steps {
		for _, square := range step.Squares {
			if step.Barred == "" && square != 0 {
				p.Wash(square, livery.ChosenInk, 40, "•")
			}
		}
	}
}

// markAnswer draws the path of the answer shown, where it ends, and its line of fire.
func (o *order) markAnswer(p *squares.Picture) {
	ink, foreseen := livery.ChosenInk, o.foreseen()
	if o.preview.Barred != "" {
		ink = livery.BadInk
	}
	from := o.place(o.actor)
	for i, pose := range o.preview.Path {
		if to := view.SquareAt(pose.At); i > 0 {
			p.Line(view.SquareAt(o.preview.Path[i-1].At), to, ink)
			from = to
		}
	}
	if deed, ok := o.deed(); ok {
		p.Line(deed.From, deed.To, ink)
	} else if o.shown.Args["target"] != "" {
		p.Line(from, o.cursor, ink)
	}
	for _, square := range foreseen.Hinders {
		p.Pin(square, "//", livery.ChosenInk)
	}
	for _, square := range foreseen.Blocks {
		p.Pin(square, "××", livery.BadInk)
	}
	o.markEnds(p)
}

func (o *order) markEnds(p *squares.Picture) {
	ink, sign := livery.PlainInk, "◆"
	if o.preview.Barred != "" {
		ink, sign = livery.BadInk, "×"
	}
	covered := o.cursor == o.place(o.actor) || !o.onBoard()
	for _, end := range o.foreseen().Ends {
		ghost := cmp.Or(o.Board.Piece(end.Piece), &view.Piece{})
		ghost = &view.Piece{Kind: ghost.Kind, Stance: end}
		for i, square := range ghost.Squares() {
			signs := sign + squares.Arrow(end.Facing)
			if i > 1 {
				signs = "::"
			}
			p.Ghost(square, signs, ink)
			covered = covered || square == o.cursor
		}
	}
	if site := o.site(); site != 0 && len(o.foreseen().Ends) == 0 {
		p.Pin(site, sign, ink)
	}
	if !covered && o.cursor != 0 {
		p.Pin(o.cursor, sign, ink)
	}
}

// strip starts with the question if it is not the usual one of a turn.
func (o *order) strip() []text.Line {
	question := o.tagged(text.Strong(o.Prompt.Question))
	if o.offers(view.CounterAttack) || o.offers(view.PutDown) || o.offers(view.SellCaptive) {
		return append([]text.Line{question}, o.answerLines()...)
	}
	return o.answerLines()
}

func (o *order) answerLines() []text.Line {
	var where text.Line
	if o.onBoard() && o.cursor != 0 {
		where = text.Line{text.Dim(o.cursor.String() + ": " + squares.GroundAt(&o.Board, o.cursor) + ". ")}
	}
	advice := o.tagged(text.Dim("The general would: " + o.proposal.Label + "."))
	head := o.tagged(text.Heading(o.preview.Label), o.preview.Piece, o.preview.Target)
	switch {
	case o.shown.Option == "":
		return []text.Line{o.invitation(), where, advice}
	case o.preview.Barred != "":
		return []text.Line{o.tagged(text.Bad("× "+o.preview.Barred), o.preview.Piece), o.offer(), where, advice}
	case !o.drafted:
		return []text.Line{append(head, text.Dim(" · proposed")), o.meaning(), o.tagged(text.Dim(o.proposal.Why)), o.outlook()}
	}
	return []text.Line{head, o.meaning(), slices.Concat(o.outlook(), where), advice}
}

// invitation says what to do next, while no order is drafted.
func (o *order) invitation() text.Line {
	piece := o.Board.Piece(o.Studied)
	switch {
	case piece == nil:
		return text.Line{text.Plain("Take a figure with tab or a click.")}
	case piece.ID != o.actor && o.mayOrder(piece):
		return text.Line{o.Badge(piece.ID), text.Strong(piece.Name + ": "), text.Plain("enter takes it in hand.")}
	case known(&o.own).Barred != "" && o.actor != 0:
		return text.Line{o.Badge(o.actor), text.Bad(known(&o.own).Barred)}
	}
	return text.Line{o.Badge(piece.ID), text.Strong(piece.Name + ": "), text.Plain("choose a square or a target. [ and ] turn it.")}
}

// offer is the text of the card or the pick that is shown.
func (o *order) offer() text.Line {
	if picks := o.picks(); o.picked(picks) >= 0 {
		return text.Line{text.Plain(picks[o.picked(picks)].note)}
	}
	return text.Line{text.Plain(o.card().Text)}
}

// meaning says what the answer shown would do and cost.
func (o *order) meaning() text.Line {
	deed, _ := o.deed()
	if words := cmp.Or(o.foreseen().Text, deed.Text); words != "" {
		return o.tagged(text.Plain(words))
	}
	return o.offer()
}

// outlook says whom the actor could attack where a move leaves it, and who could attack it.
func (o *order) outlook() text.Line {
	if o.shown.Option == view.HireFigure && len(o.variants()) > 1 {
		return text.Line{text.Dim("← and → choose the settlement. ")}
	}
	after := known(o.preview.After)
	var line text.Line
	for i, deed := range firstFromEach(after.Threats) {
		if i == 0 {
			line = append(line, text.Bad("Open there to "))
		}
		line = append(line, o.Badge(deed.Piece), text.Plain(chance(deed)+" "))
	}
	return line
}

func (o *order) panel(width int) []fray.Block {
	figure := o.figure(o.cursor, width)
	if !o.onBoard() {
		return o.listPanel(figure, width)
	}
	if o.Studied != o.actor {
		return append([]fray.Block{figure}, o.prospects()...)
	}
	if o.shown.Args["target"] != "" {
		return []fray.Block{figure, o.deedsBlock(), o.portrait("The target", o.preview.Target, o.cursor, width), o.stepsBlock(), o.handBlock(width)}
	}
	return []fray.Block{figure, o.stepsBlock(), o.deedsBlock(), o.handBlock(width), o.threats(&o.own, "Threats")}
}

// listPanel has the dial of a warrior on offer, above the answers.
func (o *order) listPanel(figure fray.Block, width int) []fray.Block {
	const dialNeeds = 7
	list := fray.Block{Title: text.Capital(o.Board.Phase), Rows: o.pickRows(o.listed()), Spares: dialNeeds}
	switch {
	case o.offers(view.CounterAttack):
		list.Title = "Counter-attack"
	case o.Board.Round == 0:
		list.Title = "For hire"
	}
	if hired := o.foreseen().Hired; hired != nil && o.Studied == o.actor {
		figure = fray.Block{Title: hired.Name, Rows: warriorRows(hired, [4]int{}, view.FrontSection, width)}
	}
	return []fray.Block{list, figure, o.handBlock(width)}
}

func (o *order) stepsBlock() fray.Block {
	b := fray.Block{Title: "Steps · " + text.Count(known(&o.own).Speed, "point") + " left"}
	for _, step := range known(&o.own).Steps {
		r := fray.Row{Line: text.Line{text.Plain(wayNames[step.Way])}, Right: text.Line{text.Accent(strconv.Itoa(step.Cost))},
			Chosen: same(o.step(step.Way), o.shown), Click: func() { o.choose(o.step(step.Way)) }}
		if step.Barred != "" {
			r.Line, r.Right = text.Line{text.Dim(wayNames[step.Way])}, text.Line{text.Dim("×")}
		}
		b.Rows = append(b.Rows, r)
	}
	return b
}

// deedsBlock has every deed against the target shown, and the first against each of the others.
func (o *order) deedsBlock() fray.Block {
	b := fray.Block{Title: "It could"}
	for _, first := range firstAtEach(known(&o.own).Deeds) {
		deeds := o.deedsOn(first.Target)
		if first.Target != o.preview.Target {
			deeds = deeds[:1]
		}
		for _, deed := range deeds {
			r := o.deedRow(deed)
			r.Chosen, r.Click = same(deed.Action, o.shown), func() { o.choose(deed.Action) }
			b.Rows = append(b.Rows, r)
		}
	}
	return b
}
