package campaign

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/field"
	"triban/campaign/internal/lore"
	"triban/campaign/internal/raid"
	"triban/campaign/view"
	"triban/data"
)

// A Battle is one battle outside a campaign, which can be fought with any seed.
// It is safe for concurrent use.
type Battle struct{ single single }

// A single is a resolver's battle outside a campaign.
type single interface {
	Setup(seed uint64) view.Setup
	Start(seed uint64) battle.Fight
	Inspect(seed uint64) view.Inspection
}

// LoadBattle reads a battle file. Its error gives every fault, with its line.
func LoadBattle(path string) (*Battle, error) {
	file, err := data.ReadBattle(path)
	if err != nil {
		return nil, err
	}
	if file.Lore != nil {
		return &Battle{lore.FromFile(file)}, nil
	}
	if file.Raid != nil {
		return battleOf(raid.FromFile(path, file))
	}
	return battleOf(field.FromFile(path, file))
}

// NewBattle makes a battle of a set-up. The seed that it is fought with draws the ground too.
func NewBattle(setup view.Setup) (*Battle, error) {
	switch setup.Resolver {
	case view.LoreResolver:
		return battleOf(lore.NewSingle(setup))
	case view.RaidResolver:
		return battleOf(raid.NewSingle(setup))
	}
	return battleOf(field.NewSingle(setup))
}

func battleOf(single single, err error) (*Battle, error) {
	if err != nil {
		return nil, err
	}
	return &Battle{single}, nil
}

// SkirmishSetup musters so many units from each of two built-in army lists, each under a commander.
func SkirmishSetup(peoples [2]string, units [2]int, terrain string, objective view.Objective) (view.Setup, error) {
	const mostUnits = 16
	setup, armies := view.Setup{Resolver: view.FieldResolver, Terrain: terrain, Objective: objective}, data.Armies()
	for side, people := range peoples {
		at := slices.IndexFunc(armies, func(army data.Army) bool { return army.People == people })
		if at < 0 {
			return setup, fmt.Errorf("there is no army list for the people %q", people)
		}
		if units[side] < 0 || units[side] > mostUnits {
			return setup, fmt.Errorf("a side cannot have %d units: give 0 to %d", units[side], mostUnits)
		}
		name := strings.ToUpper(people[:1]) + people[1:]
		if peoples[0] == peoples[1] {
			name = [2]string{"South ", "North "}[side] + name
		}
		setup.Sides = append(setup.Sides, field.Side(armies[at], name, units[side]))
	}
	field.Number(&setup)
	return setup, field.CheckSetup(setup)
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
	for winner := range b.winners(ctx, seed, times, generals) {
		counts[winner]++
		if done++; progress != nil {
			progress(done, times)
		}
	}
	outcomes := view.Outcomes{Attacker: counts[view.AttackerWon], Defender: counts[view.DefenderWon], Draw: counts[view.Drawn]}
	if len(generals) > 2 {
		outcomes.Third = new(counts[view.ThirdWon])
	}
	if len(generals) > 3 {
		outcomes.Fourth = new(counts[view.FourthWon])
	}
	return outcomes, ctx.Err()
}

func (b *Battle) winners(ctx context.Context, seed uint64, times int, generals []view.General) <-chan view.Winner {
	winners := make(chan view.Winner, runtime.GOMAXPROCS(0))
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range cap(winners) {
		workers.Go(func() {
			for n := int(taken.Add(1)); n <= times && ctx.Err() == nil; n = int(taken.Add(1)) {
				winners <- battle.Finish(b.single.Start(repeatSeed(seed, n)), generals...).Winner
			}
		})
	}
	go func() {
		workers.Wait()
		close(winners)
	}()
	return winners
}

func repeatSeed(seed uint64, n int) uint64 {
	if n == 1 {
		return seed
	}
	d := dice.Seed(seed).For(n, "fight.repeat")
	return d.Uint64()
}

// BattleLines gives each blow of a battle its words. A battle on a real table has none.
func BattleLines(record view.BattleRecord) []view.BattleLine {
	switch record.Replay.Start.Grid {
	case view.HexGrid:
		return lore.Lines(record)
	case view.SquareGrid:
		return raid.Lines(record)
	}
	return field.Lines(record)
}

// Moments gives the few turning points of a battle, in order.
func Moments(record view.BattleRecord) []view.Moment {
	switch record.Replay.Start.Grid {
	case view.HexGrid:
		return lore.Moments(record)
	case view.SquareGrid:
		return raid.Moments(record)
	}
	return field.Moments(record)
}
