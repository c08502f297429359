package history

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/journal"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// search is the screen that finds words in the chronicle, the journal and the titles of pages.
type search struct {
	ui.List
	s     *session.Session
	field *ui.Field
	read  edition
	// sought is what the list answers, or is about to, and tally how much was found.
	sought, tally string
}

// SearchKey opens the search.
func SearchKey(s *session.Session) ui.Key {
	return ui.Key{Press: "/ F", Label: "search", Help: "Search the chronicle, the journal and the index", Do: func() { OpenSearch(s) }}
}

// OpenSearch asks for words, and lists where they are found.
func OpenSearch(s *session.Session) {
	q := &search{s: s, field: ui.NewField("")}
	q.field.Blank = "A name, or any words"
	q.Set(ui.Words(text.Dim("This finds the passages of the chronicle, the entries of your journal and the pages that have all of your words. Letter case and accents do not matter.")))
	s.App.Push(q)
}

// Attend searches again when what was found has been rewritten or renamed.
func (q *search) Attend() {
	if q.read.renew(q.s) && q.sought != "" {
		q.find(q.sought)
	}
}

func (q *search) typed() string { return strings.TrimSpace(q.field.Value()) }

func (q *search) start() {
	q.sought, q.tally, q.List = q.typed(), "", ui.List{}
	q.Set(ui.Words(text.Dim("Searching…")))
	q.find(q.sought)
}

func (q *search) find(words string) {
	session.Use(q.s, func(file *save.Campaign) ([]view.Hit, error) { return file.Search(words, false) }, func(hits []view.Hit, failed error) {
		session.Consult(q.s, readIndex, func(entries []entry, err error) {
			switch err = cmp.Or(failed, err); {
			case words != q.sought:
			case err != nil:
				q.Set(ui.Words(text.Bad(text.Fault(err))))
			default:
				q.list(titled(entries, words), hits)
			}
		})
	})
}

// titled are the pages with some words in their titles: first those of just that name, and then the weightiest.
func titled(entries []entry, sought string) (found []view.Heading) {
	sought = text.Fold(sought)
	words := strings.Fields(sought)
	entries = slices.DeleteFunc(entries, func(e entry) bool { return !text.FoldedHasAll(e.title, words) })
	worth := func(e entry) view.Weight {
		if e.title == sought {
			return view.Great + 1
		}
		return e.Weight
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(worth(b), worth(a)) })
	for _, e := range entries {
		found = append(found, e.Heading)
	}
	return found
}

func (q *search) list(pages []view.Heading, hits []view.Hit) {
	const mostPages = 5
	named := kindedItems(q.s, pages[:min(len(pages), mostPages)])
	if more := len(pages) - mostPages; more > 0 {
		named = append(named, ui.Item{Line: text.Line{text.Accent(fmt.Sprintf("%d more in the index…", more))}, Choose: func() { OpenIndex(q.s, q.sought) }})
	}
	var notes, passages []ui.Item
	for _, hit := range hits {
		if hit.Passage == "" {
			notes = append(notes, q.hitItem(hit, func() { journal.OpenNote(q.s, hit.Note, q.s.Wrote) }))
		} else {
			passages = append(passages, q.hitItem(hit, func() { openChronicleAt(q.s, view.DateOf(hit.Turn).Year, hit.Passage) }))
		}
	}
	q.tally = text.Dotted(text.Count(len(pages), "page"), text.Count(len(notes), "note"), text.Count(len(passages), "passage"))
	if items := slices.Concat(ui.Section("Pages", named), ui.Section("In your journal", notes), ui.Section("In the chronicle", passages)); len(items) > 0 {
		q.Set(items[1:]...)
	} else {
		q.Set(ui.Words(text.Plain("Nothing in the chronicle, the journal or the index has all those words.")))
	}
}

func (q *search) hitItem(hit view.Hit, open func()) ui.Item {
	calendar, when := q.s.World.Calendar, "Opening"
	if hit.Turn > 0 {
		when = text.Capital(calendar.YearOf(hit.Turn))
	} else if strings.HasPrefix(hit.Passage, "closing") {
		when = "Now"
	}
	margin := max(len("Opening"), text.Width(calendar.Year(1)), text.Width(calendar.YearOf(q.s.World.Turn+1))) + 2
	item, from := ui.Item{Line: text.Line{text.Dim(text.Pad(when, margin))}, Hang: margin, Choose: open}, 0
	for _, match := range hit.Matches {
		item.Line, from = append(item.Line, text.Plain(hit.Snippet[from:match[0]]), text.Heading(hit.Snippet[match[0]:match[1]])), match[1]
	}
	item.Line = append(item.Line, text.Plain(hit.Snippet[from:]))
	if hit.Hidden {
		item.Right = text.Line{text.Dim("hidden")}
	} else if hit.Astray {
		item.Right = text.Line{text.Bad("astray")}
	}
	return item
}

func (q *search) Type(msg tea.KeyMsg) bool {
	browsing := q.typed() == q.sought && (msg.Type == tea.KeyHome || msg.Type == tea.KeyEnd)
	return !browsing && q.field.Type(msg)
}

func (q *search) Draw(f ui.Frame) {
	head, body := f.TitleBar(text.Line{text.Strong("Search")}, text.Plain(q.tally)).Inset(1, 0).Column(ui.Readable).Above(2)
	q.field.DrawPrompt(head.Row(0).Inset(1, 0))
	head.Rule(1, "")
	q.List.Draw(body)
}

func (q *search) Keys() []ui.Key {
	keys := q.List.Keys("open")
	if words := q.typed(); words != q.sought && words != "" {
		keys = append(q.List.Keys(""), ui.Key{Press: "enter", Label: "search", Help: "Search for these words", Do: q.start})
	}
	return append(keys, q.s.App.BackKey())
}
