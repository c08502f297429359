package rules_test

import (
	"testing"

	"triban/campaign/internal/rules"
	"triban/campaign/internal/state"
	"triban/campaign/view"
)

// Random play trusts Check, so Check must be able to fail.
func TestCheckFindsAWorldThatIsNotWhole(t *testing.T) {
	b := newBoard(t)
	b.empire(2)
	b.grow(5, 6)
	b.route(8, 10)
	for name, spoil := range map[string]func(*rules.Engine){
		"a lone Triban with two characters": func(e *rules.Engine) { e.Realm(7).Characters = e.Realm(7).Characters[:2] },
		"a kingdom with three":              func(e *rules.Engine) { e.Realm(5).Characters = e.Realm(5).Characters[:3] },
		"an empire with four":               func(e *rules.Engine) { e.Realm(1).Characters = e.Realm(1).Characters[:4] },
		"a kingdom with no successor":       func(e *rules.Engine) { e.Realm(5).InRole(view.Successor).Role = view.Colleague },
		"a captive with an order": func(e *rules.Engine) {
			c := e.Realm(7).Ruler()
			c.Captor, c.Order = 8, &state.Order{Kind: view.BuildTrain}
		},
		"a lost capital":                     func(e *rules.Engine) { e.Realm(5).Lands[0].Capital = 7 },
		"an empire with no capital":          func(e *rules.Engine) { e.Realm(1).Imperial = 0 },
		"a subject kingdom of one Triban":    func(e *rules.Engine) { l := e.Realm(1).Lands; l[0].Add(4); l[1].Tribans = l[1].Tribans[:1] },
		"a Triban with two holders":          func(e *rules.Engine) { e.Realm(5).Lands[0].Add(7) },
		"a unit in two places":               func(e *rules.Engine) { e.Triban(7).Units[0] = e.Triban(8).Units[0] },
		"a debt":                             func(e *rules.Engine) { e.Realm(7).Cards = -1 },
		"unrest in a capital":                func(e *rules.Engine) { e.Triban(5).Unrest = 1 },
		"unrest above the most":              func(e *rules.Engine) { e.Triban(6).Unrest = 13 },
		"a siege with no army":               func(e *rules.Engine) { e.Triban(5).Siege = &state.Siege{By: 7, Left: 1} },
		"a route to no centre":               func(e *rules.Engine) { e.Triban(10).Centre = false },
		"neighbours who have no relation":    func(e *rules.Engine) { e.RemoveRelation(e.Relation(7, 8)) },
		"a war on a realm that paid homage":  func(e *rules.Engine) { e.Realm(7).SafeUntil, e.Relation(7, 8).Score = 99, state.War },
		"a house rule that is out of bounds": func(e *rules.Engine) { e.Rules.Army.Size = 0 },
	} {
		e := reopen(t, b.Engine)
		must(t, e.Check())
		if spoil(e); e.Check() == nil {
			t.Errorf("Check passes %s", name)
		}
	}
}
