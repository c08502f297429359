package save

import (
	"cmp"
	"runtime"

	"golang.org/x/sync/errgroup"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/store"
)

// frames tells who held what along the present branch: before a span began, after each of
// its turns whose number is a multiple of every, and at its end. The caller is inside Read.
func (c *Campaign) frames(h campaign.History, span view.Span, every int) ([]view.Frame, error) {
	first, last := c.bounds(span)
	return c.framesBetween(h, first, last, max(every, 1))
}

// bounds gives the finished turns between which a span lies.
func (c *Campaign) bounds(span view.Span) (first, last int) {
	if last = c.store.Turn(); span.To > 0 {
		last = min(last, span.To)
	}
	return min(max(span.From-1, 0), last), last
}

func (c *Campaign) framesBetween(h campaign.History, first, last, every int) ([]view.Frame, error) {
	frames, count := make([]view.Frame, (last-first)/every+3), 0
	var readers errgroup.Group
	readers.SetLimit(runtime.GOMAXPROCS(0))
	err := c.store.EachState(first, last, func(turn int, state []byte) error {
		if turn != first && turn != last && turn%every != 0 {
			return nil
		}
		frame := &frames[count]
		count++
		readers.Go(func() (err error) {
			if *frame, err = c.game.FrameOf(state); err != nil {
				return store.Damaged("the world after turn %d cannot be restored (%v)", turn, err)
			}
			return nil
		})
		return nil
	})
	if err = cmp.Or(err, readers.Wait()); err != nil {
		return nil, err
	}
	return frames[:count], nameAsNow(h, frames[:count])
}

// nameAsNow gives realms and factions the names that history has for them, since a snapshot knows of no later renaming.
func nameAsNow(h campaign.History, frames []view.Frame) error {
	entries, err := h.Entries()
	names := make(map[string]string, len(entries))
	for i := range entries {
		names[entries[i].ID] = entries[i].Name
	}
	for _, frame := range frames {
		for i, realm := range frame.Realms {
			frame.Realms[i].Name = cmp.Or(names[realm.ID.String()], realm.Name)
		}
		for i, faction := range frame.Factions {
			frame.Factions[i].Name = cmp.Or(names[faction.ID.String()], faction.Name)
		}
	}
	return err
}
