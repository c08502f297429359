package save

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"triban/save/internal/store"
)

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

// lastExport gives the turn that markExport last recorded in the present course of events. It is not ok if there is none, or it cannot be read.
func (c *Campaign) lastExport() (turn int, ok bool) {
	var last store.Export
	err := c.view(func() (err error) {
		last, ok, err = c.store.LastExport(c.store.Turn())
		return err
	})
	return last.Turn, ok && err == nil
}

// NextInstalment gives the turn with which an export SinceLast starts. Until another turn is played that is
// where the last one started, so that it can be corrected and written again.
func (c *Campaign) NextInstalment() (turn int, err error) {
	err = c.view(func() error {
		last, _, err := c.store.LastExport(c.store.Turn() - 1)
		turn = last.Turn + 1
		return err
	})
	return turn, err
}

// startInstalment fixes where an export SinceLast starts, and notes what the player may not expect of it.
func (c *Campaign) startInstalment(o *ExportOptions, done *Exported) error {
	turn := c.store.Turn()
	latest, exported, err := c.store.LastExport(turn)
	if err != nil || !exported {
		return err
	}
	done.Again = latest.Turn == turn
	last, exported, err := c.store.LastExport(turn - 1)
	if err != nil || !exported {
		return err
	}
	if o.Telling.Span.From = last.Turn + 1; o.NoNotes {
		return nil
	}
	notes, err := c.notes()
	for _, n := range notes {
		if n.Turn <= last.Turn && n.Written > last.Written {
			done.LateNotes++
		}
	}
	return err
}

// markExport records that the history has been exported up to the end of a finished turn.
func (c *Campaign) markExport(turn int) error {
	return c.update(func() error {
		if err := c.finished(turn); err != nil {
			return err
		}
		return c.store.MarkExport(turn)
	})
}
