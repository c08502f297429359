package battlefield

import (
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (p *play) mark(picture *tabletop.Picture) view.PieceID {
	if p.studied != p.actor {
		p.markStudy(picture)
		return p.studied
	}
	for i := range p.board.Pieces {
		if piece := &p.board.Pieces[i]; p.waits(piece) || p.shown.Option == view.PlayCommand && slices.Contains(p.card().Targets, piece.ID) {
			picture.Pin(piece.Hex(), "•", "", tabletop.PlainInk)
		}
	}
	switch {
	case p.casting():
		for _, id := range p.card().Targets {
			picture.Pin(p.board.Piece(id).Hex(), "×", "", tabletop.PlainInk)
		}
	case p.moving():
		markSteps(picture, p.own.Steps)
		p.markGoal(picture)
	case p.offers(view.Strike):
		p.markTargets(picture, attacks(&p.own))
	case len(p.preview.Path) > 0:
		h := view.HexAt(p.preview.Path[len(p.preview.Path)-1].At)
		picture.Pin(h, "◆", h.String(), tabletop.ChosenInk)
	}
	if target := p.board.Piece(p.preview.Target); target != nil {
		picture.Pin(target.Hex(), "◆", p.chance(target.ID), tabletop.BadInk)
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
		picture.Pin(step.Hex, "", stepName(step), tabletop.PlainInk)
	}
}

func (s *screen) markTargets(picture *tabletop.Picture, openings []view.Opening) {
	for _, opening := range openings {
		picture.Pin(s.board.Piece(opening.Target).Hex(), "×", kills(opening), tabletop.PlainInk)
	}
}

// markGoal shows where the move ends, and whom the actor could attack from there.
func (p *play) markGoal(picture *tabletop.Picture) {
	if p.shown.Args["to"] == "" {
		return
	}
	step, ink := view.Step{Hex: p.goal()}, tabletop.BadInk
	if at := slices.IndexFunc(p.own.Steps, func(s view.Step) bool { return s.Hex == step.Hex }); at >= 0 {
		step, ink = p.own.Steps[at], tabletop.ChosenInk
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
	head := text.Line{tabletop.Badge(&p.board, p.actor), text.Heading(p.preview.Label)}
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
		units := slices.DeleteFunc(slices.Clone(card.Targets), func(id view.PieceID) bool { return p.board.Piece(id).Kind != view.UnitPiece })
		return append(text.Line{text.Plain(card.Text + " "), text.Dim("It covers ")}, p.badges(units, "no unit.")...)
	case p.shown.Option == view.EndPhase:
		return text.Line{text.Plain("Those who have still to act do nothing.")}
	case p.casting():
		return text.Line{text.Accent(fmt.Sprintf("%d lore. ", card.Cost)), text.Plain(card.Text)}
	case p.escorts() && p.shown.Args["heirs"] == "leave":
		return text.Line{text.Plain("His heirs stay with the unit.")}
	case p.escorts():
		return text.Line{text.Plain("His heirs ride with him.")}
	case p.preview.After != nil && p.board.Piece(p.actor).Kind == view.UnitPiece:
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
		line = append(line, tabletop.Badge(&s.board, id))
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
		line = append(line, tabletop.Badge(&p.board, opening.Target), text.Plain(fmt.Sprintf("(%s%.1f) ", verb, opening.Odds.MeanDamage)))
		verb = ""
	}
	if len(there.Threats) > 0 {
		line = append(line, text.Dim("· "), text.Bad("in reach of "))
	}
	for _, threat := range there.Threats {
		line = append(line, tabletop.Badge(&p.board, threat.From))
	}
	return line
}

// drawPanel puts the answers or the piece at the top, and the hand below if it is not itself the answers.
func (p *play) drawPanel(f ui.Frame) {
	y := 0
	if p.listing() && !p.offers(view.PlayCommand) {
		y = p.drawPicks(f)
	}
	choosing := p.offers(view.PlayCommand) && p.studied == 0
	cards, spells := len(p.hand()), p.board.Sides[p.side].Camp.LoreCards
	if piece := p.board.Piece(p.studied); piece != nil {
		y += p.drawCounter(f.Part(0, y, f.W, f.H-y-spells-min(spells, 1)), piece)
	}
	_, f = f.Above(y)
	if end, _ := p.asked.Option(view.EndPhase); end.Note != "" {
		if rows := (text.Line{text.Dim(end.Note)}).Wrap(f.W-1, 0); len(rows)+spells+2 <= f.H {
			f.Rule(0, p.board.Sides[p.side].Camp.Played)
			_, f = f.Above(f.Part(1, 0, f.W-1, f.H).Paragraphs(1, rows...))
		}
	}
	const rowsWithText = 3
	p.drawHand(f, choosing || f.H >= cards+2, f.H >= rowsWithText*cards+2)
}

func (p *play) drawPicks(f ui.Frame) int {
	f.Rule(0, text.Capital(p.board.Phase))
	y := 1
	for _, k := range p.picks() {
		rows := text.Line{text.Strong(k.label)}.Wrap(f.W-1, 2)
		entry := f.Part(0, y, f.W, len(rows))
		y += entry.Part(1, 0, f.W-1, len(rows)).Paragraphs(0, rows...)
		entry.OnClick(func() { p.choose(k) })
		if k.is(p.shown) {
			entry.MarkChosen()
		}
	}
	return y
}

// drawHand lists the lore cards, after the command cards if they are wanted, and with their text if it is.
func (p *play) drawHand(f ui.Frame, commands, texts bool) {
	y, title, marked := 0, "", false
	for i, card := range p.hand() {
		group := "Command cards"
		if card.Class != "" {
			group = fmt.Sprintf("Lore cards · %d lore", p.board.Sides[p.side].Camp.Lore)
		} else if !commands {
			continue
		}
		if group != title {
			f.Rule(y, group)
			y, title = y+1, group
		}
		entry := f.Part(0, y, f.W, f.H-y)
		entry = entry.Part(0, 0, f.W, p.drawCard(entry, i, texts))
		entry.OnClick(func() { p.take(card) })
		if card.ID == p.card().ID && !marked {
			entry.MarkChosen()
			marked = true
		}
		y += entry.H
	}
}

// drawCard returns the rows used.
func (p *play) drawCard(f ui.Frame, index int, withText bool) int {
	card := p.hand()[index]
	name, cost := text.Strong(card.Name), text.Span{}
	if card.Barred != "" {
		name.Tone = text.DimTone
	}
	if card.Class != "" {
		cost = text.Dim(fmt.Sprintf(" %d ", card.Cost))
	}
	if card.Class != "" && withText {
		cost.Text = " " + string(card.Class) + "," + cost.Text
	}
	f.Part(0, 0, f.PrintRight(0, cost), 1).Print(1, 0, text.Heading(strconv.Itoa(index+1)+" "), name)
	if !withText {
		return 1
	}
	return f.Part(3, 0, f.W-4, f.H).Paragraphs(1, text.Line{text.Dim(card.Text)})
}
