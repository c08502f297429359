package raidfield

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/fray"
)

// order is the mode in which a side's questions are answered: what to buy, and what each figure does.
type order struct {
	*screen
	side     int
	proposal view.Advice
	// actor is the figure in hand, own its study, and with the rest of its formation.
	actor view.PieceID
	own   view.Study
	with  []view.PieceID
	// cursor is the square that the arrows move.
	cursor view.Square
	// shown is the answer that enter gives. It is the proposal until the player has drafted another, and blank if he is only looking.
	shown   view.Action
	drafted bool
	preview view.Preview
}

// TurnToOrders turns to the general's proposal.
func (s *screen) TurnToOrders() {
	o := &order{screen: s, side: s.decider(), proposal: s.Fight.Advice()}
	s.mode = o
	o.hold(cmp.Or(s.Fight.Preview(o.proposal.Action).Piece, s.Board.Current))
	o.with = piecesIn(o.proposal.Action.Args["with"])
	o.draft(o.proposal.Action)
	o.drafted = false
}

// decider is the side that must answer, which for a counter-attack is not the one whose turn it is.
func (s *screen) decider() int {
	if _, countering := s.Prompt.Option(view.CounterAttack); countering && s.Board.Piece(s.Board.Current) != nil {
		return s.Board.Piece(s.Board.Current).Side
	}
	return s.Board.Active
}

func piecesIn(list string) []view.PieceID {
	var ids []view.PieceID
	for word := range strings.SplitSeq(list, ",") {
		if id, err := strconv.Atoi(word); err == nil {
			ids = append(ids, view.PieceID(id))
		}
	}
	return ids
}

func same(a, b view.Action) bool { return a.Option == b.Option && maps.Equal(a.Args, b.Args) }

// changed is an action with one argument set, or left out if the value is empty.
func changed(action view.Action, name, value string) view.Action {
	args := map[string]string{name: value}
	for other, kept := range action.Args {
		if other != name {
			args[other] = kept
		}
	}
	if value == "" {
		delete(args, name)
	}
	return view.Action{Option: action.Option, Args: args}
}

func (o *order) offers(option string) bool { return fray.Offers(o.Prompt, option) }

// onBoard reports whether the arrows choose a place or a target, and not from a list.
func (o *order) onBoard() bool { return o.acting() && !slices.Contains(marketOptions, o.shown.Option) }

// acting reports whether any answer is given on the board.
func (o *order) acting() bool {
	return o.offers(view.MoveTo) || o.offers(view.StepChariot) || o.offers(view.PutDown) || o.offers(view.Strike)
}

func (o *order) hold(actor view.PieceID) {
	o.actor, o.with, o.cursor = actor, nil, o.place(actor)
	o.Examine(actor)
	o.own = *o.studyOrBlank()
}

// mayOrder reports whether a piece is one that the side gives orders to.
func (o *order) mayOrder(piece *view.Piece) bool {
	return o.acting() && !o.offers(view.PutDown) && piece.Stance.Captor == 0 && (piece.Side == o.side || piece.Side == view.NoSide)
}

// turnTo takes a figure in hand, with no order for it yet.
func (o *order) turnTo(actor view.PieceID) {
	o.hold(actor)
	o.draft(view.Action{})
	o.keepInSight(o.cursor)
}

// turnBy takes the next figure that can act.
func (o *order) turnBy(step int) {
	ids := o.standing(func(p *view.Piece) bool { return p.Waiting || p.ID == o.actor && o.onBoard() })
	if len(ids) == 0 {
		o.App.Say("No figure can act.")
		return
	}
	at := -1
	if o.onBoard() {
		at = slices.Index(ids, o.actor)
	}
	o.turnTo(fray.After(ids, at, step))
}

// draft shows an answer, with the cursor where it leads.
func (o *order) draft(action view.Action) {
	o.shown, o.drafted, o.preview = action, true, view.Preview{}
	if action.Option == "" {
		return
	}
	o.preview = o.Fight.Preview(action)
	if o.Studied != o.actor {
		o.Examine(o.actor)
	}
	var to view.Square
	if deed, ok := o.deed(); ok {
		o.cursor = deed.To
	} else if to.UnmarshalText([]byte(action.Args["to"])) == nil {
		o.cursor = to
	} else if o.figureAt(o.cursor) != o.preview.Target || o.preview.Target == 0 {
		o.cursor = cmp.Or(o.place(o.preview.Target), o.place(o.actor), o.cursor)
	}
	o.keepInSight(o.home(), o.cursor, o.site())
}

// home is the figure in hand or, without one, the side's captain.
func (o *order) home() view.Square {
	captains := o.standing(func(p *view.Piece) bool { return p.Side == o.side && p.Chief })
	return o.place(cmp.Or(append([]view.PieceID{o.actor}, captains...)...))
}

// site is the middle of the settlement that the answer shown is about, or 0.
func (o *order) site() view.Square {
	if n, _ := strconv.Atoi(o.shown.Args["at"]); n >= 1 && n <= len(o.Board.Raid.Settlements) {
		return o.Board.Raid.Settlements[n-1].At
	}
	return 0
}

// choose drafts an answer, and gives it if the player had already drafted it.
func (o *order) choose(action view.Action) {
	if o.drafted && same(action, o.shown) {
		o.give()
	} else {
		o.draft(action)
	}
}

// give sends the answer shown. With none, it takes the figure under the cursor in hand.
func (o *order) give() {
	switch piece := o.Board.Piece(o.Studied); {
	case o.shown.Option == "" && piece != nil && piece.ID != o.actor && o.mayOrder(piece):
		o.turnTo(piece.ID)
	case o.shown.Option == "":
		o.App.Say("Choose a square or a target first, or press esc for the general's proposal.")
	case o.preview.Barred != "":
		o.App.Say("That order is barred. Choose another, or press esc for the general's proposal.")
	case o.drafted:
		o.Act(o.shown)
	default:
		o.Act(view.Action{Option: view.Accept})
	}
}
