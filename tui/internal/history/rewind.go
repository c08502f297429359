package history

import (
	"fmt"
	"slices"

	"triban/save"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (t *timeline) confirm() {
	app, when := t.s.App, t.when()
	app.Confirm("Rewind", "Go back to "+when+"? What followed is kept as a branch, which b and then o will bring back. Your journal is kept whole.", "Rewind", func() {
		t.s.Return()
		t.s.Rewind(t.turn, func() { app.Say("Rewound to " + when + ".") })
	})
}

// branches is the dialog that lists the courses of a campaign, the latest first.
type branches struct {
	ui.List
	s   *session.Session
	all []save.Branch
}

func openBranches(s *session.Session) {
	b, asker := &branches{s: s}, s.App.Top()
	b.load(func() {
		if s.App.Top() == asker {
			b.Select(slices.IndexFunc(b.all, func(branch save.Branch) bool { return branch.Current }))
			s.App.Open(b)
		}
	})
}

func (b *branches) load(then func()) {
	session.Use(b.s, (*save.Campaign).Branches, func(all []save.Branch, err error) {
		if err != nil {
			b.s.App.Fail("The branches could not be read", err)
			return
		}
		slices.Reverse(all)
		b.all = all
		b.list()
		then()
	})
}

func (b *branches) list() {
	var items []ui.Item
	for _, branch := range b.all {
		items = append(items, b.item(branch))
	}
	if len(items) < 2 {
		items = append(items, ui.Item{}, ui.Words(text.Plain("There is no other branch. Each rewind leaves one.")))
	}
	b.Set(items...)
}

func called(b save.Branch) string {
	if b.Name != "" {
		return "“" + b.Name + "”"
	}
	return fmt.Sprint("branch ", b.ID)
}

func (b *branches) item(branch save.Branch) ui.Item {
	s, origin := b.s, "It is the campaign's first course."
	if at := slices.IndexFunc(b.all, func(other save.Branch) bool { return other.ID == branch.Parent }); at >= 0 {
		origin = fmt.Sprintf("It parted from %s in %s.", called(b.all[at]), s.World.Calendar.Date(branch.From+1))
	}
	item := ui.Choice(text.Dotted(fmt.Sprint("Branch ", branch.ID), branch.Name), "At "+s.World.Calendar.Date(branch.Turn+1)+". "+origin, s.Ready(func() {
		s.Return()
		s.Switch(branch.ID, func() { s.App.Say("You are on " + called(branch) + ".") })
	}))
	if branch.Current {
		item.Right, item.Choose = text.Line{text.Good("you are here")}, s.Return
	}
	return item
}

func (b *branches) name() {
	branch := b.all[b.Cursor()]
	b.s.App.Ask("Name a branch", fmt.Sprintf("A name for branch %d, or nothing to leave it its number.", branch.ID), branch.Name, func(name string) {
		session.Use(b.s, func(file *save.Campaign) (struct{}, error) { return struct{}{}, file.NameBranch(branch.ID, name) }, func(_ struct{}, err error) {
			if err != nil {
				b.s.App.Fail("Nothing has changed", err)
				return
			}
			b.load(func() {})
		})
	})
}

func (b *branches) Draw(f ui.Frame) { b.DrawWindow(f, "Branches") }

func (b *branches) Keys() []ui.Key {
	return append(b.List.Keys("take it up"), ui.Key{Press: "n N", Label: "name", Help: "Name this branch", Do: b.s.Ready(b.name)}, b.s.App.BackKey())
}
