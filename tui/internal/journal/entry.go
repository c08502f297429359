package journal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

var kindNames = map[view.NoteKind]string{view.PlainNote: "Note", view.PlanNote: "Plan", view.OracleNote: "The oracle", view.RollNote: "Dice",
	view.ReportNote: "Battle report", view.PassageNote: "Rewritten passage"}

func title(n view.Note) string {
	return text.Dotted(kindNames[n.Kind], cmp.Or(n.About, string(n.Subject)))
}

func marks(n view.Note) (line text.Line) {
	if n.Photos != nil {
		line = append(line, text.Dim(" "+text.Count(len(n.Photos), "photo")))
	}
	switch {
	case n.Done:
		line = append(line, text.Good(" done"))
	case n.Kind == view.PlanNote:
		line = append(line, text.Accent(" to do"))
	}
	if n.Astray {
		line = append(line, text.Bad(" astray"))
	}
	return line
}

// summary is a note's item in a list.
func summary(n view.Note, choose func()) ui.Item {
	item := ui.Item{Line: text.Line{text.Strong(title(n))}, Right: marks(n), Clip: true, Below: gist(n.Text), Choose: choose}
	switch n.Kind {
	case view.RollNote:
		item.Line, item.Below = append(item.Line, text.Accent("  "+opening(n.Answer)), text.Plain("  "+opening(n.Text))), nil
	case view.OracleNote:
		item.Line, item.Below = append(item.Line, text.Plain("  "+opening(n.Text))), text.Line{text.Accent(n.Answer)}
	}
	return item
}

// Items are notes for another screen's list. Each opens its page, and changed is called if it is altered there.
func Items(s *session.Session, notes []view.Note, changed func()) (items []ui.Item) {
	for _, n := range notes {
		item := summary(n, func() { openEntry(s, n, false, changed) })
		item.Right = append(text.Line{text.Dim(s.Date(n.Turn))}, item.Right...)
		items = append(items, item)
	}
	return items
}

// OpenNote shows one note whole. Changed is called if it is altered.
func OpenNote(s *session.Session, id view.NoteID, changed func()) {
	fetch(s, (*save.Campaign).Notes, func(notes []view.Note) {
		if n, ok := numbered(notes, id); ok {
			openEntry(s, n, false, changed)
		}
	})
}

func numbered(notes []view.Note, id view.NoteID) (view.Note, bool) {
	if at := slices.IndexFunc(notes, func(n view.Note) bool { return n.ID == id }); at >= 0 {
		return notes[at], true
	}
	return view.Note{}, false
}

// entry is the page of one note.
type entry struct {
	*ui.Page
	s       *session.Session
	struck  bool
	changed func()
}

func openEntry(s *session.Session, n view.Note, struck bool, changed func()) {
	e := &entry{Page: ui.NewPage(s.App, ""), s: s, struck: struck, changed: changed}
	e.show(n)
	s.App.Push(e)
}

func (e *entry) show(n view.Note) {
	e.Title, e.Verb, e.Extra = title(n), "remove the photo", entryKeys(e.s, n, e.struck, func() { e.refresh(n.ID) })
	items := []ui.Item{{Line: text.Line{text.Heading(e.s.Date(n.Turn))}, Right: marks(n)}}
	if n.Astray {
		items = append(items, ui.Words(text.Dim("This tells of events that were undone or rewound. It returns to its place if they happen again.")))
	}
	items = append(items, ui.Item{})
	if n.Answer == "" {
		items = append(items, Markdown(n.Text)...)
	} else {
		items = append(items, ui.Words(text.Plain(n.Text)), ui.Words(text.Accent(n.Answer)))
	}
	for i, p := range n.Photos {
		if i == 0 {
			items = append(items, ui.Item{})
		}
		items = append(items, ui.Item{Line: text.Line{text.Dim("Photo  "), text.Plain(p.Name)}, Clip: true,
			Right: text.Line{text.Dim(fmt.Sprintf("%d×%d", p.Width, p.Height))}, Choose: func() { e.detach(n, p) }})
	}
	e.Set(items...)
}

func (e *entry) detach(n view.Note, p view.Photo) {
	e.s.App.Confirm("Remove the photo", p.Name+" will be deleted from the campaign's file.", "Remove it",
		reviser(e.s, n, func() { e.refresh(n.ID) })(save.Revision{Detach: []view.PhotoID{p.ID}}, "The photo is removed."))
}

// refresh shows the note as it now is, or closes the page if it has been struck out or put back.
func (e *entry) refresh(id view.NoteID) {
	e.changed()
	session.Use(e.s, read, func(c contents, _ error) {
		notes := slices.Concat(c.notes, c.passages)
		if e.struck {
			notes = c.struck
		}
		if n, ok := numbered(notes, id); ok {
			e.show(n)
		} else if e.s.App.Top() == ui.Screen(e) {
			e.s.App.Back()
		}
	})
}

// change makes a handler that writes to the file, says what it did, and calls done.
func change(s *session.Session, work func(*save.Campaign) error, said string, done func()) func() {
	return s.Ready(func() {
		session.Use(s, func(file *save.Campaign) (struct{}, error) { return struct{}{}, work(file) }, func(_ struct{}, err error) {
			if err != nil {
				s.App.Fail("Nothing has changed", err)
				return
			}
			s.App.Say(said)
			done()
		})
	})
}

func reviser(s *session.Session, n view.Note, done func()) func(r save.Revision, said string) func() {
	return func(r save.Revision, said string) func() {
		return change(s, func(file *save.Campaign) error {
			_, err := file.Revise(n.ID, r)
			return err
		}, said, done)
	}
}

// entryKeys are what can be done to a note.
func entryKeys(s *session.Session, n view.Note, struck bool, changed func()) []ui.Key {
	revise := reviser(s, n, changed)
	if struck {
		return []ui.Key{{Press: "u", Label: "put back", Help: "Put this entry back", Do: revise(save.Revision{Struck: new(false)}, "It is put back.")}}
	}
	var keys []ui.Key
	if n.Kind == view.PlanNote {
		label := text.Either(n.Done, "not done", "done")
		keys = append(keys, ui.Key{Press: "space", Label: label, Help: "Mark this plan as " + label, Do: revise(save.Revision{Done: new(!n.Done)}, "")})
	}
	if n.Astray {
		keys = append(keys, ui.Key{Press: "k", Label: "keep", Help: "Bring this entry into the present course of events",
			Do: revise(save.Revision{Keep: true}, "It now belongs to the present course of events.")})
	}
	attach := func(paths []string) {
		revise(save.Revision{Attach: paths}, "Attached: "+text.Count(len(paths), "photo")+".")()
	}
	return append(keys,
		ui.Key{Press: "e", Label: "edit", Help: "Edit this entry", Do: func() { edit(s, n, changed) }},
		ui.Key{Press: "a", Label: "photo", Help: "Attach a photo to this entry", Do: s.Ready(func() { pickPhotos(s, attach) })},
		ui.Key{Press: "x delete", Label: "strike", Help: "Strike this entry out of the journal and the exports",
			Do: revise(save.Revision{Struck: new(true)}, "Struck out. The journal's last tab has it, should you want it back.")})
}

// opening is the start of a text, on one line.
func opening(words string) string {
	const longest = 200
	start := strings.ToValidUTF8(words[:min(len(words), 8*longest)], "")
	return text.Cut(strings.Join(strings.Fields(start), " "), longest)
}
