package raidfield

import (
	"cmp"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
)

func (o *order) mark(p *squares.Picture) view.PieceID {
	switch {
	case o.studied != o.actor && o.shown.Option == "" || o.studied != o.actor && o.studied != o.figureAt(o.cursor):
		o.markStudied(p)
		return o.studied
	case o.onBoard() && o.firing && o.preview.After != nil:
		o.markStudy(p, o.preview.After, squares.PlainInk)
	case o.onBoard():
		o.markStudy(p, &o.own, squares.PlainInk)
		o.markSteps(p)
	}
	for _, id := range append([]view.PieceID{o.actor}, o.with...) {
		if at := o.place(id); at != 0 {
			p.Pin(at, "", squares.PlainInk)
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
				p.Wash(square, squares.ChosenInk, 40, "•")
			}
		}
	}
}

// markAnswer draws the path of the answer shown, where it ends, and its line of fire.
func (o *order) markAnswer(p *squares.Picture) {
	ink, foreseen := squares.ChosenInk, o.foreseen()
	if o.preview.Barred != "" {
		ink = squares.BadInk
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
		p.Pin(square, "//", squares.ChosenInk)
	}
	for _, square := range foreseen.Blocks {
		p.Pin(square, "××", squares.BadInk)
	}
	o.markEnds(p)
}

func (o *order) markEnds(p *squares.Picture) {
	ink, sign := squares.PlainInk, "◆"
	if o.preview.Barred != "" {
		ink, sign = squares.BadInk, "×"
	}
	covered := o.cursor == o.place(o.actor) || !o.onBoard()
	for _, end := range o.foreseen().Ends {
		ghost := cmp.Or(o.board.Piece(end.Piece), &view.Piece{})
		ghost = &view.Piece{Kind: ghost.Kind, Stance: end}
		for i, square := range ghost.Squares() {
			signs := sign + squares.Arrow(end.Facing)
			if i > 1 {
				signs = "░░"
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

func (o *order) strip() []text.Line {
	where := text.Line{text.Dim(o.cursor.String() + ": " + squares.GroundAt(&o.board, o.cursor) + ". ")}
	if !o.onBoard() || o.cursor == 0 {
		where = nil
	}
	switch {
	case o.shown.Option == "":
		return []text.Line{o.invitation(), where, o.advice()}
	case o.preview.Barred != "":
		return []text.Line{{text.Bad("× " + o.preview.Barred)}, o.offer(), where, o.advice()}
	}
	head := text.Line{o.badge(o.preview.Piece), text.Heading(o.preview.Label)}
	if !o.drafted {
		return []text.Line{append(head, text.Dim(" · proposed")), o.meaning(), {text.Dim(o.proposal.Why)}, o.outlook()}
	}
	return []text.Line{head, o.meaning(), slices.Concat(o.outlook(), where), o.advice()}
}

func (o *order) advice() text.Line {
	return text.Line{text.Dim("The general would: " + o.proposal.Label + ".")}
}

// invitation says what to do next, while no order is drafted.
func (o *order) invitation() text.Line {
	piece := o.board.Piece(o.studied)
	switch {
	case piece == nil:
		return text.Line{text.Plain("Take a figure with tab or a click.")}
	case piece.ID != o.actor && o.mayOrder(piece):
		return text.Line{o.badge(piece.ID), text.Strong(piece.Name + ": "), text.Plain("enter takes it in hand.")}
	case known(&o.own).Barred != "" && o.actor != 0:
		return text.Line{o.badge(o.actor), text.Bad(known(&o.own).Barred)}
	}
	return text.Line{o.badge(piece.ID), text.Strong(piece.Name + ": "), text.Plain("choose a square or a target. [ and ] turn it.")}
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
		return text.Line{text.Plain(words)}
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
		line = append(line, o.badge(deed.Piece), text.Plain(chance(deed)+" "))
	}
	return line
}

func (o *order) panel(width int) []block {
	figure := o.figure(o.cursor, width)
	if !o.onBoard() {
		return o.listPanel(figure, width)
	}
	if o.studied != o.actor {
		return append([]block{figure}, o.prospects()...)
	}
	return []block{figure, o.stepsBlock(), o.deedsBlock(), o.targetBlock(width), o.handBlock(width), o.threats(&o.own, "Threats")}
}

// listPanel has the dial of a warrior on offer, above the answers.
func (o *order) listPanel(figure block, width int) []block {
	list := block{text.Capital(o.board.Phase), o.pickRows(o.listed())}
	if o.offers(view.CounterAttack) {
		list.title = "Counter-attack"
	}
	if hired := o.foreseen().Hired; hired != nil && o.studied == o.actor {
		figure = block{hired.Name, warriorRows(hired, [4]int{}, view.FrontSection, width)}
	}
	return []block{list, figure, o.handBlock(width)}
}

func (o *order) stepsBlock() block {
	b := block{title: "Steps · " + text.Count(known(&o.own).Speed, "point") + " left"}
	for _, step := range known(&o.own).Steps {
		r := row{line: text.Line{text.Plain(wayNames[step.Way])}, right: text.Line{text.Accent(strconv.Itoa(step.Cost))},
			chosen: same(o.step(step.Way), o.shown), click: func() { o.choose(o.step(step.Way)) }}
		if step.Barred != "" {
			r.line, r.right = text.Line{text.Dim(wayNames[step.Way])}, text.Line{text.Dim("×")}
		}
		b.rows = append(b.rows, r)
	}
	return b
}

// deedsBlock has every deed against the target shown, and the first against each of the others.
func (o *order) deedsBlock() block {
	b := block{title: "It could"}
	for _, first := range firstAtEach(known(&o.own).Deeds) {
		deeds := o.deedsOn(first.Target)
		if first.Target != o.preview.Target {
			deeds = deeds[:1]
		}
		for _, deed := range deeds {
			r := o.deedRow(deed)
			r.chosen, r.click = same(deed.Action, o.shown), func() { o.choose(deed.Action) }
			b.rows = append(b.rows, r)
		}
	}
	return b
}

// targetBlock shows the dial of the figure that the answer is aimed at.
func (o *order) targetBlock(width int) block {
	target := o.board.Piece(o.preview.Target)
	if target == nil {
		return block{}
	}
	return block{"The target", append([]row{o.nameRow(target)}, warriorRows(target.Warrior, target.Stance.Clicks, sectionAt(target, o.cursor), width)...)}
}
