package journal

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/editor"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// draftAfter is how long typed words may wait to be put in the file.
const draftAfter = time.Second

// writer is the screen on which a draft is written.
type writer struct {
	draft
	s    *session.Session
	file *save.Campaign
	area *ui.Area
	done func()
	// id names the draft in the file, which has it as stored. It began as fresh.
	id, stored, fresh string
	// due is true while a storing is on its way. Once it is ending, the draft belongs to the work that keeps or drops it.
	due, ending bool
	words       int
}

// compose opens the editor on a draft, or on the unfinished one of that id.
func compose(s *session.Session, id string, d draft, done func()) {
	s.Ready(func() {
		fetch(s, func(file *save.Campaign) (*writer, error) {
			drafts, err := file.Drafts()
			return &writer{draft: d, s: s, file: file, done: done, id: id, stored: drafts[id], fresh: d.encode()}, err
		}, func(w *writer) {
			if w.stored != "" {
				w.draft, w.fresh = decodeDraft(w.stored), ""
				s.App.Say("This is what you had written, and not yet kept.")
			}
			w.area, w.words = ui.NewArea(w.Text), len(strings.Fields(w.Text))
			w.area.Blank, w.area.Changed = "Type or paste, in Markdown. To attach a photo, drop its file here.", w.touch
			s.App.Push(w)
		})
	})()
}

// touch notes a change, which will soon be in the file.
func (w *writer) touch() {
	if !w.due {
		w.due = true
		w.s.App.After(draftAfter, func() {
			w.due = false
			w.store()
		})
	}
}

// unfinished is the draft as the file should have it: nothing, if leaving would lose nothing.
func (w *writer) unfinished() string {
	w.Text = w.area.Value()
	w.words = len(strings.Fields(w.Text))
	if now := w.encode(); now != w.fresh && !w.blank() {
		return now
	}
	return ""
}

// store writes the draft there and then, as the program may be ending.
func (w *writer) store() {
	if now := w.unfinished(); !w.ending && now != w.stored {
		if err := w.file.KeepDraft(w.id, now); err != nil {
			w.s.App.Say("What you typed is still here, but is not saved. " + err.Error())
			return
		}
		w.stored = now
	}
}

func (w *writer) Leave() {
	w.store()
	w.ending = true
}

func (w *writer) Type(msg tea.KeyMsg) bool {
	if w.ending {
		return true
	}
	if len(msg.Runes) > 1 && w.Passage == nil {
		if paths := dropped(string(msg.Runes)); paths != nil {
			w.attach(paths)
			return true
		}
	}
	return w.area.Type(msg)
}

func (w *writer) Draw(f ui.Frame) {
	const readable = 90
	when := w.s.Date(cmp.Or(w.Turn, w.s.World.Turn+1))
	if w.Turn == 0 && (w.Passage != nil || strings.HasPrefix(string(w.Subject), "b")) {
		when = ""
	}
	_, page := f.TitleBar(text.Line{text.Strong(w.title())}, text.Plain(when)).Above(1)
	page = page.Inset(2, 0).Column(readable)
	body, foot := page.Above(page.H - 1)
	w.area.Draw(body)
	foot.Rule(0, "")
	room := foot.PrintRight(0, text.Dim(" "+text.Count(w.words, "word")))
	if w.Photos != nil {
		names := make([]string, len(w.Photos))
		for i, path := range w.Photos {
			names[i] = filepath.Base(path)
		}
		foot.Part(0, 0, room-1, 1).Print(0, 0, text.Accent(text.Count(len(names), "photo")+": "), text.Plain(text.Join(names)+" "))
	}
}

func (w *writer) Explain() string {
	return "What you type is saved as you go. In the exports *this* is in italics and **this** in bold, a line that starts with - is in a list, " +
		"and a blank line starts a paragraph. ctrl+z takes back an edit, ctrl+w deletes a word, and ctrl with an arrow moves by words."
}

func (w *writer) Keys() []ui.Key {
	keys := []ui.Key{{Press: "esc ctrl+s", Label: "keep", Help: "Keep it, and go back", Do: w.keep}}
	if w.Passage == nil {
		keys = append(keys,
			ui.Key{Press: "ctrl+p", Label: "photo", Help: "Attach a photo", Do: func() { pickPhotos(w.s, w.attach) }},
			ui.Key{Press: "ctrl+t", Label: "about", Help: "Choose what it is about: a turn, a battle, a person, a place", Do: func() { pickSubject(w.s, w.move) }})
	}
	keys = append(keys, ui.Key{Press: "ctrl+o", Label: "editor", Help: "Carry on in your own editor: $VISUAL or $EDITOR", Do: w.lend})
	switch {
	case w.Passage != nil:
		keys = append(keys, ui.Key{Press: "ctrl+l", Help: "Keep it as a note instead", Do: func() { w.Passage, w.Turn = nil, 0; w.touch() }})
	case !w.Thrown:
		keys = append(keys, ui.Key{Press: "ctrl+l", Help: "Make it a plan, or a note again", Do: func() { w.Plan = !w.Plan; w.touch() }})
	}
	if w.Photos != nil {
		keys = append(keys, ui.Key{Press: "ctrl+r", Help: "Take off the last photo", Do: w.takeOff})
	}
	return append(keys,
		ui.Key{Press: "ctrl+x", Label: "discard", Help: "Go back without keeping it", Do: w.discard})
}

func (w *writer) attach(paths []string) {
	ui.Work(w.s.App, func() (sound []string, err error) {
		for _, path := range paths {
			if fault := save.CheckPhoto(path); fault != nil {
				err = errors.Join(err, fault)
			} else {
				sound = append(sound, path)
			}
		}
		return sound, err
	}, func(sound []string, err error) {
		if err != nil {
			w.s.App.Fail("That was not attached", err)
		}
		w.Photos = slices.DeleteFunc(w.Photos, func(path string) bool { return slices.Contains(paths, path) && !slices.Contains(sound, path) })
		w.settle()
	})
	for _, path := range paths {
		if !slices.Contains(w.Photos, path) {
			w.Photos = append(w.Photos, path)
		}
	}
}

func (w *writer) takeOff() {
	w.Photos = w.Photos[:len(w.Photos)-1]
	w.settle()
}

func (w *writer) settle() {
	if len(w.Photos) == 0 {
		w.Photos = nil
	}
	w.touch()
}

func (w *writer) move(to view.Heading, turn int) {
	w.Subject, w.About, w.Turn, w.Moved = to.Ref, to.Title, turn, true
	w.touch()
}

func (w *writer) lend() {
	w.store()
	loan, err := editor.Lend(w.Text)
	if err != nil {
		w.s.App.Fail("Your editor did not open", err)
		return
	}
	w.s.App.Run(loan.Command, func(ended error) {
		edited, err := loan.Text(ended)
		if edited != "" || err == nil {
			w.area.Set(strings.TrimSuffix(edited, "\n"))
			w.store()
			loan.End()
		}
		if err != nil {
			w.s.App.Fail("Your editor did not finish", err)
		}
	})
}

func (w *writer) keep() {
	if w.store(); w.unfinished() == "" {
		w.end(func(*save.Campaign) error { return nil }, "")
		return
	}
	said := "It is in the journal."
	if w.Passage != nil {
		said = "The chronicle has your words."
	}
	w.end(w.draft.keep, said)
}

func (w *writer) discard() {
	drop := func() { w.end(func(*save.Campaign) error { return nil }, "") }
	if w.unfinished() == "" {
		drop()
		return
	}
	w.s.App.Confirm("Discard it", "What you have typed here, and not yet kept, will be lost.", "Discard it", drop)
}

// end does the last work on a draft, and if that goes well drops it from the file and closes the screen.
func (w *writer) end(work func(*save.Campaign) error, said string) {
	w.ending = true
	id, stored := w.id, w.stored != ""
	session.Use(w.s, func(file *save.Campaign) (struct{}, error) {
		err := work(file)
		if err == nil && stored {
			_ = file.KeepDraft(id, "") // a draft too many loses nothing
		}
		return struct{}{}, err
	}, func(_ struct{}, err error) {
		if err != nil {
			w.ending = false
			w.s.App.Tell("It is not kept yet", text.Fault(err)+" What you typed is still here.")
			return
		}
		w.s.App.BackTo(w)
		w.s.App.Back()
		w.s.App.Say(said)
		w.done()
	})
}
