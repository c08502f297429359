package home

import (
	"fmt"
	"slices"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/save"
	"triban/tui/internal/atlas"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A naming goes round the areas of a painted map, marking each and asking for its name.
type naming struct {
	s     *session.Session
	atlas atlas.Atlas
	at    view.TribanID
	name  *ui.Field
	// ahead are the keys typed while a name was being saved.
	ahead []tea.KeyMsg
	// unsaved stays true if a name is refused.
	unsaved bool
}

// nameAreas shows each area in the colour that it was painted, by which the player knows it.
func nameAreas(s *session.Session, paints []uint32) {
	n := &naming{s: s, name: ui.NewField("")}
	n.atlas.Picked = func(id view.TribanID) { n.keep(func() { n.visit(id) }) }
	n.atlas.Paints = paints
	n.visit(1)
	s.App.Push(n)
}

func (n *naming) visit(id view.TribanID) {
	n.at, n.name.Blank = id, n.s.Triban(id).Name
	n.name.Set("")
	n.atlas.Show(n.s.Land, n.s.World)
	n.atlas.Visit(id)
}

// keep saves the name that was typed, if one was, and goes on unless it is refused.
func (n *naming) keep(then func()) {
	name, id := strings.TrimSpace(n.name.Value()), n.at
	switch {
	case n.s.Busy():
	case name == "":
		then()
	default:
		n.unsaved = true
		n.s.Change(func(file *save.Campaign) (view.Change, error) {
			_, err := file.Rename(id.String(), name)
			return view.Change{}, err
		}, func() {
			n.unsaved = false
			then()
		})
	}
}

// step goes to the next area or the one before. After the last, play begins.
func (n *naming) step(by int) func() {
	return func() {
		n.keep(func() {
			if next := int(n.at) + by; next > len(n.s.World.Tribans) {
				n.finish()
			} else {
				n.visit(view.TribanID(max(next, 1)))
			}
		})
	}
}

func (n *naming) finish() {
	n.ahead = nil
	n.s.Return()
	n.s.App.Say("N renames a place at any time.")
}

// Type takes a pasted list as a name for each area in turn.
func (n *naming) Type(msg tea.KeyMsg) bool {
	lines := strings.FieldsFunc(string(msg.Runes), func(r rune) bool { return r == '\n' || r == '\r' })
	switch {
	case msg.Paste && len(lines) > 1:
		for _, line := range lines {
			n.ahead = append(n.ahead, tea.KeyMsg{Type: tea.KeyRunes, Runes: []rune(line), Paste: true}, tea.KeyMsg{Type: tea.KeyEnter})
		}
	case n.s.Busy():
		n.ahead = append(n.ahead, msg)
	default:
		return n.name.Type(msg)
	}
	return true
}

// Attend takes up the keys that ran ahead. After a refusal they are dropped.
func (n *naming) Attend() {
	if n.unsaved && !n.s.Busy() {
		n.ahead, n.unsaved = nil, false
	}
	for len(n.ahead) > 0 && !n.s.Busy() {
		msg, keys := n.ahead[0], n.Keys()
		n.ahead = n.ahead[1:]
		if !n.name.Type(msg) {
			if i := slices.IndexFunc(keys, func(k ui.Key) bool { return slices.Contains(strings.Fields(k.Press), msg.String()) }); i >= 0 {
				keys[i].Do()
			}
		}
	}
}

func (n *naming) Keys() []ui.Key {
	return []ui.Key{
		{Press: "enter down tab", Label: "next", Help: "Keep this name, and go to the next area", Do: n.step(1)},
		{Press: "up shift+tab", Label: "back", Help: "Keep this name, and go to the area before", Do: n.step(-1)},
		{Press: "esc", Label: "done, and play", Help: "Leave the other names as they are, and begin", Do: func() { n.keep(n.finish) }},
	}
}

func (n *naming) Draw(frame ui.Frame) {
	body := frame.TitleBar(text.Line{text.Strong("Name your areas")}, text.Accent(fmt.Sprintf("%d of %d", n.at, len(n.s.World.Tribans))))
	land, foot := body.Above(body.H - 3)
	n.atlas.Draw(land)
	foot.Rule(0, "")
	in := foot.Inset(1, 0)
	x := in.Print(0, 1, text.Plain("The marked area is called "))
	n.name.DrawPrompt(in.Part(x, 1, in.W-x, 1))
	in.Print(0, 2, text.Dim("Type a name, or keep the one shown. A click goes to any area."))
}
