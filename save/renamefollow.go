package save

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"triban/campaign/view"
	"triban/save/internal/store"
)

// A rollCall has what everything is called.
type rollCall struct {
	// titles are those of the pages, and names are the bare names that prose uses.
	titles, names map[view.Ref]string
}

func (c *Campaign) callRoll() (r rollCall, err error) {
	if r.names, err = bareNames(c.history()); err != nil {
		return r, err
	}
	known, err := c.subjects()
	r.titles = map[view.Ref]string{}
	for _, h := range known {
		r.titles[h.Ref] = h.Title
		if h.Kind != view.RealmPage && h.Kind != view.CharacterPage {
			r.names[h.Ref] = h.Title
		}
	}
	return r, err
}

// followNames makes a change of names, and carries it into the labels of notes and the player's rewritten passages.
func (c *Campaign) followNames(done *Renamed, change func() error) error {
	notes, err := c.store.Notes()
	notes = slices.DeleteFunc(notes, func(n store.Note) bool { return n.Subject == "" && !standsInChronicle(n) })
	if err != nil {
		return err
	} else if len(notes) == 0 {
		return change()
	}
	before, err := c.callRoll()
	if err != nil {
		return err
	}
	mentions, err := c.mentions(notes)
	if err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	after, err := c.callRoll()
	for i := 0; i < len(notes) && err == nil; i++ {
		n := notes[i]
		if was := before.titles[n.Subject]; was != after.titles[n.Subject] && (!n.Astray || n.About == was) {
			n.About = after.titles[n.Subject]
		}
		if standsInChronicle(n) {
			respell(&n, before.names, after.names, mentions[n.Passage], done)
		}
		if n.About != notes[i].About || n.Text != notes[i].Text || n.Answer != notes[i].Answer {
			_, err = c.store.Keep(n)
		}
	}
	return err
}

// standsInChronicle reports whether a note's words stand in the chronicle.
func standsInChronicle(n store.Note) bool {
	return n.Passage != "" && n.Text != "" && !n.Astray && !n.Struck
}

// mentions gives what the chronicle's own words name, by passage, if any of some notes rewrites one.
func (c *Campaign) mentions(notes []store.Note) (map[string][]view.Mention, error) {
	if !slices.ContainsFunc(notes, standsInChronicle) {
		return nil, nil
	}
	chronicle, err := c.untouched(view.Telling{}, false)
	mentions := map[string][]view.Mention{}
	for _, year := range append([]view.Year{{Passages: chronicle.Opening}, {Passages: chronicle.Closing}}, chronicle.Years...) {
		for _, p := range year.Passages {
			mentions[p.ID] = p.Mentions
		}
	}
	return mentions, err
}

// respell puts new names for old in a rewritten passage. Of namesakes it goes by those that the chronicle's
// own words named, and leaves a name that could still mean either.
func respell(n *store.Note, before, after map[view.Ref]string, mentions []view.Mention, done *Renamed) {
	plain, doubtful := spellings(n.Text+"\n"+n.Answer, before, after, mentions)
	marked := map[string]string{}
	for old, name := range plain {
		marked[old], marked[unmarked.Replace(old)] = unmarked.Replace(name), unmarked.Replace(name)
		if old == name {
			marked[old] = old
		}
	}
	text := swapWords(n.Text, marked)
	if text != n.Text {
		done.Changed = append(done.Changed, n.Passage)
	}
	if slices.ContainsFunc(doubtful, func(old string) bool { return swapWords(text, map[string]string{old: ""}) != text }) {
		done.Doubtful = append(done.Doubtful, n.Passage)
	}
	n.Text, n.Answer = text, swapWords(n.Answer, plain)
}

// spellings gives what each name in a text becomes, which for most is itself, and the names for which that cannot be told.
func spellings(text string, before, after map[view.Ref]string, mentions []view.Mention) (becomes map[string]string, doubtful []string) {
	all, named := map[string][]string{}, map[string][]string{}
	for ref, old := range before {
		if old == "" || !strings.Contains(text, old) && !strings.Contains(text, unmarked.Replace(old)) {
			continue
		}
		name := cmp.Or(after[ref], old)
		if all[old] = append(all[old], name); slices.ContainsFunc(mentions, func(m view.Mention) bool { return m.Ref == ref }) {
			named[old] = append(named[old], name)
		}
	}
	becomes = map[string]string{}
	for old, names := range all {
		if named[old] != nil {
			names = named[old]
		}
		if becomes[old] = names[0]; slices.Min(names) != slices.Max(names) {
			becomes[old], doubtful = old, append(doubtful, old)
		}
	}
	return becomes, doubtful
}

// swapWords replaces whole words and phrases in one pass, the longest first.
func swapWords(text string, becomes map[string]string) string {
	olds := slices.SortedFunc(maps.Keys(becomes), func(a, b string) int { return len(b) - len(a) })
	var swapped strings.Builder
	for at := 0; at < len(text); {
		found := slices.IndexFunc(olds, func(old string) bool {
			return strings.HasPrefix(text[at:], old) && wordBreak(text, at) && wordBreak(text, at+len(old))
		})
		if found < 0 {
			swapped.WriteByte(text[at])
			at++
		} else {
			swapped.WriteString(becomes[olds[found]])
			at += len(olds[found])
		}
	}
	return swapped.String()
}

func wordBreak(text string, at int) bool {
	last, _ := utf8.DecodeLastRuneInString(text[:at])
	next, _ := utf8.DecodeRuneInString(text[at:])
	return !unicode.In(last, unicode.Letter, unicode.Digit) || !unicode.In(next, unicode.Letter, unicode.Digit)
}
