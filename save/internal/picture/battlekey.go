package picture

import (
	"cmp"
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

const keyLine = 21.0

func keyType(anchor ink.Anchor) ink.Type { return ink.Type{Size: 15, Anchor: anchor} }

// key goes under the table: the sides, their units or their losses, and the signs in use. It gives the foot of the page.
func (t *table) key(s stage) (marks []*ink.Mark, foot float64) {
	const column = (plateWidth - 2*plateMargin) / 2
	top := t.box.Max.Y + 24
	for side, known := range t.Sides {
		if side > 0 && side%2 == 0 {
			top = foot + keyLine + 4
		}
		at := ink.Pt(plateMargin+column*float64(side%2), top)
		style, letters := livery(side)
		heading, name := ink.Type{Size: 18, Face: ink.Bold, Anchor: ink.Start}.Fit(known.Name, column-50, 12)
		marks = append(marks, &ink.Mark{Path: ink.Rect(at.X, at.Y-10, 30, 20).Path(), Style: style},
			ink.Type{Size: 14, Face: ink.Bold}.Write(sideLetter(side), at.Add(ink.Pt(15, 0)), letters), heading.Write(name, at.Add(ink.Pt(38, 0)), sideColour(side)))
		roster, end := runOn(t.roster(s, side), at, column-16)
		marks, foot = append(marks, roster...), max(foot, end)
	}
	signs, foot := t.signs(s, foot+keyLine+8)
	return append(marks, signs...), foot + 20
}

// roster names a side's pieces at the opening, and later all that it has lost.
func (t *table) roster(s stage, side int) []string {
	var units, leaders, heirs []string
	wanted := view.Removed
	if s.opening {
		wanted = view.OnBoard
	}
	for i := range t.Pieces {
		switch p := &t.Pieces[i]; {
		case p.Side != side || p.Presence != wanted:
		case p.Kind == view.HeirPiece:
			heirs = append(heirs, p.Name)
		case isPerson(p) || p.Chief:
			leaders = append(leaders, p.Name)
		case t.Grid == view.SquareGrid:
			units = append(units, p.Name)
		case s.opening:
			units = append(units, t.tags[p.ID]+" "+p.Name)
		default:
			units = append(units, t.tags[p.ID])
		}
	}
	if !s.opening {
		return headed("Off the field: ", slices.Concat(tallied(units), leaders, heirs))
	}
	return slices.Concat(tallied(units), headed("Led by ", leaders), headed("Heirs: ", heirs))
}

// tallied gives each name once, and how often it came if more than once.
func tallied(names []string) (once []string) {
	times := map[string]int{}
	for _, name := range names {
		if times[name]++; times[name] == 1 {
			once = append(once, name)
		}
	}
	for i, name := range once {
		if times[name] > 1 {
			once[i] = fmt.Sprintf("%s ×%d", name, times[name])
		}
	}
	return once
}

func headed(head string, entries []string) []string {
	if len(entries) > 0 {
		entries[0] = head + entries[0]
	}
	return entries
}

// runOn sets entries in lines below a point.
func runOn(entries []string, at ink.Point, width float64) (marks []*ink.Mark, foot float64) {
	var lines []string
	style := keyType(ink.Start)
	for _, entry := range entries {
		_, entry = style.Fit(entry, width, style.Size)
		if last := len(lines) - 1; last >= 0 && style.Measure(lines[last]+" · "+entry) <= width {
			lines[last] += " · " + entry
		} else {
			lines = append(lines, entry)
		}
	}
	for _, line := range lines {
		at.Y += keyLine
		marks = append(marks, style.Write(line, at.Add(ink.Pt(0, 3)), black))
	}
	return marks, at.Y + 3
}

// A gloss is a sign of the key, drawn about the origin, and its meaning.
type gloss struct {
	meaning string
	marks   []*ink.Mark
}

func (t *table) signs(s stage, y float64) (marks []*ink.Mark, foot float64) {
	var words []*ink.Mark
	at, style := ink.Pt(plateMargin+12, y), keyType(ink.Start)
	for _, g := range t.glosses(s) {
		if at.X+style.Measure(g.meaning) > plateWidth-180 {
			at = ink.Pt(plateMargin+12, at.Y+keyLine+3)
		}
		for _, m := range g.marks {
			marks = append(marks, &ink.Mark{Path: m.Path.Placed(at, 1), Style: m.Style})
		}
		words = append(words, style.Write(g.meaning, at.Add(ink.Pt(18, 0)), sepia))
		at.X += style.Measure(g.meaning) + 48
	}
	if t.Grid == view.OpenTable && s.opening {
		words = append(words, t.ruler(ink.Pt(plateWidth-plateMargin, at.Y))...)
	}
	return append(marks, words...), at.Y
}

// glosses explain the pieces and the ground at the opening, and later only what is new.
func (t *table) glosses(s stage) (all []gloss) {
	add := func(used bool, meaning string, marks ...*ink.Mark) {
		if used && !slices.ContainsFunc(all, func(g gloss) bool { return g.meaning == meaning }) {
			all = append(all, gloss{meaning, marks})
		}
	}
	swatch := ink.Around(ink.Point{}, 24, 16).Path()
	if !s.opening {
		add(true, "main move", ink.Filled(ink.Path{ink.Ring(-12, -1, 2, -3, 2, -8, 13, 0, 2, 8, 2, 3, -12, 1)}, sepia.Faint(60)))
		add(true, "routed or lost", ink.Stroked(cross.Placed(ink.Point{}, 6), sepia, 3))
		add(s.focus != 0, "where it turned", spotlight(ink.Point{}, 10)...)
		return all
	}
	for i := range t.Pieces {
		p := &t.Pieces[i]
		on := p.Presence == view.OnBoard
		add(on && !isPerson(p) && t.Grid != view.SquareGrid, "front", ink.Outlined(swatch, 0, sepia, 1), ink.Stroked(ink.Path{ink.Open(-12, -8, 12, -8)}, black, 3.5))
		add(on && isHorse(p), "horse", ink.Stroked(swatch, sepia, 1), ink.Filled(ink.Path{{Points: swatch[0].Points[1:], Closed: true}}, sepia.Faint(45)))
		add(on && (p.Chief || isPerson(p)) && p.Kind != view.HeirPiece, "leader", starSign.at(ink.Point{}, 9))
		add(on && p.Kind == view.HeirPiece, "heir", crownSign.at(ink.Point{}, 8))
	}
	for i := range t.Features {
		name := coverName(&t.Features[i])
		add(true, cmp.Or(t.Features[i].Name, name), covers[name].sample(swatch)...)
	}
	for _, going := range goings {
		add(slices.ContainsFunc(t.Raid.Ground, func(row string) bool { return slices.Contains([]byte(row), byte(going.Going)) }), going.String(), going.sample(swatch)...)
	}
	return all
}

func (c cover) sample(swatch ink.Path) []*ink.Mark {
	return []*ink.Mark{ink.Outlined(swatch, ink.Opaque|c.fill, ink.Opaque|c.edge, 1.5), ink.Stroked(c.texture, (ink.Opaque | c.edge).Faint(70), min(c.pen, 10))}
}
