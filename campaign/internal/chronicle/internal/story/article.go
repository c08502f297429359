package story

import (
	"fmt"
	"strings"

	"triban/campaign/internal/chronicle/internal/phrase"
	"triban/campaign/view"
)

// An article is a page being written. It has a teller of its own, so that its words do not depend on which pages were read before it.
type article struct {
	view.Page
	*teller
}

func refOf(id fmt.Stringer) view.Ref { return view.Ref(id.String()) }

func (g *Register) newArticle(h view.Heading) *article {
	return &article{view.Page{Heading: h}, g.aside()}
}

// aside is a teller who knows what this one does, and has said nothing yet.
func (t *teller) aside() *teller {
	other := *t
	other.voice, other.annal, other.turn, other.undated = phrase.NewVoice(t.Phrases), &annal{}, turn{}, true
	other.felledBy = map[view.CharacterID]string{}
	return &other
}

// text takes the marks from a finished line.
func (t *teller) text(marked string) string {
	return phrase.Plain(phrase.InWords(t.Words, "", phrase.Capital(marked)))
}

func (t *teller) line(label, marked string) view.Fact {
	return t.finishedLine(label, phrase.InWords(t.Words, "", phrase.Capital(marked)))
}

// finishedLine is for a text that is in the scenario's words already.
func (t *teller) finishedLine(label, marked string) view.Fact {
	text, mentions := phrase.Resolve(marked)
	return view.Fact{Label: t.text(label), Text: text, Mentions: mentions}
}

// fact adds a labelled line, if there is anything to say.
func (a *article) fact(label, marked string) {
	if marked != "" {
		a.Facts = append(a.Facts, a.line(label, marked))
	}
}

// section adds one, if it has anything in it.
func (a *article) section(title string, passages []view.Passage, list []view.Fact) {
	if len(passages)+len(list) > 0 {
		a.Sections = append(a.Sections, view.Section{Title: a.text(title), Passages: passages, List: list})
	}
}

// prose writes one paragraph.
func (a *article) prose(part string, write func(*thread)) []view.Passage {
	return a.passage(string(a.Ref)+"-"+part, func(th *thread, _ *view.Event) { write(th) })
}

// timeline gives each event its date and its own sentence.
func (t *teller) timeline(events []*view.Event) []view.Fact {
	return listOf(events, func(e *view.Event) view.Fact { return telling(e, t.finishedLine(t.Calendar.Date(e.Turn), t.Entry(e))) })
}

// telling marks a line as that of an event.
func telling(e *view.Event, line view.Fact) view.Fact {
	line.Event = e.ID
	return line
}

// years is "year 3", "years 3 to 21", "561 to 570", or with no end "since year 3".
func (t *teller) years(from, to int) string {
	first, last := t.Calendar.Year(view.DateOf(from).Year), t.Calendar.Year(view.DateOf(to).Year)
	switch {
	case to == 0:
		return "since " + first
	case first == last:
		return first
	case strings.HasPrefix(first, "year "):
		return "years " + strings.TrimPrefix(first, "year ") + " to " + strings.TrimPrefix(last, "year ")
	}
	return first + " to " + last
}

// weightBy is the weight that a measure reaches, given the least that is minor, notable and great.
func weightBy(measure int, least ...int) (weight view.Weight) {
	for _, step := range least {
		if measure >= step {
			weight++
		}
	}
	return weight
}
