package desk

import (
	"slices"

	"triban/campaign/view"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A pick is one row of a picker. One with no action is a heading.
type pick struct {
	label, note, barred string
	advised             bool
	// places are lit on the map, and choose this row when clicked.
	places []view.TribanID
	do     func()
}

// A picker is a list beside the map. The strip beneath explains the row under the cursor.
type picker struct {
	ui.List
	d     *desk
	title text.Line
	picks []pick
	// dials are the counts that can be set along with the pick.
	dials []*dial
	// onMap gives the arrow keys to the map.
	onMap bool
	// noted is true when there is room for each note under its row.
	noted bool
	lit   map[view.TribanID]bool
}

func (d *desk) openPicker(title text.Line, picks []pick, start int, dials []*dial) {
	p := &picker{d: d, title: title, picks: picks, dials: dials}
	for _, pick := range picks {
		for _, id := range pick.places {
			if p.lit == nil {
				p.lit = map[view.TribanID]bool{}
			}
			p.lit[id] = pick.barred == ""
		}
	}
	p.Moved = p.look
	p.list()
	p.Select(start)
	p.look()
	d.app.Push(p)
}

func (p *picker) list() {
	items := make([]ui.Item, len(p.picks))
	for i, pick := range p.picks {
		items[i] = p.item(pick)
	}
	p.Set(items...)
}

func (p *picker) item(pick pick) ui.Item {
	if pick.do == nil {
		return ui.Words(text.Accent(pick.label))
	}
	item := ui.Item{Line: text.Line{text.Plain(pick.label)}, Choose: pick.do, Hang: 2}
	switch {
	case pick.barred != "":
		item.Line[0].Tone, item.Right = text.DimTone, text.Line{text.Dim("×")}
		item.Choose = func() { p.d.app.Say(text.Capital(pick.barred)) }
	case pick.advised:
		item.Right = text.Line{text.Good("advised")}
	}
	if p.noted && p.lit != nil && pick.barred == "" {
		item.Below = text.Line{text.Dim(pick.note)}
	}
	return item
}

func (p *picker) look() {
	if places := p.picks[p.Cursor()].places; len(places) > 0 {
		p.d.atlas.Visit(places[0])
	}
}

// point moves to the row of a Triban, and reports whether it was there already.
func (p *picker) point(id view.TribanID) (again bool) {
	at := slices.IndexFunc(p.picks, func(pick pick) bool { return slices.Contains(pick.places, id) })
	if at < 0 {
		p.d.app.Say(p.d.s.Triban(id).Name + " is not among the choices.")
		return false
	}
	again = at == p.Cursor() && id == p.d.atlas.Cursor()
	p.Select(at)
	p.d.atlas.Visit(id)
	return again
}

func (p *picker) Draw(f ui.Frame) {
	p.d.atlas.Lit, p.d.atlas.Picked = p.lit, nil
	if p.lit != nil {
		p.d.atlas.Picked = func(id view.TribanID) {
			if p.point(id) {
				p.Choose()
			}
		}
	}
	panel, strip := p.d.drawBoard(f)
	if noted := f.H >= roomy || len(p.picks) <= 4; noted != p.noted {
		p.noted = noted
		p.list()
	}
	y := panel.Inset(1, 0).Paragraphs(0, p.title)
	for _, dial := range p.dials {
		panel.Print(1, y, dial.line()...)
		y++
	}
	panel.Rule(y, "")
	_, rows := panel.Above(y + 1)
	if p.lit != nil && f.H >= roomy {
		var place ui.Frame
		rows, place = rows.Above(min(p.Height(rows.W)+1, rows.H-9))
		p.d.drawPlace(place)
	}
	p.List.Draw(rows)
	p.explain(strip)
}

func (p *picker) explain(f ui.Frame) {
	pick := p.picks[p.Cursor()]
	line := text.Line{text.Strong(pick.label + " "), text.Plain(sentence(pick.note))}
	if pick.barred != "" {
		line[1] = text.Bad(sentence(pick.barred))
	}
	y := f.Paragraphs(0, line)
	if len(pick.places) > 0 {
		f.Print(0, y, summary(p.d.s.Snapshot, pick.places[0])...)
	}
}

func (p *picker) Keys() []ui.Key {
	keys := p.List.Keys("choose")
	if p.lit != nil {
		label := "pick on the map"
		if p.onMap {
			keys, label = append(p.d.atlas.CursorKeys(), keys...), "pick from the list"
		}
		keys = append(keys, ui.Key{Press: "tab", Label: label, Help: "Give the arrow keys to the map, or to the list", Do: func() { p.onMap = !p.onMap }})
	}
	for _, dial := range p.dials[:min(len(p.dials), 1)] {
		keys = append(keys,
			ui.Key{Press: "left [ ,", Label: "fewer", Help: "Fewer " + dial.Name + "; [ works too", Do: func() { dial.turn(-1) }},
			ui.Key{Press: "right ] .", Label: "more", Help: "More " + dial.Name + "; ] works too", Do: func() { dial.turn(1) }})
	}
	return slices.Concat(keys, []ui.Key{p.d.app.BackKey()}, p.d.atlas.Keys())
}
