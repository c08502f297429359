// Package battle is the contract between the campaign and its resolvers: a
// set-up goes in, a result comes out, and only the campaign applies it. It also
// has what all resolvers share: the Helm, which makes a Fight of a Game, and the
// Herald and the Witness, which tell of one.
package battle

import (
	"triban/campaign/view"
	"triban/data"
)

// A Resolver fights one kind of battle. It is safe for concurrent use.
type Resolver interface {
	// Start lays out the ground and opens the fight at its first prompt.
	Start(setup view.Setup, rules *data.Rules) (Fight, error)
	// Resume opens a fight from what its Marshal gave. A rule number that is newer than the state takes its default.
	Resume(state []byte) (Fight, error)
	// Estimate is a cheap guess at the attacker's and the defender's strength,
	// in points, allowing for the objective. It throws no dice.
	Estimate(setup view.Setup) (attacker, defender int)
	// Chance is the attacker's chances in percent, by that guess. The rest is the defender's.
	Chance(setup view.Setup) (win, draw int)
}

// A Fight is a battle in progress.
type Fight interface {
	// Deciding gives the side that must decide, or false when the fight is over.
	Deciding() (side int, ok bool)
	Prompt() view.Prompt
	// Apply takes an answer to the prompt, or refuses and changes nothing.
	Apply(view.Action) ([]view.Blow, error)
	// Advise is what a general would answer. It changes nothing.
	Advise(view.General) view.Advice
	// Play lets a general answer the prompt: the same as applying his advice,
	// without the cost of the words.
	Play(view.General) []view.Blow
	Board() view.Board
	// Study tells of one piece, or gives false if it is not on the board.
	Study(view.PieceID) (view.Study, bool)
	// Preview is what Apply would do, short of any dice. It changes nothing.
	Preview(view.Action) view.Preview
	// Replay is the fight so far.
	Replay() view.Replay
	// Result holds only once the fight is over.
	Result() view.Result
	Marshal() ([]byte, error)
}

// A Single is a battle outside a campaign, which can be fought with any seed. It is safe for concurrent use.
type Single interface {
	Setup(seed uint64) view.Setup
	Start(seed uint64) Fight
	// Inspect fights nothing, and answers a referee's questions.
	Inspect(seed uint64) view.Inspection
}

// Seeded gives a set-up whose dice and ground both come from a seed.
func Seeded(setup view.Setup, seed uint64) view.Setup {
	setup.Seed, setup.GroundSeed = seed, seed
	return setup
}

// PlayOn lets the generals play until the fight ends, or a side whose general is "" must decide.
func PlayOn(fight Fight, generals []view.General) {
	for side, ok := fight.Deciding(); ok && generals[side] != ""; side, ok = fight.Deciding() {
		fight.Play(generals[side])
	}
}

// Finish lets each side's general play a fight to its end.
func Finish(fight Fight, generals ...view.General) view.Result {
	PlayOn(fight, generals)
	return fight.Result()
}
