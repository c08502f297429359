package raidfield

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/fray"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (o *order) keys() []ui.Key {
	arrows := ui.ArrowKeys("", "Arrows choose from the list, and the settlement to hire at", o.arrow)
	arrows[0].Press, arrows[0].Label = "↑↓ up", "choose"
	if o.onBoard() {
		arrows[0].Press, arrows[0].Label, arrows[0].Help = "←↑↓→ up", "square", "Arrows move the cursor to a square or a target"
	}
	return slices.Concat(fray.AnswerKeys(o.drafted, o.Studied != o.actor, o.give, o.TurnToOrders), arrows, o.figureKeys(), o.turnKeys(), o.GeneralKeys(nil),
		o.SideKeys(o.side), fray.CardKeys(o.hand(), func(card view.HandCard) { o.choose(play(card)) }), []ui.Key{
			{Press: "H", Label: "cards", Help: "Your cards in full", Do: o.openHand},
			{Press: "r", Help: "See the other sides' last turns again, and step through any other", Do: o.reviewRound},
		})
}

// figureKeys shape an order to the figure in hand. Those that it has a use for now are in the key row.
func (o *order) figureKeys() []ui.Key {
	if !o.acting() || o.offers(view.PutDown) {
		return nil
	}
	keys := []ui.Key{
		{Press: "tab", Label: "figure", Help: "Take the next figure that can act", Do: func() { o.turnBy(1) }},
		{Press: "shift+tab", Do: func() { o.turnBy(-1) }},
	}
	when := func(useful bool, label string) string { return text.Either(useful, label, "") }
	keys = append(keys, ui.Key{Press: "b", Label: when(o.onBoard() && len(o.listed()) > 0, "buy"), Help: "Hire, build or sell, before the turn's first action", Do: o.shop})
	if o.actor == 0 || !o.onBoard() {
		return keys
	}
	own := known(&o.own)
	if len(own.Steps) > 0 {
		keys = append(keys, ui.Key{Press: "s", Label: "step", Help: "The chariot's next legal step", Do: o.nextStep})
	}
	keys = append(keys,
		ui.Key{Press: "a", Label: when(len(own.Deeds) > 0, "attack"), Help: "The next figure that it can attack, heal or board", Do: o.nextTarget},
		ui.Key{Press: "space", Label: when(len(o.deedsOn(o.preview.Target)) > 1, "how"), Help: "Another way against that target: capture, section, formation", Do: o.nextWay},
		ui.Key{Press: "] .", Help: "Turn it to the right, where it stands or where its move ends; [ to the left", Do: func() { o.spin(1) }},
		ui.Key{Press: "[ ,", Do: func() { o.spin(-1) }})
	if len(own.Mates) > 0 {
		keys = append(keys,
			ui.Key{Press: "f", Label: "formation", Help: "Act with the warriors that touch it, or alone", Do: o.toggleFormation},
			ui.Key{Press: "F", Help: "Choose who is in the formation", Do: func() { o.openFormation(0) }})
	}
	return keys
}

func (o *order) turnKeys() []ui.Key {
	var keys []ui.Key
	if halt, ok := o.Prompt.Option(view.Halt); ok {
		keys = append(keys, ui.Key{Press: "h", Label: "halt", Help: halt.Label, Do: func() { o.choose(fray.Answer(view.Halt)) }})
	}
	if end, ok := o.Prompt.Option(view.EndPhase); ok {
		keys = append(keys, ui.Key{Press: "n", Label: "no more", Help: end.Label, Do: func() { o.choose(fray.Answer(view.EndPhase)) }})
	}
	return append(keys, fray.UndoKey(o.Undo), ui.Key{Press: "o", Label: "orders", Help: "List the orders that are open, with their odds", Do: o.openOrders})
}
