package save

import (
	"io"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/book"
	"triban/save/internal/picture"
)

// A sketchbook is a history that draws the battles of a span in SVG as they are read. The annals read
// every one, and unpacking a battle again would cost more than drawing it.
type sketchbook struct {
	campaign.History
	game     *campaign.Game
	span     view.Span
	sketches map[view.BattleID]sketch
}

// A sketch is a battle's maps, which may be shown to whoever knows of its result.
type sketch struct {
	result view.EventID
	plates book.Figure
}

func (s sketchbook) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	record, ok, err := s.History.Battle(id)
	if _, drawn := s.sketches[id]; ok && err == nil && !drawn && record.Turn >= s.span.From && record.Turn <= s.span.To {
		s.sketches[id] = sketch{record.Event, book.Plates(id, platesOf(s.game, record)).AsSVG()}
	}
	return record, ok, err
}

// plates gives the maps of a battle, if the annals know of it.
func (s sketchbook) plates(annals *campaign.Annals, id view.BattleID) (book.Figure, error) {
	if drawn, ok := s.sketches[id]; ok {
		if _, known, err := annals.Line(drawn.result); !known {
			return nil, err
		}
		return drawn.plates, nil
	}
	record, known, err := annals.Battle(id)
	if !known {
		return nil, err
	}
	return book.Plates(id, platesOf(s.game, record)), err
}

func unknownBattle(id view.BattleID) error {
	return refuse("You know of no finished battle %s. The log has the ids of those that you do know.", id)
}

func (c *Campaign) battleBook(annals *campaign.Annals, h campaign.History, source book.Source, id view.BattleID) (*book.Book, error) {
	page, known, err := annals.Page(view.Ref(id.String()))
	if err != nil {
		return nil, err
	} else if !known {
		return nil, unknownBattle(id)
	}
	if source.Frames, err = c.frames(h, view.Span{From: page.From, To: page.From}, 1); err != nil {
		return nil, err
	}
	return book.Battle(source, page, id)
}

// battleMap draws a battle at its turning point.
func (c *Campaign) battleMap(o ExportOptions, format Format) (edition, error) {
	var plates []picture.Plate
	err := c.Read(func(g *campaign.Game, h campaign.History) error {
		annals, err := g.Annals(h, o.All)
		if err != nil {
			return err
		}
		record, known, err := annals.Battle(o.Battle)
		if err == nil && !known {
			return unknownBattle(o.Battle)
		}
		if plates = platesOf(g, record); err == nil && len(plates) == 0 {
			return refuse("The battle %s was fought on a real table, and has no map. Export it as a post, in .html or .md.", o.Battle)
		}
		return err
	})
	return edition{write: func(w io.Writer) error {
		drawing := plates[len(plates)/2].Drawing
		if format == PNG {
			return drawing.PNG(w, 0)
		}
		_, err := io.WriteString(w, drawing.SVG()+"\n")
		return err
	}}, err
}
