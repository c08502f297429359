package fray

import (
	"slices"
	"strconv"

	"triban/campaign"
	"triban/campaign/view"
)

// A Source keeps a battle in progress.
type Source interface {
	// Act and Undo may take time. Attend is called after every message, and hands over each new position once.
	Act(view.Action)
	Undo()
	Attend(show func(Position))
	Busy() bool
	// Reports is true if a report follows the battle, so that its screen need not give the result.
	Reports() bool
	// Finish leaves a battle that is over. Close is called whenever the screen goes.
	Finish()
	Close()
}

// A Position is a battle at one prompt.
type Position struct {
	Fight   *campaign.Fight
	Prompt  view.Prompt
	CanUndo bool
}

// Offers reports whether a prompt has an option, open or barred.
func Offers(prompt view.Prompt, option string) bool {
	_, ok := prompt.Option(option)
	return ok
}

// Watching reports whether the generals fight, and wait to be told to go on.
func (b *Battle) Watching() bool {
	return Offers(b.Prompt, view.Next)
}

// Commanding reports whether the battle waits for the player's order.
func (b *Battle) Commanding() bool {
	return Offers(b.Prompt, view.Accept)
}

// Reported reports whether the battle is over, and leaves its result to a report.
func (b *Battle) Reported() bool {
	return b.Source != nil && b.Source.Reports() && !b.Watching() && !b.Commanding()
}

// Act answers the prompt, unless the last answer is still on its way.
func (b *Battle) Act(action view.Action) {
	if !b.Source.Busy() {
		b.Source.Act(action)
	}
}

// Undo takes back the last answer, or says why it cannot.
func (b *Battle) Undo() {
	switch {
	case b.Source.Busy():
	case b.CanUndo:
		b.Source.Undo()
	default:
		b.App.Say("Nothing has been done since the last throw of the dice.")
	}
}

// Finish leaves a battle that is over.
func (b *Battle) Finish() {
	if !b.Source.Busy() {
		b.Source.Finish()
	}
}

// Leave releases the source when the screen goes.
func (b *Battle) Leave() {
	if b.Source != nil {
		b.Source.Close()
	}
}

// Answer makes an action of an option, and the names and values of its arguments.
func Answer(option string, pairs ...string) view.Action {
	action := view.Action{Option: option, Args: map[string]string{}}
	for pair := range slices.Chunk(pairs, 2) {
		action.Args[pair[0]] = pair[1]
	}
	return action
}

// Number is a piece as an answer names it.
func Number(id view.PieceID) string { return strconv.Itoa(int(id)) }
