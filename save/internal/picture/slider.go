package picture

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

// SliderScript defines tribanMap(svg, data). That gives a function which takes
// the index of a frame, draws the frame, and gives its date.
//
//go:embed slider.js
var SliderScript string

// A Slider is a map that SliderScript can turn to any of some frames.
type Slider struct {
	// SVG shows the last frame until the script runs. Each area is a path with data-t="t3".
	SVG string
	// Data is JSON, and is safe inside a script element.
	Data string
	// Turns has that of each frame.
	Turns []int
}

// A reel is a slider's data. Each frame lists only the items that it turns on or off.
type reel struct {
	Dates  []string `json:"dates"`
	Frames [][]int  `json:"frames"`
	Items  []item   `json:"items"`
	// Edges are [left, right, path] and Inks are [wash, ribbon], by colour.
	Edges   [][3]any    `json:"edges"`
	Inks    [][2]string `json:"inks"`
	Ribbons []float64   `json:"ribbons"`

	index map[string]int
	// written has the SVG of groups of marks, by their first.
	written map[*ink.Mark]string
}

// An item is a power and its areas, or some SVG at a level, or the hiding of names.
type item struct {
	Title  string `json:"t,omitzero"`
	Colour int    `json:"c,omitzero"`
	Areas  []int  `json:"a,omitzero"`
	SVG    string `json:"s,omitzero"`
	Level  int    `json:"l,omitzero"`
	Hides  []int  `json:"h,omitzero"`
}

// Slider needs at least one frame. It does not hold up the drawing of maps.
func (a *Atlas) Slider(frames []view.Frame) Slider {
	own := *a
	own.drafts = &drafts{}
	return own.slider(frames)
}

func (a *Atlas) slider(frames []view.Frame) Slider {
	r := a.newReel()
	var shown, turns []int
	for i := range frames {
		next := a.itemsOf(a.begin(&frames[i]), r)
		turns = append(turns, frames[i].Turn)
		r.Dates, r.Frames, shown = append(r.Dates, when(a.calendar, frames[i].Turn)), append(r.Frames, toggles(shown, next)), next
	}
	data, _ := json.Marshal(r) // plain data always encodes
	return Slider{a.stage(a.begin(&frames[len(frames)-1])).SVG(), string(data), turns}
}

func (a *Atlas) newReel() *reel {
	r := &reel{Ribbons: a.ribbons(), index: map[string]int{}, Edges: [][3]any{}}
	for i, e := range a.edges {
		r.Edges = append(r.Edges, [3]any{e.Left, e.Right, a.borders[i].Path.Data(true)})
	}
	for colour := range view.Colours {
		r.Inks = append(r.Inks, [2]string{wash(colour).String(), realmColour(colour).String()})
	}
	return r
}

func (a *Atlas) itemsOf(s *scene, r *reel) (items []int) {
	add := func(key string, it item) {
		n, known := r.index[key]
		if !known {
			n, r.index[key], r.Items = len(r.Items), len(r.Items), append(r.Items, it)
		}
		items = append(items, n)
	}
	for _, p := range s.powers {
		add(fmt.Sprint(p.id, p.title(), p.colour, p.areas), item{Title: p.title(), Colour: int(uint(p.colour) % view.Colours), Areas: p.areas})
	}
	groups, captions := a.overlay(s)
	if hidden := hiddenBy(captions); len(hidden) > 0 {
		add(fmt.Sprint(hidden), item{Hides: hidden})
	}
	written := map[*ink.Mark]string{}
	for _, marks := range slices.Concat(groups, a.rollEntries(s)) {
		svg, known := r.written[marks[0]]
		if !known {
			svg = ink.Fragment(marks, true)
		}
		if written[marks[0]] = svg; marks[0].Stroke == blood {
			add(svg, item{SVG: svg})
		} else {
			add(svg, item{SVG: svg, Level: 1})
		}
	}
	r.written = written
	slices.Sort(items)
	return slices.Compact(items)
}

// toggles gives what is in just one of two sorted lists.
func toggles(before, after []int) []int {
	both, once := slices.Sorted(slices.Values(slices.Concat(before, after))), []int{}
	for _, n := range both {
		if last := len(once) - 1; last >= 0 && once[last] == n {
			once = once[:last]
		} else {
			once = append(once, n)
		}
	}
	return once
}

// stage is Map with a handle on each part that the script changes.
func (a *Atlas) stage(s *scene) *Drawing {
	layer := func(name string, marks []*ink.Mark) *ink.Mark {
		return &ink.Mark{Handle: [2]string{"layer", name}, Group: marks}
	}
	var fills, ribbons, names []*ink.Mark
	for i := range s.powers {
		ribbons = append(ribbons, a.realm(s, i)[1:]...)
	}
	signs, captions := a.overlay(s)
	for i, area := range a.areas {
		fills = append(fills, a.areaFill(s, i))
		for _, line := range area.name {
			name := *line
			name.Handle, name.Hidden = [2]string{"name", fmt.Sprint(i)}, slices.Contains(hiddenBy(captions), i)
			names = append(names, &name)
		}
	}
	borders := layer("borders", nil)
	borders.Style = ink.Style{Stroke: black, Width: a.borderWidth()}
	borders.Group = a.realmBorders(s)
	d := a.page(s)
	d.Add(slices.Concat(a.under, fills, []*ink.Mark{layer("ribbons", ribbons)}, a.over, []*ink.Mark{borders}, a.mount(s))...)
	d.Add(layer("signs", append(slices.Concat(signs...), a.roll(s)...)), layer("names", names))
	return d
}

func (a *Atlas) areaFill(s *scene, i int) *ink.Mark {
	fill := ink.Filled(a.areas[i].outline, bareLand)
	fill.Handle, fill.Tip = [2]string{"t", view.TribanID(i + 1).String()}, a.world.Areas[i].Name
	if holder := s.holders[i]; holder != nobody {
		fill.Fill = wash(s.powers[holder].colour)
	}
	return fill
}
