package save

import (
	"cmp"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/store"
)

// Chronicle tells the campaign with the player's rewrites, and with Hidden set on what they have hidden. With all, the fog is lifted.
func (c *Campaign) Chronicle(how view.Telling, all bool) (chronicle view.Chronicle, err error) {
	err = c.view(func() error {
		chronicle, err = c.told(how, all)
		return err
	})
	return chronicle, err
}

func (c *Campaign) told(how view.Telling, all bool) (view.Chronicle, error) {
	return c.withRewrites(c.untouched(how, all))
}

// withRewrites makes the player's changes in a chronicle that has just been told, unless that failed.
func (c *Campaign) withRewrites(chronicle view.Chronicle, err error) (view.Chronicle, error) {
	if err != nil {
		return chronicle, err
	}
	own, err := c.rewrites()
	chronicle.Opening, chronicle.Closing = own.apply(chronicle.Opening), own.apply(chronicle.Closing)
	for i := range chronicle.Years {
		chronicle.Years[i].Passages = own.apply(chronicle.Years[i].Passages)
	}
	own.lend(chronicle.Years)
	return chronicle, err
}

// rewrites are the player's changes to the present course's passages, by their ids.
type rewrites map[string]store.Note

func (c *Campaign) rewrites() (rewrites, error) {
	stored, err := c.store.Rewrites()
	own := rewrites{}
	for _, n := range stored {
		if !n.Astray && n.ID > own[n.Passage].ID {
			own[n.Passage] = n
		}
	}
	return own, err
}

// Rewritten gives the player's words for passages of the present course, whether or not a given telling has those passages.
func (c *Campaign) Rewritten() (notes []view.Note, err error) {
	err = c.view(func() error {
		stored, err := c.store.Rewrites()
		for _, n := range stored {
			if !n.Astray && n.Text != "" {
				notes = append(notes, shown(n))
			}
		}
		return err
	})
	return notes, err
}

// apply gives passages as the player would have them, and leaves its argument alone.
func (own rewrites) apply(passages []view.Passage) []view.Passage {
	if len(own) == 0 {
		return passages
	}
	changed := make([]view.Passage, 0, len(passages))
	for _, p := range passages {
		n := own[p.ID]
		if p.Hidden = n.Hidden; n.Text == "" {
			changed = append(changed, p)
			continue
		}
		rest, grown := sequel(p, n)
		p.Text, p.Mentions, p.Rewritten = n.Text, nil, true
		if changed = append(changed, p); grown {
			changed = append(changed, own.apply([]view.Passage{rest})...)
		}
	}
	return changed
}

// sequel gives what a passage of an unfinished year has gained since it was rewritten.
func sequel(p view.Passage, n store.Note) (view.Passage, bool) {
	text, same := strings.CutPrefix(p.Text, n.Answer+" ")
	rest := view.Passage{ID: p.ID + "-more", Text: text, Turn: p.Turn}
	rest.Events = slices.DeleteFunc(slices.Clone(p.Events), func(id view.EventID) bool { return id <= n.Event })
	for _, m := range p.Mentions {
		if cut := len(p.Text) - len(text); m.From >= cut {
			rest.Mentions = append(rest.Mentions, view.Mention{From: m.From - cut, To: m.To - cut, Ref: m.Ref})
		}
	}
	return rest, same && len(rest.Events) > 0
}

// Rewrite puts the player's own words, in Markdown, in place of a passage that Chronicle gave.
func (c *Campaign) Rewrite(p view.Passage, text string) error {
	return c.changePassage(p, func(n *store.Note) (err error) {
		if n.Text, err = tidy(text); err == nil && strings.TrimSpace(n.Text) == "" {
			return refuse("A passage needs some words. To be rid of it, hide it.")
		}
		return err
	})
}

// Hide leaves a passage that Chronicle gave out of the exports, or puts it back.
func (c *Campaign) Hide(p view.Passage, hidden bool) error {
	return c.changePassage(p, func(n *store.Note) error {
		n.Hidden = hidden
		return nil
	})
}

// Restore shows a passage in the chronicle's own words again. The player's are kept among the struck notes.
func (c *Campaign) Restore(p view.Passage) error {
	return c.changePassage(p, func(n *store.Note) error {
		switch {
		case n.ID != 0:
			n.Struck = true
		case p.Hidden: // from another side or in another voice
			n.Hidden = false
		default:
			return refuse("The passage %s has been neither rewritten nor hidden.", p.ID)
		}
		return nil
	})
}

func (c *Campaign) changePassage(p view.Passage, change func(*store.Note) error) error {
	return c.update(func() error {
		own, err := c.rewrites()
		if err != nil {
			return err
		}
		n := own[p.ID]
		if n.Text == "" {
			n.Kind, n.Passage, n.Answer, n.Turn = view.PassageNote, p.ID, p.Text, cmp.Or(p.Turn, c.store.Turn()+1)
			n.Hidden, n.Rolls = n.Hidden || n.ID == 0 && p.Hidden, nil
			for _, id := range p.Events {
				n.Rolls = append(n.Rolls, int(id))
			}
			if n.Mooring, err = c.store.MoorAt(slices.Max(append([]view.EventID{0}, p.Events...))); err != nil {
				return err
			}
		}
		if p.ID == "" || n.Mooring == store.Adrift {
			return refuse("The passage %q is not in the chronicle as it now stands.", p.ID)
		}
		if err := change(&n); err != nil {
			return err
		}
		_, err = c.store.Keep(n)
		return err
	})
}

// Editable gives a passage as Markdown, for the player to rewrite.
func Editable(p view.Passage) string {
	if p.Rewritten {
		return p.Text
	}
	return unmarked.Replace(p.Text)
}

// unmarked keeps a name from being read as Markdown, and leaves it fit to edit.
var unmarked = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "`", "\\`", "[", `\[`, "~", `\~`)
