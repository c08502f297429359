package save

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"triban/campaign"
	"triban/save/internal/store"
)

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
		return refuse("%s has no finished turn %d. Give one from 0 (the start) to %d.", c.name, turn, last)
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
		err = refuse("%s has no branch %d. Its last is %d.", c.name, wanted, len(branches))
	}
	return branches, err
}

// longestBranchName is in characters.
const longestBranchName = 80

// NameBranch names a branch, or with no name leaves it its number alone.
func (c *Campaign) NameBranch(branch int, name string) error {
	name = strings.Join(strings.Fields(name), " ")
	_, notNumber := strconv.Atoi(name)
	switch {
	case utf8.RuneCountInString(name) > longestBranchName:
		return refuse("A branch's name may be at most %d characters long.", longestBranchName)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return refuse("A branch's name is plain text, and %q is not.", name)
	case notNumber == nil:
		return refuse("A branch's name cannot be a number, for it has one already. Add a word.")
	}
	return c.update(func() error {
		branches, err := c.branchesWith(branch)
		if err != nil {
			return err
		}
		for _, b := range branches {
			if name != "" && b.ID != branch && strings.EqualFold(b.Name, name) {
				return refuse("Branch %d is already called %q. Choose another name.", b.ID, b.Name)
			}
		}
		return c.store.NameBranch(branch, name)
	})
}
