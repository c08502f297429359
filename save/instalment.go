package save

import (
	"cmp"

	"triban/save/internal/store"
)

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

// record marks the history as exported. A campaign that was opened only to be read is opened for play just long enough.
func (c *Campaign) record(turn int) error {
	if last, _ := c.lastExport(); last == turn {
		return nil
	}
	if c.readOnly == nil {
		return c.markExport(turn)
	}
	writable, err := Open(c.path)
	if err != nil {
		return err
	}
	return cmp.Or(writable.markExport(turn), writable.Close())
}
