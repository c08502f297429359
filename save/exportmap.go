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
	return picture.NewAtlas(g.Map(), w.Name, w.Calendar, w.Words)
}

// writeMap draws the world after a turn, or with -1 as it stands.
func (c *Campaign) writeMap(w io.Writer, turn int, png bool) error {
	const leastWidth = 1800
	var drawing *picture.Drawing
	err := c.Read(func(g *campaign.Game, h campaign.History) error {
		frame, err := c.frameAfter(h, turn)
		if err == nil {
			drawing = atlasOf(g).Map(frame)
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

func (c *Campaign) frameAfter(h campaign.History, turn int) (view.Frame, error) {
	if turn == -1 {
		frame, err := c.game.FrameOf(c.state)
		if err != nil {
			return frame, err
		}
		return frame, nameAsNow(h, []view.Frame{frame})
	}
	if err := c.finished(turn); err != nil {
		return view.Frame{}, err
	}
	frames, err := c.framesBetween(h, turn, turn, 1)
	if err != nil {
		return view.Frame{}, err
	}
	return frames[0], nil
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

// sketchesOf sketches a battle, or only its ground if it was fought on a real table.
func sketchesOf(g *campaign.Game, record view.BattleRecord) []picture.Sketch {
	if len(record.Replay.Blows) > 0 {
		return picture.Battle(record, campaign.Moments(record))
	}
	if board, ok := g.Ground(record.Setup); ok {
		return []picture.Sketch{func() picture.Plate { return picture.Ground(board, record.Setup) }}
	}
	return nil
}
