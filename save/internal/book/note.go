package book

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"triban/campaign/view"
)

var noteNames = map[view.NoteKind]string{view.PlanNote: "a plan", view.OracleNote: "the oracle", view.RollNote: "a throw",
	view.ReportNote: "a report of a battle", view.PassageNote: "a passage"}

func noteID(n view.Note) string { return fmt.Sprint("note-", n.ID) }

// note lays out an entry of the journal, with its photos.
func (c *composer) note(n view.Note) Note {
	note := c.noteWords(n)
	note.ID = noteID(n)
	var photos Figure
	for _, photo := range n.Photos {
		photos = append(photos, &Picture{Kind: PhotoPicture, Name: fmt.Sprint("photo-", photo.ID), Alt: photoTitle(photo),
			photo: func() ([]byte, error) { return c.Photo(photo.ID) }})
	}
	if len(photos) > 0 {
		note.Blocks = append(note.Blocks, photos)
	}
	return note
}

func photoTitle(photo view.Photo) string {
	return strings.TrimSpace("Photo: " + strings.TrimSuffix(photo.Name, path.Ext(photo.Name)))
}

// noteAgain is a note on its subject's page. It leads to the photos, which would double the file.
func (c *composer) noteAgain(n view.Note) Note {
	note := c.noteWords(n)
	if len(n.Photos) > 0 {
		note.Blocks = append(note.Blocks, Paragraph{Text: Text{mention("See the photos in the chronicle", noteID(n))}, Tone: Aside})
	}
	return note
}

func (c *composer) noteWords(n view.Note) Note {
	note := Note{Kind: n.Kind, Label: Plain(capital(joined(" · ", noteNames[n.Kind], c.calendar().Date(n.Turn))))}
	if n.About != "" {
		about := mention(n.About, string(n.Subject))
		if n.Astray {
			about = Span{Words: n.About}
		}
		note.Label = note.Label.Add(Span{Words: " · "}).Add(about)
	}
	if n.Kind == view.OracleNote || n.Kind == view.RollNote || n.Kind == view.ReportNote {
		note.Blocks = paragraphs(Plain(n.Text))
	} else {
		note.Blocks = Prose(n.Text)
	}
	if n.Answer != "" && n.Kind != view.PassageNote {
		for line := range strings.Lines(n.Answer) {
			note.Blocks = append(note.Blocks, Paragraph{Text: Plain(strings.TrimSpace(line)), Tone: Lead})
		}
	}
	return note
}

// place gives how many of a year's passages come before a note: up to the account of its battle,
// or else the last that names its subject, of its own turn if any does, or else the last that is no later than it.
func place(n view.Note, passages []view.Passage) int {
	tests := []func(view.Passage) bool{
		func(p view.Passage) bool {
			return slices.ContainsFunc(p.Battles, func(id view.BattleID) bool { return refOf(id) == n.Subject })
		},
		func(p view.Passage) bool { return p.Turn == n.Turn && slices.Contains(named(p), n.Subject) },
		func(p view.Passage) bool { return slices.Contains(named(p), n.Subject) },
		func(p view.Passage) bool { return p.Turn <= n.Turn },
	}
	for _, follows := range tests {
		for i, p := range slices.Backward(passages) {
			if follows(p) {
				return i + 1
			}
		}
	}
	return 0
}

// strays is the appendix of notes from courses of events that were undone or left.
func (c *composer) strays() Chapter {
	chapter := Chapter{ID: "strays", Title: "What might have been"}
	for _, n := range c.Notes {
		if n.Astray && c.spans(n.Turn) {
			chapter.Blocks = append(chapter.Blocks, c.note(n))
		}
	}
	if len(chapter.Blocks) > 0 {
		const why = "These notes were written in a course of events that was afterwards undone or left."
		chapter.Blocks = slices.Insert(chapter.Blocks, 0, Block(Paragraph{Text: Plain(why), Tone: Aside}))
	}
	return chapter
}
