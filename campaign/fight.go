package campaign

import (
	"context"
	"fmt"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// A Battle is one battle outside a campaign, which can be fought with any seed.
// It is safe for concurrent use.
type Battle struct{ single battle.Single }

// LoadBattle reads a battle file. Its error gives every fault, with its line.
func LoadBattle(path string) (*Battle, error) {
	file, err := data.ReadBattle(path)
	if err != nil {
		return nil, err
	}
	return battleOf(kindOfFile(file).fromFile(path, file))
}

// NewBattle makes a battle of a set-up. The seed that it is fought with draws the ground too.
func NewBattle(setup view.Setup) (*Battle, error) {
	return battleOf(kindCalled(setup.Resolver).single(setup))
}

func battleOf(single battle.Single, err error) (*Battle, error) {
	if err != nil {
		return nil, err
	}
	return &Battle{single}, nil
}

// sides is 2 but for a raid, which may have up to 4.
func (b *Battle) sides() int { return len(b.single.Setup(0).Sides) }

// Inspect fights nothing, and answers a referee's questions about the units. The seed draws a raid's ground and bands.
func (b *Battle) Inspect(seed uint64) view.Inspection { return b.single.Inspect(seed) }

// Fight lets the generals fight the battle. The last line is its battle.result.
func (b *Battle) Fight(seed uint64, generals []view.General) ([]view.BattleLine, error) {
	generals, err := b.Generals(generals)
	if err != nil {
		return nil, err
	}
	fight, err := b.Play(seed, generals)
	if err != nil {
		return nil, err
	}
	return fight.Lines(), nil
}

// Repeat fights the battle so many times, on every core. The first is the battle
// that Fight gives for the seed. Progress may be nil, and is never called twice at once.
func (b *Battle) Repeat(ctx context.Context, seed uint64, times int, generals []view.General, progress func(done, of int)) (view.Outcomes, error) {
	generals, err := b.Generals(generals)
	if err != nil {
		return view.Outcomes{}, err
	}
	if times < 1 {
		return view.Outcomes{}, fmt.Errorf("a battle cannot be fought %d times: give 1 or more", times)
	}
	counts, done := map[view.Winner]int{}, 0
	start := func(n int) (battle.Fight, error) { return b.single.Start(repeatSeed(seed, n+1)), nil }
	err = battle.Repeat(ctx, times, generals, start, func(_ int, result view.Result) {
		counts[result.Winner]++
		if done++; progress != nil {
			progress(done, times)
		}
	})
	outcomes := view.Outcomes{Attacker: counts[view.AttackerWon], Defender: counts[view.DefenderWon], Draw: counts[view.Drawn]}
	if len(generals) > 2 {
		outcomes.Third = new(counts[view.ThirdWon])
	}
	if len(generals) > 3 {
		outcomes.Fourth = new(counts[view.FourthWon])
	}
	return outcomes, err
}

func repeatSeed(seed uint64, n int) uint64 {
	if n == 1 {
		return seed
	}
	d := dice.Seed(seed).For(n, "fight.repeat")
	return d.Uint64()
}
