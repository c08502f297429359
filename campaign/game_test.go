package campaign_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
)

func newGame(tb testing.TB, o campaign.Options) *campaign.Game {
	tb.Helper()
	g, _, err := campaign.New(o)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func playTo(tb testing.TB, g *campaign.Game, turn int) {
	tb.Helper()
	for g.Turn() < turn {
		if _, err := g.Apply(view.Action{Option: view.PlayOut}); err != nil {
			tb.Fatal(err)
		}
	}
}

func stored(tb testing.TB, g *campaign.Game) (setting, state []byte) {
	tb.Helper()
	setting, settingErr := g.Setting()
	state, stateErr := g.State()
	if err := errors.Join(settingErr, stateErr); err != nil {
		tb.Fatal(err)
	}
	return setting, state
}

func TestNewSeatsThePlayer(t *testing.T) {
	third := newGame(t, campaign.Options{Seed: 1, Tribans: 6, Umpire: true}).View(true).Realms[2].Name
	for want, o := range map[string]campaign.Options{
		"watch 0":  {Umpire: true},
		"orders 1": {},
		"orders 2": {Realms: []string{"R5", " " + strings.ToUpper(third), "r3"}},
	} {
		o.Seed, o.Tribans = 1, 6
		g := newGame(t, o)
		players := g.View(false).Players
		if got := fmt.Sprint(g.Prompt().Kind, " ", len(players)); got != want || len(players) == 2 && !slices.Equal(players, []view.RealmID{3, 5}) {
			t.Errorf("%+v gave %s, %v; want %s", o, got, players, want)
		}
	}
}

func TestNewRefusesBadOptions(t *testing.T) {
	for want, o := range map[string]campaign.Options{
		"at most 200":            {Name: strings.Repeat("ŵ", 201)},
		"control character":      {Name: "a\x1b[2J"},
		"an umpire rules":        {Umpire: true, Realms: []string{"r1"}},
		"a map has its own":      {Map: "map.csv", Tribans: 9},
		"not -1":                 {Years: -1},
		`no goal "fame"`:         {Goal: "fame"},
		`no difficulty "cruel"`:  {Difficulty: "cruel"},
		"did you mean army.size": {Set: []string{"army.sise=3"}},
		`no scenario "nowhere"`:  {Scenario: "nowhere"},
		"1001":                   {Tribans: 1001},
		`no realm "r7"`:          {Tribans: 6, Realms: []string{"r7"}},
	} {
		if _, _, err := campaign.New(o); err == nil || !strings.Contains(strings.ReplaceAll(err.Error(), ",0", "0"), want) {
			t.Errorf("want a refusal with %q, and have: %v", want, err)
		}
	}
}

func TestARestoredGameHasTheSameFuture(t *testing.T) {
	g := newGame(t, campaign.Options{Seed: 2, Tribans: 6, Set: []string{"army.size=5"}})
	playTo(t, g, 2)
	setting, state := stored(t, g)
	restored, err := campaign.Restore(setting, state)
	if err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(restored.View(false), g.View(false)) || !reflect.DeepEqual(restored.Prompt(), g.Prompt()) {
		t.Error("the restored game looks different")
	}
	playTo(t, g, 6)
	rewound, err := g.WithState(state)
	if err != nil {
		t.Fatal(err)
	}
	for _, other := range []*campaign.Game{restored, rewound} {
		if playTo(t, other, 6); other.Digest() != g.Digest() {
			t.Error("the game has another future")
		}
	}
}

func TestRestoreRefusesWhatIsNoGame(t *testing.T) {
	setting, state := stored(t, newGame(t, campaign.Options{Seed: 1, Tribans: 6}))
	_, larger := stored(t, newGame(t, campaign.Options{Seed: 1, Tribans: 7}))
	for name, c := range map[string][2][]byte{
		"half a setting": {setting[:len(setting)/2], state}, "half a state": {setting, state[:len(state)/2]},
		"an empty setting": {[]byte("{}"), state}, "an empty state": {setting, []byte("{}")}, "another map's state": {setting, larger},
		"an unknown step": {setting, bytes.Replace(state, []byte(`"kind":"rest"`), []byte(`"kind":"feast"`), 1)},
	} {
		if _, err := campaign.Restore(c[0], c[1]); err == nil {
			t.Errorf("%s was accepted", name)
		}
	}
}

func TestTheDigestIsOfTheGameAndNotOfWhoPlaysIt(t *testing.T) {
	digest := func(o campaign.Options) string {
		o.Seed, o.Tribans = 3, 6
		g := newGame(t, o)
		playTo(t, g, 4)
		return g.Digest()
	}
	want := digest(campaign.Options{Umpire: true})
	if digest(campaign.Options{Name: "Mine", Realms: []string{"r2"}}) != want {
		t.Error("a name and a seat changed a game that the computer played")
	}
	if digest(campaign.Options{Umpire: true, Set: []string{"trade.walls=49"}}) == want {
		t.Error("a house rule left the digest as it was")
	}
}

func TestSimulateCountsWhatTheGamesLog(t *testing.T) {
	o := campaign.Options{Seed: 5, Tribans: 6, Umpire: true}
	var progress []int
	survey, err := campaign.Simulate(t.Context(), o, 2, 2, func(done, _ int) { progress = append(progress, done) })
	if err != nil || !slices.Equal(progress, []int{1, 2}) {
		t.Fatalf("progress was %v: %v", progress, err)
	}
	want, got := map[string]int{}, map[string]int{}
	for ; o.Seed < 7; o.Seed++ {
		for g := newGame(t, o); g.Turn() < 6; {
			change, _ := g.Apply(view.Action{Option: view.PlayOut})
			for _, event := range change.Events {
				if event.Rule == "battle.result" || event.Rule == "time.turn" {
					want[string(event.Rule)+"/"+event.Outcome]++
				}
			}
		}
	}
	for _, tally := range survey.Rules {
		if tally.Count > 0 && (strings.HasPrefix(tally.Name, "battle.result") || strings.HasPrefix(tally.Name, "time.turn")) {
			got[tally.Name] = tally.Count
		}
	}
	if !reflect.DeepEqual(got, want) || len(want) < 2 {
		t.Errorf("the survey counts %v, and the games logged %v", got, want)
	}
}

func TestSimulateStopsWhenItCannotGoOn(t *testing.T) {
	if _, err := campaign.Simulate(t.Context(), campaign.Options{}, 0, 1, nil); err == nil {
		t.Error("no seeds were accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	_, err := campaign.Simulate(ctx, campaign.Options{Tribans: 6}, 1000, 1, func(int, int) { cancel() })
	if cancel(); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled simulation gave %v", err)
	}
}

func BenchmarkCentury(b *testing.B) {
	for b.Loop() {
		playTo(b, newGame(b, campaign.Options{Seed: 1, Tribans: 24, Umpire: true}), 100*view.TurnsInYear)
	}
}

func BenchmarkRoses(b *testing.B) {
	seed := uint64(0)
	for b.Loop() {
		seed++
		for g := newGame(b, campaign.Options{Seed: seed, Scenario: "roses", Umpire: true}); !g.Over(); {
			playTo(b, g, g.Turn()+1)
		}
	}
}

func TestSimulateMeasuresACrownWar(t *testing.T) {
	o := campaign.Options{Seed: 1, Scenario: "roses", Umpire: true, Set: []string{"crown.factions=3"}}
	survey, err := campaign.Simulate(t.Context(), o, 1, 100, nil)
	if err != nil {
		t.Fatal(err)
	}
	battles, winner := 0, view.FactionID(0)
	for g := newGame(t, o); !g.Over(); {
		change, _ := g.Apply(view.Action{Option: view.PlayOut})
		battles += len(change.Battles)
		for _, event := range change.Events {
			if event.Rule == "crown.victory" {
				winner = event.Faction
			}
		}
	}
	seats := survey.Marks[len(survey.Marks)-3:]
	if survey.Figures[0].Value != battles || winner == 0 || seats[winner-1] != (view.Mark{Name: fmt.Sprintf("Seat %d wins", winner), Worlds: 1}) || survey.Years > 5 {
		t.Errorf("%v won after %d battles, and the survey of %d years has %v and %v", winner, battles, survey.Years, survey.Figures, survey.Marks)
	}
}
