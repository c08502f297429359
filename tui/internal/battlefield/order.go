package battlefield

import (
	"cmp"
	"slices"
	"strconv"

	"triban/campaign/view"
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
	s.examine(actor)
	o.own = s.study
	o.redraft(nil)
	if len(o.preview.Path) > 0 {
		s.bringIntoSight(o.end().At)
	}
}

// consult asks about the actor. Looking through the pieces is no move, so selecting one is taken back at once.
func (s *screen) consult(actor view.PieceID) (asked view.Prompt, proposal view.Advice) {
	if actor == s.board.Current {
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
func (o *order) piece() *view.Piece { return cmp.Or(o.board.Piece(o.actor), &view.Piece{}) }

func (o *order) waits(p *view.Piece) bool { return p.Waiting && p.Side == o.board.Active && !p.Handed }

func (o *order) offers(option string) bool {
	_, ok := o.asked.Option(option)
	return ok
}

func (o *order) action() view.Action {
	switch {
	case o.draft != nil:
		return o.draft.action(o.actor)
	case o.actor == o.board.Current:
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
	o.examine(o.actor)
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
	if n := len(targets); n > 0 {
		o.redraft(&draft{option: option, target: targets[(max(slices.Index(targets, now), -max(step, 0))+step+n)%n]})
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

// steering gives the draft for a key or a click to change. With none, it starts one from where the order shown ends.
func (o *order) steering() *draft {
	if d := o.draft; d != nil && (d.placed() || d.measured() || d.option == view.Face) {
		return d
	}
	for _, option := range []string{view.Deploy, view.MoveTo, view.Face} {
		if o.offers(option) {
			return &draft{option: option, goal: o.end(), faced: option == view.Deploy}
		}
	}
	return nil
}

func (o *order) steer(change func(*draft)) {
	d := o.steering()
	if d == nil {
		return
	}
	change(d)
	if d.option == view.Deploy {
		d.goal.At = tabletop.Within(o.zone(), o.piece(), d.goal)
	}
	o.examine(o.actor)
	o.redraft(d)
	if d.placed() {
		o.bringIntoSight(d.goal.At)
	}
}

// zone is where the actor may deploy.
func (o *order) zone() []view.Point {
	for _, zone := range o.board.Zones {
		if zone.Prize == 0 && zone.Side == o.piece().Side {
			return zone.Outline
		}
	}
	return nil
}

// arrow does what an arrow key means for the order in hand.
func (o *order) arrow(right, up int) {
	const notch = 15 * view.Degree
	if d := o.draft; d != nil && d.aimed() {
		o.aim(d.option, right-up)
		return
	}
	if o.steering() == nil {
		o.aim(o.attack(), right-up)
		return
	}
	across, along := view.Length(right)*o.stride(), view.Length(up)*o.stride()
	o.steer(func(d *draft) {
		switch {
		case d.placed():
			d.goal.At = o.lens.Nudge(d.goal.At, across, along)
		case d.option == view.Sidestep:
			d.stretch(across)
		case d.option == view.Back && up != 0:
			d.stretch(-along)
		case up != 0:
			d.stretch(along)
		default:
			d.turn(view.Angle(right) * notch)
		}
	})
}

// stride is how far an arrow key moves: less, the closer the view.
func (s *screen) stride() view.Length {
	return [tabletop.Closest + 1]view.Length{100, 100, 50, 25, 10}[s.camera.Zoom]
}

func (o *order) point(m pointer) {
	piece := o.board.Piece(m.piece)
	switch {
	case m.turn != 0 && o.draft != nil && o.steering() == o.draft:
		o.steer(func(d *draft) { d.turn(view.Angle(m.turn) * 15 * view.Degree) })
	case m.turn != 0:
		o.zoomAt(m.at, -m.turn)
	case !m.drag && piece != nil && piece.ID != o.actor:
		o.pick(piece)
	case !m.drag && o.confirms(m):
		o.give()
	case !m.drag && piece != nil && o.studied != o.actor:
		o.examine(o.actor)
	default:
		o.steer(func(d *draft) { d.toward(o.piece().Pose, m.at) })
	}
}

// confirms reports whether a click is on the end of the order shown, or where the last one was.
func (o *order) confirms(m pointer) bool {
	if m.again && o.draft != nil {
		return true
	}
	return m.piece == 0 && o.draft == nil && o.moves() && tabletop.Covers(o.piece(), o.end(), m.at, 0)
}

// moves reports whether the order shown puts the actor somewhere new.
func (o *order) moves() bool {
	return len(o.preview.Path) > 0 && (o.end() != o.piece().Pose || o.piece().Presence != view.OnBoard)
}

// pick turns to a waiting friend, attacks an enemy that is open to it, and studies any other piece.
func (o *order) pick(piece *view.Piece) {
	switch {
	case o.waits(piece):
		o.command(piece.ID)
		return
	case o.preview.Target == piece.ID && o.studied == piece.ID:
		o.give()
	case slices.Contains(o.targets(o.attack()), int(piece.ID)):
		o.redraft(&draft{option: o.attack(), target: int(piece.ID)})
	}
	o.examine(piece.ID)
}
