package battlefield

import (
	"cmp"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/tabletop"
)

// order is the mode in which a piece is given its order.
type order struct {
	*screen
	actor view.PieceID
	// asked and proposal are the prompt and the general's advice for the actor, and own is its study.
	asked    view.Prompt
	proposal view.Advice
	own      *view.Study
	// draft is nil while the proposal stands.
	draft   *draft
	preview view.Preview
}

// command turns to a piece that waits for an order.
func (s *screen) command(actor view.PieceID) {
	o := &order{screen: s, actor: actor}
	o.asked, o.proposal = s.consult(actor)
	s.mode = o
	s.Examine(actor)
	o.own = s.Study
	o.redraft(nil)
	if len(o.preview.Path) > 0 {
		s.bringIntoSight(o.end().At)
	}
}

// consult asks about the actor. Looking through the pieces is no move, so selecting one is taken back at once.
func (s *screen) consult(actor view.PieceID) (asked view.Prompt, proposal view.Advice) {
	if actor == s.Board.Current {
		return s.Prompt, s.Fight.Advice()
	}
	_, err := s.Fight.Apply(forUnit(view.Select, actor))
	if err == nil {
		asked, proposal = s.Fight.Prompt(), s.Fight.Advice()
		err = s.Fight.Undo()
	}
	if err != nil {
		s.App.Fail("The unit cannot be chosen", err)
	}
	return asked, proposal
}

// piece is the actor, or a blank one for a decision that is about no piece.
func (o *order) piece() *view.Piece { return cmp.Or(o.Board.Piece(o.actor), &view.Piece{}) }

func (o *order) waits(p *view.Piece) bool { return p.Waiting && p.Side == o.Board.Active && !p.Handed }

func (o *order) offers(option string) bool { return fray.Offers(o.asked, option) }

func (o *order) action() view.Action {
	switch {
	case o.draft != nil:
		return o.draft.action(o.actor)
	case o.actor == o.Board.Current:
		return view.Action{Option: view.Accept}
	}
	return forUnit(view.Accept, o.actor)
}

func (o *order) redraft(d *draft) {
	o.draft = d
	o.preview = o.Fight.Preview(o.action())
}

// end is where the order shown would leave the actor.
func (o *order) end() view.Pose {
	if path := o.preview.Path; len(path) > 0 {
		return path[len(path)-1]
	}
	return o.piece().Pose
}

func (o *order) give() {
	if o.preview.Barred != "" {
		o.App.Say(o.preview.Barred)
		return
	}
	o.Act(o.action())
}

// begin drafts an order of some kind. Asked again for an attack, it turns to the next target.
func (o *order) begin(option string) {
	if asked, _ := o.asked.Option(option); asked.Barred != "" {
		o.App.Say(asked.Barred)
		return
	}
	o.Examine(o.actor)
	d := &draft{option: option, goal: o.end(), faced: option == view.Deploy}
	switch {
	case d.aimed():
		o.aim(option, 1)
		return
	case d.measured():
		d.reach = o.reach(option)
		d.stretch(d.reach)
	case option == view.Face:
		d.goal = o.piece().Pose
	}
	o.redraft(d)
}

// reach learns how far a kind of move may go from one that names no distance.
func (o *order) reach(option string) view.Length {
	if option == view.Sidestep {
		option = view.Back
	}
	path := o.Fight.Preview(forUnit(option, o.actor)).Path
	if len(path) == 0 {
		return 0
	}
	return tenths(tabletop.Distance(path[0].At, path[len(path)-1].At))
}

// targets gives the open choices of an attack.
func (o *order) targets(option string) []int {
	var targets []int
	if asked, ok := o.asked.Option(option); ok {
		for _, choice := range asked.Args[0].Choices {
			if target, err := strconv.Atoi(choice.ID); err == nil && choice.Barred == "" {
				targets = append(targets, target)
			}
		}
	}
	return targets
}

// aim drafts an attack on the target after or before the one shown.
func (o *order) aim(option string, step int) {
	targets, now := o.targets(option), int(o.preview.Target)
	if o.draft != nil && o.draft.option == option {
		now = o.draft.target
	}
	if len(targets) > 0 {
		o.redraft(&draft{option: option, target: fray.After(targets, slices.Index(targets, now), step)})
	}
}

// attack is the option that this phase has against an enemy, if any.
func (o *order) attack() string {
	for _, option := range []string{view.Charge, view.Shoot} {
		if o.offers(option) {
			return option
		}
	}
	return ""
}

// moves reports whether the order shown puts the actor somewhere new.
func (o *order) moves() bool {
	return len(o.preview.Path) > 0 && (o.end() != o.piece().Pose || o.piece().Presence != view.OnBoard)
}
