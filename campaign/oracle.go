package campaign

import (
	"triban/campaign/internal/dice"
	"triban/campaign/internal/oracle"
	"triban/campaign/view"
)

// Likelihoods are the oracle's words for odds, the longest odds first.
func Likelihoods() []view.Likelihood { return oracle.Likelihoods() }

// ParseChance reads odds as the percent chance of a yes: a word, "70%" or "2 in 6". None at all are even.
func ParseChance(odds string) (int, error) { return oracle.Chance(odds) }

// Ask puts a question to the oracle. Each note has dice of its own, which are none of the campaign's, and the game does not change.
func (g *Game) Ask(q view.Question, note view.NoteID) view.Omen {
	return oracle.Ask(q, oracle.Know(g.engine.State, g.View(false)), note, g.journalDice(note))
}

// Roll throws dice such as "2d6+1" for a note, as Ask does.
func (g *Game) Roll(written string, note view.NoteID) (view.DiceRoll, error) {
	return oracle.Roll(written, g.journalDice(note))
}

func (g *Game) journalDice(note view.NoteID) *dice.Dice {
	return new(dice.Seed(g.engine.Seed).For(g.Turn(), "journal", int(note)))
}
