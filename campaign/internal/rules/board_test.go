package rules_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	"triban/campaign/internal/dice"
	"triban/campaign/internal/orders"
	"triban/campaign/internal/rules"
	"triban/campaign/internal/state"
	"triban/campaign/view"
	"triban/data"
	"triban/world"
)

// asWritten are the numbers that the tests rely on, whatever the default scenario says.
// Its last lines still the world: nothing happens that a test does not bring about.
var asWritten = []string{
	"land.desolate=10", "land.healing=1", "land.least_value=4", "land.most_value=8",
	"character.dice=4", "character.reliable=15", "character.exceptional=20", "character.most_points=24", "character.wound_turns=2", "character.ransom=2",
	"order.need=5", "order.outside_type=1", "order.most_cards=3", "fog.enabled=true",
	"diplomacy.peace_years=5", "diplomacy.contingent=2", "diplomacy.help_reach=2", "diplomacy.marriage=2", "diplomacy.tribute=2",
	"federation.relation=2", "federation.merge_years=20",
	"army.size=12", "army.side=16", "army.muster_reach=2", "army.militia_percent=50", "army.replacements=2", "army.veteran=3", "army.march=2", "army.storm=1",
	"war.siege_turns=2", "war.homage_unrest=3", "battle.recover_winner=3", "battle.recover_draw=4", "battle.recover_loser=5",
	"raid.band=3", "raid.plunder=1", "raid.bank_share=5", "empire.link_payment=trader", "empire.link_cards=10",
	"trade.start_cards=2", "trade.centre_routes=2", "trade.reach=4", "trade.own_routes=1", "trade.route_income=1", "trade.centre_income=2", "trade.ally_income=1",
	"trade.mercenary=1", "trade.most_hired=3", "trade.relief=1", "trade.relief_blight=2", "trade.gift=1", "trade.train=2", "trade.walls=3", "trade.value=5",
	"unrest.most=12", "unrest.conquest=4", "unrest.calming=1", "unrest.far=3", "unrest.foreign_years=20", "unrest.span=2", "unrest.scale=0", "unrest.supreme=100", "unrest.govern=2", "unrest.incite=2",

	"resolver.raid=field", "play.crown_wars=false", "diplomacy.feuds=false", "news.per_decade=0", "character.prime=100", "army.attrition=0", "war.homage_years=0", "unrest.revolt_bonus=20", "trade.dearer_every=1000",
}

// loaded are dice that a test has chosen. Where it has not, characters have 12
// points, realms meet at 5 and stay there, and no city or link throws its 6.
type loaded struct{ dice.Script }

var restingDice = map[string]int{"character.points": 3, "diplomacy.score": 6, "diplomacy.drift": 4, "kingdom.city": 1, "empire.trade-link": 1}

func (l *loaded) For(turn int, rule string, subject ...int) dice.Dice {
	if face, ok := restingDice[rule]; ok && l.Left(rule) == 0 {
		return new(dice.Script).Add(rule, face, face, face, face).For(turn, rule, subject...)
	}
	return l.Script.For(turn, rule, subject...)
}

// A board is a row of twelve plain Tribans of value 6, with no trade. A person rules
// every realm and gives only the orders that the test does. Attackers win without loss.
type board struct {
	*rules.Engine
	t    *testing.T
	dice *loaded
	// answers are given to the questions of each rule. Other questions get their first option.
	answers map[view.RuleID]any
	drafts  map[view.RealmID][]view.Action
	plots   map[view.FactionID][]view.Action
	// What has been asked, logged and fought since the last clear.
	asked   []view.Prompt
	events  []view.Event
	battles []view.BattleRecord
}

func row(tb testing.TB, tribans int) *state.Setting {
	tb.Helper()
	scenario, m := data.DefaultScenario(), &world.Map{Name: "Row"}
	for i := range tribans {
		area := world.Area{Name: fmt.Sprint("Place ", i+1), People: scenario.Peoples[0].Key, Terrain: world.Plain, Value: 6}
		area.Neighbours = state.Filter([]int{i - 1, i + 1}, func(n int) bool { return n >= 0 && n < tribans })
		m.Areas = append(m.Areas, area)
	}
	setting, err := state.NewSetting(scenario, m)
	must(tb, err)
	return setting
}

func newBoard(t *testing.T, house ...string) *board {
	t.Helper()
	numbers := data.DefaultScenario().Rules
	for _, rule := range slices.Concat(asWritten, house) {
		must(t, numbers.Set(rule))
	}
	s := state.New(row(t, 12), numbers, 1)
	s.Goal, s.Difficulty = view.NoGoal, view.Normal
	b := &board{t: t, dice: &loaded{}, answers: map[view.RuleID]any{}, drafts: map[view.RealmID][]view.Action{}}
	b.Engine, _ = rules.Start(s, b.dice, data.Opening{})
	b.Resolver = bloodless(view.AttackerWon)
	for _, route := range b.Routes {
		b.RemoveRoute(route)
	}
	for _, r := range b.Realms {
		b.Triban(r.Capital()).Centre = false
		b.Enthrone(r.ID)
	}
	return b
}

func (b *board) clear() { b.asked, b.events, b.battles = nil, nil, nil }

func (b *board) apply(action view.Action) view.Change {
	b.t.Helper()
	change := apply(b.t, b.Engine, action)
	b.events, b.battles = append(b.events, change.Events...), append(b.battles, change.Battles...)
	return change
}

// turn gives the drafted orders, and answers questions until the turn has ended.
func (b *board) turn() {
	b.t.Helper()
	for ended := b.endOrders(); !ended; {
		prompt := b.Prompt()
		checkPrompt(b.t, prompt)
		answer, ok := b.answers[prompt.Rule]
		if _, offered := prompt.Option(fmt.Sprint(answer)); !ok || !offered {
			answer = prompt.Options[0].ID
		}
		b.asked = append(b.asked, prompt)
		ended = b.apply(do(answer)).TurnEnded
	}
}

// endOrders plays as far as the turn's first question, and reports whether there was none.
func (b *board) endOrders() (ended bool) {
	b.t.Helper()
	var seats [][]view.Action
	for _, id := range b.Players() {
		if b.Realm(id).War == nil {
			seats = append(seats, b.drafts[id])
		}
	}
	for _, id := range slices.Sorted(maps.Keys(b.Player.Factions)) {
		seats = append(seats, b.plots[id])
	}
	for _, drafts := range seats {
		for _, action := range drafts {
			b.apply(action)
		}
		ended = b.apply(do(view.EndTurn)).TurnEnded
	}
	clear(b.drafts)
	clear(b.plots)
	return ended
}

// playAs makes the coming turn the one of that number, and plays it.
func (b *board) playAs(turn int) {
	b.t.Helper()
	b.Turn = turn - 1
	b.turn()
}

func (b *board) toSpring() {
	b.t.Helper()
	for b.Date().Season != view.Spring {
		b.turn()
	}
}

// winter plays the autumn of the present year.
func (b *board) winter() {
	b.t.Helper()
	b.playAs(b.Turn + b.TurnsLeft())
}

func (b *board) draft(realm view.RealmID, option any, args ...any) {
	b.drafts[realm] = append(b.drafts[realm], do(option, args...))
}

// who is a realm's first character of a type, or failing that its ruler.
func (b *board) who(realm view.RealmID, kind view.CharacterType) *state.Character {
	characters := b.Realm(realm).Characters
	return characters[max(slices.IndexFunc(characters, func(c *state.Character) bool { return c.Type == kind }), 0)]
}

// order drafts an order for the character whose work it is.
func (b *board) order(realm view.RealmID, kind view.OrderKind, target any, args ...any) {
	b.orderBy(realm, b.who(realm, specOf(kind).Type), kind, target, args...)
}

func (b *board) orderBy(realm view.RealmID, c *state.Character, kind view.OrderKind, target any, args ...any) {
	if target != nil {
		args = append(args, "target", target)
	}
	b.draft(realm, fmt.Sprint(c.ID, ".", kind), args...)
}

// try plays a turn in which one order is given, and its die shows a face.
func (b *board) try(face int, realm view.RealmID, kind view.OrderKind, target any, args ...any) {
	b.t.Helper()
	b.dice.Add(string(specOf(kind).Rule), face)
	b.order(realm, kind, target, args...)
	b.turn()
}

// treat puts an offer or a demand, and gives the answer.
func (b *board) treat(from view.RealmID, kind view.OrderKind, to view.RealmID, answer string) {
	b.t.Helper()
	b.answers[specOf(kind).Rule] = answer
	b.try(5, from, kind, to)
	delete(b.answers, specOf(kind).Rule)
}

func (b *board) invade(realm view.RealmID, target view.TribanID) {
	b.t.Helper()
	b.order(realm, view.March, target)
	b.turn()
}

// conquer takes a neighbouring Triban, by assault if it is walled.
func (b *board) conquer(realm view.RealmID, target view.TribanID) {
	b.t.Helper()
	if b.Walled(target) {
		b.toSpring()
		b.invade(realm, target)
		b.order(realm, view.Assault, target)
		b.turn()
	} else {
		b.invade(realm, target)
	}
	same(b.t, "the holder of "+target.String(), b.Owner(target), realm)
}

// grow has a realm conquer Tribans, and then starts the calendar again with every garrison full.
// A new kingdom's city is its capital.
func (b *board) grow(realm view.RealmID, targets ...view.TribanID) *state.Realm {
	b.t.Helper()
	b.answers["kingdom.city"] = b.Realm(realm).Capital()
	for _, target := range targets {
		b.conquer(realm, target)
	}
	b.Rules.Army.Replacements = 12
	for i := range b.Tribans {
		b.Tribans[i].Blight = 0
	}
	b.playAs(view.TurnsInYear)
	b.Rules.Army.Replacements = 2
	for i := range b.Tribans {
		b.Tribans[i].Trampled = 0
	}
	delete(b.answers, "kingdom.city")
	b.clear()
	return b.Realm(realm)
}

// empire makes r1 an empire of kingdoms of two: t1 and t2, t3 and t4, and so on. Its imperial capital is t1.
func (b *board) empire(kingdoms int) *state.Realm {
	b.t.Helper()
	b.grow(1, 2)
	for capital := 3; capital < 2*kingdoms; capital += 2 {
		b.grow(view.RealmID(capital), view.TribanID(capital+1))
		b.grow(1, view.TribanID(capital))
	}
	return b.Realm(1)
}

// route lays a route along the row between two centres.
func (b *board) route(from, to view.TribanID) {
	b.Triban(from).Centre, b.Triban(to).Centre = true, true
	b.AddRoute(&state.Route{Path: b.TradePath(from, to)})
}

func (b *board) all(rule view.RuleID) []view.Event {
	return state.Filter(b.events, func(event view.Event) bool { return event.Rule == rule })
}

// one gives the only event of a rule with that outcome.
func (b *board) one(rule view.RuleID, outcome string) view.Event {
	b.t.Helper()
	found := state.Filter(b.all(rule), func(event view.Event) bool { return event.Outcome == outcome })
	if len(found) != 1 {
		b.t.Fatalf("want one %s with the outcome %q, and have: %+v", rule, outcome, b.all(rule))
	}
	return found[0]
}

func (b *board) none(rule view.RuleID) {
	b.t.Helper()
	if events := b.all(rule); len(events) > 0 {
		b.t.Errorf("want no %s, and have: %+v", rule, events)
	}
}

// offered gives the open options of a rule's question to a realm, or nil if it was not put.
func (b *board) offered(rule view.RuleID, realm view.RealmID) []string {
	var ids []string
	if at := slices.IndexFunc(b.asked, func(p view.Prompt) bool { return p.Rule == rule && p.Who == realm.String() }); at >= 0 {
		for _, option := range b.asked[at].Options {
			if option.Barred == "" && !option.General {
				ids = append(ids, option.ID)
			}
		}
	}
	return ids
}

func same[T any](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// shows compares a value with how it should print.
func shows(tb testing.TB, what string, got any, want string) {
	tb.Helper()
	same(tb, what, fmt.Sprint(got), want)
}

type (
	tribanID = view.TribanID
	realmID  = view.RealmID
)

func specOf(kind view.OrderKind) *orders.Spec {
	spec, _ := orders.SpecOf(kind)
	return spec
}

func (b *board) kingdoms(realm view.RealmID) (lands [][]view.TribanID) {
	for _, land := range b.Realm(realm).Lands {
		lands = append(lands, land.Tribans)
	}
	return lands
}

func (b *board) paths() (paths [][]view.TribanID) {
	for _, route := range b.Routes {
		paths = append(paths, route.Path)
	}
	return paths
}
