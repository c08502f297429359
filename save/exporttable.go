package save

import (
	"io"
	"io/fs"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/disk"
	"triban/save/internal/tables"
)

// Table names what the rows of a CSV file are. The zero value is the events.
type Table string

// Tables lists the tables, the events first.
func Tables() []Table {
	names := make([]Table, len(tables.All))
	for i, table := range tables.All {
		names[i] = Table(table.Name)
	}
	return names
}

func (c *Campaign) exportJSON(w io.Writer, o ExportOptions) error {
	return c.tabulate(o, func(h *tables.History) error { return tables.JSON(w, h) })
}

func (c *Campaign) exportCSV(w io.Writer, o ExportOptions) error {
	at := slices.Index(Tables(), o.Table)
	if at < 0 && o.Table != "" {
		return disk.Faultf(fs.ErrInvalid, "There is no table %q. Choose one of %v.", o.Table, Tables())
	}
	return c.tabulate(o, func(h *tables.History) error { return tables.All[max(at, 0)].CSV(w, h) })
}

func (c *Campaign) tabulate(o ExportOptions, write func(*tables.History) error) error {
	notes := c.notes
	if o.NoNotes {
		notes = func() ([]view.Note, error) { return nil, nil }
	}
	return c.Read(func(g *campaign.Game, h campaign.History) error {
		annals := g.Annals(h, o.All)
		entries, err := h.Entries()
		if err != nil {
			return err
		}
		return write(&tables.History{
			World: g.View(o.All), Map: g.Map(), Span: o.Telling.Span, Annals: annals, Entries: entries, Notes: notes,
			Frames:    func(every int) ([]view.Frame, error) { return c.frames(h, o.Telling.Span, every) },
			Chronicle: func() (view.Chronicle, error) { return c.withRewrites(annals.Tell(o.Telling)) },
		})
	})
}
