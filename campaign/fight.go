package campaign

import (
	"context"
	"fmt"
	"slices"
	"strings"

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

var knownGenerals = []view.General{view.RandomGeneral, view.SimpleGeneral, view.BestGeneral}

// ParseGenerals reads the sides' generals in order, such as "best,simple".
// It gives two at least: one name serves both sides, and none means the best.
func ParseGenerals(text string) ([]view.General, error) {
	var generals []view.General
	for name := range strings.SplitSeq(text, ",") {
		generals = append(generals, view.General(strings.ToLower(strings.TrimSpace(name))))
	}
	switch {
	case strings.TrimSpace(text) == "":
		generals = nil
	case len(generals) == 1:
		generals = append(generals, generals[0])
	}
	return seat(generals, min(max(len(generals), 2), 4), knownGenerals)
}

// sides is 2 but for a raid, which may have up to 4.
func (b *Battle) sides() int { return len(b.single.Setup(0).Sides) }

// Generals gives one for each side. The last of two or more serves any sides that are left.
func (b *Battle) Generals(generals []view.General) ([]view.General, error) {
	return seat(generals, b.sides(), knownGenerals)
}

func seat(generals []view.General, sides int, allowed []view.General) ([]view.General, error) {
	if len(generals) == 0 {
		generals = []view.General{view.BestGeneral, view.BestGeneral}
	}
	if len(generals) < 2 || len(generals) > sides {
		return nil, fmt.Errorf("this battle has %s generals, not %d: give them as best,simple", []string{2: "two", "three", "four"}[sides], len(generals))
	}
	generals = slices.Concat(generals, slices.Repeat(generals[len(generals)-1:], sides-len(generals)))
	for _, general := range generals {
		if !slices.Contains(allowed, general) {
			return nil, fmt.Errorf("%q is not a general: use random, simple or best", general)
		}
	}
	return generals, nil
}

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
