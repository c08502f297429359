package save

import (
	"cmp"
	"io"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save/internal/book"
	"triban/save/internal/epub"
	"triban/save/internal/markdown"
	"triban/save/internal/picture"
	"triban/save/internal/post"
	"triban/save/internal/site"
)

// edition prepares an export of a campaign that has finished so many turns.
func (c *Campaign) edition(path string, format Format, o ExportOptions, turn int) (edition, error) {
	span := o.Telling.Span
	switch {
	case format.tells():
		return c.bookEdition(path, format, o, turn)
	case format == GIF:
		return edition{write: func(w io.Writer) error { return c.writeGIF(w, span) }}, nil
	case format == JSON:
		return edition{write: func(w io.Writer) error { return c.exportJSON(w, o) }}, nil
	case format == CSV:
		return edition{write: func(w io.Writer) error { return c.exportCSV(w, o) }}, nil
	case o.Battle != 0:
		return c.battleMap(o, format)
	case o.Turn != nil:
		turn = *o.Turn
	case span.To > 0 && span.To <= turn:
		turn = span.To
	default:
		turn = -1 // as it is now, with whatever the umpire has changed in this turn
	}
	return edition{write: func(w io.Writer) error { return c.writeMap(w, turn, format == PNG) }}, nil
}

func (c *Campaign) bookEdition(path string, format Format, o ExportOptions, turn int) (e edition, err error) {
	extent := map[Format]book.Extent{HTML: book.WithEveryPage, EPUB: book.WithNotablePages, Markdown: book.WithRulers}[format]
	if o.Post || o.Battle != 0 {
		extent = book.ChronicleAlone
	}
	b, slider, err := c.book(o, extent, turn)
	if err != nil {
		return e, err
	}
	b.Credit(o.Title, o.Author)
	developed, develop := b.Pictures(), book.Develop
	switch {
	case format == EPUB:
		e.write = func(w io.Writer) error { return epub.Write(w, b) }
	case format == Markdown:
		e.folder, e.pictures = stemOf(path)+"-pictures", developed
		e.write = func(w io.Writer) error { return markdown.Write(w, b, e.folder) }
	case extent == book.ChronicleAlone:
		e.folder, e.pictures = stemOf(path)+"-uploads", developed
		e.write = func(w io.Writer) error { return post.Write(w, b) }
	default:
		develop = book.DevelopForWeb
		e.write = func(w io.Writer) error { return site.Write(w, b, <-slider) }
	}
	return e, develop(developed)
}

// book lays out a history or a battle. For one with every page, the map's slider is drawn meanwhile.
func (c *Campaign) book(o ExportOptions, extent book.Extent, turn int) (b *book.Book, slider chan picture.Slider, err error) {
	err = c.Read(func(g *campaign.Game, h campaign.History) error {
		annals := g.Annals(h, o.All)
		sketches := &sketchbook{game: g, history: h, annals: annals}
		if extent == book.WithEveryPage {
			if err := sketches.readAhead(o.turns(turn)); err != nil {
				return err
			}
		}
		frames, err := c.bookFrames(h, o, turn)
		if err != nil {
			return err
		}
		atlas := atlasOf(g)
		if extent == book.WithEveryPage {
			slider = make(chan picture.Slider, 1)
			go func() { slider <- atlas.Slider(frames) }()
		}
		source, err := c.source(annals, o, turn)
		if err != nil {
			return err
		}
		if source.Plates, source.Atlas, source.Frames = sketches.plates, atlas, frames; o.Battle != 0 {
			b, err = c.battleBook(annals, h, source, o.Battle)
		} else {
			b, err = book.History(source, extent)
		}
		return err
	})
	return b, slider, err
}

// bookFrames lets a map slide through a short span by turns, and through a long one by years. A battle's post finds its own.
func (c *Campaign) bookFrames(h campaign.History, o ExportOptions, turn int) ([]view.Frame, error) {
	const mostByTurns = 30 * view.TurnsInYear
	switch span := o.turns(turn); {
	case o.Battle != 0:
		return nil, nil
	case span.To-span.From > mostByTurns:
		return c.frames(h, span, view.TurnsInYear)
	default:
		return c.frames(h, span, 1)
	}
}

// turns closes the span at both ends. It may end with the turn in progress.
func (o ExportOptions) turns(finished int) view.Span {
	return view.Span{From: max(o.Telling.Span.From, 1), To: min(cmp.Or(o.Telling.Span.To, finished+1), finished+1)}
}

// source gathers all but the maps. Only its Photo may be used after the reading has ended.
func (c *Campaign) source(annals *campaign.Annals, o ExportOptions, turn int) (s book.Source, err error) {
	s = book.Source{Span: o.turns(turn), ToDate: o.turns(turn).To > turn, Words: c.game.View(false).Words, Page: annals.Page, Photo: c.readPhoto}
	if s.Chronicle, err = c.withRewrites(annals.Tell(o.Telling)); err != nil {
		return s, err
	}
	if s.Span.To < turn && s.Span.To%view.TurnsInYear != 0 {
		s.Chronicle.Closing = nil // it tells how the year ended
	}
	if s.Hidden, err = c.hiddenEvents(); err != nil {
		return s, err
	}
	if s.Names, err = bareNames(c.history()); err != nil {
		return s, err
	}
	if s.Index, err = annals.Index(); err != nil || o.NoNotes {
		return s, err
	}
	s.Notes, err = c.notes()
	slices.SortStableFunc(s.Notes, func(a, b view.Note) int { return a.Turn - b.Turn })
	return s, err
}

func bareNames(h campaign.History) (map[view.Ref]string, error) {
	entries, err := h.Entries()
	names := make(map[view.Ref]string, len(entries))
	for i := range entries {
		names[view.Ref(entries[i].ID)] = entries[i].Name
	}
	return names, err
}

// hiddenEvents are those of every passage that the player has hidden.
func (c *Campaign) hiddenEvents() (events []view.EventID, err error) {
	own, err := c.rewrites()
	for _, n := range own {
		if n.Hidden {
			for _, id := range n.Rolls {
				events = append(events, view.EventID(id))
			}
		}
	}
	return events, err
}
