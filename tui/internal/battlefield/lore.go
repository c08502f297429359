package battlefield

import (
	"cmp"
	"maps"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
)

// play is the mode in which a lore battle's questions are answered: a card, an order, an attack or a draw.
type play struct {
	*screen
	side  int
	actor view.PieceID
	// asked and proposal are the prompt and the general's advice for the actor, and own is its study.
	asked    view.Prompt
	proposal view.Advice
	own      view.Study
	// shown is the answer that enter gives. It is the proposal until the player has drafted another.
	shown   view.Action
	drafted bool
	preview view.Preview
}

func (s *screen) hexed() bool { return s.Board.Grid == view.HexGrid }

// decider is the side that must answer, which in a lore battle need not be the one whose turn it is.
func decider(board *view.Board) int {
	if side := slices.IndexFunc(board.Sides, holdsCards); side >= 0 {
		return side
	}
	return board.Active
}

func holdsCards(side view.BoardSide) bool { return len(side.Hand) > 0 }

func (s *screen) playWith(actor view.PieceID) {
	p := &play{screen: s, side: decider(&s.Board), actor: actor}
	p.asked, p.proposal = s.consult(actor)
	p.own, _ = s.Fight.Study(actor)
	s.mode = p
	p.draft(p.proposal.Action)
	p.drafted = false
}

func (p *play) draft(action view.Action) {
	p.shown, p.drafted, p.preview = action, true, p.Fight.Preview(action)
	p.Examine(p.actor)
}

// give sends the answer shown.
func (p *play) give() {
	if p.preview.Barred != "" {
		p.App.Say(p.preview.Barred)
		return
	}
	p.Act(p.shown)
}

func (p *play) offers(option string) bool { return fray.Offers(p.asked, option) }

func (p *play) moving() bool { return p.offers(view.OrderPiece) || p.offers(view.FallBack) }

// listing reports whether the answers are a list to choose from, and not places on the board.
func (p *play) listing() bool { return !p.moving() && !p.offers(view.Strike) }

func (p *play) casting() bool { return p.shown.Option == view.Cast }

func (p *play) waits(piece *view.Piece) bool { return piece.Waiting && p.offers(view.Select) }

func (p *play) hand() []view.HandCard { return p.Board.Sides[p.side].Hand }

// card is the one in the hand that the answer shown is about, or a blank one.
func (p *play) card() view.HandCard {
	if at := slices.IndexFunc(p.hand(), func(card view.HandCard) bool { return card.ID == p.shown.Args["card"] }); at >= 0 {
		return p.hand()[at]
	}
	return view.HandCard{}
}

// A pick is one answer in a list.
type pick struct {
	label, note string
	action      view.Action
}

// is reports whether an action gives the same answer, whatever its target.
func (k pick) is(action view.Action) bool {
	return k.action.Option == action.Option && k.action.Args["card"] == action.Args["card"] && k.action.Args["class"] == action.Args["class"]
}

// picks lists the open answers, each card of the hand in its place there.
func (p *play) picks() []pick {
	var picks []pick
	for _, card := range p.hand() {
		action := p.use(card)
		if p.offers(view.PlayCommand) && card.Barred == "" && !slices.ContainsFunc(picks, func(k pick) bool { return k.is(action) }) {
			picks = append(picks, pick{card.Name, card.Text, action})
		}
	}
	for _, option := range p.asked.Options {
		switch {
		case option.General || option.Barred != "" || slices.Contains(staffOptions, option.ID) || !p.listing() || p.offers(view.PlayCommand):
		case len(option.Args) == 0:
			picks = append(picks, pick{option.Label, option.Note, fray.Answer(option.ID)})
		default:
			for _, choice := range option.Args[0].Choices {
				picks = append(picks, pick{choice.Label, choice.Note, fray.Answer(option.ID, option.Args[0].Name, choice.ID)})
			}
		}
	}
	return picks
}

// use is the answer that plays, casts or discards a card. A lore card is aimed at its first target.
func (p *play) use(card view.HandCard) view.Action {
	switch {
	case card.Class == "":
		return fray.Answer(view.PlayCommand, "card", card.ID)
	case p.offers(view.Discard):
		return fray.Answer(view.Discard, "card", card.ID)
	case len(card.Targets) > 0:
		return fray.Answer(view.Cast, "card", card.ID, "target", fray.Number(card.Targets[0]))
	}
	return fray.Answer(view.Cast, "card", card.ID)
}

// take drafts a card of the hand, and plays it if the player had already drafted it.
func (p *play) take(card view.HandCard) {
	switch action := p.use(card); {
	case card.Barred != "" && action.Option != view.Discard:
		p.App.Say(card.Name + ": " + card.Text + " " + card.Barred)
	default:
		p.choose(pick{action: action})
	}
}

func (p *play) choose(k pick) {
	switch {
	case !k.is(p.shown):
		p.draft(k.action)
	case p.drafted:
		p.give()
	default:
		p.draft(p.shown)
	}
}

// nextSpell drafts the next lore card that can be cast.
func (p *play) nextSpell() {
	spells := slices.DeleteFunc(slices.Clone(p.hand()), func(card view.HandCard) bool { return card.Class == "" || card.Barred != "" })
	if len(spells) == 0 {
		p.App.Say("No lore card can be cast now. H shows your cards, and why.")
		return
	}
	p.draft(p.use(fray.After(spells, slices.IndexFunc(spells, func(card view.HandCard) bool { return card.ID == p.card().ID }), 1)))
}

// targets are the pieces that the lore card in hand, or else the actor, could be aimed at.
func (p *play) targets() []view.PieceID {
	if p.casting() && (p.drafted || p.listing()) {
		return p.card().Targets
	}
	var targets []view.PieceID
	for _, opening := range attacks(&p.own) {
		if p.offers(view.Strike) {
			targets = append(targets, opening.Target)
		}
	}
	return targets
}

func attacks(study *view.Study) []view.Opening {
	return open(slices.Concat(study.Charges, study.Shots))
}

func (p *play) aim(target view.PieceID) {
	if p.casting() && (p.drafted || p.listing()) {
		p.draft(fray.Answer(view.Cast, "card", p.card().ID, "target", fray.Number(target)))
		return
	}
	p.draft(fray.Answer(view.Strike, "unit", fray.Number(p.actor), "target", fray.Number(target)))
}

// goal is the hex that the answer shown leads to, or else the actor's.
func (p *play) goal() view.Hex {
	var h view.Hex
	if piece := p.Board.Piece(p.actor); h.UnmarshalText([]byte(p.shown.Args["to"])) != nil && piece != nil {
		return piece.Hex()
	}
	return h
}

func (p *play) moveTo(h view.Hex) {
	switch {
	case p.offers(view.OrderPiece):
		p.draft(fray.Answer(view.OrderPiece, "unit", fray.Number(p.actor), "to", h.String()))
	case h == p.Board.Piece(p.actor).Hex():
		p.draft(fray.Answer(view.Halt))
	default:
		p.draft(fray.Answer(view.FallBack, "to", h.String()))
	}
}

// hold drafts the answer that leaves the actor as it is.
func (p *play) hold() {
	switch {
	case p.moving():
		p.moveTo(p.Board.Piece(p.actor).Hex())
	case p.offers(view.Strike):
		p.draft(fray.Answer(view.Halt, "unit", fray.Number(p.actor)))
	default:
		p.draft(fray.Answer(view.Halt))
	}
}

// leaveHeirs changes whether a noble who is sent somewhere takes his heirs.
func (p *play) leaveHeirs() {
	action := view.Action{Option: p.shown.Option, Args: maps.Clone(p.shown.Args)}
	action.Args["heirs"] = cmp.Or(map[string]string{"leave": "take"}[action.Args["heirs"]], "leave")
	p.draft(action)
}

func (p *play) arrow(right, up int) {
	switch targets, picks := p.targets(), p.picks(); {
	case len(targets) > 0 && (up == 0 || !p.listing()):
		p.aim(fray.After(targets, slices.Index(targets, p.preview.Target), right-up))
	case p.moving():
		p.moveTo(p.lens.Beside(p.goal(), right, up))
	case len(picks) > 0:
		p.draft(fray.After(picks, slices.IndexFunc(picks, func(k pick) bool { return k.is(p.shown) }), right-up).action)
	}
}

func (p *play) reaches(h view.Hex) bool {
	return p.moving() && slices.ContainsFunc(p.own.Steps, func(step view.Step) bool { return step.Hex == h })
}

// point drafts what a click means, and gives it if it is already shown.
func (p *play) point(m pointer) {
	piece, h := p.Board.Piece(m.piece), view.HexAt(m.at)
	if piece != nil {
		h = piece.Hex()
	}
	switch aimed := slices.Contains(p.targets(), m.piece); {
	case m.turn != 0 || m.drag && !p.reaches(h):
	case aimed && p.preview.Target == m.piece && (p.drafted || !p.casting()):
		p.give()
	case aimed:
		p.aim(m.piece)
	case p.reaches(h) && !m.drag && p.shown.Args["to"] == h.String() && (m.piece != p.actor || p.drafted):
		p.give()
	case p.reaches(h):
		p.moveTo(h)
	case piece != nil && p.waits(piece):
		p.playWith(piece.ID)
	case piece == nil && p.moving():
		p.moveTo(h)
	default:
		p.Examine(cmp.Or(m.piece, p.actor))
	}
}
