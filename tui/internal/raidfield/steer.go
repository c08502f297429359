package raidfield

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// forActor is an order to the figure in hand.
func (o *order) forActor(option string, pairs ...string) view.Action {
	return fray.Answer(option, append(pairs, "unit", fray.Number(o.actor))...)
}

// formed gives an order to the whole formation.
func (o *order) formed(action view.Action) view.Action {
	var ids []string
	for _, id := range o.with {
		ids = append(ids, fray.Number(id))
	}
	return changed(action, "with", strings.Join(ids, ","))
}

// arrow moves the cursor, or goes through a list of answers.
func (o *order) arrow(right, up int) {
	switch {
	case o.onBoard():
		o.aimAt(squares.Beside(&o.Board, cmp.Or(o.cursor, o.home()), right, up))
	case up != 0:
		o.pickBy(-up)
	default:
		o.vary(right)
	}
}

// aimAt drafts what a square means: a move to it, or a deed against the figure on it. Any other figure is only studied.
func (o *order) aimAt(square view.Square) {
	o.cursor = square
	other, actor := o.Board.Piece(o.figureAt(square)), o.Board.Piece(o.actor)
	switch deeds := o.deedsAt(square); {
	case actor == nil:
		o.draft(view.Action{})
		o.Examine(o.figureAt(square))
	case len(deeds) > 0:
		o.draft(deeds[0].Action)
	case other == nil || o.reaches(square):
		o.draft(o.moveTo(square))
	case other.Side != o.side && other.Side != view.NoSide && !o.offers(view.PutDown):
		o.draft(o.attempt(actor, other))
		o.Examine(other.ID)
	default:
		o.draft(view.Action{})
		o.Examine(other.ID)
	}
	o.cursor = square
	o.keepInSight(o.home(), square)
}

func (o *order) reaches(square view.Square) bool {
	return square != o.place(o.actor) && slices.ContainsFunc(known(&o.own).Reach, func(stop view.Stop) bool { return stop.Square == square })
}

func (o *order) moveTo(square view.Square) view.Action {
	switch to := square.String(); {
	case o.offers(view.PutDown):
		return fray.Answer(view.PutDown, "to", to)
	case o.Board.Piece(o.actor).Stance.Aboard != 0:
		return o.forActor(view.SetDown, "to", to)
	default:
		return o.formed(o.forActor(view.MoveTo, "to", to))
	}
}

// attempt is the attack to try on an enemy against whom there is no deed, so that its preview can say why.
func (o *order) attempt(actor, enemy *view.Piece) view.Action {
	option := view.Strike
	if o.own.Range > 0 && actor.Stance.At.Apart(enemy.Stance.At) > 1 {
		option = view.Shoot
	}
	return o.forActor(option, "target", fray.Number(enemy.ID))
}

// deedsOn lists the actor's deeds against a piece. Those of a formation come first if there is one, and otherwise last.
func (o *order) deedsOn(target view.PieceID) []view.Deed {
	var first, last []view.Deed
	for _, deed := range known(&o.own).Deeds {
		switch {
		case deed.Target != target:
		case (deed.Action.Args["with"] != "") == (len(o.with) > 0):
			first = append(first, deed)
		default:
			last = append(last, deed)
		}
	}
	return append(first, last...)
}

// deedsAt is deedsOn for the figure on a square, starting with those against that very section of a chariot.
func (o *order) deedsAt(square view.Square) []view.Deed {
	deeds := o.deedsOn(o.figureAt(square))
	if at := slices.IndexFunc(deeds, func(d view.Deed) bool { return d.To == square }); at > 0 {
		return deeds[at:]
	}
	return deeds
}

// deed is the one that the answer shown does.
func (o *order) deed() (view.Deed, bool) {
	deeds := known(&o.own).Deeds
	if at := slices.IndexFunc(deeds, func(d view.Deed) bool { return same(d.Action, o.shown) }); at >= 0 {
		return deeds[at], true
	}
	return view.Deed{}, false
}

// nextTarget drafts a deed against the next piece that is open to one.
func (o *order) nextTarget() {
	deeds := firstAtEach(known(&o.own).Deeds)
	if len(deeds) == 0 {
		o.App.Say(cmp.Or(known(&o.own).Barred, "It has nobody to attack from here. Put the cursor on an enemy to see why."))
		return
	}
	at := slices.IndexFunc(deeds, func(d view.Deed) bool { return d.Target == o.preview.Target && o.preview.Barred == "" })
	o.draft(o.deedsOn(fray.After(deeds, at, 1).Target)[0].Action)
}

// nextWay drafts another deed against the same piece: a capture, another section, or a formation's attack.
func (o *order) nextWay() {
	if deeds := o.deedsOn(o.preview.Target); len(deeds) > 0 {
		o.draft(fray.After(deeds, slices.IndexFunc(deeds, func(d view.Deed) bool { return same(d.Action, o.shown) }), 1).Action)
	}
}

// spin turns the figure where the move shown ends, or else where it stands. A chariot takes a quarter turn.
func (o *order) spin(eighths int) {
	actor := o.Board.Piece(o.actor)
	if actor.Kind == view.ChariotPiece {
		o.draft(o.step(map[int]view.Way{-1: view.LeftWay, 1: view.RightWay}[eighths]))
		return
	}
	action, facing := o.forActor(view.Face), actor.Stance.Facing
	if o.shown.Option == view.MoveTo || o.shown.Option == view.Face {
		action = o.shown
		if end, ok := o.end(); ok {
			facing = end.Facing
		}
	}
	if set, ok := view.BearingCalled(action.Args["facing"]); ok {
		facing = set
	}
	o.draft(changed(action, "facing", facing.Turned(eighths).String()))
}

// end is where the answer shown would leave the actor.
func (o *order) end() (view.Stance, bool) {
	ends := o.foreseen().Ends
	if at := slices.IndexFunc(ends, func(s view.Stance) bool { return s.Piece == o.actor }); at >= 0 {
		return ends[at], true
	}
	return view.Stance{}, false
}

// foreseen is the raid's part of the preview, which is blank if there is none.
func (o *order) foreseen() *view.RaidPreview { return cmp.Or(o.preview.Raid, &view.RaidPreview{}) }

var wayNames = map[view.Way]string{
	view.ForwardWay: "Forward", view.ForwardLeftWay: "Forward left", view.ForwardRightWay: "Forward right",
	view.LeftWay: "Turn left", view.RightWay: "Turn right", view.StopWay: "Stop",
}

func (o *order) step(way view.Way) view.Action {
	return o.forActor(view.StepChariot, "way", string(way))
}

// nextStep drafts the chariot's next legal step.
func (o *order) nextStep() {
	steps := slices.DeleteFunc(slices.Clone(known(&o.own).Steps), func(s view.ChariotStep) bool { return s.Barred != "" })
	if len(steps) == 0 {
		o.App.Say("It has no legal step. i gives the reason for each.")
		return
	}
	at := slices.IndexFunc(steps, func(s view.ChariotStep) bool { return o.drafted && same(o.step(s.Way), o.shown) })
	o.draft(o.step(fray.After(steps, at, 1).Way))
}

// form sets the formation, and drafts the same order for it.
func (o *order) form(with []view.PieceID) {
	o.with = with
	switch o.shown.Option {
	case view.MoveTo, view.Strike, view.Shoot:
		o.draft(o.formed(o.shown))
	default:
		o.draft(view.Action{})
	}
}

// toggleFormation takes along every mate, or none.
func (o *order) toggleFormation() {
	if len(o.with) > 0 {
		o.form(nil)
	} else {
		o.form(known(&o.own).Mates)
	}
}

// openFormation lets the player take or leave each mate.
func (o *order) openFormation(at int) {
	menu := ui.NewMenu(o.App, "The formation")
	for i, id := range known(&o.own).Mates {
		others, box := slices.DeleteFunc(slices.Clone(o.with), func(other view.PieceID) bool { return other == id }), "[x] "
		if len(others) == len(o.with) {
			others, box = append(others, id), "[ ] "
		}
		menu.Add(ui.Item{Line: text.Line{text.Plain(box), o.Badge(id), text.Strong(o.Board.Piece(id).Name)}, Choose: func() {
			o.form(others)
			o.openFormation(i)
		}})
	}
	menu.Select(at)
	o.App.Open(menu)
}

// point drafts what a click means, and gives it if it is already shown.
func (o *order) point(at view.Square, drag bool) {
	piece := o.Board.Piece(o.figureAt(at))
	switch {
	case !o.onBoard() && (piece == nil || !o.mayOrder(piece)):
		o.pointAtSite(at, drag)
	case !drag && o.onBoard() && at == o.cursor && o.shown.Option != "" && o.preview.Barred == "" && at != o.place(o.actor):
		o.give()
	case !drag && piece != nil && o.mayOrder(piece) && (!o.onBoard() || len(o.deedsAt(at)) == 0 && !o.reaches(at)):
		o.turnTo(o.riderOr(piece))
	default:
		o.aimAt(at)
	}
	// The ground must not slide from under a second click.
	o.keepInSight()
}

// riderOr gives a chariot's passenger if the chariot is already in hand, and otherwise the piece itself.
func (o *order) riderOr(piece *view.Piece) view.PieceID {
	for _, carried := range squares.Carried(&o.Board, piece.ID) {
		if piece.ID == o.actor && carried.Stance.Aboard == piece.ID {
			return carried.ID
		}
	}
	return piece.ID
}
