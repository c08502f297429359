package fray

import (
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// noun is "battle" or "raid", piece what its pieces are called, and spell the part of it that the general can be left to finish.
func (b *Battle) noun() string  { return text.Either(b.raid(), "raid", "battle") }
func (b *Battle) piece() string { return text.Either(b.raid(), "figure", "unit") }
func (b *Battle) spell() string { return text.Either(b.raid(), "turn", "phase") }

// LeaveKey closes the screen.
func (b *Battle) LeaveKey() ui.Key {
	return ui.Key{Press: "q esc", Label: "leave", Help: "Leave the " + b.noun() + " as it stands. Nothing is lost", Do: b.App.Back}
}

// LookKeys open the details of the piece in the panel, and the list of blows.
func (b *Battle) LookKeys(details func(*view.Piece)) []ui.Key {
	return []ui.Key{
		{Press: "i", Label: "details", Help: "All that is known of the " + b.piece() + " in the panel", Do: func() {
			if piece := b.Board.Piece(b.Studied); piece != nil {
				details(piece)
			} else {
				b.App.Say("Choose a " + b.piece() + " first, with tab or a click.")
			}
		}},
		{Press: "l", Label: "log", Help: "Every blow so far, with its dice", Do: b.openAccount},
	}
}

// studyKeys move the panel through the pieces, where no order is being given.
func (b *Battle) studyKeys() []ui.Key {
	every := func(*view.Piece) bool { return true }
	keys := []ui.Key{
		{Press: "tab e", Help: "Study the next " + b.piece(), Do: func() { b.examineNext(1, every) }},
		{Press: "shift+tab", Do: func() { b.examineNext(-1, every) }},
	}
	if b.Studied != 0 {
		keys = append(keys, ui.Key{Press: "esc", Help: "Stop studying the " + b.piece(), Do: func() { b.Examine(0) }})
	}
	return keys
}

// SideKeys move the panel through the enemies of a side that is giving orders, or through its own pieces.
func (b *Battle) SideKeys(side int) []ui.Key {
	return []ui.Key{
		{Press: "e", Help: "Study the next enemy; E the next friend", Do: func() { b.examineNext(1, func(p *view.Piece) bool { return p.Side != side }) }},
		{Press: "E", Do: func() { b.examineNext(1, func(p *view.Piece) bool { return p.Side == side }) }},
	}
}

// AnswerKeys give the answer that is shown, or drop it once the player has drafted one or strayed from the piece in hand.
func AnswerKeys(drafted, strayed bool, give, cancel func()) []ui.Key {
	keys := []ui.Key{{Press: "enter", Label: text.Either(drafted, "do it", "accept"), Help: "Give the order that is shown", Do: give}}
	if drafted || strayed {
		keys = append(keys, ui.Key{Press: "esc", Label: "cancel", Help: "Go back to the general's proposal", Do: cancel})
	}
	return keys
}

// UndoKey takes back an answer.
func UndoKey(undo func()) ui.Key {
	return ui.Key{Press: "u ctrl+z", Label: "undo", Help: "Undo, back to the last die thrown or card drawn", Do: undo}
}

// CardKeys take the cards of a hand by their numbers.
func CardKeys(hand []view.HandCard, take func(view.HandCard)) []ui.Key {
	keys := make([]ui.Key, min(len(hand), 9))
	for i := range keys {
		keys[i] = ui.Key{Press: strconv.Itoa(i + 1), Do: func() { take(hand[i]) }}
	}
	if len(keys) > 0 {
		keys[0].Help = "A number takes that card of the hand, and again plays it"
	}
	return keys
}

// GeneralKeys hand the general the rest of the phase, or of the battle. More, if set, gives other things to ask of him.
func (b *Battle) GeneralKeys(more func() []ui.Item) []ui.Key {
	send := func(option string) func() { return func() { b.Act(view.Action{Option: option}) } }
	ask := func() {
		menu := ui.NewMenu(b.App, "The general", ui.Choice("Let him finish this "+b.spell(), "", send(view.HandPhase)),
			ui.Choice("Give him the rest of the "+b.noun(), "This cannot be undone once he has thrown a die.", send(view.HandBattle)))
		if more != nil {
			menu.Add(more()...)
		}
		b.App.Open(menu)
	}
	return []ui.Key{
		{Press: "p", Label: text.Either(b.Board.Grid == view.OpenTable, "accept all", ""), Help: "Let the general finish this " + b.spell(), Do: send(view.HandPhase)},
		{Press: "G", Label: "general", Help: "Hand the general part of the " + b.noun() + ", or the rest of it", Do: ask},
	}
}

// EndKeys are those of a battle that is over.
func (b *Battle) EndKeys() []ui.Key {
	return append([]ui.Key{
		{Press: "enter", Label: "leave the field", Help: "Leave the field", Do: b.Finish},
		{Press: "r", Label: "see it again", Help: "See the " + b.noun() + " again", Do: func() { b.Follow(0, b.Deployed()).Play() }},
	}, b.studyKeys()...)
}
