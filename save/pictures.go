package save

import (
	"io"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/picture"
)

// atlasOf traces a game's map, which is worth doing only once.
func atlasOf(g *campaign.Game) *picture.Atlas {
	w := g.View(false)
	return picture.NewAtlas(g.Map(), w.Name, w.Calendar)
}

func (c *Campaign) atlas() (atlas *picture.Atlas, err error) {
	err = c.Read(func(g *campaign.Game, _ campaign.History) error {
		atlas = atlasOf(g)
		return nil
	})
	return atlas, err
}

// writeMap draws the world after a turn, or with -1 after the last.
func (c *Campaign) writeMap(w io.Writer, turn int, png bool) error {
	const leastWidth = 1800
	var drawing *picture.Drawing
	err := c.Read(func(g *campaign.Game, h campaign.History) error {
		if turn == -1 {
			turn = c.store.Turn()
		}
		if err := c.finished(turn); err != nil {
			return err
		}
		frames, err := c.framesBetween(h, turn, turn, 1)
		if err == nil {
			drawing = atlasOf(g).Map(frames[0])
		}
		return err
	})
	switch {
	case err != nil:
		return err
	case png:
		return drawing.PNG(w, max(drawing.Width, leastWidth))
	}
	_, err = io.WriteString(w, drawing.SVG()+"\n")
	return err
}

// writeGIF shows a short span turn by turn, and a long one by years or by several.
func (c *Campaign) writeGIF(w io.Writer, span view.Span) error {
	const mostTurns, mostYears = 60, 200
	var atlas *picture.Atlas
	var frames []view.Frame
	err := c.Read(func(g *campaign.Game, h campaign.History) (err error) {
		first, last := c.bounds(span)
		every := 1
		if turns := last - first; turns > mostTurns {
			every = view.TurnsInYear * (1 + (turns-1)/(mostYears*view.TurnsInYear))
		}
		atlas = atlasOf(g)
		frames, err = c.framesBetween(h, first, last, every)
		return err
	})
	if err != nil {
		return err
	}
	return atlas.GIF(w, frames)
}

// platesOf draws a battle, or only its ground if it was fought on a real table.
func platesOf(g *campaign.Game, record view.BattleRecord) []picture.Plate {
	if len(record.Replay.Blows) > 0 {
		return picture.Battle(record, campaign.Moments(record))
	}
	if board, ok := g.GroundOf(record.Setup); ok {
		return []picture.Plate{picture.Ground(board, record.Setup)}
	}
	return nil
}

// battlePlates is platesOf for a caller that is outside Read.
func (c *Campaign) battlePlates(record view.BattleRecord) (plates []picture.Plate) {
	_ = c.Read(func(g *campaign.Game, _ campaign.History) error { // a campaign that cannot be read has no pictures
		plates = platesOf(g, record)
		return nil
	})
	return plates
}
