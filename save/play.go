package save

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/disk"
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

// update commits a change. If that fails, the next use of the game finds that
// it has parted from the stored state, and restores it.
func (c *Campaign) update(change func() error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.store == nil {
		return c.closed()
	}
	if c.readOnly != nil {
		return disk.Faultf(c.readOnly, "%v Nothing was saved.", c.readOnly)
	}
	return c.unsaved(c.store.Update(func() error {
		if err := c.scan(); err != nil {
			return err
		}
		return c.withGame(change)
	}))
}

func (c *Campaign) unsaved(err error) error {
	if _, refused := errors.AsType[view.Refusal](err); refused || err == nil {
		return err
	}
	if unusable := store.Unusable(c.name, err); unusable != nil {
		return disk.Faultf(err, "%v Nothing was saved.", unusable)
	}
	return disk.Faultf(err, "%s: %s. Nothing was saved, and the campaign stands as it did before. Put that right and try again.", c.name, store.Cause(err))
}

// CanUndo reports whether there is an action to take back.
func (c *Campaign) CanUndo() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.readOnly == nil && c.store != nil && c.store.CanUndo()
}

// Undo takes back the last action, and gives its label. It reaches as far as the
// start of the last finished turn, but never past a die in a battle that a person commands.
func (c *Campaign) Undo() (label string, err error) {
	err = c.update(func() (err error) {
		switch {
		case c.store.CanUndo():
			label, err = c.undo()
			return err
		case c.store.Sealed():
			return view.Refusal("Dice have been thrown in battle, and cannot be taken back. Rewind to the end of an earlier turn instead.")
		case c.store.Turn() == 0:
			return view.Refusal("There is nothing to undo.")
		}
		return view.Refusal("There is nothing more to undo. Rewind to go further back.")
	})
	return label, err
}

// Rewind goes back to the end of a turn, where 0 is the campaign's start. What followed is kept as a branch.
func (c *Campaign) Rewind(turn int) error {
	return c.update(func() error {
		if err := c.finished(turn); err != nil {
			return err
		}
		return c.store.Rewind(turn)
	})
}

// GameAt gives the caller its own copy of the game as it stood after a turn.
func (c *Campaign) GameAt(turn int) (game *campaign.Game, err error) {
	err = c.view(func() error {
		if err := c.finished(turn); err != nil {
			return err
		}
		state, err := c.store.StateAt(turn)
		if err == nil {
			game, err = c.restore(state)
		}
		if err == nil {
			c.names.Give(game)
		}
		return err
	})
	return game, err
}

func (c *Campaign) finished(turn int) error {
	if last := c.store.Turn(); turn < 0 || turn > last {
		return view.Refusal(fmt.Sprintf("%s has no finished turn %d. Give one from 0 (the start) to %d.", c.name, turn, last))
	}
	return nil
}

// A Branch is one course that a campaign has taken. Each rewind starts another.
type Branch struct {
	// ID counts from 1. The first branch has no Parent.
	ID     int `json:"id"`
	Parent int `json:"parent,omitzero"`
	// From is the last turn that it shares with its parent, and Turn its last finished one.
	From    int  `json:"from"`
	Turn    int  `json:"turn"`
	Current bool `json:"current"`
	// Name is the player's own for it, if it has one.
	Name string `json:"name,omitzero"`
}

// Branches lists the campaign's branches, oldest first.
func (c *Campaign) Branches() (branches []Branch, err error) {
	err = c.view(func() error {
		stored, err := c.store.Branches()
		for _, b := range stored {
			branches = append(branches, Branch(b))
		}
		return err
	})
	return branches, err
}

// Switch takes up a branch where it was left.
func (c *Campaign) Switch(branch int) error {
	return c.update(func() error {
		if _, err := c.branchesWith(branch); err != nil {
			return err
		}
		return c.store.Switch(branch)
	})
}

// branchesWith lists the branches, unless one that is wanted is not among them.
func (c *Campaign) branchesWith(wanted int) ([]store.Branch, error) {
	branches, err := c.store.Branches()
	if err == nil && !slices.ContainsFunc(branches, func(b store.Branch) bool { return b.ID == wanted }) {
		err = view.Refusal(fmt.Sprintf("%s has no branch %d. Its last is %d.", c.name, wanted, len(branches)))
	}
	return branches, err
}
