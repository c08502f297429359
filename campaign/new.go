package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/rules"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

// New starts a campaign. Realms are numbered in the order of their capitals. The change is the history of its founding.
func New(o Options) (*Game, view.Change, error) {
	scenario, m, err := o.lay()
	owned, remarks, faults := o.enlist(&scenario, m)
	if err = errors.Join(err, faults); err != nil {
		return nil, view.Change{}, err
	}
	for _, remark := range slices.Concat(scenario.Remarks, remarks) {
		if !slices.Contains(m.Remarks, remark) {
			m.Remarks = append(m.Remarks, remark)
		}
	}
	game, change, err := o.start(scenario, m)
	if err == nil {
		game.engine.Player.Kit.Armies = owned
	}
	return game, change, err
}

// lay reads the scenario and makes its world. A scenario with faults is still set on its map, so that all are given at once.
func (o Options) lay() (data.Scenario, *world.Map, error) {
	if err := o.check(); err != nil {
		return data.Scenario{}, nil, err
	}
	scenario, faults := data.LoadScenario(o.Scenario)
	m, err := o.world(scenario)
	switch {
	case faults != nil && err == nil:
		_, faults = o.opening(&scenario, m)
	case err != nil && scenario.Map != nil:
		_, faults = scenario.Open(nil, false)
	}
	for _, setting := range o.Set {
		err = errors.Join(err, scenario.Rules.Set(setting))
	}
	return scenario, m, errors.Join(faults, err)
}

func (o Options) opening(scenario *data.Scenario, m *world.Map) (data.Opening, error) {
	sites := make([]data.Site, len(m.Areas))
	for i, area := range m.Areas {
		sites[i] = data.Site{Name: area.Name, Realm: area.Realm, Value: area.Value, Centre: area.Centre}
	}
	return scenario.Open(sites, o.generates(*scenario))
}

func (o Options) start(scenario data.Scenario, m *world.Map) (*Game, view.Change, error) {
	opening, err := o.opening(&scenario, m)
	if err != nil {
		return nil, view.Change{}, err
	}
	setting, err := state.NewSetting(scenario, m)
	if err != nil {
		return nil, view.Change{}, err
	}
	s := state.New(setting, scenario.Rules, o.Seed)
	s.Years, s.Difficulty = cmp.Or(o.Years, opening.Years), cmp.Or(o.Difficulty, view.Difficulty(scenario.Difficulty), view.Normal)
	s.Goal, s.Victories = goalOf(o.Goal, opening.Victories)
	s.Player.Campaign = cmp.Or(strings.TrimSpace(o.Name), scenario.Name, m.Name)
	var players []int
	if !o.Umpire && len(o.Realms) == 0 {
		o.Umpire, o.Realms, players = opening.Umpire, opening.Factions, opening.Players
	}
	if scenario.Crown != nil {
		return o.startCrown(s, scenario.Crown)
	}
	engine, change := rules.Start(s, dice.Seed(o.Seed), opening)
	for _, id := range players {
		engine.Enthrone(view.RealmID(id))
	}
	for _, name := range o.Realms {
		id, err := findRealm(s, name)
		if err != nil {
			return nil, view.Change{}, err
		}
		engine.Enthrone(id)
	}
	if !o.Umpire && s.Umpired() {
		engine.Enthrone(engine.Promising())
	}
	return &Game{engine}, change, nil
}

// goalOf gives the goal that the player chose, or else the scenario's.
func goalOf(chosen view.Goal, victories []data.Victory) (view.Goal, []data.Victory) {
	switch {
	case chosen != "" && chosen != view.GoalScenario:
		return chosen, nil
	case len(victories) == 0:
		return view.NoGoal, nil
	case len(victories) == 1 && reflect.DeepEqual(victories[0], data.Victory{Goal: victories[0].Goal}):
		return view.Goal(victories[0].Goal), nil
	}
	return view.GoalScenario, victories
}

// startCrown starts a scenario that is one crown war. The options' realms name factions, by a leader or an id.
func (o Options) startCrown(s *state.State, deck *data.Crown) (*Game, view.Change, error) {
	if err := deck.Check(s.Rules.Crown.Factions); err != nil {
		return nil, view.Change{}, fmt.Errorf("%s: %w", o.Scenario, err)
	}
	engine, change, err := rules.StartCrown(s, dice.Seed(o.Seed), deck)
	if err != nil {
		return nil, view.Change{}, fmt.Errorf("%s: %w", o.Scenario, err)
	}
	factions, wanted := s.Realms[0].War.Factions, o.Realms
	if !o.Umpire && len(wanted) == 0 {
		wanted = []string{factions[0].Name}
	}
	for _, name := range wanted {
		var names []string
		for _, f := range factions {
			names = append(names, f.Name+" ("+f.ID.String()+")")
		}
		at := slices.IndexFunc(factions, func(f *state.Faction) bool {
			return strings.EqualFold(f.Name, name) || strings.EqualFold(f.ID.String(), name)
		})
		if at < 0 {
			return nil, view.Change{}, fmt.Errorf("this war has no faction %q: with this seed they are %s", name, strings.Join(names, ", "))
		}
		s.SetFactionSeat(factions[at].ID, view.ByPlayer)
	}
	return &Game{engine}, change, nil
}

// findRealm takes a realm's name, in any letter case, or its id.
func findRealm(s *state.State, name string) (view.RealmID, error) {
	for _, same := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		for _, r := range s.Realms {
			if same(r.Name, strings.TrimSpace(name)) {
				return r.ID, nil
			}
		}
	}
	var id view.RealmID
	if id.UnmarshalText([]byte(name)) == nil && s.Stands(id) {
		return id, nil
	}
	var names []string
	for _, r := range s.Realms {
		if slices.ContainsFunc(r.Tribans(), func(t view.TribanID) bool { return strings.EqualFold(s.TribanName(t), name) }) {
			return 0, fmt.Errorf("%s is no realm, but a part of one: did you mean %s?", name, r.Name)
		}
		names = append(names, r.Name)
	}
	if likely, ok := data.Likely(name, names); ok {
		return 0, fmt.Errorf("this world has no realm %q: did you mean %s?", name, likely)
	}
	const examples = 6
	return 0, fmt.Errorf("this world has no realm %q: give an id from r1 to r%d, or a name such as %s",
		name, len(names), strings.Join(names[:min(len(names), examples)], ", "))
}
