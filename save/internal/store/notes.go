package store

import (
	"database/sql"
	"encoding/json"
	"strings"

	"triban/campaign/view"
)

// A Note is a row of the journal.
type Note struct {
	view.Note
	Mooring
	Struck bool
	// Passage is the one that a view.PassageNote rewrites or hides. Its Answer is then the words that it replaced,
	// and its Rolls the events that they told.
	Passage string
	Hidden  bool
}

// Notes gives every note, in the order of their turns and then of their writing.
func (s *Store) Notes() ([]Note, error) { return s.notesWhere("true") }

// Rewrites gives the notes that rewrite or hide a passage and are not struck.
func (s *Store) Rewrites() ([]Note, error) { return s.notesWhere("passage != '' AND NOT struck") }

// Note finds one note.
func (s *Store) Note(id view.NoteID) (Note, bool, error) {
	found, err := s.notesWhere("id = ?", int(id))
	if len(found) == 0 {
		return Note{}, false, err
	}
	return found[0], true, err
}

func (s *Store) notesWhere(condition string, args ...any) ([]Note, error) {
	photos, err := s.photos()
	if err != nil {
		return nil, err
	}
	var notes []Note
	err = s.each(func(rows *sql.Rows) error {
		n, err := scanNote(rows)
		n.Photos = photos[n.ID]
		notes = append(notes, n)
		return err
	}, `SELECT id, kind, turn, subject, about, text, answer, rolls, done, branch, written, event, course, struck, passage, hidden
		FROM notes WHERE `+condition+" ORDER BY turn, id", args...)
	for i := 0; i < len(notes) && err == nil; i++ {
		var holds bool
		holds, err = s.holds(notes[i].Mooring)
		notes[i].Astray = !holds
	}
	return notes, err
}

func scanNote(rows *sql.Rows) (n Note, err error) {
	var rolls []byte
	err = rows.Scan(&n.ID, &n.Kind, &n.Turn, &n.Subject, &n.About, &n.Text, &n.Answer, &rolls, &n.Done, &n.Branch, &n.Written,
		&n.Event, &n.Course, &n.Struck, &n.Passage, &n.Hidden)
	n.Written = strings.Replace(n.Written, " ", "T", 1) + "Z"
	if err != nil || string(rolls) == "[]" {
		return n, err
	}
	return n, decode(rolls, &n.Rolls, "a throw in its journal")
}

// Keep writes a note but for its photos: a new one on the present branch if it has no id, and otherwise over the old.
func (s *Store) Keep(n Note) (id view.NoteID, err error) {
	if id = n.ID; id == 0 {
		if err := s.row("INSERT INTO notes (branch, turn, text) VALUES (?, 0, '') RETURNING id", s.head.branch()).Scan(&id); err != nil {
			return 0, err
		}
	}
	rolls, _ := json.Marshal(append([]int{}, n.Rolls...)) // numbers always encode
	return id, s.exec(`UPDATE notes SET (kind, turn, subject, about, text, answer, rolls, done, event, course, struck, passage, hidden)
		= (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?`, string(n.Kind), n.Turn, string(n.Subject), n.About, n.Text, n.Answer,
		string(rolls), n.Done, int(n.Event), n.Course, n.Struck, n.Passage, n.Hidden, int(id))
}

// NextNote is the id that the next note will have.
func (s *Store) NextNote() (id view.NoteID, err error) {
	err = s.row("SELECT coalesce(max(id), 0) + 1 FROM notes").Scan(&id)
	return id, err
}
