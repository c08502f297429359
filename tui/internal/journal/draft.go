package journal

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A draft is what is being written: a new note, a change to a Note, or the words for a Passage.
type draft struct {
	Text    string        `json:"text"`
	Note    view.NoteID   `json:"note,omitzero"`
	Passage *view.Passage `json:"passage,omitzero"`
	Plan    bool          `json:"plan,omitzero"`
	// Thrown is true of the oracle's entries and the dice's, which cannot be plans.
	Thrown  bool     `json:"thrown,omitzero"`
	Subject view.Ref `json:"subject,omitzero"`
	About   string   `json:"about,omitzero"`
	Turn    int      `json:"turn,omitzero"`
	// Moved is true once another subject or turn has been picked.
	Moved  bool     `json:"moved,omitzero"`
	Photos []string `json:"photos,omitzero"`
}

// decodeDraft takes what it cannot decode for the words themselves.
func decodeDraft(stored string) (d draft) {
	if json.Unmarshal([]byte(stored), &d) != nil {
		return draft{Text: stored}
	}
	return d
}

func (d draft) encode() string {
	stored, _ := json.Marshal(d) // plain data always encodes
	return string(stored)
}

func (d draft) title() string {
	switch {
	case d.Passage != nil:
		return "A passage of the chronicle"
	case d.Plan:
		return text.Dotted("Plan", d.About)
	}
	return text.Dotted("Note", d.About)
}

func (d draft) blank() bool { return strings.TrimSpace(d.Text) == "" && d.Photos == nil }

// keep puts the draft where it was meant to go.
func (d draft) keep(file *save.Campaign) error {
	if d.Passage != nil {
		return file.Rewrite(*d.Passage, d.Text)
	}
	r := save.Revision{Text: &d.Text, Plan: &d.Plan, Attach: d.Photos}
	if d.Note == 0 || d.Moved {
		r.Subject, r.Turn = &d.Subject, &d.Turn
	}
	_, err := file.Revise(d.Note, r)
	return err
}

// Write opens the editor for a note on something of that name, or with no subject on the turn. Done is called when it closes.
func Write(s *session.Session, subject view.Ref, about string, done func()) {
	compose(s, strings.TrimSpace("note "+string(subject)), draft{Subject: subject, About: about}, done)
}

// NoteKey is the key that writes a note on something.
func NoteKey(s *session.Session, subject view.Ref, about string, done func()) ui.Key {
	return ui.Key{Press: "n", Label: "note", Help: "Write a note on this in the journal, with photos", Do: func() { Write(s, subject, about, done) }}
}

func edit(s *session.Session, n view.Note, done func()) {
	compose(s, fmt.Sprint("entry ", n.ID), draft{Text: n.Text, Note: n.ID, Plan: n.Kind == view.PlanNote,
		Thrown: n.Kind != view.PlanNote && n.Kind != view.PlainNote, Subject: n.Subject, About: n.About, Turn: n.Turn}, done)
}

// PassageKeys rewrite, hide and restore a passage that save.Campaign.Chronicle gave. Changed is called after each.
func PassageKeys(s *session.Session, p view.Passage, changed func()) []ui.Key {
	p.Mentions = nil
	hide := ui.Key{Press: "h", Label: "hide", Help: "Leave this passage out of the exports"}
	said := "Hidden: the exports leave it out."
	if p.Hidden {
		hide.Label, hide.Help, said = "show", "Put this passage back in the exports", "It is in the exports again."
	}
	hide.Do = change(s, func(file *save.Campaign) error { return file.Hide(p, !p.Hidden) }, said, changed)
	keys := []ui.Key{{Press: "w", Label: "rewrite", Help: "Put this passage in your own words", Do: func() {
		compose(s, "passage "+p.ID, draft{Text: save.Editable(p), Passage: &p, Turn: p.Turn}, changed)
	}}, hide}
	if !p.Rewritten {
		return keys
	}
	return slices.Insert(keys, 1, ui.Key{Press: "W", Help: "Bring back the chronicle's own words",
		Do: change(s, func(file *save.Campaign) error { return file.Restore(p) }, "Restored. Your words are in the journal, struck out.", changed)})
}

// WriteOnTurn opens the writer for a note on any turn, or with 0 on the one in progress.
func WriteOnTurn(s *session.Session, turn int, done func()) {
	compose(s, fmt.Sprint("note on turn ", turn), draft{Turn: turn}, done)
}
