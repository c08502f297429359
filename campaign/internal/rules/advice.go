package rules

import (
	"slices"
	"strconv"

	"triban/campaign/internal/orders"
	"triban/campaign/internal/ruler"
	"triban/campaign/internal/state"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// plans are the three that are proposed for a turn.
var plans = []struct {
	name   string
	stance ruler.Stance
}{{"The sword", ruler.Sword}, {"The purse", ruler.Purse}, {"The olive branch", ruler.Olive}}

func anyone(*state.Character) bool { return true }

// plan has the computer give orders to the characters that free allows.
func (e *Engine) plan(r *state.Realm, stance ruler.Stance, free func(*state.Character) bool) {
	chosen := state.Filter(r.Characters, free)
	if len(chosen) == 0 {
		return
	}
	choices := ruler.Orders(e.sight(r), stance, free)
	for _, c := range chosen {
		c.Order = nil
	}
	for _, choice := range choices {
		choice.Character.Order = &choice.Order
	}
}

// rule has the computer make all of a realm's decisions for the turn.
func (e *Engine) rule(r *state.Realm) {
	e.plan(r, ruler.Usual, anyone)
	r.Counsel.Declaring = nil
	r.Counsel.Leaving, _ = ruler.Leaves(e.sight(r))
}

func (e *Engine) rollPlan(r *state.Realm) {
	roll := e.throw("time.order", int(r.ID)).D6()
	chosen := plans[(roll-1)*len(plans)/6]
	e.log(secret, view.Event{Rule: "time.order", Outcome: "plan", Realm: r.ID, Rolls: []int{roll}, Detail: chosen.name})
	e.plan(r, chosen.stance, anyone)
}

// Plans gives the three plans of the realm or the faction whose orders are awaited, or none.
func (e *Engine) Plans() []view.Plan {
	if p, ok := e.pause().(plotting); ok {
		return p.plans()
	}
	d, ok := e.pause().(drafting)
	if !ok {
		return nil
	}
	var proposed []view.Plan
	for _, p := range plans {
		proposed = append(proposed, view.Plan{Name: p.name, Orders: e.advise(d.realm, ruler.Orders(e.sight(d.realm), p.stance, anyone))})
	}
	return proposed
}

// advise puts choices into words. The realm is nil for an exile.
func (e *Engine) advise(r *state.Realm, choices []ruler.Choice) []view.Advice {
	var advice []view.Advice
	for _, choice := range choices {
		c, order := choice.Character, &choice.Order
		args := map[string]string{}
		switch {
		case order.Triban != 0:
			args["target"] = order.Triban.String()
		case order.Realm != 0:
			args["target"] = order.Realm.String()
		}
		if order.Units > 1 {
			args["units"] = strconv.Itoa(order.Units)
		}
		if order.Gifts > 0 {
			args["cards"] = strconv.Itoa(order.Gifts)
		}
		label := c.Name + " " + orders.Text(e, order)
		if r != nil && e.provokes(r, order) != 0 {
			label += ", which starts a war"
		}
		advice = append(advice, view.Advice{Action: view.Action{Option: optionID(c, string(order.Kind)), Args: args},
			Character: c.ID, Label: label, Why: words.Why(order.Reason, e)})
	}
	return advice
}

// takeAim lets every ruler think again about what to work towards (character.traits).
func (e *Engine) takeAim() {
	for _, r := range e.Realms {
		if r.War != nil {
			continue
		}
		aim, old := ruler.Aim(e.sight(r)), r.Counsel.Aim
		if aim.Kind == old.Kind && aim.Realm == old.Realm {
			continue
		}
		r.Counsel.Aim = aim
		r.Counsel.Aim.Since = e.Now()
		e.log(secret, view.Event{Rule: "character.traits", Outcome: string(aim.Kind), Realm: r.ID, Other: aim.Realm,
			Character: r.Ruler().ID, Reason: &aim.Reason, Cause: aim.Reason.Cause})
	}
}

// provokes gives the realm on which a new order to march would start a war, or 0.
func (e *Engine) provokes(r *state.Realm, order *state.Order) view.RealmID {
	if order == nil || order.Kind != view.March || order.Given != e.Now() {
		return 0
	}
	if other := e.Owner(order.Triban); other != r.ID && !e.AtWar(r.ID, other) {
		return other
	}
	return 0
}

// declares gives the wars that a realm's drafts would begin.
func (e *Engine) declares(r *state.Realm) []view.RealmID {
	enemies := slices.Clone(r.Counsel.Declaring)
	for _, c := range r.Characters {
		if enemy := e.provokes(r, c.Order); enemy != 0 && !slices.Contains(enemies, enemy) {
			enemies = append(enemies, enemy)
		}
	}
	return enemies
}
