package save

import (
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/store"
)

// Apply answers the prompt and commits. After an error nothing has changed.
func (c *Campaign) Apply(a view.Action) (change view.Change, err error) {
	err = c.update(func() (err error) {
		change, err = c.apply(a)
		return err
	})
	if err != nil {
		return view.Change{}, err
	}
	return change, nil
}

func (c *Campaign) apply(a view.Action) (_ view.Change, err error) {
	prompt := c.game.Prompt()
	if _, offered := prompt.Option(a.Option); !offered {
		prompt = view.Prompt{Who: view.Umpire, Options: append(c.game.Pen(), view.Option{ID: view.EditDice, Label: "Throw again"})}
	}
	step := store.Step{Turn: c.game.Turn() + 1, Who: prompt.Who, Action: a, Label: label(prompt, a)}
	c.state = nil
	if step.Change, err = c.game.Apply(a); err != nil {
		return step.Change, err
	}
	c.names.Give(c.game)
	if step.State, err = c.game.State(); err != nil {
		return step.Change, err
	}
	if step.Finished = c.game.Turn(); !c.names.Stale(step.Change) {
		c.state = step.State
	}
	return step.Change, c.store.Append(step)
}

// label words an action as its prompt offered it. Free text, which may be a whole form, and the measurements of a move are left out.
func label(p view.Prompt, a view.Action) string {
	option, _ := p.Option(a.Option)
	var values []string
	for _, arg := range option.Args {
		value, given := a.Args[arg.Name]
		if at := slices.IndexFunc(arg.Choices, func(c view.Choice) bool { return c.ID == value }); at >= 0 {
			values = append(values, arg.Choices[at].Label)
		} else if given && arg.Kind != view.ArgText && p.Kind != view.AskMove {
			values = append(values, arg.Name+" "+value)
		}
	}
	if len(values) == 0 {
		return option.Label
	}
	return option.Label + " (" + strings.Join(values, ", ") + ")"
}
