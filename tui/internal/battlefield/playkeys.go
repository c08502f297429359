package battlefield

import (
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (p *play) keys() []ui.Key {
	keys := []ui.Key{{Press: "enter", Label: "accept", Help: "Give the answer that is shown", Do: p.give}}
	if p.drafted {
		keys[0].Label = "do it"
	}
	if p.drafted || p.studied != p.actor {
		keys = append(keys, ui.Key{Press: "esc", Label: "cancel", Help: "Go back to the general's proposal", Do: func() { p.playWith(p.actor) }})
	}
	arrows := ui.ArrowKeys("", "Arrows choose the card, the hex or the target", p.arrow)
	arrows[0].Press, arrows[0].Label = "↑↓ up", "choose"
	if !p.listing() {
		arrows[0].Press, arrows[0].Label = "←↑↓→ up", text.Either(p.moving() && len(p.targets()) == 0, "hex", "target")
	}
	return slices.Concat(keys, arrows, p.pieceKeys(), p.cardKeys(), []ui.Key{
		{Press: "u ctrl+z", Label: "undo", Help: "Undo, back to the last die thrown or card drawn", Do: p.Undo},
		{Press: "p", Help: "Let the general finish this phase", Do: func() { p.Act(view.Action{Option: view.HandPhase}) }},
		{Press: "G", Label: "general", Help: "Hand the general the phase or the battle", Do: p.openGeneral},
		{Press: "e", Help: "Study the next enemy; E the next friend", Do: func() { p.examineNext(1, func(o *view.Piece) bool { return o.Side != p.side }) }},
		{Press: "E", Do: func() { p.examineNext(1, func(o *view.Piece) bool { return o.Side == p.side }) }},
		p.reviewKey(),
	})
}

func (p *play) pieceKeys() []ui.Key {
	var keys []ui.Key
	if p.offers(view.Select) {
		keys = append(keys,
			ui.Key{Press: "tab", Label: "unit", Help: "The next unit or noble that can act", Do: func() { p.playWith(p.next(p.actor, 1, p.waits)) }},
			ui.Key{Press: "shift+tab", Do: func() { p.playWith(p.next(p.actor, -1, p.waits)) }})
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
	noble := p.board.Piece(p.actor)
	return p.shown.Option == view.OrderPiece && noble.Kind == view.NoblePiece && slices.ContainsFunc(p.board.Pieces, func(heir view.Piece) bool {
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
	for i, card := range p.hand()[:min(len(p.hand()), 9)] {
		keys = append(keys, ui.Key{Press: strconv.Itoa(i + 1), Do: func() { p.take(card) }})
		if i == 0 {
			keys[len(keys)-1].Help = "A number takes that card of the hand, and again plays it"
		}
	}
	return keys
}

func (p *play) openGeneral() {
	send := func(option string) func() { return func() { p.Act(view.Action{Option: option}) } }
	p.App.Open(ui.NewMenu(p.App, "The general",
		ui.Choice("Let him finish this phase", "", send(view.HandPhase)),
		ui.Choice("Give him the rest of the battle", "This cannot be undone once he has thrown a die.", send(view.HandBattle))))
}

// hexKeys are those of every mode on a board of hexes, which is always shown whole and needs no tape.
func (s *screen) hexKeys() []ui.Key {
	return []ui.Key{
		{Press: "H", Label: "cards", Help: "Your cards in full, and both sides' councils and nobles", Do: s.openCamps},
		{Press: "L", Label: "legend", Help: "The legend of the board and the dice", Do: s.openHexLegend},
		{Press: "i", Label: "details", Help: "All that is known of the unit in the panel", Do: s.openDetails},
		{Press: "l", Label: "log", Help: "Every blow so far, with its dice", Do: s.openAccount},
		{Press: "v", Help: "See the table from the other side", Do: func() { s.camera.Turned = !s.camera.Turned }},
	}
}

func (s *screen) openHexLegend() {
	menu := ui.NewMenu(s.App, "The legend", ui.Words(text.Plain(s.board.Aim)), ui.Item{})
	for _, sign := range [][2]string{
		{"A a", "An attacker's unit, and a defender's."},
		{"★ ♚", "A noble, and an heir. The defender's are ☆ and ♔."},
		{"Rh3", "Three figures of red horse. Green, Blue, Red; foot, horse, archers, x for crossbows, monster."},
		{"◂ • ×", "The piece in the panel, one that can act, and a target."},
		{"e7 e7!", "A hex that it can reach, and one from which it can attack."},
		{"⡇", "The lines between the left, the centre and the right."},
		{"Odds", "The figures that an attack kills on average, and its chances to wipe the unit out and to drive it back."},
		{"Dice", "The target's colour hits, and so do swords in melee. A flag drives it back. Lore hits if a noble leads the attack, and otherwise is kept."},
		{"Bold", "It ignores a flag and battles back. Two friends beside it, or its commander, make it so."},
		{"Ground", "Woods and fords stop a move and allow 2 dice. Hills allow 3 from above and 2 from below. Rivers cannot be crossed."},
	} {
		menu.Add(ui.Item{Line: text.Line{text.Heading(text.Pad(sign[0], 8)), text.Plain(sign[1])}, Hang: 8})
	}
	s.App.Open(menu)
}
