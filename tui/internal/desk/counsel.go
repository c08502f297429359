package desk

import (
	"fmt"
	"strconv"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (d *desk) counsel(a view.Advice) text.Line {
	for _, c := range d.s.Ruled().Characters {
		if c.ID == a.Character {
			return text.Line{text.Dim(describe.Sign(c.Type) + " "), text.Strong(c.Name), text.Plain(" " + a.Label)}
		}
	}
	return text.Line{text.Plain(text.Capital(a.Label))}
}

// openAdvice shows what the computer would do and why. Any one piece can be taken, or all.
func (d *desk) openAdvice() {
	menu := ui.NewMenu(d.app, "Advice")
	if aim := d.s.Ruled().Aim; aim != "" {
		menu.Add(ui.Words(text.Dim("Your advisers' aim: "), text.Plain(aim)), ui.Item{})
	}
	menu.Add(ui.Choice("Take all of this advice", "", func() { d.draft(view.Action{Option: view.TakeAdvice}) }), ui.Item{})
	for _, a := range d.s.Advice {
		menu.Add(ui.Item{Line: d.counsel(a), Below: text.Line{text.Dim(sentence(a.Why))}, Hang: 2, Choose: func() { d.draft(a.Action) }})
	}
	d.app.Open(menu)
}

func (d *desk) openPlans() {
	session.Look(d.s, func(g *campaign.Game, _ *campaign.Annals) ([]view.Plan, error) { return g.Plans(), nil }, func(plans []view.Plan) {
		menu := ui.NewMenu(d.app, "Three plans")
		for i, plan := range plans {
			take := func() {
				d.draft(view.Action{Option: view.TakePlan, Args: map[string]string{"plan": strconv.Itoa(i + 1)}})
			}
			menu.Add(ui.Item{Line: text.Line{text.Heading(text.Capital(plan.Name))}, Right: text.Line{text.Dim(fmt.Sprintf("on %d or %d", 2*i+1, 2*i+2))}, Choose: take})
			for _, order := range plan.Orders {
				menu.Add(ui.Item{Line: append(text.Line{text.Plain("  ")}, d.counsel(order)...), Hang: 4})
			}
			menu.Add(ui.Item{})
		}
		menu.Add(ui.Choice("Let a die choose", "", d.rollPlan))
		menu.Extra = []ui.Key{{Press: "d", Label: "throw the die", Help: "Let a die choose the plan", Do: func() { d.app.Back(); d.rollPlan() }}}
		d.app.Open(menu)
	})
}

func (d *desk) rollPlan() {
	last := lastEvent(d.s.News)
	d.s.Draft(view.Action{Option: view.RollPlan}, func() {
		for _, l := range d.s.News {
			if l.ID > last && len(l.Rolls) > 0 {
				d.app.Open(ui.NewMenu(d.app, "The die", ui.Words(append(describe.Dice(l.Rolls), text.Plain(l.Text))...)))
				return
			}
		}
	})
}
