package battlefield

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/livery"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
)

func (p *play) mark(picture *tabletop.Picture) view.PieceID {
	if p.Studied != p.actor {
		p.markStudy(picture)
		return p.Studied
	}
	for i := range p.Board.Pieces {
		if piece := &p.Board.Pieces[i]; p.waits(piece) || p.shown.Option == view.PlayCommand && slices.Contains(p.card().Targets, piece.ID) {
			picture.Pin(piece.Hex(), "•", "", livery.PlainInk)
		}
	}
	switch {
	case p.casting():
		for _, id := range p.card().Targets {
			picture.Pin(p.Board.Piece(id).Hex(), "×", "", livery.PlainInk)
		}
	case p.moving():
		markSteps(picture, p.own.Steps)
		p.markGoal(picture)
	case p.offers(view.Strike):
		p.markTargets(picture, attacks(&p.own))
	case len(p.preview.Path) > 0:
		h := view.HexAt(p.preview.Path[len(p.preview.Path)-1].At)
		picture.Pin(h, "◆", h.String(), livery.ChosenInk)
	}
	if target := p.Board.Piece(p.preview.Target); target != nil {
		picture.Pin(target.Hex(), "◆", p.chance(target.ID), livery.BadInk)
	}
	return p.actor
}

func (p *play) chance(target view.PieceID) string {
	if opening, ok := p.strike(); ok && opening.Target == target {
		return kills(opening)
	}
	return ""
}

func kills(opening view.Opening) string { return fmt.Sprintf("-%.1f", opening.Odds.MeanDamage) }

func stepName(step view.Step) string {
	if len(step.Targets) > 0 {
		return step.Hex.String() + "!"
	}
	return step.Hex.String()
}

func markSteps(picture *tabletop.Picture, steps []view.Step) {
	for _, step := range steps {
		picture.Pin(step.Hex, "", stepName(step), livery.PlainInk)
	}
}

func (s *screen) markTargets(picture *tabletop.Picture, openings []view.Opening) {
	for _, opening := range openings {
		picture.Pin(s.Board.Piece(opening.Target).Hex(), "×", kills(opening), livery.PlainInk)
	}
}

// markGoal shows where the move ends, and whom the actor could attack from there.
func (p *play) markGoal(picture *tabletop.Picture) {
	if p.shown.Args["to"] == "" {
		return
	}
	step, ink := view.Step{Hex: p.goal()}, livery.BadInk
	if at := slices.IndexFunc(p.own.Steps, func(s view.Step) bool { return s.Hex == step.Hex }); at >= 0 {
		step, ink = p.own.Steps[at], livery.ChosenInk
	}
	if p.preview.After != nil {
		p.markTargets(picture, attacks(p.preview.After))
	}
	picture.Pin(step.Hex, "◆", stepName(step), ink)
}

// strike is the attack that the answer shown makes.
func (p *play) strike() (view.Opening, bool) {
	for _, opening := range attacks(&p.own) {
		if p.shown.Option == view.Strike && opening.Target == p.preview.Target {
			return opening, true
		}
	}
	return view.Opening{}, false
}

func (p *play) strip() []text.Line {
	head := text.Line{p.Badge(p.actor), text.Heading(p.preview.Label)}
	switch {
	case p.preview.Barred != "":
		return []text.Line{{text.Bad("× " + p.preview.Barred)}, {text.Dim("esc goes back to the general's proposal.")}}
	case p.casting() || p.shown.Option == view.EndPhase:
		head = head[1:]
	}
	if !p.drafted {
		return []text.Line{append(head, text.Dim(" · proposed")), p.meaning(), {text.Dim(p.proposal.Why)}}
	}
	return []text.Line{head, p.meaning(), {text.Dim("The general would: " + p.proposal.Label + ".")}}
}

// meaning says what the answer shown would do.
func (p *play) meaning() text.Line {
	if opening, ok := p.strike(); ok {
		return text.Line{text.Plain(opening.Text)}
	}
	switch card := p.card(); {
	case p.shown.Option == view.PlayCommand:
		units := slices.DeleteFunc(slices.Clone(card.Targets), func(id view.PieceID) bool { return p.Board.Piece(id).Kind != view.UnitPiece })
		return append(text.Line{text.Plain(card.Text + " "), text.Dim("It covers ")}, p.badges(units, "no unit.")...)
	case p.shown.Option == view.EndPhase:
		return text.Line{text.Plain("Those who have still to act do nothing.")}
	case p.casting():
		return text.Line{text.Accent(fmt.Sprintf("%d lore. ", card.Cost)), text.Plain(card.Text)}
	case p.escorts() && p.shown.Args["heirs"] == "leave":
		return text.Line{text.Plain("His heirs stay with the unit.")}
	case p.escorts():
		return text.Line{text.Plain("His heirs ride with him.")}
	case p.preview.After != nil && p.Board.Piece(p.actor).Kind == view.UnitPiece:
		return p.prospect(p.preview.After)
	}
	for _, k := range p.picks() {
		if k.is(p.shown) && k.note != "" {
			return text.Line{text.Plain(k.note)}
		}
	}
	return text.Line{text.Plain(p.asked.Question)}
}

func (s *screen) badges(ids []view.PieceID, none string) text.Line {
	if len(ids) == 0 {
		return text.Line{text.Dim(none)}
	}
	var line text.Line
	for _, id := range ids {
		line = append(line, s.Badge(id))
	}
	return line
}

// prospect says what a unit could attack where a move leaves it, and what could attack it.
func (p *play) prospect(there *view.Study) text.Line {
	line := text.Line{text.Dim("There: ")}
	if there.Bold {
		line = append(line, text.Good("Bold"), text.Dim(" · "))
	}
	if len(attacks(there)) == 0 {
		line = append(line, text.Plain("no attack "))
	} else {
		line = append(line, text.Plain("can attack "))
	}
	verb := "kills "
	for _, opening := range attacks(there) {
		line = append(line, p.Badge(opening.Target), text.Plain(fmt.Sprintf("(%s%.1f) ", verb, opening.Odds.MeanDamage)))
		verb = ""
	}
	if len(there.Threats) > 0 {
		line = append(line, text.Dim("· "), text.Bad("in reach of "))
	}
	for _, threat := range there.Threats {
		line = append(line, p.Badge(threat.From))
	}
	return line
}
