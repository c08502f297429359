package picture

import (
	"fmt"
	"slices"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
	"triban/save/internal/picture/internal/trace"
)

// Map draws the world as a frame of this atlas's campaign has it.
func (a *Atlas) Map(f view.Frame) *Drawing {
	a.mu.Lock()
	defer a.mu.Unlock()
	s := a.begin(&f)
	d := a.page(s)
	d.Add(a.under...)
	for i := range s.powers {
		d.Add(a.realm(s, i)...)
	}
	d.Add(a.over...)
	d.Add(a.realmBorders(s)...)
	signs, captions := a.overlay(s)
	d.Add(slices.Concat(signs...)...)
	d.Add(a.names(captions)...)
	d.Add(a.mount(s)...)
	d.Add(a.roll(s)...)
	return d
}

func (a *Atlas) begin(f *view.Frame) *scene {
	a.marks.turn()
	a.captions.turn()
	return a.sceneOf(f)
}

func (a *Atlas) page(s *scene) *Drawing {
	var greatest []string
	for _, p := range s.powers[:min(len(s.powers), 5)] {
		greatest = append(greatest, p.title()+a.words.Say(" holds "+count(len(p.areas), "Triban")))
	}
	alt := fmt.Sprintf("A map of %s, %s. %s.", a.title, when(a.calendar, s.Turn), strings.Join(greatest, "; "))
	return &Drawing{Width: int(a.sheet.Max.X), Height: int(a.sheet.Max.Y), Alt: alt, Fine: true}
}

// realm washes a power's land with its colour, which deepens towards the border.
func (a *Atlas) realm(s *scene, holder int) []*ink.Mark {
	p := &s.powers[holder]
	return a.marks.get(fmt.Sprint("realm", p.title(), p.colour, p.areas), func() []*ink.Mark {
		land := trace.Outline(a.edges, func(region int) bool { return s.holder(region) == holder })
		marks := []*ink.Mark{{Path: land, Style: ink.Style{Fill: wash(p.colour)}, Tip: p.title()}}
		for _, width := range a.ribbons() {
			marks = append(marks, &ink.Mark{Path: land, Style: ink.Style{Stroke: realmColour(p.colour).Faint(ribbonStrength), Width: width}, Inside: true})
		}
		return marks
	})
}

func (a *Atlas) realmBorders(s *scene) (marks []*ink.Mark) {
	for i, e := range a.edges {
		if e.Left != water && e.Right != water && s.holder(e.Left) != s.holder(e.Right) {
			marks = append(marks, a.borders[i])
		}
	}
	return marks
}

const ribbonStrength = 50

func (a *Atlas) ribbons() []float64 { return []float64{a.letter * 1.25, a.letter * 0.6} }

// overlay gives all that lies over the borders and changes from turn to turn, in small groups, the lowest first.
func (a *Atlas) overlay(s *scene) (groups [][]*ink.Mark, captions []*caption) {
	captions = a.captionsOf(s)
	fronts, swords := a.fronts(s, captions)
	groups = slices.Concat(fronts, swords, a.seats(s))
	for _, c := range captions {
		groups = append(groups, c.marks)
	}
	return groups, captions
}

func hiddenBy(captions []*caption) (areas []int) {
	for _, c := range captions {
		areas = append(areas, c.hides...)
	}
	return areas
}

func (a *Atlas) names(captions []*caption) (marks []*ink.Mark) {
	hidden := hiddenBy(captions)
	for i := range a.areas {
		if !slices.Contains(hidden, i) {
			marks = append(marks, a.areas[i].name...)
		}
	}
	return marks
}
