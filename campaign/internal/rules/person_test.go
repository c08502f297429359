package rules_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/lore"
	"triban/campaign/internal/rules"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

// A person answers prompts at random.
type person struct{ *rand.Rand }

func newPerson(seed uint64) person { return person{rand.New(rand.NewPCG(seed, 1))} }

func pick[T any](p person, items ...T) T { return items[p.IntN(len(items))] }

func (p person) oneIn(n int) bool { return p.IntN(n) == 0 }

// settings holds the generated worlds by size, since making one costs more than playing it.
var settings sync.Map

func generated(tb testing.TB, tribans int) *state.Setting {
	tb.Helper()
	if setting, ok := settings.Load(tribans); ok {
		return setting.(*state.Setting)
	}
	scenario := data.DefaultScenario()
	m, err := world.Generate(uint64(tribans), tribans, scenario.Peoples)
	must(tb, err)
	setting, err := state.NewSetting(scenario, m)
	must(tb, err)
	settings.Store(tribans, setting)
	return setting
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// begin starts an umpire's game, whose battles are drawn by lot.
func begin(tb testing.TB, setting *state.Setting, seed uint64, house ...string) (*rules.Engine, view.Change) {
	tb.Helper()
	numbers := data.DefaultScenario().Rules
	for _, rule := range house {
		must(tb, numbers.Set(rule))
	}
	s := state.New(setting, numbers, seed)
	s.Goal, s.Difficulty = view.NoGoal, view.Normal
	e, founding := rules.Start(s, dice.Seed(seed), data.Opening{})
	e.Resolver, e.Lore, e.Raids = verdict(lottery), verdict(lottery), verdict(lottery)
	return e, founding
}

var england = sync.OnceValues(func() (*state.Setting, error) {
	scenario, err := data.LoadScenario("roses")
	if err != nil {
		return nil, err
	}
	m, err := world.Draw(scenario.Map, scenario.Peoples)
	if err != nil {
		return nil, err
	}
	return state.NewSetting(scenario, m)
})

// beginRoses starts an umpire's game of that scenario, whose battles are drawn by lot.
func beginRoses(tb testing.TB, seed uint64, house ...string) *rules.Engine {
	tb.Helper()
	setting, err := england()
	must(tb, err)
	numbers := setting.Scenario.Rules
	for _, rule := range house {
		must(tb, numbers.Set(rule))
	}
	s := state.New(setting, numbers, seed)
	s.Difficulty = view.Normal
	e, _, err := rules.StartCrown(s, dice.Seed(seed), setting.Scenario.Crown)
	must(tb, err)
	e.Resolver, e.Lore, e.Raids = verdict(lottery), verdict(lottery), verdict(lottery)
	return e
}

// newRoses starts that scenario with any factions and seating. Some games fight their battles out.
func (p person) newRoses(tb testing.TB) (*rules.Engine, []string) {
	tb.Helper()
	house := append(p.houseRules(), fmt.Sprint("crown.factions=", 2+p.IntN(6)))
	e := beginRoses(tb, p.Uint64(), house...)
	if p.oneIn(3) {
		e.Lore = lore.Resolver{}
	}
	for range pick(p, 0, 1, 1, 1, 2, 12) {
		e.SetFactionSeat(pick(p, e.Realms[0].War.Factions...).ID, view.ByPlayer)
	}
	return e, house
}

// newDispute lets the computer play a world until a crown war begins.
func (p person) newDispute(tb testing.TB) (*rules.Engine, []string) {
	tb.Helper()
	house := append(state.Filter(p.houseRules(), func(rule string) bool { return strings.HasPrefix(rule, "crown.") }),
		"play.crown_wars=true", "crown.dispute=6", "war.homage_years=0", fmt.Sprint("crown.least_realm=", pick(p, 2, 2, 3, 4)))
	for {
		e, _ := begin(tb, generated(tb, pick(p, 9, 12, 16)), p.Uint64(), house...)
		for e.Turn < 60 {
			if apply(tb, e, do(view.PlayOut)); len(e.Divided()) > 0 {
				apply(tb, e, do(view.SetSeat, "realm", pick[any](p, e.Divided()[0].ID, e.Divided()[0].ID, "all"), "seat", view.ByPlayer))
				return e, house
			}
		}
	}
}

// newGame starts a game of any size, goal and seating, and gives its house rules.
func (p person) newGame(tb testing.TB) (*rules.Engine, []string) {
	tb.Helper()
	house := p.houseRules()
	e, _ := begin(tb, generated(tb, pick(p, 6, 6, 6, 7, 7, 8, 9, 9, 9, 10, 12, 12, 12, 16, 24, 60)), p.Uint64(), house...)
	e.Goal = pick(p, view.NoGoal, view.NoGoal, view.GoalCrown, view.GoalEmpire, view.GoalShare, view.GoalBank)
	e.Years, e.Difficulty = pick(p, 0, 0, 1, 5), pick(p, view.Easy, view.Normal, view.Hard)
	for range pick(p, 0, 1, 1, 1, 2, 3, 12) {
		e.Enthrone(pick(p, e.Realms...).ID)
	}
	return e, house
}

// houseRules sets none, some or many of the house rules to an end of their range.
func (p person) houseRules() []string {
	var house []string
	share := pick(p, 0, 10, 10, 50)
	for _, rule := range new(data.DefaultScenario().Rules).List() {
		if p.IntN(100) < share && !strings.HasPrefix(rule.Key, "field.") {
			ends := strings.Fields(strings.NewReplacer(" to ", " ", " or ", " ", ",", "").Replace(rule.Allowed))
			house = append(house, rule.Key+"="+pick(p, ends...))
		}
	}
	return house
}

// answer picks an open option. It ends turns often enough for years to pass.
func (p person) answer(e *rules.Engine, prompt view.Prompt) view.Action {
	general := p.oneIn(12)
	open := state.Filter(prompt.Options, func(o view.Option) bool {
		return o.Barred == "" && o.General == general
	})
	if len(open) == 0 || (prompt.Kind == view.AskOrders || prompt.Rule == "crown.turn") && p.oneIn(3) {
		open = prompt.Options[:min(len(prompt.Options), 2)]
		open = state.Filter(open, func(o view.Option) bool { return o.Barred == "" })
	}
	// The resolvers' own tests make moves at random.
	if prompt.Kind == view.AskMove && !general {
		open = prompt.Options[:1]
	}
	action := p.fill(pick(p, open...))
	if action.Option == view.Report {
		var id view.BattleID
		_ = id.UnmarshalText([]byte(action.Args["battle"])) // it is one of the prompt's own
		result, _ := json.Marshal(lottery(e.Encounter(id).Setup))
		action.Args["result"] = string(result)
	}
	if action.Option == view.KeepForm {
		form, _ := json.Marshal(e.Tabled(e.Pending()[0], "").Roster().Blank())
		action.Args["form"] = string(form)
	}
	return action
}

// fill gives an option open arguments.
func (p person) fill(option view.Option) view.Action {
	action := view.Action{Option: option.ID, Args: map[string]string{}}
	for _, arg := range option.Args {
		open := state.Filter(arg.Choices, func(c view.Choice) bool { return c.Barred == "" })
		switch {
		case arg.Optional && p.oneIn(2):
		case arg.Kind == view.ArgCount:
			action.Args[arg.Name] = strconv.Itoa(arg.Min + p.IntN(arg.Max-arg.Min+1))
		case len(open) > 0:
			action.Args[arg.Name] = pick(p, open...).ID
		}
	}
	return action
}

// blunder gives an action that the prompt does not allow.
func (p person) blunder(prompt view.Prompt) view.Action {
	option := pick(p, prompt.Options...)
	action := p.fill(option)
	switch {
	case option.Barred != "":
	case p.oneIn(4):
		action.Option += "-not"
	case len(option.Args) == 0 || len(option.Args[0].Choices) == 0:
		action.Args["colour"] = "blue"
	default:
		arg := option.Args[0]
		action.Args[arg.Name] = fmt.Sprintf("t%d", 2000+p.IntN(9))
		if at := slices.IndexFunc(arg.Choices, func(c view.Choice) bool { return c.Barred != "" }); at >= 0 {
			action.Args[arg.Name] = arg.Choices[at].ID
		}
	}
	return action
}
