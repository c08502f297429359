// Package fray is what the screens of every kind of battle share: where the
// battle comes from, and the following of its blows.
package fray

import (
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/ui"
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

// A Battle is one on screen.
type Battle struct {
	App *ui.App
	// Source and Position are empty for a past battle.
	Source Source
	Position
	Record view.BattleRecord
	Lines  []view.BattleLine
	pace   int
}

// Past is a battle that is seen again.
func Past(app *ui.App, record view.BattleRecord) Battle {
	return Battle{App: app, Record: record, Lines: campaign.BattleLines(record)}
}

// Take moves on to a position.
func (b *Battle) Take(now Position) {
	b.Position, b.Record = now, now.Fight.Record()
	b.Lines = campaign.BattleLines(b.Record)
}

// Watching reports whether the generals fight, and wait to be told to go on.
func (b *Battle) Watching() bool {
	_, ok := b.Prompt.Option(view.Next)
	return ok
}

// Commanding reports whether the battle waits for the player's order.
func (b *Battle) Commanding() bool {
	_, ok := b.Prompt.Option(view.Accept)
	return ok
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

// LeaveKey closes the screen.
func (b *Battle) LeaveKey() ui.Key {
	return ui.Key{Press: "q esc", Label: "leave", Help: "Leave the battle as it stands. Nothing is lost", Do: b.App.Back}
}

// Answer makes an action of an option, and the names and values of its arguments.
func Answer(option string, pairs ...string) view.Action {
	action := view.Action{Option: option, Args: map[string]string{}}
	for pair := range slices.Chunk(pairs, 2) {
		action.Args[pair[0]] = pair[1]
	}
	return action
}

// After gives the item a step on from a place in a ring. From -1 it gives the first or the last.
func After[T any](ring []T, at, step int) T {
	return ring[(max(at, -max(step, 0))+step+len(ring))%len(ring)]
}
