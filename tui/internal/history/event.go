package history

import (
	"fmt"
	"slices"

	"triban/campaign"
	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/pen"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// An account is an event with all that explains it.
type account struct {
	view.Line
	known  bool
	causes []view.Line
	rule   view.Rule
}

// openEvent shows the dice, the reason, the causes and the rule behind an event.
func openEvent(s *session.Session, id view.EventID) {
	session.Look(s, func(g *campaign.Game, annals *campaign.Annals) (a account, err error) {
		if a.Line, a.known, err = annals.Line(id); err != nil {
			return a, err
		}
		a.rule = findRule(g.Rules(), a.Rule)
		a.causes, err = causesOf(annals, a.Line)
		return a, err
	}, func(a account) {
		if !a.known {
			s.App.Say("No word of that has reached you.")
			return
		}
		s.App.Open(newSheet(s.App, s.Date(a.Turn), a.items(s)))
	})
}

// causesOf follows an event's causes back, as far as the player knows them.
func causesOf(annals *campaign.Annals, l view.Line) ([]view.Line, error) {
	const most = 4
	var causes []view.Line
	for len(causes) < most {
		id := l.Cause
		if id == 0 && l.Reason != nil {
			id = l.Reason.Cause
		}
		cause, known, err := annals.Line(id)
		if err != nil || !known {
			return causes, err
		}
		causes, l = append(causes, cause), cause
	}
	return causes, nil
}

func (a account) items(s *session.Session) []ui.Item {
	items := []ui.Item{ui.Words(text.Strong(a.Text))}
	if facts := a.facts(); len(facts) > 0 {
		items = append(append(items, ui.Item{}), facts...)
	}
	if pen.HasDice(a.Line) && a.Turn >= s.World.Turn && s.ReadOnly == nil {
		items = append(items, ui.Item{}, ui.Item{Line: text.Line{text.Accent("Throw again, or enter your own dice…")},
			Choose: func() { pen.Rethrow(s, a.Line, s.Return) }})
	}
	if len(concerned(a.Event)) > 0 {
		items = append(items, ui.Item{}, ui.Item{Line: text.Line{text.Accent("The pages of those concerned…")}, Choose: func() { offerPages(s, a.Event) }})
	}
	if len(a.causes) > 0 {
		items = append(items, ui.Item{}, ui.Title("What led to it"))
	}
	for _, cause := range a.causes {
		item := lineItem(s, cause)
		item.Line = slices.Insert(item.Line, 1, text.Dim(s.Date(cause.Turn)+": "))
		items = append(items, item)
	}
	return append(append(items, ui.Item{}), ruleItems(a.rule)...)
}

func (a account) facts() []ui.Item {
	var facts []ui.Item
	add := func(name string, spans ...text.Span) {
		facts = append(facts, ui.Fact(name, 10, spans...))
	}
	if len(a.Rolls) > 0 {
		add("Dice", describe.Dice(a.Rolls)...)
	}
	if len(a.Modifiers) > 0 {
		add("Counting", text.Plain(describe.Sum(a.Modifiers)))
	}
	if a.Need != 0 {
		add("Needed", text.Plain(fmt.Sprint(a.Need)))
	}
	if a.Outcome != "" {
		add("Outcome", text.Plain(a.Outcome))
	}
	if a.Why != "" {
		add("Why", text.Plain(text.Capital(a.Why)))
	}
	return facts
}

// A sheet is a dialog whose items open others above it.
type sheet struct {
	ui.List
	app   *ui.App
	title string
}

func newSheet(app *ui.App, title string, items []ui.Item) *sheet {
	s := &sheet{app: app, title: title}
	s.Set(items...)
	return s
}

func (s *sheet) Draw(f ui.Frame) { s.DrawWindow(f, s.title) }

func (s *sheet) Keys() []ui.Key {
	return append(s.List.Keys("look into it"), s.app.BackKey(), ui.Key{Press: "enter left", Do: s.app.Back})
}
