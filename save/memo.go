package save

import (
	"slices"

	"triban/campaign/view"
)

// A memo keeps what took a reading of all history, until the campaign moves or something is renamed.
type memo struct {
	moves int
	index []view.Heading
	// chronicle is the last that was asked for, in the game's own words.
	chronicle *view.Chronicle
	how       view.Telling
	all       bool
}

func (c *Campaign) remembered() *memo {
	if moves := c.store.Moves(); c.memo.moves != moves {
		c.memo = memo{moves: moves}
	}
	return &c.memo
}

// index lists the pages that the player knows of. It must not be changed.
func (c *Campaign) index() ([]view.Heading, error) {
	m := c.remembered()
	if m.index == nil {
		index, err := c.game.Annals(c.history(), false).Index()
		if err != nil {
			return nil, err
		}
		m.index = index
	}
	return m.index, nil
}

// untouched gives the chronicle without the player's changes. Its years and passages are the caller's own.
func (c *Campaign) untouched(how view.Telling, all bool) (view.Chronicle, error) {
	m := c.remembered()
	if m.chronicle == nil || m.how != how || m.all != all {
		chronicle, err := c.game.Annals(c.history(), all).Tell(how)
		if err != nil {
			return chronicle, err
		}
		m.chronicle, m.how, m.all = &chronicle, how, all
	}
	own := *m.chronicle
	own.Opening, own.Years, own.Closing = slices.Clone(own.Opening), slices.Clone(own.Years), slices.Clone(own.Closing)
	for i := range own.Years {
		own.Years[i].Passages = slices.Clone(own.Years[i].Passages)
	}
	return own, nil
}
