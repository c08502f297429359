package ui

import "triban/tui/internal/text"

// A Menu is a dialog of things to read and choose. Choosing closes it.
type Menu struct {
	List
	// Extra keys come before the menu's own.
	Extra []Key

	app   *App
	title string
}

// NewMenu makes a menu. Show it with App.Open.
func NewMenu(app *App, title string, items ...Item) *Menu {
	m := &Menu{app: app, title: title}
	m.Add(items...)
	return m
}

// Add appends items.
func (m *Menu) Add(items ...Item) {
	for _, item := range items {
		if item.Choose != nil {
			item.Choose = m.app.Closing(item.Choose)
		}
		m.List.Add(item)
	}
}

func (m *Menu) Draw(f Frame) { m.DrawWindow(f, m.title) }

// DrawWindow shows the list as a dialog, in a window that fits it.
func (l *List) DrawWindow(f Frame, title string) {
	// A window that would leave only slivers of the screen beside it takes the whole width.
	const margins, sliver = 4, 12
	width := max(68, f.W/2)
	if f.W-width-margins < sliver {
		width = f.W - margins
	}
	pad := 0
	if l.Height(width)+4 <= f.H {
		pad = 1
	}
	l.Draw(f.Window(title, width+2, l.Height(width)+2*pad).Inset(1, pad))
}

func (m *Menu) Keys() []Key {
	keys := append(m.List.Keys("choose"), m.Extra...)
	if !m.open(m.cursor) {
		keys = append(keys, Key{Press: "enter space", Label: "close", Do: m.app.Back})
	}
	return append(keys, m.app.BackKey())
}

// Tell opens a dialog that only has something to say.
func (a *App) Tell(title, message string) { a.Open(NewMenu(a, title, Words(text.Plain(message)))) }

// Fail tells the player of an error.
func (a *App) Fail(title string, err error) { a.Tell(title, text.Fault(err)) }

// Confirm asks before something that is hard to take back.
func (a *App) Confirm(title, question, yes string, do func()) {
	a.Open(NewMenu(a, title, Words(text.Plain(question)), Item{}, Choice(yes, "", do), Choice("Cancel", "", func() {})))
}

// A Page is a screen of reading, in a column that is not too wide to read.
type Page struct {
	List
	Title string
	// Verb names what enter does, and Extra keys come before the page's own.
	Verb  string
	Extra []Key

	app *App
}

// NewPage makes a page. Show it with App.Push.
func NewPage(app *App, title string, items ...Item) *Page {
	p := &Page{app: app, Title: title, Verb: "open"}
	p.Set(items...)
	return p
}

func (p *Page) Draw(f Frame) {
	_, body := f.TitleBar(text.Line{text.Strong(p.Title)}).Above(1)
	p.List.Draw(body.Inset(1, 0).Column(Readable))
}

func (p *Page) Keys() []Key {
	return append(append(p.List.Keys(p.Verb), p.Extra...), p.app.BackKey())
}
