package desk

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"triban/campaign/view"
	"triban/tui/internal/atlas"
	"triban/tui/internal/describe"
	"triban/tui/internal/history"
	"triban/tui/internal/session"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// roomy is the height from which the panels spread out.
const roomy = 30

// drawBoard draws the title and the map, and returns the panel beside the map and the strip below it.
func (d *desk) drawBoard(f ui.Frame) (panel, strip ui.Frame) {
	body := f.TitleBar(d.title(f.W), d.status())
	top, foot := body.Above(body.H - min(max(f.H/7, 3), 8) - 1)
	left, panel := top.Beside(top.W - min(max(f.W*3/10, 28), 46) - 1)
	d.atlas.Draw(left)
	foot.Rule(0, "")
	foot.Write(left.W, 0, "┴", f.Theme.Line)
	d.atlas.DrawLegend(foot.Part(0, 0, left.W, 1))
	return panel, foot.Part(1, 1, foot.W-2, foot.H-1)
}

func (d *desk) title(width int) text.Line {
	w, realm := d.s.World, d.s.Ruled()
	name, facts := text.Line{text.Strong(w.Name)}, []string{text.Capital(w.Date.String())}
	if realm.ID != 0 {
		name, facts = text.Line{text.Swatch(realm.Colour), text.Strong(realm.Title)}, append(facts, describe.Cards(realm))
	}
	if !w.Over {
		facts = append(facts, "reckoning "+describe.Reckoning(w))
	}
	if width >= 120 {
		facts = append(facts, w.GoalText)
	}
	return append(name.Cut(width/3), text.Plain(" · "+text.Dotted(facts...)))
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

// drawAffairs fills the top of the panel with what suits the prompt, and returns the rows it took.
func (d *desk) drawAffairs(f ui.Frame) int {
	in := f.Inset(1, 0)
	switch p := d.s.Prompt; {
	case p.Kind == view.AskOrders:
		return d.drawCourt(f)
	case d.umpiring() || p.Kind == view.AskOver:
		return d.drawRealms(f)
	case d.s.World.Exile != nil:
		exile := d.s.World.Exile
		return 1 + in.Paragraphs(0, text.Line{text.Heading("In exile")},
			text.Line{text.Strong(exile.Heir.Name), text.Plain(", heir of " + exile.Realm)},
			text.Line{text.Dim(text.Capital(describe.Talent(&exile.Heir)))}, text.Line{text.Plain(p.Question)})
	default:
		f.OnClick(d.s.Ready(d.present))
		return 1 + in.Paragraphs(0, text.Line{text.Heading("A decision waits")}, text.Line{text.Plain(p.Question)})
	}
}

func (d *desk) drawCourt(f ui.Frame) int {
	realm := d.s.Ruled()
	court, y := realm.Characters, 1
	f.Print(1, 0, text.Heading("Orders"))
	for _, id := range realm.Declaring {
		f.Print(1, y, text.Bad("War on "+d.s.Realm(id).Name))
		y++
	}
	each := min(max((f.H-y)/max(len(court), 1), 1), 2)
	if f.H >= y+3*len(court) && f.W >= 40 {
		each = 3
	}
	first := max(d.chosen-(f.H-y)/each+1, 0)
	for i := first; i < len(court) && y < f.H; i++ {
		d.drawCharacter(f.Part(0, y, f.W, each), i)
		y += each
	}
	if y < f.H-1 {
		y++
	}
	return y
}

func (d *desk) drawCharacter(f ui.Frame, index int) {
	c := &d.s.Ruled().Characters[index]
	name, task := text.Line{text.Dim(strconv.Itoa(index+1) + " "), text.Plain(describe.Sign(c.Type) + " "), text.Strong(c.Name)}, describe.Task(c)
	note := string(c.Role)
	if c.Handed {
		note = "computer"
	}
	if f.H == 1 {
		f.Print(f.Print(1, 0, name.Cut(f.W/2-1)...)+1, 0, task)
	} else {
		f.Part(0, 0, f.Inset(1, 0).PrintRight(0, text.Dim(note)), 1).Print(1, 0, name...)
		f.Print(3, f.H-1, task)
	}
	if f.H == 3 {
		f.Print(3, 1, text.Dim(text.Dotted(describe.Talent(c), text.Join(c.Traits))))
	}
	if index == d.chosen {
		f.Part(0, 0, 1, f.H).Fill("▌", f.Theme.Style(text.AccentTone))
		f.Highlight(f.Theme.Chosen)
	}
	f.OnClick(d.s.Ready(func() { d.chosen = index; d.openOrders() }))
}

func (d *desk) drawRealms(f ui.Frame) int {
	realms := d.s.ByMight()
	f.Print(1, 0, text.Heading(text.Count(len(realms), "realm")))
	f.Inset(1, 0).PrintRight(0, text.Dim("Tribans"))
	for i, r := range realms[:min(len(realms), max(f.H-1, 0))] {
		row := f.Row(i+1).Inset(1, 0)
		right := text.Line{text.Dim(fmt.Sprintf("%3d", r.Size))}
		if r.Rank != view.Lone {
			right = slices.Insert(right, 0, text.Dim(string(r.Rank)))
		}
		row.Part(0, 0, row.PrintRight(0, right...)-1, 1).Print(0, 0, describe.Realm(r)...)
		row.OnClick(func() { d.atlas.Visit(r.Capital) })
	}
	return len(realms) + 2
}

// drawPlace tells of the Triban under the cursor.
func (d *desk) drawPlace(f ui.Frame) {
	t := d.s.Triban(d.atlas.Cursor())
	realm := d.s.Realm(t.Realm)
	f.Rule(0, text.Cut(atlas.Marks(t, realm)+t.Name, f.W-4))
	in := f.Part(1, 1, f.W-2, f.H-1)
	y := in.Paragraphs(0, slices.Insert(describe.Triban(d.s.Snapshot, t.ID), 2, d.prospects(t.ID)...)...) + 1
	for _, part := range [][]text.Line{courtOf(d.s.Snapshot, realm), unitsOf(t)} {
		if len(part) > 1 && y+len(part) <= in.H {
			for _, line := range part {
				in.Print(0, y, line...)
				y++
			}
			y++
		}
	}
}

// prospects gives the odds of the chosen character's march on a foreign Triban.
func (d *desk) prospects(id view.TribanID) []text.Line {
	if d.s.Owns(d.s.Triban(id).Realm) {
		return nil
	}
	for _, option := range d.optionsOf(d.character().ID) {
		if option.Order != view.March || len(option.Args) == 0 {
			continue
		}
		for _, choice := range option.Args[0].Choices {
			if choice.ID == id.String() && choice.Note != "" {
				return []text.Line{{text.Dim(d.character().Name + ": "), text.Plain(choice.Note)}}
			}
		}
	}
	return nil
}

func courtOf(s *session.Snapshot, realm *view.Realm) []text.Line {
	if realm.ID == s.Ruled().ID {
		return nil
	}
	lines := []text.Line{{text.Accent("The court of " + realm.Name)}}
	for i := range realm.Characters[:min(len(realm.Characters), 5)] {
		c := &realm.Characters[i]
		lines = append(lines, text.Line{text.Plain(describe.Sign(c.Type) + " " + c.Name + " "), text.Dim(text.Join(c.Traits))})
	}
	return lines
}

func unitsOf(t *view.Triban) []text.Line {
	lines := []text.Line{{text.Accent("Units")}}
	for _, unit := range t.Units {
		lines = append(lines, describe.Unit(unit))
	}
	return lines
}

// drawNews shows the hint, if there is one, and the headlines that fit.
func (d *desk) drawNews(f ui.Frame) {
	y := 0
	if hint := d.tutor.hint(d); hint != nil {
		y = f.Paragraphs(0, text.Line{text.Heading("Hint "), text.Accent(hint.words), text.Dim(" (H stops the hints)")})
	}
	_, f = f.Above(y)
	headlines := history.Headlines(d.s.News)
	if len(headlines) == 0 {
		f.Print(0, 0, text.Dim(cmp.Or(d.quiet(), d.s.World.GoalText)))
	}
	for i, l := range headlines[:min(len(headlines), f.H)] {
		row := f.Row(i)
		if more := len(headlines) - f.H; more > 0 && i == f.H-1 {
			row = row.Part(0, 0, row.PrintRight(0, text.Dim(fmt.Sprintf("e %d more", more)))-1, 1)
		}
		row.Print(0, 0, history.Told(l)...)
	}
	f.OnClick(func() { history.OpenNews(d.s) })
}

func (d *desk) quiet() string {
	if d.s.World.Turn == 0 {
		return ""
	}
	return session.Date(d.s.World.Turn) + " passed quietly."
}
