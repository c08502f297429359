package raid

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/dice"
	"triban/campaign/internal/raid/internal/rules"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
	"triban/data"
)

const best = view.BestGeneral

// campaignRaid is a raid as a campaign sets one up: 12 rounds, with two or three options, and peoples and ground drawn from the seed.
func campaignRaid(seed uint64, purses ...int) view.Setup {
	d, options, factions := dice.Seed(seed).For(0, "test"), data.RaidOptions(), data.Raids().Factions
	dice.Shuffle(&d, options)
	setup := raidOf(seed, len(purses), 12, options[:2+d.Pick(2)]...)
	setup.Raid.Underground = setup.Terrain == "mountain" && d.Pick(2) == 0
	for i, purse := range purses {
		setup.Sides[i].Purse, setup.Sides[i].People = purse, dice.One(&d, factions).People
	}
	return setup
}

// finish plays a raid out, and holds each decision to the rules. The last general serves the sides that are left.
func finish(t *testing.T, f *fight, generals ...view.General) *rules.Battle {
	t.Helper()
	for side, open := f.Deciding(); open; side, open = f.Deciding() {
		d := f.staff.Decide(generals[min(side, len(generals)-1)], nil)
		if bar := f.Battle.Check(d.Order); bar != "" || !strings.HasSuffix(d.Why, ".") || strings.Contains(d.Why, "%") {
			t.Fatalf("seed %d, round %d: %+v is barred, or has no reason: %s", f.Battle.Seed, f.Battle.Round, d, bar)
		}
		f.Give(d.Order)
	}
	return f.Battle
}

func fought(t *testing.T, setup view.Setup, generals ...view.General) *rules.Battle {
	t.Helper()
	return finish(t, begin(t, setup, usualRules()), generals...)
}

// share is the percentage of the first seeds of which something is so.
func share(seeds uint64, so func(seed uint64) bool) int {
	n := 0
	for seed := range seeds {
		if so(seed) {
			n++
		}
	}
	return (200*n/int(seeds) + 1) / 2
}

// everything is the raid of a file that has all five options, 30 rounds, and nothing else.
func everything(t *testing.T) battle.Single {
	t.Helper()
	path := filepath.Join(t.TempDir(), "raid.toml")
	text := "resolver = \"raid\"\noptions = [\"mines\", \"beast\", \"rare-cards\", \"catapult\", \"chariots\"]\nrounds = 30\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := data.ReadBattle(path)
	if err != nil {
		t.Fatal(err)
	}
	single, err := FromFile(path, file)
	if err != nil {
		t.Fatal(err)
	}
	return single
}

// Each is a rule and its outcome. The common ones turn up in a few raids, and the rare ones in 200.
const (
	commonDeeds = `mine.gold: beast.move:moved beast.wild:moved catapult.buy:hired catapult.move:moved catapult.shoot:hit catapult.damage:
		catapult.destroy:destroyed raid.capture:captured raid.capture:freed raid.buy:fort raid.actions:formation raid.actions:pushed
		raid.abilities:charge raid.conquest-deck:played raid.move:free raid.move:held chariot.passenger:boarded chariot.ram:ram
		chariot.counter:hit chariot.wagon:charge chariot.breakaway:free chariot.breakaway:held chariot.explode:exploded rare.draw:obeyed`
	rareDeeds = `beast.wild:hit raid.buy:castle raid.abilities:healing raid.abilities:pole-arm raid.abilities:ram rare.slave-market:sold
		rare.quicksand:sinks rare.quicksand:stuck rare.quicksand:free rare.vortex:lost rare.vortex:thrown
		rare.fruit-basket:delivered rare.treasure-chest:delivered chariot.passenger:set-down chariot.blow-through:passenger
		chariot.blow-through:stopped chariot.explode:passenger raid.stakes:killed raid.stakes:captured driven:War-Wagon driven:Ram-Chariot`
)

func TestFullTheBestGeneralUsesEverything(t *testing.T) {
	single, seeds, seen := everything(t), sample.Of[uint64](8, 200), map[string]int{}
	for seed := range seeds {
		b := finish(t, single.Start(seed+1).(*fight), best)
		aboard := map[view.PieceID]view.PieceID{}
		for _, blow := range b.Blows {
			seen[string(blow.Rule)+":"+blow.Outcome]++
			if blow.Raid != nil {
				for _, stance := range blow.Raid.Stances {
					aboard[stance.Piece] = stance.Aboard
				}
			}
			for _, chariot := range aboard {
				if blow.Rule == view.ChariotMoveRule && chariot == blow.Piece {
					seen["driven:"+strings.ReplaceAll(b.Figure(chariot).Name, " ", "-")]++
				}
			}
		}
	}
	wanted := strings.Fields(commonDeeds)
	if seeds == 200 {
		wanted = append(wanted, strings.Fields(rareDeeds)...)
	}
	for _, deed := range wanted {
		if t.Log(deed, seen[deed]); seen[deed] == 0 {
			t.Errorf("%d raids have no %s", seeds, deed)
		}
	}
}

func TestFullTheBestGeneralBeatsTheOthers(t *testing.T) {
	for _, c := range []struct {
		rival view.General
		few   uint64
		least int
	}{{view.RandomGeneral, 5, 90}, {view.SimpleGeneral, 30, 70}} {
		rival, least := c.rival, c.least
		for side := range 2 {
			generals := []view.General{rival, rival}
			generals[side] = best
			won := share(sample.Of(c.few, 400), func(seed uint64) bool {
				return fought(t, campaignRaid(seed, 15, 15), generals...).Winner.Side() == side
			})
			if t.Logf("as side %d it wins %d%% against %s", side+1, won, rival); won < least {
				t.Errorf("that is under %d%%", least)
			}
		}
	}
}

func TestFullTheBestGeneralPlaysThreeAndFourSides(t *testing.T) {
	for _, purses := range [][]int{{15, 15, 15}, {15, 15, 15, 15}} {
		won := share(sample.Of[uint64](4, 100), func(seed uint64) bool {
			side := int(seed) % len(purses)
			generals := slices.Repeat([]view.General{view.RandomGeneral}, len(purses))
			generals[side] = best
			if seed%4 == 0 {
				fought(t, campaignRaid(seed, purses...), best)
			}
			return fought(t, campaignRaid(seed, purses...), generals...).Winner.Side() == side
		})
		if t.Logf("of %d sides it wins %d%% against random", len(purses), won); won < 90 {
			t.Error("that is under 90%")
		}
	}
}

// blind gives a copy of a raid, by way of its stored form, with other dice to come, other piles, and other cards in the rivals' hands.
func blind(t *testing.T, f *fight) *fight {
	t.Helper()
	state, err := f.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	resumed, err := Resolver{}.Resume(state)
	if err != nil {
		t.Fatal(err)
	}
	side, _ := f.Deciding()
	b := resumed.(*fight).Battle
	b.Seed++
	b.Dice = b.Seed
	slices.Reverse(b.Conquest.Pile)
	slices.Reverse(b.Rare.Pile)
	for other := range b.Sides {
		for i := range b.Sides[other].Hand {
			if other != side {
				b.Sides[other].Hand[i] = 1
			}
		}
	}
	return resumed.(*fight)
}

func TestFullTheBestGeneralSeesNothingHidden(t *testing.T) {
	for seed := range sample.Of[uint64](1, 6) {
		f := begin(t, raidOf(seed+7, 2+int(seed%3), 12, data.RaidOptions()...), usualRules())
		for n := uint64(0); f.Battle.Winner == ""; n++ {
			d := f.staff.Decide(best, nil)
			if n%sample.Of[uint64](8, 2) == 0 {
				if other := blind(t, f).staff.Decide(best, nil); other != d {
					t.Fatalf("seed %d, round %d: what is hidden turns %+v into %+v", seed, f.Battle.Round, d, other)
				}
			}
			f.Give(d.Order)
		}
	}
}

func TestAdviceForAChosenFigureIsAllowed(t *testing.T) {
	f, own := begin(t, raidOf(3, 2, 12, data.RaidOptions()...), lavish()), 0
	for f.Battle.Winner == "" {
		for _, figure := range f.ready() {
			d := f.staff.Decide(best, figure)
			if bar := f.Battle.Check(d.Order); bar != "" {
				t.Fatalf("for %s, %+v is barred: %s", figure.Name, d, bar)
			}
			if d.Piece == figure.Piece && f.Proposal(best).Piece != figure.Piece {
				own++
			}
		}
		f.Play(best)
	}
	if own == 0 {
		t.Error("the advice never follows the choice of figure")
	}
}

// wholeSample skips a test of rates that a few raids cannot show.
func wholeSample(t *testing.T) {
	t.Helper()
	sample.OnlyFull(t)
	t.Parallel()
}

func within(t *testing.T, what string, got, least, most int) {
	t.Helper()
	if t.Logf("%s: %d%%", what, got); got < least || got > most {
		t.Errorf("%s: %d%% is not from %d%% to %d%%", what, got, least, most)
	}
}

func TestFullNeitherSideIsFavoured(t *testing.T) {
	wholeSample(t)
	const seeds = 1000
	began := 0
	within(t, "the attacker wins", share(seeds, func(seed uint64) bool {
		setup := campaignRaid(seed, 15, 15)
		setup.Sides[1].People = setup.Sides[0].People
		b := fought(t, setup, best)
		if b.Winner.Side() == b.First {
			began++
		}
		return b.Winner == view.AttackerWon
	}), 45, 55)
	within(t, "the side that begins wins", 100*began/seeds, 45, 55)
}

func TestFullNoFactionIsFavoured(t *testing.T) {
	wholeSample(t)
	const each = 400
	factions := data.Raids().Factions
	n, wins := len(factions), map[string]int{}
	for i := range each * n / 2 {
		setup := campaignRaid(uint64(i), 15, 15)
		setup.Sides[0].People, setup.Sides[1].People = factions[i%n].People, factions[(i+1+i/n%(n-1))%n].People
		if side := fought(t, setup, best).Winner.Side(); side >= 0 {
			wins[setup.Sides[side].People]++
		}
	}
	for _, faction := range factions {
		within(t, faction.People+" wins", 100*wins[faction.People]/each, 40, 60)
	}
}

func TestFullARaidIsFoughtOverSettlementsAndSomeCaptainsFall(t *testing.T) {
	wholeSample(t)
	const seeds = 500
	stormed := 0
	within(t, "a captain falls", share(seeds, func(seed uint64) bool {
		b := fought(t, campaignRaid(seed, 15, 12), best)
		if changesHands(b) {
			stormed++
		}
		return b.Sides[0].Out || b.Sides[1].Out
	}), 20, 33)
	within(t, "a settlement changes hands", 100*stormed/seeds, 67, 100)
}

func changesHands(b *rules.Battle) bool {
	holders := map[int]int{1: 0, 2: 1}
	for _, blow := range b.Blows {
		if blow.Rule == view.RaidGroundRule && blow.Outcome == "taken" {
			if holder, held := holders[blow.Raid.Settlement]; held && holder != blow.Side {
				return true
			}
			holders[blow.Raid.Settlement] = blow.Side
		}
	}
	return false
}
