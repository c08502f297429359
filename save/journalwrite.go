package save

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/photo"
	"triban/save/internal/store"
)

// Writing is a note or a plan, to be written.
type Writing struct {
	Text string
	Plan bool
	// Subject is what it is about, if anything. A Turn of 0 is the one in progress, or that of a battle which is the subject.
	Subject view.Ref
	Turn    int
	// Photos are the paths of pictures to attach.
	Photos []string
}

// Write adds a note with all its photos to the journal, or else nothing.
func (c *Campaign) Write(w Writing) (view.Note, error) {
	return c.Revise(0, Revision{Text: &w.Text, Plan: &w.Plan, Subject: &w.Subject, Turn: &w.Turn, Attach: w.Photos})
}

// A Revision changes a note. What is nil stays as it is.
type Revision struct {
	Text       *string
	Plan, Done *bool
	// Subject and Turn are as in Writing. Giving either brings a note that was astray into the present course of events.
	// So does Keep, which drops the subject if its id has come to mean something else.
	Subject *view.Ref
	Turn    *int
	Keep    bool
	// Struck takes the note out of the journal, or puts it back.
	Struck *bool
	// Attach are the paths of pictures. A photo that is detached is gone from the file.
	Attach []string
	Detach []view.PhotoID
}

// Revise makes all of a change to a note, or none of it. With an id of 0 it starts a new one.
func (c *Campaign) Revise(id view.NoteID, r Revision) (note view.Note, err error) {
	err = c.update(func() error {
		n := store.Note{Note: view.Note{Kind: view.PlainNote}}
		if id != 0 {
			if n, err = c.note(id); err != nil {
				return err
			}
		}
		if err := c.revise(&n, r); err != nil {
			return err
		}
		note, err = c.keep(n, r.Attach, r.Detach)
		return err
	})
	return note, err
}

func (c *Campaign) note(id view.NoteID) (store.Note, error) {
	n, ok, err := c.store.Note(id)
	if err == nil && !ok {
		err = refuse("%s has no note %d.", c.name, id)
	}
	return n, err
}

func (c *Campaign) revise(n *store.Note, r Revision) (err error) {
	if r.Text != nil {
		if n.Text, err = tidy(*r.Text); err != nil {
			return err
		}
	}
	if n.Astray && r.Subject == nil && (r.Keep || r.Turn != nil) {
		r.Subject = new(c.sameSubject(n.Note))
	}
	if n.ID == 0 || r.Subject != nil || r.Turn != nil {
		if err := c.place(n, valueOr(r.Subject, n.Subject), valueOr(r.Turn, c.ownTurn(n, r))); err != nil {
			return err
		}
	}
	if r.Plan != nil && *r.Plan != (n.Kind == view.PlanNote) {
		if n.Kind != view.PlainNote && n.Kind != view.PlanNote {
			return refuse("Only a note can be made a plan, and entry %d is of the kind %q.", n.ID, n.Kind)
		}
		if n.Kind, n.Done = view.PlainNote, false; *r.Plan {
			n.Kind = view.PlanNote
		}
	}
	if r.Done != nil && n.Kind != view.PlanNote {
		return refuse("Note %d is not a plan, so it cannot be done.", n.ID)
	}
	n.Done, n.Struck = valueOr(r.Done, n.Done), valueOr(r.Struck, n.Struck)
	return nil
}

// ownTurn is the turn that a note keeps when its subject changes, or 0 if it must take another.
func (c *Campaign) ownTurn(n *store.Note, r Revision) int {
	if _, battle := battleOf(valueOr(r.Subject, n.Subject)); battle {
		return 0
	}
	return min(n.Turn, c.store.Turn()+1)
}

func valueOr[T any](given *T, otherwise T) T { return *cmp.Or(given, &otherwise) }

// keep stores a note and changes its photos, and gives it as it then stands.
func (c *Campaign) keep(n store.Note, attach []string, detach []view.PhotoID) (view.Note, error) {
	id, err := c.store.Keep(n)
	if err != nil {
		return view.Note{}, err
	}
	for _, gone := range detach {
		if !slices.ContainsFunc(n.Photos, func(p view.Photo) bool { return p.ID == gone }) {
			return view.Note{}, refuse("Note %d has no photo %d.", id, gone)
		}
		if err := c.store.Detach(gone); err != nil {
			return view.Note{}, err
		}
	}
	for _, path := range attach {
		if err := c.attach(id, path); err != nil {
			return view.Note{}, err
		}
	}
	if n, err = c.note(id); err == nil && strings.TrimSpace(n.Text+n.Answer) == "" && n.Photos == nil {
		err = refuse("A note needs some words or a photo, and this would be empty. Nothing was saved.")
	}
	return shown(n), err
}

func (c *Campaign) attach(note view.NoteID, path string) error {
	described, data, err := photo.Read(path)
	if err != nil {
		return refuse("%v Nothing was saved.", err)
	}
	return c.store.Attach(note, described, data)
}

// CheckPhoto says why a file cannot be attached to a note, or is nil.
func CheckPhoto(path string) error {
	_, _, err := photo.Read(path)
	return err
}
