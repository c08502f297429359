package desk

import (
	"regexp"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// A pick is one row of a picker. One with no action is a heading.
type pick struct {
	label, note, barred string
	// below is always shown under the label.
	below string
	// standing ends the row of a realm, if its note has no odds or price.
	standing text.Span
	// sign comes before the label.
	sign             text.Span
	advised, hostile bool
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

// gist finds the odds or the price in a note, for a list with no room for the whole of it.
var gist = regexp.MustCompile(`\d+ in \d+|\d+%|\d+ cards?`)

func (p *picker) item(pick pick) ui.Item {
	if pick.do == nil {
		return ui.Words(text.Dim("── "), text.Accent(pick.label))
	}
	if pick.barred != "" {
		return ui.Item{Line: text.Line{text.Dim(pick.label)}, Right: text.Line{text.Dim("×")}, Hang: 2,
			Choose: func() { p.d.app.Say(sentence(pick.barred)) }}
	}
	item := ui.Item{Line: text.Line{pick.sign, text.Plain(pick.label)}, Below: text.Line{text.Good(pick.below)}, Choose: pick.do, Hang: 2}
	if pick.hostile {
		item.Line = append(item.Line, text.Bad(" "+atlas.EnemySign))
	}
	if pick.advised {
		item.Below[0].Text = "advised "
	}
	if word := pick.standing.Text; word != "" && !pick.hostile && (!p.noted || !strings.HasPrefix(pick.note, word)) {
		item.Right = text.Line{pick.standing}
	}
	if p.noted && p.lit != nil {
		item.Below = append(item.Below, text.Dim(pick.note))
	} else if brief := gist.FindString(pick.note); brief != "" && pick.below == "" {
		item.Right = text.Line{text.Dim(brief)}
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
		y = panel.Inset(1, 0).Paragraphs(y, dial.line())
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
	line := text.Line{text.Strong(pick.label)}
	if pick.barred != "" {
		line = append(line, text.Dim(" · "), text.Bad(sentence(pick.barred)))
	} else if pick.note != "" {
		line = append(line, text.Dim(" · "), text.Plain(sentence(pick.note)))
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
