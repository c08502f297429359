package save

import (
	"io"
	"sync"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/book"
	"triban/save/internal/picture"
)

// A sketchbook has the maps of the battles that some annals know of.
type sketchbook struct {
	game    *campaign.Game
	history campaign.History
	annals  *campaign.Annals

	mu       sync.Mutex
	sketched map[view.BattleID][]picture.Sketch
}

// readAhead has the annals read a span's battles. If most will have a map they are sketched now, to save unpacking them again.
func (s *sketchbook) readAhead(span view.Span) error {
	if !book.MapsMostBattles(span) {
		return s.annals.ReadBattles(span, nil)
	}
	s.sketched = map[view.BattleID][]picture.Sketch{}
	return s.annals.ReadBattles(span, func(record view.BattleRecord, moments []view.Moment) {
		sketches := picture.Battle(record, moments)
		s.mu.Lock()
		defer s.mu.Unlock()
		s.sketched[record.Setup.ID] = sketches
	})
}

// plates gives the maps of a battle that the annals know of. Calls may run side by side.
func (s *sketchbook) plates(id view.BattleID) (book.Figure, error) {
	if sketches := s.sketched[id]; sketches != nil {
		return book.Plates(id, sketches), nil
	}
	record, found, err := s.history.Battle(id)
	if !found {
		return nil, err
	}
	return book.Plates(id, sketchesOf(s.game, record)), err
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
	record, _, err := annals.Battle(id)
	if err != nil {
		return nil, err
	}
	return book.Battle(source, page, id, picture.Keys(record))
}

// battleMap draws a battle at its turning point.
func (c *Campaign) battleMap(o ExportOptions, format Format) (edition, error) {
	var sketches []picture.Sketch
	err := c.Read(func(g *campaign.Game, h campaign.History) error {
		annals := g.Annals(h, o.All)
		record, known, err := annals.Battle(o.Battle)
		if err == nil && !known {
			return unknownBattle(o.Battle)
		}
		if sketches = sketchesOf(g, record); err == nil && len(sketches) == 0 {
			return refuse("The battle %s was fought on a real table, and has no map. Export it as a post, in .html or .md.", o.Battle)
		}
		return err
	})
	return edition{write: func(w io.Writer) error {
		drawing := sketches[len(sketches)/2]().Drawing
		if format == PNG {
			return drawing.PNG(w, 0)
		}
		_, err := io.WriteString(w, drawing.SVG()+"\n")
		return err
	}}, err
}
