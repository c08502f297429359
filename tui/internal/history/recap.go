package history

import (
	"cmp"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/atlas"
	"triban/tui/internal/journal"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// recap is the screen of where things stand. It shows a glance at once, and fills that out when history has been read.
type recap struct {
	ui.List
	s     *session.Session
	read  edition
	atlas atlas.Atlas
	page  *view.Page
	// whole is true once the page is more than a glance.
	whole bool
	own   reminders
	fault error
}

type reminders struct {
	plans, latest []view.Note
	drafts        int
}

// OpenRecap shows the wars, the player's plans and last notes, and what is waiting.
func OpenRecap(s *session.Session) {
	r := &recap{s: s}
	r.list()
	s.App.Push(r)
}

func (r *recap) Attend() {
	if !r.read.renew(r.s) {
		return
	}
	light(&r.atlas, r.s, nil)
	r.atlas.VisitRealm(r.s.ByMight()[0].ID)
	session.Use(r.s, readReminders, func(own reminders, err error) {
		r.own, r.fault = own, cmp.Or(r.fault, err)
		r.list()
	})
	r.whole = false
	session.Consult(r.s, (*campaign.Annals).Glance, func(page view.Page, err error) {
		r.show(page, err)
		session.Consult(r.s, (*campaign.Annals).Recap, func(page view.Page, err error) {
			r.whole = true
			r.show(page, err)
		})
	})
}

func (r *recap) show(page view.Page, err error) {
	first := r.page == nil
	r.page, r.fault = &page, cmp.Or(r.fault, err)
	if r.list(); first {
		r.Lead(0)
	}
}

func readReminders(file *save.Campaign) (own reminders, err error) {
	notes, err := file.Notes()
	if err != nil {
		return own, err
	}
	own.plans, own.latest = view.Reminders(notes)
	drafts, err := file.Drafts()
	own.drafts = len(drafts)
	return own, err
}

// list puts the plans after what is waiting, and the notes after the wars.
func (r *recap) list() {
	s, head := r.s, []ui.Item{readingItem}
	sections := []view.Section{{Title: "Waiting", List: []view.Fact{{Label: "Now", Text: s.Prompt.Question}}}}
	if r.page != nil {
		head, sections = factItems(s, r.page.Facts, ""), r.page.Sections
	}
	if r.fault != nil {
		head = append(head, ui.Words(text.Bad(text.Fault(r.fault))))
	}
	notes := journal.Items(s, r.own.latest, s.Wrote)
	if r.own.drafts > 0 {
		notes = append(notes, ui.Item{Line: text.Line{text.Accent("The journal has " + text.Count(r.own.drafts, "unfinished note") + ".")}, Choose: r.openJournal})
	}
	first := min(len(sections), 1)
	second := max(slices.IndexFunc(sections, func(section view.Section) bool { return section.Title == s.Worded("Wars") })+1, first)
	items := slices.Concat(head, sectionItems(s, sections[:first], ""), ui.Section("Your plans", journal.Items(s, r.own.plans, s.Wrote)),
		sectionItems(s, sections[first:second], ""), ui.Section("Your last notes", notes), sectionItems(s, sections[second:], ""))
	if len(head) == 0 && len(items) > 0 {
		items = items[1:]
	}
	r.Set(items...)
}

func (r *recap) openJournal() { journal.Open(r.s, SearchKey(r.s)) }

func (r *recap) Draw(f ui.Frame) {
	w, when := r.s.World, text.Dim("reading…")
	if r.whole {
		when = text.Plain(text.Capital(w.Today()))
	}
	drawBeside(f.TitleBar(text.Line{text.Strong("Where things stand"), text.Plain(" · " + w.Name)}, when), &r.List, &r.atlas)
}

func (r *recap) Keys() []ui.Key {
	return slices.Concat(r.List.Keys(""), []ui.Key{
		{Press: "enter space esc q", Label: "carry on", Help: "Go on to the campaign. W on the map brings this back", Do: r.s.App.Back},
		{Press: "right", Label: "look into it", Help: "Open the marked name's page, or the note", Do: r.Choose},
	}, r.LinkKeys(), []ui.Key{
		{Press: "c", Label: "chronicle", Help: "The chronicle", Do: func() { OpenChronicle(r.s) }},
		{Press: "j", Label: "journal", Help: "The journal", Do: r.openJournal},
	}, lookupKeys(r.s))
}
