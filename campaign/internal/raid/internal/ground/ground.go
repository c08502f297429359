// Package ground draws the ground and the settlements of a raid (raid.ground).
package ground

import (
	"cmp"
	"slices"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// size is the squares each way.
const size = view.MostSquares

// A spot is a column and a row, from 1.
type spot struct{ x, y int }

var middle = spot{size / 2, size / 2}

func (s spot) square() view.Square { return view.SquareOn(s.x, s.y) }

// crowds reports whether another is too near to have a settlement, or the beast.
func (s spot) crowds(other spot) bool { return s.square().Apart(other.square()) < 6 }

// turned gives the spot so many quarter turns round the middle.
func (s spot) turned(quarters int) spot {
	for range quarters {
		s = spot{size + 1 - s.y, s.x}
	}
	return s
}

// A layout is where settlements lie. Each of sites is repeated round the middle, so that every side has the same.
type layout struct {
	// homes is how many of the sites, from the first, a side starts at.
	sites  []spot
	homes  int
	copies int
	// odd is where one more lies, if there is one, and mines lists the settlements that may be mines.
	odd   spot
	mines []int
}

var layouts = map[int][]layout{
	2: {
		{sites: []spot{{18, 8}, {11, 12}, {25, 12}, {10, 19}}, homes: 1, copies: 2, mines: []int{6, 7}},
		{sites: []spot{{18, 8}, {12, 12}, {25, 13}}, homes: 1, copies: 2, odd: spot{11, 18}, mines: []int{6}},
	},
	3: {{sites: []spot{{18, 5}, {30, 25}, {7, 25}, {29, 12}, {18, 31}, {8, 12}}, homes: 3, copies: 1, odd: middle, mines: []int{6}}},
	4: {{sites: []spot{{8, 8}, {18, 9}}, homes: 1, copies: 4, mines: []int{4, 6}}},
}

// Settle draws seven or eight settlements, of which the first are the sides' homes, in order.
// It gives how many times the ground repeats round its middle.
func Settle(seed uint64, sides int, mines bool) (settlements []view.Settlement, copies int) {
	d := dice.Seed(seed).For(0, "raid.ground")
	l := dice.One(&d, layouts[sides])
	spots := l.draw(&d)
	for !spaced(spots, l.odd == middle) {
		spots = l.draw(&d)
	}
	if l.homes > 1 {
		dice.Shuffle(&d, spots[:l.homes])
	}
	for i, s := range spots {
		settlements = append(settlements, view.Settlement{Number: i + 1, At: s.square(), Mine: mines && slices.Contains(l.mines, i), Holder: view.NoSide})
	}
	return settlements, l.copies
}

func (l *layout) draw(d *dice.Dice) []spot {
	stray := 2
	if l.copies == 1 {
		stray = 1
	}
	var spots []spot
	for _, site := range l.sites {
		site = spot{site.x + d.Pick(2*stray+1) - stray, site.y + d.Pick(2*stray+1) - stray}
		for i := range l.copies {
			spots = append(spots, site.turned(i*4/l.copies))
		}
	}
	if l.odd != (spot{}) {
		spots = append(spots, spot{l.odd.x, l.odd.y + d.Pick(2)}.turned(2*d.Pick(2)))
	}
	return spots
}

// spaced wants a street between any two settlements, and room for the beast in an empty middle.
func spaced(spots []spot, centre bool) bool {
	for i, s := range spots {
		if !centre && s.crowds(middle) || slices.ContainsFunc(spots[:i], s.crowds) {
			return false
		}
	}
	return true
}

// People gives each settlement that has none the faction of the nearest home, but for mines, and a name in that people's tongue.
func People(seed uint64, settlements []view.Settlement, homes []int, peoples []string) {
	d, tongues := dice.Seed(seed).For(0, "raid.names"), data.Peoples()
	for i := range settlements {
		s, side := &settlements[i], i%len(homes)
		for other, home := range homes {
			if s.At.Apart(settlements[home-1].At)+1 < s.At.Apart(settlements[homes[side]-1].At) {
				side = other
			}
		}
		people := cmp.Or(s.People, peoples[side])
		if !s.Mine {
			s.People = people
		}
		tongue := &tongues[max(slices.IndexFunc(tongues, func(p data.People) bool { return p.Key == people }), 0)]
		for s.Name == "" {
			name := dice.One(&d, tongue.Stems) + dice.One(&d, tongue.Endings["any"])
			if s.Mine {
				name += " Mine"
			}
			if !slices.ContainsFunc(settlements, func(other view.Settlement) bool { return other.Name == name }) {
				s.Name = name
			}
		}
	}
}
