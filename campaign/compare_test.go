package campaign_test

import (
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/sample"
	"triban/campaign/view"
)

func compare(t *testing.T, o campaign.Options, seeds, years int, ways ...string) map[string]view.Fortune {
	t.Helper()
	comparison, err := campaign.Compare(t.Context(), o, ways, seeds, years, nil)
	if err != nil {
		t.Fatal(err)
	}
	fortunes := map[string]view.Fortune{}
	for _, f := range comparison.Ways {
		fortunes[f.Way] = f
	}
	return fortunes
}

func TestTakingTheAdviceIsComparedAsTheComputerPlays(t *testing.T) {
	const years = 8
	o := campaign.Options{Seed: 2, Tribans: 6, Umpire: true, Set: []string{"war.homage_years=0", "play.raids=false"}}
	held := map[string]int{}
	for g := newGame(t, o); g.Turn() < years*view.TurnsInYear; {
		playTo(t, g, g.Turn()+view.TurnsInYear)
		for _, triban := range g.View(true).Tribans {
			held[triban.Realm.String()]++
		}
	}
	// Seed 2 picks the third realm.
	if got := compare(t, o, 1, years, "advice")["advice"].TribanYears; got != held["r3"] || got == years {
		t.Errorf("the advice held %d Triban-years, and the computer's realms %v", got, held)
	}
}

func TestFullEveryWayOfRulingGivesOnlyOpenOrders(t *testing.T) {
	fortunes := compare(t, campaign.Options{Seed: 1, Tribans: 6}, sample.Of(1, 6), sample.Of(1, 12))
	if idle := fortunes["idle"]; len(fortunes) < 10 || idle.Crowned > 0 || idle.TribanYears == 0 {
		t.Errorf("the ways fared %v", fortunes)
	}
}

func TestCompareRefuses(t *testing.T) {
	for want, try := range map[string]struct{ scenario, way string }{"choose from advice, idle": {"", "lazy"}, "one crown war": {"roses", "idle"}} {
		if _, err := campaign.Compare(t.Context(), campaign.Options{Scenario: try.scenario}, []string{try.way}, 1, 1, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v", try, err)
		}
	}
}
