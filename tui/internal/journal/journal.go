// Package journal is the screens for the player's own words: notes and plans, photos, rewritten passages, the oracle and the dice.
package journal

import (
	"maps"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A shelf is a part of the journal that can be shown alone.
type shelf int

const (
	everything shelf = iota
	written
	plans
	passages
	struck
	shelves
)

var (
	shelfNames   = [shelves]string{"All", "Notes", "Plans", "Passages", "Struck out"}
	emptyShelves = [shelves]string{
		"This is your own record of the campaign, and it goes into the history that you export. No undo or rewind takes a word of it away.",
		"You have written no notes.",
		"You have made no plans. One that is not yet done is shown to you when you come back to the campaign.",
		"You have rewritten no passage of the chronicle. To do so, press w on one there.",
		"Nothing has been struck out.",
	}
)

// contents are all that the journal has in the file.
type contents struct {
	notes, passages, struck []view.Note
	drafts                  map[string]string
}

// screen lists the journal, the latest first.
type screen struct {
	ui.List
	contents
	s     *session.Session
	tabs  ui.Tabs
	extra []ui.Key
	// listed has the note of each item that is one.
	listed map[int]view.Note
	// writings is the session's count when the journal was last read.
	writings int
}

// Open shows the journal. Extra keys follow its own.
func Open(s *session.Session, extra ...ui.Key) {
	j := &screen{s: s, extra: extra, writings: s.Writings}
	j.tabs = ui.Tabs{Names: shelfNames[:], Turned: func() { j.List = ui.List{}; j.list() }}
	fetch(s, read, func(c contents) {
		j.contents = c
		j.list()
		s.App.Push(j)
	})
}

func read(file *save.Campaign) (c contents, err error) {
	if c.notes, err = file.Notes(); err != nil {
		return c, err
	}
	if c.passages, err = file.Rewritten(); err != nil {
		return c, err
	}
	if c.struck, err = file.Struck(); err != nil {
		return c, err
	}
	c.drafts, err = file.Drafts()
	return c, err
}

// fetch reads from the file, and shows the result unless the player has moved to another screen.
func fetch[T any](s *session.Session, read func(*save.Campaign) (T, error), show func(T)) {
	asker := s.App.Top()
	session.Use(s, read, func(result T, err error) {
		if err != nil {
			s.App.Fail("It could not be read", err)
		} else if s.App.Top() == asker {
			show(result)
		}
	})
}

// refresh reads the journal again, and puts the cursor on a new entry if there is one.
func (j *screen) refresh() {
	j.s.Wrote()
	j.writings = j.s.Writings
	session.Use(j.s, read, func(c contents, err error) {
		if err != nil {
			j.s.App.Fail("It could not be read", err)
			return
		}
		newest := view.NoteID(0)
		for _, n := range slices.Concat(j.notes, j.passages, j.struck) {
			newest = max(newest, n.ID)
		}
		j.contents = c
		j.list()
		for item, n := range j.listed {
			if n.ID > newest {
				newest = n.ID
				j.Select(item)
			}
		}
	})
}

// Attend takes up what was written on a screen above this one.
func (j *screen) Attend() {
	if j.writings != j.s.Writings {
		j.refresh()
	}
}

func (j *screen) onShelf() []view.Note {
	switch j.shelf() {
	case struck:
		return j.struck
	case passages:
		return j.passages
	}
	return slices.DeleteFunc(slices.Clone(j.notes), func(n view.Note) bool {
		return j.shelf() == plans && n.Kind != view.PlanNote || j.shelf() == written && (n.Kind == view.OracleNote || n.Kind == view.RollNote)
	})
}

func (j *screen) list() {
	items, turn := j.unfinished(), 0
	j.listed = map[int]view.Note{}
	for _, n := range slices.Backward(j.onShelf()) {
		// A run of throws has no gaps.
		if n.Turn == turn && n.Kind == view.RollNote && j.listed[len(items)-2].Kind == view.RollNote {
			items = items[:len(items)-1]
		}
		if n.Turn != turn {
			turn = n.Turn
			items = append(items, ui.Item{Line: text.Line{text.Heading(j.s.Date(turn))}, Right: text.Line{text.Dim("turn " + strconv.Itoa(turn))}})
		}
		j.listed[len(items)] = n
		items = append(items, summary(n, func() { openEntry(j.s, n, j.shelf() == struck, j.refresh) }), ui.Item{})
	}
	if len(j.listed) == 0 {
		items = append(items, ui.Words(text.Plain(emptyShelves[j.shelf()])), ui.Item{})
	}
	if len(j.listed) == 0 && j.shelf() == everything {
		for _, key := range j.writingKeys() {
			item := ui.Term(key.Press, 3, text.Plain(key.Help))
			item.Choose = key.Do
			items = append(items, item)
		}
	}
	j.Set(items...)
}

// unfinished lists the drafts that a crash or a quit has left.
func (j *screen) unfinished() (items []ui.Item) {
	if len(j.drafts) == 0 || j.shelf() == struck {
		return nil
	}
	items = append(items, ui.Title("Unfinished"))
	for _, id := range slices.Sorted(maps.Keys(j.drafts)) {
		d := decodeDraft(j.drafts[id])
		items = append(items, ui.Item{Line: text.Line{text.Strong(d.title())}, Below: gist(d.Text),
			Choose: func() { compose(j.s, id, d, j.refresh) }}, ui.Item{})
	}
	return items
}

func (j *screen) Draw(f ui.Frame) {
	bar, body := f.TitleBar(text.Line{text.Strong("The journal")}, text.Plain(j.s.Date(j.s.World.Turn+1))).Above(2)
	bar = bar.Inset(1, 0).Column(ui.Readable)
	j.tabs.Draw(bar)
	j.List.Draw(body.Inset(1, 0).Column(ui.Readable))
}

func (j *screen) shelf() shelf { return shelf(j.tabs.At) }

func (j *screen) writingKeys() []ui.Key {
	return []ui.Key{
		{Press: "n", Label: "note", Help: "Write a note, on this turn or on anything else", Do: func() { Write(j.s, "", "", j.refresh) }},
		{Press: "p", Label: "plan", Help: "Set down a plan, to be reminded of when you come back", Do: func() { compose(j.s, "plan", draft{Plan: true}, j.refresh) }},
		{Press: "o", Label: "oracle", Help: "Ask the oracle a yes-or-no question", Do: func() { askOracle(j.s, j.refresh) }},
		{Press: "d", Label: "dice", Help: "Throw any dice, and log them", Do: func() { rollDice(j.s, j.refresh) }},
	}
}

func (j *screen) Keys() []ui.Key {
	keys := slices.Concat(j.List.Keys("open"), j.writingKeys())
	if n, ok := j.listed[j.Cursor()]; ok {
		keys = append(keys, entryKeys(j.s, n, j.shelf() == struck, j.refresh)...)
	}
	return slices.Concat(keys, j.extra, j.tabs.Keys("", "Show notes, plans, rewritten passages or what is struck out"), []ui.Key{j.s.App.BackKey()})
}
