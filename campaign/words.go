package campaign

import (
	"errors"
	"slices"

	"triban/campaign/view"
)

// A speaker puts what a game gives into its scenario's words. It copies any list that it changes.
type speaker struct {
	words view.Words
	// rule is what is spoken of, which says whether a card is money.
	rule view.RuleID
}

func (g *Game) speaker() speaker {
	s := speaker{words: g.engine.Words()}
	if g.engine.CrownOnly() {
		s.rule = "crown"
	}
	return s
}

// about narrows a speaker to a prompt.
func (s speaker) about(prompt *view.Prompt) speaker {
	if s.rule = prompt.Rule; prompt.Faction != 0 || prompt.Kind == view.AskMove {
		s.rule = "crown"
	}
	return s
}

func (s speaker) say(texts ...*string) {
	for _, text := range texts {
		*text = s.words.SayOf(s.rule, *text)
	}
}

// each gives a list with every item said.
func each[T any](s speaker, items []T, say func(*T)) []T {
	if len(s.words.Own) == 0 {
		return items
	}
	items = slices.Clone(items)
	for i := range items {
		say(&items[i])
	}
	return items
}

func (s speaker) lines(lines []string) []string {
	return each(s, lines, func(line *string) { s.say(line) })
}

func (s speaker) prompt(prompt view.Prompt) view.Prompt {
	s = s.about(&prompt)
	s.say(&prompt.Question)
	prompt.Options = s.options(prompt.Options)
	return prompt
}

func (s speaker) options(options []view.Option) []view.Option {
	return each(s, options, func(o *view.Option) {
		s.say(&o.Label, &o.Note, &o.Barred)
		o.Args = each(s, o.Args, func(arg *view.Arg) {
			s.say(&arg.Label)
			arg.Choices = each(s, arg.Choices, func(c *view.Choice) { s.say(&c.Label, &c.Note, &c.Barred) })
		})
	})
}

func (s speaker) advice(advice []view.Advice) []view.Advice {
	return each(s, advice, func(a *view.Advice) { s.say(&a.Label, &a.Why) })
}

func (s speaker) plans(plans []view.Plan) []view.Plan {
	return each(s, plans, func(plan *view.Plan) {
		s.say(&plan.Name)
		plan.Orders = s.advice(plan.Orders)
	})
}

// asked is the speaker for the prompt at which the game rests.
func (g *Game) asked() speaker {
	s := g.speaker()
	if len(s.words.Own) == 0 {
		return s
	}
	return s.about(new(g.engine.Prompt()))
}

func (s speaker) world(w view.World) view.World {
	parts := func(m *view.Modifier) { s.say(&m.Name) }
	s.say(&w.GoalText, &w.Ending)
	w.Tribans = each(s, w.Tribans, func(t *view.Triban) { t.Outlook = each(s, t.Outlook, parts) })
	w.Realms = each(s, w.Realms, func(r *view.Realm) {
		s.say(&r.Title, &r.Aim)
		r.Income = each(s, r.Income, parts)
		r.Characters = each(s, r.Characters, func(c *view.Character) {
			if c.Memories = s.lines(c.Memories); c.Order != nil {
				c.Order = new(*c.Order)
				s.say(&c.Order.Text, &c.Order.Why)
			}
		})
	})
	return w
}

func (s speaker) refusal(err error) error {
	if refusal, ok := errors.AsType[view.Refusal](err); ok && len(s.words.Own) > 0 {
		return view.Refusal(s.words.SayOf(s.rule, string(refusal)))
	}
	return err
}
