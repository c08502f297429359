package rules_test

import (
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"triban/campaign/internal/field"
	"triban/campaign/internal/ruler"
	"triban/campaign/internal/rules"
	"triban/campaign/internal/sight"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// choicesWith gives every character the same traits, and lists what each would then choose.
func choicesWith(worlds []*rules.Engine, traits ...view.Trait) []state.Order {
	var chosen []state.Order
	for _, e := range worlds {
		for _, r := range e.Realms {
			for _, c := range r.Characters {
				c.Traits, c.Order = traits, nil
			}
			orders := make([]state.Order, len(r.Characters))
			for _, choice := range ruler.Orders(sight.Of(e.State, r), ruler.Usual, func(*state.Character) bool { return true }) {
				orders[slices.Index(r.Characters, choice.Character)] = choice.Order
			}
			chosen = append(chosen, orders...)
		}
	}
	return chosen
}

func TestEachTraitChangesWhatACharacterChooses(t *testing.T) {
	worlds := []*rules.Engine{played(t, 24, 1, 0)}
	for e := played(t, 24, 2, 0); e.Turn < 60; {
		if apply(t, e, do(view.PlayOut)); e.Turn%7 == 0 {
			worlds = append(worlds, reopen(t, e))
		}
	}
	plain := choicesWith(worlds)
	for trait, fond := range map[view.Trait]string{
		view.Bold: "march assault raid", view.Cautious: "defend build-walls", view.Greedy: "raid trade demand-tribute",
		view.Generous: "build-relief build-value treat-tribute court", view.Faithful: "treat-marriage treat-federation court defend",
		view.Scheming: "incite provoke march", view.Vengeful: "provoke raid march", view.Forgiving: "treat-peace court",
		view.Pious: "govern build-relief", view.Cruel: "raid assault demand-submission demand-tribute",
	} {
		changed, fonder := 0, 0
		for i, order := range choicesWith(worlds, trait) {
			if !order.Same(&plain[i]) {
				changed++
			}
			for _, kind := range strings.Fields(fond) {
				switch was, is := string(plain[i].Kind) == kind, string(order.Kind) == kind; {
				case is && !was:
					fonder++
				case was && !is:
					fonder--
				}
			}
		}
		t.Logf("%s changes %d of %d choices", trait, changed, len(plain))
		if changed*50 < len(plain) || fonder <= 0 {
			t.Errorf("%s changes %d of %d choices, and makes %+d of: %s", trait, changed, len(plain), fonder, fond)
		}
	}
}

func TestAppetite(t *testing.T) {
	t.Run("war.appetite", func(t *testing.T) {
		marches := func(quietYears int, house ...string) bool {
			b := newBoard(t, house...)
			b.Turn = quietYears * view.TurnsInYear
			b.Triban(2).Value, b.Triban(2).Units = 4, b.Triban(2).Units[:2]
			for _, c := range b.Realm(1).Characters {
				c.Traits, c.Ambition = []view.Trait{view.Greedy, view.Vengeful}, view.ToConquer
			}
			b.Realm(1).Counsel.Aim = ruler.Aim(sight.Of(b.State, b.Realm(1)))
			return slices.ContainsFunc(b.Advice(), func(a view.Advice) bool { return strings.HasSuffix(a.Action.Option, ".march") })
		}
		same(t, "war at the odds that it wants", marches(0, "war.start_odds=80", "war.attack_odds=80"), true)
		same(t, "war short of them", marches(0, "war.start_odds=300", "war.attack_odds=80", "war.quiet_year=10"), false)
		same(t, "war after a long quiet", marches(25, "war.start_odds=300", "war.attack_odds=80", "war.quiet_year=10"), true)
	})
}

func TestTheSameSeedGivesTheSameGame(t *testing.T) {
	play := func(seed uint64, cores int, closing bool) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		e, _ := begin(t, generated(t, 12), seed, "diplomacy.feuds=true")
		for e.Resolver = (field.Resolver{}); e.Turn < 50; {
			if e.Turn == 3 {
				e.Resolver = verdict(lottery)
			}
			if apply(t, e, do(view.PlayOut)); closing {
				e = reopen(t, e)
			}
		}
		return e.Digest()
	}
	want := play(1, 1, false)
	same(t, "with two cores, and closed after every turn", play(1, 2, true), want)
	same(t, "another seed gives it too", play(2, 1, false) == want, false)
}

func TestTheComputerSendsAndHiresOnlyWhatVictoryNeeds(t *testing.T) {
	advice := func(garrison int) map[string]view.Advice {
		b := newBoard(t)
		b.grow(1, 2)
		b.Relation(1, 3).Score, b.Realm(1).Cards = state.War, 3
		b.Triban(3).Units = b.Triban(3).Units[:garrison]
		if garrison > 1 {
			b.Triban(2).Units = b.Triban(2).Units[:2]
		}
		byKind := map[string]view.Advice{}
		for _, a := range b.Advice() {
			_, kind, _ := strings.Cut(a.Action.Option, ".")
			byKind[kind] = a
		}
		return byKind
	}
	weak, strong := advice(1), advice(6)
	if units, _ := strconv.Atoi(weak["march"].Action.Args["units"]); units < 4 || units > 8 || weak["hire"].Label != "" {
		t.Errorf("against one unit and militia the advice is %v", weak)
	}
	if strong["march"].Label == "" || strong["march"].Action.Args["units"] != "" || strong["hire"].Label == "" {
		t.Errorf("against a full garrison the advice is %v", strong)
	}
}

func TestOnEasyTheAdviceIsToTakeACrownThatIsInHand(t *testing.T) {
	for difficulty, want := range map[view.Difficulty]view.Rank{view.Easy: view.Kingdom, view.Normal: view.Lone} {
		b := newBoard(t, "war.homage_years=3")
		b.Difficulty, b.answers["war.homage"] = difficulty, view.Delegate
		b.invade(1, 2)
		same(t, "the rank on "+string(difficulty), b.Realm(1).Rank(), want)
	}
}

func TestATribanRisesWithAllItsUnits(t *testing.T) {
	b := newBoard(t)
	b.grow(1, 2, 3)
	b.Rules.Unrest.RevoltBonus, b.Triban(2).Unrest = 2, 0
	b.Triban(3).Unrest, b.Triban(3).Taken, b.Triban(3).Units = 8, 0, nil
	b.dice.Add("unrest.revolt", 1, 1)
	b.winter()
	b.one("unrest.revolt", "revolt")
	same(t, "its units", len(b.Triban(3).Units), 6)
}
