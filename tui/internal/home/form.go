package home

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	tea "github.com/charmbracelet/bubbletea"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

func (f *founding) sizeInUse() string {
	if f.previewed.Map != "" && f.fault == nil {
		return text.Count(len(f.preview.World.Tribans), "Triban")
	}
	return f.size.Value()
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
		realms := f.preview.World.Realms
		at := slices.IndexFunc(realms, func(r view.Realm) bool { return r.ID == f.pointed() })
		f.atlas.Visit(realms[ui.Turn(at, by, len(realms))].Capital)
	}
}

func (f *founding) Type(msg tea.KeyMsg) bool { return f.form.Type(msg) }

func (f *founding) Keys() []ui.Key {
	keys := []ui.Key{{Press: "enter", Label: "begin", Help: "Begin the campaign", Do: f.begin}}
	if f.form.Row().Field == nil {
		keys = append(keys, ui.Key{Press: "space", Help: "Add the realm under the cursor to yours, or take it away", Do: f.mark})
	}
	keys = append(keys, f.form.Keys()...)
	keys = append(keys, ui.Key{Press: "ctrl+r", Label: "another world", Help: "Draw another seed", Do: f.reseed}, f.home.app.BackKey())
	if len(f.notes()) > 0 {
		keys = append(keys, ui.Key{Press: "pgdown", Label: "read all", Help: "Read all that is wrong with the file, or was assumed of it", Do: f.showNotes})
	}
	if f.preview != nil && f.form.Row().Field == nil {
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
	form, land := top.Beside(min(max(top.W*3/10, 31), 44))
	place := f.form.Draw(form, form.H/30)
	if land = f.drawNotes(land); f.preview != nil && land.H > 0 {
		f.preview.World.Players = f.players()
		f.atlas.Draw(land)
		f.drawPlace(place)
	}
	foot.Rule(0, "")
	note := f.form.Help()
	if f.fault != nil && len(f.notes()) == 0 && !f.completing() {
		note = text.Line{text.Bad(text.Fault(f.fault))}
	}
	foot.Inset(1, 0).Paragraphs(1, note)
}

// completing reports whether a path is half typed, so that its being no file is no news.
func (f *founding) completing() bool {
	field := f.form.Row().Field
	return field != nil && field.Offers() != nil
}

// notes are a file's faults, if it has several, or else the remarks on the map. Its folder is left out.
func (f *founding) notes() []text.Line {
	tone, notes := text.Plain, []string(nil)
	if f.fault != nil {
		if tone = text.Bad; strings.Contains(f.fault.Error(), "\n") {
			notes = strings.Split(f.fault.Error(), "\n")
		}
	} else if f.preview != nil {
		notes = f.preview.Land.Remarks
	}
	var lines []text.Line
	for _, note := range notes {
		for _, path := range append([]string{f.previewed.Map, f.previewed.Scenario}, f.previewed.Armies...) {
			if rest, ok := strings.CutPrefix(note, path); ok && path != "" {
				note = filepath.Base(path) + rest
			}
		}
		lines = append(lines, text.Line{tone(note)})
	}
	return lines
}

// drawNotes takes the foot of the map's frame, or all of it for faults, and gives what is left.
func (f *founding) drawNotes(frame ui.Frame) ui.Frame {
	notes, height := f.notes(), 1
	if len(notes) == 0 {
		return frame
	}
	for _, note := range notes {
		height += len(note.Wrap(frame.W-2, 0))
	}
	title, height := text.Count(len(notes), "remark"), min(height, frame.H/4)
	if f.fault != nil {
		title, height = "What is wrong", frame.H
	}
	left, foot := frame.Above(frame.H - height)
	foot.Rule(0, title)
	foot.Inset(1, 0).Paragraphs(1, notes...)
	return left
}

func (f *founding) showNotes() {
	var items []ui.Item
	for _, note := range f.notes() {
		items = append(items, ui.Item{Line: note, Hang: 2})
	}
	f.home.app.Open(ui.NewMenu(f.home.app, "About the file", items...))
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
