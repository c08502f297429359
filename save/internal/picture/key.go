package picture

import (
	"fmt"
	"math"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

// The paper round a map, in an atlas's units.
const (
	margin    = 16
	titleBand = 68
	keyBand   = 112
)

func (a *Atlas) typeOf(size float64, face ink.Face, anchor ink.Anchor) ink.Type {
	return ink.Type{Size: math.Round(size * a.unit), Face: face, Anchor: anchor}
}

// mount is the paper round the map, with the title and the key to the signs.
func (a *Atlas) mount(s *scene) []*ink.Mark {
	factions := len(s.Factions) > 0
	return a.marks.get(fmt.Sprint("mount", factions), func() []*ink.Mark {
		hole := a.panel.Path()
		slices.Reverse(hole[0].Points)
		t, title := a.typeOf(34, ink.Bold, ink.Start).Fit(a.title, a.panel.Size().X*0.66, 18*a.unit)
		return append([]*ink.Mark{
			ink.Filled(append(a.sheet.Path(), hole...), paper),
			ink.Stroked(a.panel.Path(), black, 1.2*a.unit),
			ink.Stroked(a.panel.Grown(4*a.unit).Path(), black, 2.2*a.unit),
			t.Write(title, ink.Pt(a.panel.Min.X, 33*a.unit), black),
		}, a.legend(factions)...)
	})
}

func (a *Atlas) legend(factions bool) (marks []*ink.Mark) {
	u, t := a.unit, a.typeOf(14, ink.Regular, ink.Start)
	at := ink.Pt(a.panel.Min.X+12*u, a.sheet.Max.Y-19*u)
	explain := func(meaning string, sample ...*ink.Mark) {
		meaning = a.words.Say(meaning)
		marks = append(append(marks, sample...), t.Write(meaning, at.Add(ink.Pt(20*u, 0)), sepia))
		at.X += t.Measure(meaning) + 56*u
	}
	dash := func() ink.Path { return ink.Path{ink.Open(at.X-12*u, at.Y, at.X+12*u, at.Y)} }
	signs, holder := []sign{crownSign, starSign, citySign, centreSign}, "Realm"
	if factions {
		signs, holder = append(signs, campSign), "Faction"
	}
	for _, s := range signs {
		explain(s.meaning, s.at(at.Add(ink.Pt(4*u, 0)), 8*u))
	}
	explain(holder, ink.Stroked(dash(), black, 2.4*u))
	explain("Triban", ink.Stroked(dash(), black.Faint(60), u).Dashed(3*u, 3*u))
	explain("Sea lane", ink.Stroked(dash(), shore, 1.5*u).Dashed(u, 5*u))
	if !factions {
		explain("War", append(warLine(dash(), 2.2*u), crossedSwords(at, 7*u)...)...)
	}
	return marks
}

// roll is what changes on the mount: the date, and the greatest powers.
func (a *Atlas) roll(s *scene) []*ink.Mark { return slices.Concat(a.rollEntries(s)...) }

func (a *Atlas) rollEntries(s *scene) [][]*ink.Mark {
	const columns, rows = 4, 2
	u, width := a.unit, a.panel.Size().X/columns
	t, date := a.typeOf(26, ink.Italic, ink.End).Fit(capital(when(a.calendar, s.Turn)), a.panel.Size().X*0.32, 14*u)
	entries := [][]*ink.Mark{{t.Write(date, ink.Pt(a.panel.Max.X, 35*u), black)}}
	for n, p := range s.powers[:min(len(s.powers), columns*rows)] {
		at := ink.Pt(a.panel.Min.X+width*float64(n/rows), a.panel.Max.Y+(28+27*float64(n%rows))*u)
		name, tally, number := p.title(), fmt.Sprintf("(%d)", len(p.areas)), 0
		if len(s.powers) > columns*rows && n == columns*rows-1 {
			rest := a.words.Say("and " + count(len(s.powers)-n, "other realm"))
			return append(entries, a.marks.get(rest, func() []*ink.Mark { return []*ink.Mark{a.typeOf(16, ink.Italic, ink.Start).Write(rest, at, sepia)} }))
		}
		if i := slices.IndexFunc(s.Factions, func(f view.Following) bool { return f.ID.String() == p.id }); i >= 0 {
			tally, number = "("+count(s.Factions[i].Troops, "troop")+")", i+1
		}
		entries = append(entries, a.marks.get(fmt.Sprint("roll", n, name, tally, p.colour), func() []*ink.Mark {
			swatch := []*ink.Mark{ink.Outlined(ink.Rect(at.X, at.Y-8*u, 24*u, 16*u).Path(), wash(p.colour), realmColour(p.colour), 3*u)}
			if number > 0 {
				swatch = shield(at.Add(ink.Pt(14*u, 0)), 10*u, number, p.colour)
			}
			t := a.typeOf(16, ink.Regular, ink.Start)
			t, name := t.Fit(name, width-48*u-t.Measure(tally), 12*u)
			return append(swatch, t.Write(name+" "+tally, at.Add(ink.Pt(33*u, 0)), black))
		}))
	}
	return entries
}
