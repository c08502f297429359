package home

import (
	"slices"
	"strconv"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A setting is one choice among a few.
type setting struct {
	labels []string
	at     int
}

func (s *setting) turn(by int) { s.at = (s.at + by + len(s.labels)) % len(s.labels) }

func (s *setting) value() string { return s.labels[s.at] }

// A row of the form holds text, or else a value that the left and right keys turn.
type row struct {
	label, help string
	field       *ui.Field
	value       func() string
	turn        func(by int)
}

func (s *setting) row(label, help string) row {
	return row{label: label, help: help, value: s.value, turn: s.turn}
}

func (f *founding) lay() {
	for _, size := range sizes {
		f.size.labels = append(f.size.labels, strconv.Itoa(size)+" Tribans")
	}
	f.size.at = slices.Index(sizes, 24)
	f.level.labels = []string{"provinces", "states"}
	f.role.labels = []string{"one realm", "several", "every realm", "umpire"}
	f.goal.labels = []string{"an empire", "much of the map", "a rich bank", "none", "a crown"}
	f.length.labels = []string{"no end", "10 years", "25 years", "50 years", "100 years"}
	f.difficulty = setting{[]string{"easy", "normal", "hard"}, 1}
	f.rows = []row{
		{label: "Realm", help: "Turn through the realms, or click one on the map. Space marks several.", value: f.realmNames, turn: f.turnRealm},
		f.role.row("You play", "An umpire rules nothing and sees everything. You can change seats at any time."),
		{label: "Name", help: "What the campaign and its chronicle are called.", field: f.name},
		{label: "Seed", help: "The same seed always makes the same world. Ctrl+r draws another.", field: f.seed},
		{label: "Size", help: "Each Triban starts as a realm of its own. 24 makes a good campaign. A map file sets its own size.", value: f.sizeInUse, turn: f.size.turn},
		{label: "Map file", help: "The path of a Full JSON export from Azgaar's map generator, in place of a made world.", field: f.mapFile},
		f.level.row("Split by", "Which divisions of a map file become Tribans."),
		f.goal.row("Goal", "What you set out to win."),
		f.length.row("Length", "When the campaign ends."),
		f.difficulty.row("Difficulty", "How hard the world is on your realms."),
	}
}

func (f *founding) sizeInUse() string {
	if f.previewed.Map != "" && f.fault == nil {
		return text.Count(len(f.preview.World.Tribans), "Triban")
	}
	return f.size.value()
}

func (f *founding) realmNames() string {
	switch players := f.players(); len(players) {
	case 0:
		return "none"
	case 1:
		return f.preview.Realm(players[0]).Name
	default:
		return text.Count(len(players), "realm")
	}
}

func (f *founding) turnRealm(by int) {
	if f.preview != nil {
		n := len(f.preview.World.Tribans)
		f.atlas.Visit(view.TribanID((int(f.atlas.Cursor())-1+by+n)%n + 1))
	}
}

func (f *founding) Type(msg tea.KeyMsg) bool {
	field := f.rows[f.at].field
	return field != nil && field.Type(msg)
}

func (f *founding) Keys() []ui.Key {
	move := func(by int) func() { return func() { f.at = (f.at + by + len(f.rows)) % len(f.rows) } }
	keys := []ui.Key{
		{Press: "enter", Label: "begin", Help: "Begin the campaign", Do: f.begin},
		{Press: "down tab", Label: "next", Help: "The next row; ↑ is the one before", Do: move(1)},
		{Press: "up shift+tab", Do: move(-1)},
	}
	if turn := f.rows[f.at].turn; turn != nil {
		keys = append(keys, ui.Key{Press: "right", Label: "change", Help: "Change this row; ← goes back", Do: func() { turn(1) }},
			ui.Key{Press: "left", Do: func() { turn(-1) }},
			ui.Key{Press: "space", Help: "Add the realm under the cursor to yours, or take it away", Do: f.mark})
	}
	keys = append(keys, ui.Key{Press: "ctrl+r", Label: "another world", Help: "Draw another seed", Do: f.reseed}, f.home.app.BackKey())
	if f.preview != nil && f.rows[f.at].field == nil {
		keys = append(keys, f.atlas.Keys()...)
	}
	return keys
}

func (f *founding) Draw(frame ui.Frame) {
	status := ""
	if f.previewing || f.home.opening {
		status = "making the world…"
	}
	body := frame.TitleBar(text.Line{text.Strong("A new campaign")}, text.Accent(status))
	top, foot := body.Above(body.H - 3)
	form, land := top.Beside(min(max(top.W*3/10, 30), 44))
	gap := form.H / 30
	for i := range f.rows {
		f.drawRow(form.Row(gap+i*(1+gap)), i)
	}
	if f.preview != nil {
		f.preview.World.Players = f.players()
		f.atlas.Draw(land)
		_, place := form.Above(gap + len(f.rows)*(1+gap))
		f.drawPlace(place)
	}
	foot.Rule(0, "")
	note := text.Plain(f.rows[f.at].help)
	if f.fault != nil {
		note = text.Bad(text.Fault(f.fault))
	}
	foot.Inset(1, 0).Paragraphs(1, text.Line{note})
}

func (f *founding) drawRow(frame ui.Frame, index int) {
	const margin = 12
	r, focused := f.rows[index], index == f.at
	frame.Print(1, 0, text.Dim(r.label))
	value := frame.Part(margin, 0, frame.W-margin-1, 1)
	if focused {
		frame.Part(0, 0, margin, 1).MarkChosen()
	}
	switch {
	case r.field != nil:
		r.field.Draw(value.Part(2, 0, value.W-2, 1), focused)
	case focused:
		value.Print(0, 0, text.Accent("‹ "), text.Strong(text.Cut(r.value(), value.W-4)), text.Accent(" ›"))
	default:
		value.Print(2, 0, text.Plain(r.value()))
	}
	frame.OnClick(func() {
		if f.at = index; focused && r.turn != nil {
			r.turn(1)
		}
	})
}

// drawPlace tells of the realm under the cursor: its land, its enemies and its characters.
func (f *founding) drawPlace(frame ui.Frame) {
	if f.preview.CrownOnly() {
		f.drawParties(frame)
		return
	}
	t := f.preview.Triban(f.atlas.Cursor())
	realm := f.preview.Realm(t.Realm)
	frame.Rule(0, atlas.Marks(t, realm)+t.Name)
	lines := describe.Triban(f.preview, t.ID)
	for _, id := range t.Neighbours {
		other := f.preview.Triban(id)
		if relation, _ := f.preview.Relation(realm.ID, other.Realm); relation.War {
			lines = append(lines, text.Line{text.Bad("At war: " + other.Name), text.Dim(", " + text.Count(other.Garrison, "unit"))})
		}
	}
	in := frame.Inset(1, 0)
	y := in.Paragraphs(1, lines...)
	for i := range realm.Characters {
		c := &realm.Characters[i]
		in.Print(0, y+i, text.Plain(describe.Sign(c.Type)+" "+c.Name+" "), text.Dim(text.Dotted(strconv.Itoa(c.Points), text.Join(c.Traits))))
	}
}
