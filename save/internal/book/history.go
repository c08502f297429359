package book

import (
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/picture"
)

// A Source is a campaign as the player may know it.
type Source struct {
	Chronicle view.Chronicle
	// Words are the scenario's, for the book's own headings.
	Words view.Words
	// Span has its first turn and its last. ToDate is true if that is the turn in progress.
	Span   view.Span
	ToDate bool
	Notes  []view.Note
	// Hidden are the events of the passages that the player has hidden, in any year and any telling.
	Hidden []view.EventID
	Index  []view.Heading
	// Names are those of realms and characters, without their titles.
	Names map[view.Ref]string
	// Frames are in order, and there is at least one.
	Frames []view.Frame
	Atlas  *picture.Atlas

	Page func(view.Ref) (view.Page, bool, error)
	// Plates is asked only for battles that have a page. It and Photo may be called from several goroutines at once.
	Plates func(view.BattleID) (Figure, error)
	Photo  func(view.PhotoID) ([]byte, error)
}

// Extent is how much a book has besides the chronicle, its notes and its pictures.
type Extent int

// The extents. Each has all that those before it have.
const (
	ChronicleAlone Extent = iota
	WithRulers
	WithNotablePages
	WithEveryPage
)

type composer struct {
	Source
	headings map[view.Ref]view.Heading
	// about and during hold the notes of the present course of events, by subject and by year.
	about  map[view.Ref][]view.Note
	during map[int][]view.Note
	plates map[view.BattleID]Figure
	// keys are those of the one battle that a post tells.
	keys [][]string
	// allotted is how many maps each battle's page has.
	allotted map[view.Ref]int
	// toldIn has the years in which the chronicle names each thing.
	toldIn map[view.Ref][]int
	// runFrom gives the first of each run of quiet years, whose heading the others share.
	runFrom map[int]int
	hidden  map[view.EventID]bool
	// err is the first failure to read the source.
	err error
}

func newComposer(s Source) *composer {
	c := &composer{Source: s, headings: map[view.Ref]view.Heading{}, about: map[view.Ref][]view.Note{}, during: map[int][]view.Note{},
		plates: map[view.BattleID]Figure{}, toldIn: map[view.Ref][]int{}, runFrom: map[int]int{}}
	for _, heading := range s.Index {
		c.headings[heading.Ref] = heading
	}
	for _, n := range s.Notes {
		if !n.Astray && c.spans(n.Turn) {
			c.about[n.Subject] = append(c.about[n.Subject], n)
			c.during[yearOf(n.Turn)] = append(c.during[yearOf(n.Turn)], n)
		}
	}
	return c
}

func (c *composer) calendar() view.Calendar { return c.Chronicle.Calendar }
func (c *composer) whole() bool             { return c.ToDate && c.Span.From == 1 }

// spans reports whether a turn is in the span. A note that is astray may be of a turn that has not come again.
func (c *composer) spans(turn int) bool {
	return turn >= c.Span.From && (c.ToDate || turn <= c.Span.To)
}

func refOf(id fmt.Stringer) view.Ref { return view.Ref(id.String()) }
func yearID(year int) string         { return fmt.Sprint("year-", year) }

// History lays out the chronicle of a span, with the player's notes in their places.
func History(s Source, extent Extent) (*Book, error) {
	c := newComposer(s)
	c.hidden = s.hiddenEvents()
	last := c.Frames[len(c.Frames)-1]
	b := &Book{Title: s.Chronicle.Title, Subtitle: c.dates(last.Turn), Cover: c.mapOf(c.Frames[0]), Latest: c.mapCaption(last.Turn), Chapters: c.ages()}
	if s.Span.From == 1 {
		b.Opening = c.passages(s.Chronicle.Opening, "")
	}
	b.Opening = append(b.Opening, Figure{b.Cover})
	b.Appendices = []Chapter{{ID: "closing", Title: "How things stand", Blocks: c.passages(s.Chronicle.Closing, "")}}
	if extent >= WithRulers {
		b.Appendices = append(b.Appendices, c.chart(), c.rulers())
	}
	b.Appendices = slices.DeleteFunc(append(b.Appendices, c.strays()), func(chapter Chapter) bool { return len(chapter.Blocks) == 0 })
	if extent >= WithNotablePages {
		b.Shelves = c.shelves(extent)
	}
	return b, c.err
}

// dates words the span, of which so many turns are finished.
func (c *composer) dates(finished int) string {
	from, to := c.Span.From, max(finished, c.Span.From)
	switch {
	case from == to:
		return capital(c.calendar().Date(from))
	case from%view.TurnsInYear == 1 && (to%view.TurnsInYear == 0 || c.whole()):
		return capital(years(c.calendar(), yearOf(from), yearOf(to)))
	}
	return "From " + c.calendar().Date(from) + ", to " + c.calendar().Date(to)
}

// frameAfter gives the land after a turn, or after the last turn before it that has a frame.
func (c *composer) frameAfter(turn int) view.Frame {
	after, _ := slices.BinarySearchFunc(c.Frames, turn+1, func(f view.Frame, turn int) int { return f.Turn - turn })
	return c.Frames[max(after-1, 0)]
}

func (c *composer) mapOf(frame view.Frame) *Picture {
	return drawn(MapPicture, fmt.Sprint("map-turn-", frame.Turn), c.mapCaption(frame.Turn), c.Atlas.Map(frame))
}

func (c *composer) mapCaption(turn int) string {
	switch {
	case turn == 0:
		return "The land in the beginning"
	case turn%view.TurnsInYear == 0:
		return "The land at the end of " + c.calendar().Year(yearOf(turn))
	}
	return "The land after " + c.calendar().Date(turn)
}

func (c *composer) passages(passages []view.Passage, here view.Ref) (blocks []Block) {
	for _, p := range passages {
		if !p.Hidden && !slices.ContainsFunc(p.Events, c.hides) {
			blocks = append(blocks, c.passage(p, here)...)
		}
	}
	return blocks
}

func (c *composer) passage(p view.Passage, here view.Ref) []Block {
	if p.Rewritten {
		return Prose(p.Text)
	}
	if p.Aside {
		return []Block{Paragraph{Text: Plain(p.Text), Tone: Aside}}
	}
	return paragraphs(linked(p.Text, p.Mentions, here))
}
