package battlefield

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (p *play) keys() []ui.Key {
	arrows := ui.ArrowKeys("", "Arrows choose the card, the hex or the target", p.arrow)
	arrows[0].Press, arrows[0].Label = "↑↓ up", "choose"
	if !p.listing() {
		arrows[0].Press, arrows[0].Label = "←↑↓→ up", text.Either(p.moving() && len(p.targets()) == 0, "hex", "target")
	}
	return slices.Concat(fray.AnswerKeys(p.drafted, p.Studied != p.actor, p.give, func() { p.playWith(p.actor) }), arrows, p.pieceKeys(), p.cardKeys(),
		[]ui.Key{fray.UndoKey(p.Undo), p.reviewKey()}, p.GeneralKeys(nil), p.SideKeys(p.side))
}

func (p *play) pieceKeys() []ui.Key {
	var keys []ui.Key
	if p.offers(view.Select) {
		keys = append(keys,
			ui.Key{Press: "tab", Label: "unit", Help: "The next unit or noble that can act", Do: func() { p.playWith(p.Next(p.actor, 1, p.waits)) }},
			ui.Key{Press: "shift+tab", Do: func() { p.playWith(p.Next(p.actor, -1, p.waits)) }})
	}
	if !p.listing() || p.offers(view.Halt) {
		keys = append(keys, ui.Key{Press: "h", Label: "hold", Help: "Stay in the hex, or make no attack", Do: p.hold})
	}
	if p.escorts() {
		keys = append(keys, ui.Key{Press: "x", Label: "heirs", Help: "Leave his heirs with the unit, or take them", Do: p.leaveHeirs})
	}
	if end, ok := p.asked.Option(view.EndPhase); ok {
		keys = append(keys, ui.Key{Press: "n", Label: "no more", Help: end.Label, Do: func() { p.draft(fray.Answer(view.EndPhase)) }})
	}
	return keys
}

// escorts reports whether the answer shown sends a noble from a hex that holds an heir.
func (p *play) escorts() bool {
	noble := p.Board.Piece(p.actor)
	return p.shown.Option == view.OrderPiece && noble.Kind == view.NoblePiece && slices.ContainsFunc(p.Board.Pieces, func(heir view.Piece) bool {
		return heir.Kind == view.HeirPiece && heir.Presence == view.OnBoard && heir.Pose.At == noble.Pose.At
	})
}

func (p *play) cardKeys() []ui.Key {
	var keys []ui.Key
	if cast, ok := p.asked.Option(view.Cast); ok {
		keys = append(keys, ui.Key{Press: "c", Help: "Take the next lore card that can be cast", Do: p.nextSpell})
		if cast.Barred == "" {
			keys[0].Label = "cast"
		}
	}
	return append(keys, fray.CardKeys(p.hand(), p.take)...)
}

// hexKeys are those of every mode on a board of hexes, which is always shown whole and needs no tape.
func (s *screen) hexKeys() []ui.Key {
	return append([]ui.Key{
		{Press: "H", Label: "cards", Help: "Your cards in full, and both sides' councils and nobles", Do: s.openCamps},
		{Press: "L", Label: "legend", Help: "The legend of the board and the dice", Do: func() { s.App.Open(s.Legend(hexSigns)) }},
		{Press: "v", Help: "See the table from the other side", Do: func() { s.camera.Turned = !s.camera.Turned }},
	}, s.LookKeys(s.openCounter)...)
}
