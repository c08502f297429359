package campaign_test

import (
	"regexp"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

// underRules plays a small world under some house rules, and gives all that happened.
func underRules(t *testing.T, o campaign.Options, turns int) (all view.Change) {
	t.Helper()
	o.Seed, o.Umpire = 5, true
	g, _, err := campaign.New(o)
	for err == nil && g.Turn() < turns && !g.Over() {
		var change view.Change
		if change, err = g.Apply(view.Action{Option: view.PlayOut}); err == nil {
			all.Events, all.Battles, err = append(all.Events, change.Events...), append(all.Battles, change.Battles...), g.Check()
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func tally(all view.Change, is func(view.Event) bool) (n int) {
	for _, event := range all.Events {
		if is(event) {
			n++
		}
	}
	return n
}

func smallWith(rules ...string) campaign.Options { return campaign.Options{Tribans: 12, Set: rules} }

func TestRaidsCanBeSwitchedOff(t *testing.T) {
	raids := func(rules ...string) int {
		return tally(underRules(t, smallWith(rules...), 12), func(e view.Event) bool { return e.Order == view.Raid })
	}
	if on, off := raids(), raids("play.raids=off"); on == 0 || off > 0 {
		t.Errorf("%d events of raids with them on, and %d with them off", on, off)
	}
}

func TestBoldnessStartsWars(t *testing.T) {
	wars := func(boldness string) int {
		all := underRules(t, smallWith("diplomacy.feuds=off", "play.raids=off", "play.boldness="+boldness), 9)
		return tally(all, func(e view.Event) bool {
			return e.Rule == "diplomacy.war" && (e.Outcome == "declared" || e.Outcome == "treachery")
		})
	}
	if timid, bold := wars("-50"), wars("50"); timid >= bold {
		t.Errorf("the timid start %d wars, and the bold %d", timid, bold)
	}
}

func TestTheHouseChoosesTheResolver(t *testing.T) {
	for _, c := range []struct {
		options campaign.Options
		turns   int
		want    view.Resolver
	}{
		{smallWith("play.raids=off", "resolver.war=lore"), 4, view.LoreResolver},
		{campaign.Options{Scenario: "roses", Set: []string{"resolver.crown=field"}}, 12, view.FieldResolver},
	} {
		battles := underRules(t, c.options, c.turns).Battles
		if len(battles) == 0 || battles[0].Setup.Resolver != c.want || len(campaign.BattleLines(battles[0])) < 10 {
			t.Errorf("under %v there are %d battles, and the first should be fought by the %s rules", c.options.Set, len(battles), c.want)
		}
	}
}

func TestAHistoricalSettingHasNoMagic(t *testing.T) {
	magic := func(historical string) (n int) {
		o := campaign.Options{Scenario: "roses", Set: []string{"lore.creatures=yes", "play.historical=" + historical}}
		for _, battle := range underRules(t, o, 20).Battles {
			for _, line := range campaign.BattleLines(battle) {
				n += len(magical.FindAllString(line.Text, -1))
			}
		}
		return n
	}
	if with, without := magic("no"), magic("yes"); with == 0 || without > 0 {
		t.Errorf("magic is met %d times as a rule, and %d in a historical setting", with, without)
	}
}

var magical = regexp.MustCompile("wizard|Wyvern|Giant|Black dog|Wildfire|Thunderstone|Phantom Host|Judgement")

func TestAHistoricalSettingHasNoMonsters(t *testing.T) {
	monsters := func(historical string) (names []string) {
		g, _, err := campaign.New(campaign.Options{Seed: 5, Tribans: 60, Umpire: true, Set: []string{"play.historical=" + historical}})
		if err != nil {
			t.Fatal(err)
		}
		for _, triban := range g.View(true).Tribans {
			for _, u := range triban.Units {
				if u.Profile.Fantastic || strings.HasSuffix(u.Name, "Giants") {
					names = append(names, u.Name)
				}
			}
		}
		return names
	}
	if with, without := monsters("no"), monsters("yes"); len(with) == 0 || len(without) > 0 {
		t.Errorf("the usual world has %v, and a historical one %v", with, without)
	}
}
