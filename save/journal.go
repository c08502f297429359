package save

import (
	"strings"

	"triban/campaign/view"
	"triban/save/internal/store"
)

// NoteLimit is the length in bytes of the shortest text that is too long for a note or a passage.
const NoteLimit = 1_000_000

// tidy makes the player's words fit to keep, or refuses them. Only blank lines before them and space after them are dropped.
func tidy(text string) (string, error) {
	if len(text) >= NoteLimit {
		return "", refuse("That text is too long: the limit for a note is under 1 MB (1,000,000 bytes). Divide it among several.")
	}
	if strings.Contains(text, "\x00") {
		return "", refuse("That is not text: it holds a zero byte. To keep a picture, attach it as a photo.")
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(strings.ToValidUTF8(text, "\uFFFD"))
	return strings.TrimLeft(strings.TrimRight(text, " \t\n"), "\n\uFEFF"), nil
}

// Notes gives the journal, in the order of its turns and then of its writing.
func (c *Campaign) Notes() (notes []view.Note, err error) {
	err = c.view(func() error {
		notes, err = c.notes()
		return err
	})
	return notes, err
}

// Struck gives the notes that have been struck out, and the rewrites that have been withdrawn.
func (c *Campaign) Struck() (notes []view.Note, err error) {
	err = c.view(func() error {
		notes, err = c.journal(true)
		return err
	})
	return notes, err
}

func (c *Campaign) notes() ([]view.Note, error) { return c.journal(false) }

func (c *Campaign) journal(struck bool) (notes []view.Note, err error) {
	stored, err := c.store.Notes()
	if err != nil {
		return nil, err
	}
	for _, n := range stored {
		if n.Struck != struck {
			continue
		}
		told, err := c.inChronicle(n)
		if err != nil {
			return nil, err
		}
		if !told {
			notes = append(notes, shown(n))
		}
	}
	return notes, nil
}

func shown(n store.Note) view.Note {
	if n.Passage != "" {
		n.Answer, n.Rolls = "", nil
	}
	return n.Note
}

// inChronicle reports whether a note has no words but those that the chronicle has too.
func (c *Campaign) inChronicle(n store.Note) (bool, error) {
	if n.Kind == view.PassageNote {
		return n.Text == "" || !n.Astray && !n.Struck, nil
	}
	id, ok := battleOf(n.Subject)
	if n.Kind != view.ReportNote || !ok {
		return false, nil
	}
	record, _, err := c.store.Battle(id)
	return strings.Contains(record.Result.Report, n.Text), err
}

// readPhoto gives a photo's bytes, as they were in its file, to a caller that is outside Read.
func (c *Campaign) readPhoto(id view.PhotoID) (data []byte, err error) {
	err = c.view(func() error {
		data, err = c.photo(id)
		return err
	})
	return data, err
}

func (c *Campaign) photo(id view.PhotoID) ([]byte, error) {
	data, ok, err := c.store.Photo(id)
	if err == nil && !ok {
		err = refuse("%s has no photo %d.", c.name, id)
	}
	return data, err
}

// Drafts gives the words that were being typed and have not been kept, by the ids given to KeepDraft.
func (c *Campaign) Drafts() (drafts map[string]string, err error) {
	err = c.view(func() error {
		drafts, err = c.store.Drafts()
		return err
	})
	return drafts, err
}

// KeepDraft holds words while they are typed. With no text it drops the draft.
func (c *Campaign) KeepDraft(id, text string) error {
	return c.update(func() error { return c.store.KeepDraft(id, text) })
}
