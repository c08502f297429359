package save

import (
	"bytes"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
)

// ErrMovedOn is the answer of Annals whose campaign has since been played.
const ErrMovedOn view.Refusal = "The campaign has moved on since its history was opened."

// Annals gives the caller annals of its own, to keep for as long as the campaign stands where it does. They read
// the file a little at a time, so a long history never holds up play. With all, the fog is lifted.
func (c *Campaign) Annals(all bool) (*campaign.Annals, error) {
	// These give a few thousand events: enough for every core, and soon read.
	const tribanTurns = 2400
	return c.annalsBy(tribanTurns, all)
}

func (c *Campaign) annalsBy(tribanTurns int, all bool) (annals *campaign.Annals, err error) {
	err = c.view(func() error {
		game, err := c.restore(c.state)
		if err != nil {
			return err
		}
		c.names.Give(game)
		annals = game.Annals(borrowed{c, c.state, c.store.Turn(), max(tribanTurns/len(game.Map().Areas), 1)}, all)
		return nil
	})
	return annals, err
}

// borrowed is the history up to one state, read outside Read.
type borrowed struct {
	from  *Campaign
	state []byte
	turn  int
	// atOnce is how many turns' events are read before play may go on.
	atOnce int
}

func (b borrowed) read(look func(campaign.History) error) error {
	return b.from.view(func() error {
		if !bytes.Equal(b.state, b.from.state) {
			return ErrMovedOn
		}
		return look(b.from.history())
	})
}

func (b borrowed) Events(span view.Span) (events []view.Event, err error) {
	last := b.turn + 1
	if span.To > 0 {
		last = min(last, span.To)
	}
	var parts [][]view.Event
	for from := span.From; from <= last && err == nil; from += b.atOnce {
		err = b.read(func(h campaign.History) error {
			part, err := h.Events(view.Span{From: from, To: min(from+b.atOnce-1, last)})
			parts = append(parts, part)
			return err
		})
	}
	return slices.Concat(parts...), err
}

func (b borrowed) Event(id view.EventID) (event view.Event, found bool, err error) {
	err = b.read(func(h campaign.History) (err error) {
		event, found, err = h.Event(id)
		return err
	})
	return event, found, err
}

func (b borrowed) Entries() (entries []view.Entry, err error) {
	err = b.read(func(h campaign.History) (err error) {
		entries, err = h.Entries()
		return err
	})
	return entries, err
}

func (b borrowed) Battle(id view.BattleID) (record view.BattleRecord, found bool, err error) {
	err = b.read(func(h campaign.History) (err error) {
		record, found, err = h.Battle(id)
		return err
	})
	return record, found, err
}
