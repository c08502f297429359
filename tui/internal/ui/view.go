package ui

import (
	"fmt"
	"slices"

	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
)

// The smallest terminal that the screens are drawn on.
const minWidth, minHeight = 60, 18

func (a *App) tooSmall() bool { return a.width < minWidth || a.height < minHeight }

// View draws the top screen, the top dialog and the row of keys.
func (a *App) View() string {
	a.spots = nil
	f := Frame{Canvas: canvas.New(a.width, a.height), Theme: a.Theme, spots: &a.spots}
	switch {
	case len(a.screens) == 0:
		return ""
	case a.tooSmall():
		f.Paragraphs(0, text.Line{text.Plain(fmt.Sprintf(
			"The window is too small. Make it %d×%d or more, or press ctrl+c.", minWidth, minHeight))})
	default:
		a.draw(f)
	}
	return f.Render(a.Theme.Depth)
}

func (a *App) draw(f Frame) {
	body, foot := f.Above(f.H - 1)
	a.screens[len(a.screens)-1].Draw(body)
	if len(a.dialogs) > 0 {
		a.spots = nil
		body.Restyle(a.Theme.recede)
		a.Top().Draw(body)
	}
	if a.notice != "" {
		rows := text.Line{text.Strong(a.notice)}.Wrap(body.W-2, 0)
		_, strip := body.Above(max(body.H-len(rows), 0))
		strip.Fill(" ", canvas.Style{})
		strip.Inset(1, 0).Paragraphs(0, rows...)
		strip.Highlight(a.Theme.Chosen)
	}
	drawKeys(foot.Inset(1, 0), a.keys())
}

// recede fades what lies behind a dialog.
func (t *Theme) recede(s canvas.Style) canvas.Style {
	if !t.Rich() {
		return s
	}
	if s.Fg == 0 {
		s.Fg = t.Style(text.DimTone).Fg
	}
	paper := t.Pick(0x181818, 0xffffff, -1)
	return canvas.Style{Fg: s.Fg.Mix(paper, 45), Bg: s.Bg.Mix(paper, 45)}
}

// drawKeys shows the labelled keys that fit, and always the last of them.
func drawKeys(f Frame, keys []Key) {
	var labelled []Key
	for _, key := range keys {
		if key.Label != "" && !slices.ContainsFunc(labelled, func(k Key) bool { return k.name() == key.name() }) {
			labelled = append(labelled, key)
		}
	}
	x := 0
	for i, key := range labelled {
		line, last := keyLine(key), labelled[len(labelled)-1]
		if i < len(labelled)-1 && x+line.Width()+2+keyLine(last).Width() > f.W {
			continue
		}
		f.Part(x, 0, line.Width(), 1).OnClick(key.Do)
		x = f.Print(x, 0, line...) + 2
	}
}

func keyLine(key Key) text.Line {
	return text.Line{text.Heading(key.name()), text.Dim(" " + key.Label)}
}

// An Explainer is a screen with a few words to put at the head of its help.
type Explainer interface {
	Explain() string
}

// help is the dialog that lists the keys of the screen beneath it.
type help struct{ *Menu }

func (a *App) openHelp() {
	const margin = 12
	menu := NewMenu(a, "Help")
	if explainer, ok := a.Top().(Explainer); ok {
		menu.Add(Words(text.Plain(explainer.Explain())), Item{})
	}
	menu.Add(Words(text.Dim("The keys of this screen. Choose one here to use it.")))
	for _, key := range a.Top().Keys() {
		if key.Help != "" {
			item := Term(key.name(), margin, text.Plain(key.Help))
			item.Choose = key.Do
			menu.Add(item)
		}
	}
	menu.Add(Item{}, Term("ctrl+c", margin, text.Plain("Quit at once. Everything is already saved.")))
	a.Open(help{menu})
}
