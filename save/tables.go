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

func (c *Campaign) writeJSON(w io.Writer, how view.Telling, all bool) error {
	return c.tabulate(how, all, func(h *tables.History) error { return tables.JSON(w, h) })
}

func (c *Campaign) writeCSV(w io.Writer, table Table, span view.Span, all bool) error {
	at := slices.Index(Tables(), table)
	if at < 0 && table != "" {
		return disk.Faultf(fs.ErrInvalid, "There is no table %q. Choose one of %v.", table, Tables())
	}
	return c.tabulate(view.Telling{Span: span}, all, func(h *tables.History) error { return tables.All[max(at, 0)].CSV(w, h) })
}

func (c *Campaign) tabulate(how view.Telling, all bool, write func(*tables.History) error) error {
	return c.Read(func(g *campaign.Game, h campaign.History) error {
		annals, err := g.Annals(h, all)
		if err != nil {
			return err
		}
		entries, err := h.Entries()
		if err != nil {
			return err
		}
		return write(&tables.History{
			World: g.View(all), Map: g.Map(), Span: how.Span, Annals: annals, Entries: entries, Notes: c.notes,
			Frames:    func(every int) ([]view.Frame, error) { return c.frames(h, how.Span, every) },
			Chronicle: func() (view.Chronicle, error) { return c.retold(annals, how) },
		})
	})
}
