package pen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A form is the dialog of one edit, with a row for each argument.
type form struct {
	ui.List
	s     *session.Session
	edit  view.Option
	given map[string]string
}

// firstRow is that of the first argument, after the edit's note and a gap.
const firstRow = 2

func openForm(s *session.Session, edit view.Option, at view.TribanID) {
	f := &form{s: s, edit: edit, given: map[string]string{}}
	for i := range edit.Args {
		arg := &edit.Args[i]
		slices.SortStableFunc(arg.Choices, func(a, b view.Choice) int { return f.distance(a, at) - f.distance(b, at) })
		if open := f.open(*arg); !arg.Optional && len(open) > 0 {
			f.given[arg.Name] = open[max(slices.IndexFunc(open, func(c view.Choice) bool { return f.suits(*arg, c) }), 0)].ID
		}
	}
	f.list()
	s.App.Open(f)
}

// suits reports whether an argument may start as a choice, given those before it: the form opens on an edit that can be made, and does the player no harm.
func (f *form) suits(arg view.Arg, choice view.Choice) bool {
	var (
		first, chosen view.RealmID
		place         view.TribanID
	)
	_, _, _ = first.UnmarshalText([]byte(f.given["realm"])), chosen.UnmarshalText([]byte(choice.ID)), place.UnmarshalText([]byte(cmp.Or(f.given["triban"], choice.ID)))
	switch {
	case f.edit.ID == view.EditSide:
		return !f.s.Owns(chosen)
	case f.edit.ID == view.EditHolder && arg.Kind == view.ArgTriban:
		holder := f.s.Realm(f.s.Triban(place).Realm)
		return !f.s.Owns(holder.ID) || holder.Size > 1
	case f.edit.ID == view.EditHolder:
		return chosen != f.s.Triban(place).Realm
	case arg.Name != "other":
		return true
	case arg.Kind == view.ArgTriban:
		return choice.ID != f.given["triban"]
	}
	atWar := slices.ContainsFunc(f.s.World.Relations, func(r view.Relation) bool {
		return r.War && (r.A == first && r.B == chosen || r.A == chosen && r.B == first)
	})
	return chosen != first && atWar == (f.edit.ID == view.EditPeace)
}

// distance ranks a choice: at a Triban, of its realm, next to it, or elsewhere.
func (f *form) distance(choice view.Choice, at view.TribanID) int {
	place := choice.Triban
	if place == 0 && place.UnmarshalText([]byte(choice.ID)) != nil {
		return 3
	}
	here, there := f.s.Triban(at), f.s.Triban(place)
	switch {
	case place == at:
		return 0
	case choice.Triban != 0 && here.Realm == there.Realm:
		return 1
	case slices.ContainsFunc(here.Neighbours, func(n view.TribanID) bool {
		return n == place || choice.Triban != 0 && f.s.Triban(n).Realm == there.Realm
	}):
		return 2
	}
	return 3
}

func (f *form) open(arg view.Arg) []view.Choice {
	return slices.DeleteFunc(slices.Clone(arg.Choices), func(c view.Choice) bool { return c.Barred != "" })
}

func (f *form) list() {
	items := []ui.Item{ui.Words(text.Dim(cmp.Or(f.edit.Note, "It is logged, and can be undone") + ".")), {}}
	for _, arg := range f.edit.Args {
		item := ui.Item{Line: text.Line{text.Plain(arg.Label)}, Right: text.Line{text.Dim("—")}, Hang: 2, Choose: func() { f.ask(arg) }}
		if value, given := f.given[arg.Name]; given {
			if at := slices.IndexFunc(arg.Choices, func(c view.Choice) bool { return c.ID == value }); at >= 0 {
				value, item.Below = arg.Choices[at].Label, text.Line{text.Dim(arg.Choices[at].Note)}
			}
			item.Right = ui.Dial(value)
		}
		items = append(items, item)
	}
	f.Set(append(items, ui.Item{}, ui.Item{Line: text.Line{text.Strong("Make the edit")}, Choose: f.send})...)
}

func (f *form) set(arg view.Arg, value string) {
	if f.given[arg.Name] = value; value == "" {
		delete(f.given, arg.Name)
	}
	f.list()
}

func (f *form) ask(arg view.Arg) {
	answer := func(value string) {
		f.set(arg, value)
		f.Select(f.Cursor() + 1)
	}
	switch {
	case len(arg.Choices) > 0:
		choices := arg.Choices
		if arg.Optional {
			choices = append([]view.Choice{{Label: "Leave it"}}, choices...)
		}
		choose(f.s.App, arg.Label, choices, answer)
	case arg.Kind == view.ArgCount:
		f.s.App.Ask(f.edit.Label, fmt.Sprintf("%s (%d to %d)", arg.Label, arg.Min, arg.Max), f.given[arg.Name], answer)
	default:
		f.s.App.Ask(f.edit.Label, arg.Label, f.given[arg.Name], answer)
	}
}

// turn steps the value under the cursor.
func (f *form) turn(by int) {
	at := f.Cursor() - firstRow
	if at < 0 || at >= len(f.edit.Args) {
		return
	}
	arg := f.edit.Args[at]
	if open := f.open(arg); len(open) > 0 {
		now := slices.IndexFunc(open, func(c view.Choice) bool { return c.ID == f.given[arg.Name] })
		f.set(arg, open[ui.Turn(now, by, len(open))].ID)
	} else if arg.Kind == view.ArgCount {
		now, _ := strconv.Atoi(f.given[arg.Name])
		f.set(arg, strconv.Itoa(min(max(now+by, arg.Min), arg.Max)))
	}
}

// send leaves the form open if the edit is refused.
func (f *form) send() {
	if at := slices.IndexFunc(f.edit.Args, func(arg view.Arg) bool { return !arg.Optional && f.given[arg.Name] == "" }); at >= 0 {
		f.Select(firstRow + at)
		f.ask(f.edit.Args[at])
		return
	}
	write(f.s, apply(view.Action{Option: f.edit.ID, Args: f.given}), func() {
		if f.s.App.Top() == ui.Screen(f) {
			f.s.App.Back()
		}
	})
}

func (f *form) Draw(in ui.Frame) { f.DrawWindow(in, f.edit.Label) }

func (f *form) Keys() []ui.Key {
	return append(f.List.Keys("choose"),
		ui.Key{Press: "right", Label: "next value", Help: "The next value; ← the one before", Do: func() { f.turn(1) }},
		ui.Key{Press: "left", Do: func() { f.turn(-1) }},
		ui.Key{Press: "m", Label: "make the edit", Help: "Make the edit", Do: f.send},
		f.s.App.BackKey())
}
