package desk

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// deed is a piece of advice without the name of its character.
func deed(a view.Advice, name string) string { return strings.TrimPrefix(a.Label, name+" ") }

func (d *desk) counsel(a view.Advice) text.Line {
	for _, c := range d.s.Ruled().Characters {
		if c.ID == a.Character {
			doing := strings.TrimSuffix(deed(a, c.Name), ", which starts a war") // the warning says it in red
			return text.Line{text.Dim(describe.Sign(c.Type) + " "), text.Strong(c.Name), text.Plain(" " + doing), d.warning(a)}
		}
	}
	return text.Line{text.Plain(text.Capital(a.Label))}
}

// warning marks a march that would start a war.
func (d *desk) warning(a view.Advice) text.Span {
	var target view.TribanID
	if a.Action.Option != a.Character.String()+"."+string(view.March) || target.UnmarshalText([]byte(a.Action.Args["target"])) != nil {
		return text.Span{}
	}
	own, other := d.s.Ruled().ID, d.s.Triban(target).Realm
	if relation, _ := d.s.Relation(own, other); relation.War || other == own {
		return text.Span{}
	}
	return text.Bad(" (starts a war)")
}

// openAdvice shows what the computer would do and why. Any one piece can be taken, or all.
func (d *desk) openAdvice() {
	if len(d.s.Advice) == 0 {
		d.app.Say("Your advisers have nothing to add. Press n to end the turn, or u to undo an order.")
		return
	}
	menu := ui.NewMenu(d.app, "Advice")
	if aim := d.s.Ruled().Aim; aim != "" && !d.plotting() {
		menu.Add(ui.Words(text.Dim("Your advisers' aim: "), text.Plain(aim)), ui.Item{})
	}
	menu.Add(ui.Choice("Take all of this advice", "", func() { d.heed(view.Action{Option: view.TakeAdvice}, nil) }), ui.Item{})
	for _, a := range d.s.Advice {
		menu.Add(ui.Item{Line: d.counsel(a), Below: text.Line{text.Dim(sentence(a.Why))}, Hang: 2, Choose: func() { d.draft(d.adviseAction(a)) }})
	}
	if names := d.idle(func(id view.CharacterID) bool { return d.adviceFor(id).Character == 0 }); len(names) > 0 {
		menu.Add(ui.Item{}, ui.Words(text.Dim("Your advisers have no work for "+text.Join(names)+".")))
	}
	d.app.Open(menu)
}

// heed drafts a whole turn's orders. Whoever they leave idle is meant to be, so ending the turn will not ask.
func (d *desk) heed(action view.Action, done func()) {
	d.s.Draft(action, func() {
		d.heeded = d.s.Snapshot
		d.moveOn()
		if done != nil {
			done()
		}
	})
}

// adviseAction takes a piece of advice so that the order keeps its reason.
func (d *desk) adviseAction(a view.Advice) view.Action {
	if a.Character == 0 || d.plotting() {
		return a.Action
	}
	return view.Action{Option: a.Character.String() + "." + view.TakeAdvice}
}

func (d *desk) openPlans() {
	session.Look(d.s, func(g *campaign.Game, _ *campaign.Annals) ([]view.Plan, error) { return g.Plans(), nil }, func(plans []view.Plan) {
		menu := ui.NewMenu(d.app, "Three plans")
		for i, plan := range plans {
			take := func() {
				d.heed(view.Action{Option: view.TakePlan, Args: map[string]string{"plan": strconv.Itoa(i + 1)}}, nil)
			}
			menu.Add(ui.Item{Line: text.Line{text.Heading(text.Capital(plan.Name))}, Right: text.Line{text.Dim(fmt.Sprintf("on %d or %d", 2*i+1, 2*i+2))}, Choose: take})
			menu.Add(append(d.planItems(plan, plans[:i]), ui.Item{})...)
		}
		menu.Add(ui.Choice("Let a die choose", "", d.rollPlan))
		menu.Extra = []ui.Key{{Press: "d", Label: "throw the die", Help: "Let a die choose the plan", Do: d.app.Closing(d.rollPlan)}}
		d.app.Open(menu)
	})
}

func (d *desk) planItems(plan view.Plan, earlier []view.Plan) (items []ui.Item) {
	for _, other := range earlier {
		if slices.EqualFunc(plan.Orders, other.Orders, func(a, b view.Advice) bool { return a.Action.String() == b.Action.String() }) {
			return []ui.Item{ui.Words(text.Dim("  This turn it is the same as " + strings.ToLower(other.Name) + "."))}
		}
	}
	for _, order := range plan.Orders {
		items = append(items, ui.Item{Line: append(text.Line{text.Plain("  ")}, d.counsel(order)...), Hang: 4})
	}
	return items
}

func (d *desk) rollPlan() {
	last := lastEvent(d.s.News)
	d.heed(view.Action{Option: view.RollPlan}, func() {
		for _, l := range d.s.News {
			if l.ID > last && len(l.Rolls) > 0 {
				d.app.Open(ui.NewMenu(d.app, "The die", ui.Words(append(describe.Dice(l.Rolls), text.Plain(l.Text))...)))
				return
			}
		}
	})
}
