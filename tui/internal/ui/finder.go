package ui

import tea "github.com/charmbracelet/bubbletea"

// mostFound is as many as a finder lists. Typing more finds the rest.
const mostFound = 300

// A Finder is a dialog whose list follows what is typed above it.
type Finder struct {
	// Find lists what some words could mean.
	Find func(typed string) []Item

	list  List
	field *Field
	app   *App
	title string
}

// NewFinder makes a finder. Give it a Find, and show it with App.Open.
func NewFinder(app *App, title, blank string) *Finder {
	return &Finder{field: BlankField(blank), app: app, title: title}
}

// Seek replaces what is typed, and lists what that finds.
func (f *Finder) Seek(typed string) {
	f.field.Set(typed)
	f.fill()
}

func (f *Finder) fill() {
	items := f.Find(f.field.Value())
	f.list = List{}
	f.list.Set(items[:min(len(items), mostFound)]...)
}

func (f *Finder) Type(msg tea.KeyMsg) bool {
	before := f.field.Value()
	used := f.field.Type(msg)
	if f.field.Value() != before {
		f.fill()
	}
	return used
}

func (f *Finder) Draw(frame Frame) {
	in := frame.Window(f.title, min(frame.W-2, 78), min(frame.H-4, 22))
	f.field.DrawPrompt(in.Inset(1, 0))
	in.Rule(1, "")
	_, below := in.Above(2)
	f.list.Draw(below)
}

func (f *Finder) Keys() []Key { return append(f.list.Keys("choose"), f.app.BackKey()) }
