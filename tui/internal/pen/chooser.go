package pen

import (
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A chooser is a dialog of choices that typing narrows.
type chooser struct {
	ui.List
	app     *ui.App
	title   string
	choices []view.Choice
	sought  *ui.Field
	answer  func(id string)
}

func choose(app *ui.App, title string, choices []view.Choice, answer func(id string)) {
	c := &chooser{app: app, title: title, choices: choices, sought: ui.NewField(""), answer: answer}
	c.sought.Blank = "type to narrow the list"
	c.narrow()
	app.Open(c)
}

// narrow lists those whose name has the words, and then those whose note has.
func (c *chooser) narrow() {
	var named, noted []ui.Item
	words := strings.ToLower(strings.TrimSpace(c.sought.Value()))
	for _, choice := range c.choices {
		item := ui.Item{Line: text.Line{text.Plain(choice.Label), text.Dim("  " + choice.Note)}, Clip: true, Choose: func() {
			c.app.Back()
			c.answer(choice.ID)
		}}
		if choice.Barred != "" {
			item.Line, item.Choose = text.Line{text.Dim(choice.Label + "  × " + choice.Barred)}, nil
		}
		if strings.Contains(strings.ToLower(choice.Label), words) || choice.ID == words {
			named = append(named, item)
		} else if strings.Contains(strings.ToLower(choice.Note), words) {
			noted = append(noted, item)
		}
	}
	c.Set(append(named, noted...)...)
	c.Select(0)
}

func (c *chooser) Type(msg tea.KeyMsg) bool {
	typed := c.sought.Type(msg)
	if typed {
		c.narrow()
	}
	return typed
}

func (c *chooser) Draw(f ui.Frame) {
	in := f.Window(c.title, min(f.W-2, 78), min(len(c.choices)+2, f.H-2))
	in.Print(1, 0, text.Accent("›"))
	c.sought.Draw(in.Part(3, 0, in.W-4, 1), true)
	_, rows := in.Above(2)
	c.List.Draw(rows)
}

func (c *chooser) Keys() []ui.Key { return append(c.List.Keys("choose"), c.app.BackKey()) }
