package save

import (
	"triban/campaign"
	"triban/campaign/view"
)

// These open the campaign's workings to the tests in save_test.

func (c *Campaign) Frames(span view.Span, every int) (frames []view.Frame, err error) {
	err = c.Read(func(_ *campaign.Game, h campaign.History) error {
		frames, err = c.frames(h, span, every)
		return err
	})
	return frames, err
}

func (c *Campaign) LastExport() (int, bool) { return c.lastExport() }

func (c *Campaign) MarkExport(turn int) error { return c.markExport(turn) }

func (c *Campaign) Photo(id view.PhotoID) ([]byte, error) { return c.readPhoto(id) }

func (c *Campaign) AnnalsBy(tribanTurns int, all bool) (*campaign.Annals, error) {
	return c.annalsBy(tribanTurns, all)
}
