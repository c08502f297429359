package desk

import (
	"cmp"

	"triban/campaign/view"
	"triban/tui/internal/describe"
	"triban/tui/internal/history"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// roomy is the height from which the panels spread out.
const roomy = 30

// drawBoard draws the title and the map, and returns the panel beside the map and the strip below it.
func (d *desk) drawBoard(f ui.Frame) (panel, strip ui.Frame) {
	body := f.TitleBar(d.title(f.W), d.status())
	left, panel, foot := body.Board(body.W-min(max(f.W*3/10, 28), 46)-1, body.H-min(max(f.H/7, 3), 8)-1)
	d.atlas.Draw(left)
	d.atlas.DrawLegend(foot.Part(0, 0, left.W, 1))
	return panel, foot.Part(1, 1, foot.W-2, foot.H-1)
}

func (d *desk) title(width int) text.Line {
	if title := d.crownTitle(); title != nil {
		return title
	}
	w, realm := d.s.World, d.s.Ruled()
	name, facts := text.Line{text.Strong(w.Name)}, []string{text.Capital(w.Today())}
	if realm.ID != 0 {
		name, facts = text.Line{text.Swatch(realm.Colour), text.Strong(realm.Title)}, append(facts, d.s.Worded(describe.Cards(realm)))
	}
	if !w.Over {
		facts = append(facts, "reckoning "+describe.Reckoning(w))
	}
	if width >= 120 {
		facts = append(facts, describe.Goal(w))
	}
	rest := text.Plain(" · " + text.Dotted(facts...))
	room := max(width-text.Width(rest.Text)-text.Width("  saving"), width/5)
	if realm.ID != 0 && name.Width() > room {
		name[1].Text = realm.Name
	}
	return append(name.Cut(room), rest)
}

func (d *desk) status() text.Span {
	switch {
	case d.s.ReadOnly != nil:
		return text.Bad("read only")
	case d.running && d.umpiring():
		return text.Accent("▶ " + paces[d.pace].name)
	case d.running || d.s.Playing():
		return text.Accent("playing…")
	case d.s.Busy():
		return text.Dim("saving")
	}
	return text.Dim("saved")
}

func (d *desk) Draw(f ui.Frame) {
	d.atlas.Lit, d.atlas.Picked = nil, nil
	panel, strip := d.drawBoard(f)
	place := min(max(panel.H/3+1, 7), 18)
	used := d.drawAffairs(panel.Part(0, 0, panel.W, panel.H-place))
	_, rest := panel.Above(min(used, panel.H-place))
	d.drawPlace(rest)
	d.drawNews(strip)
}

// drawNews shows the hint, if there is one, and the headlines that fit.
func (d *desk) drawNews(f ui.Frame) {
	y := 0
	if hint := d.tutor.hint(d); hint != nil {
		y = f.Paragraphs(0, text.Line{text.Heading("Hint "), text.Plain(d.s.Worded(hint.words)), text.Dim(" (H stops the hints)")})
	}
	headlines := d.headlines
	if goal := describe.Goal(d.s.World); goal != "" && d.s.World.Turn == 0 && len(headlines) > 0 {
		y = f.Paragraphs(y, text.Line{text.Accent(goal)})
	}
	_, f = f.Above(y)
	if len(headlines) == 0 {
		f.Print(0, 0, text.Dim(cmp.Or(d.quiet(), describe.Goal(d.s.World))))
	}
	const usualMargin = 7
	margin := usualMargin
	for _, season := range d.s.World.Calendar.Seasons {
		margin = min(max(margin, text.Width(season)+1), 2*usualMargin)
	}
	for i, y := 0, 0; i < len(headlines) && y < f.H; i++ {
		l := headlines[i]
		season := ""
		if i == 0 || l.Turn != headlines[i-1].Turn {
			season = text.Cut(text.Capital(d.s.World.Calendar.Season(view.DateOf(l.Turn).Season)), margin-1)
		}
		y = f.Paragraphs(y, append(text.Line{text.Dim(text.Pad(season, margin))}, history.Told(l)...).Wrap(f.W, margin+2)...)
	}
	f.OnClick(func() { history.OpenNews(d.s) })
}

func (d *desk) quiet() string {
	if d.s.World.Turn == 0 {
		return ""
	}
	return d.s.Date(d.s.World.Turn) + " passed quietly."
}
