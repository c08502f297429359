package view

import (
	"fmt"
	"strconv"
	"strings"
)

// A Hex is a cell of the lore board, from 1 to Hexes; 0 is none. As text it is a row,
// a to i from the attacker's edge, and a number from his left: "e7" is the middle.
type Hex int

// The size of the lore board. Its rows have 13 and 12 hexes by turns, each HexWidth across the flats.
const (
	Hexes    Hex    = 113
	HexRows         = 9
	HexWidth Length = 4 * Inch

	longRow, twoRows = 13, 25
	hexRise, hexPeak = 346, 231
)

// HexOn gives the hex of a row, from 0, whose centre is x half hexes from that of a1. It is 0 if there is none.
func HexOn(row, x int) Hex {
	if row < 0 || row >= HexRows || x < 0 || x >= twoRows || x%2 != row%2 {
		return 0
	}
	return Hex(row/2*twoRows + row%2*longRow + x/2 + 1)
}

// Place is the inverse of HexOn.
func (h Hex) Place() (row, x int) {
	row, along := int(h-1)/twoRows*2, int(h-1)%twoRows
	if along >= longRow {
		return row + 1, 2*(along-longRow) + 1
	}
	return row, 2 * along
}

// Centre is the middle of the hex on the board.
func (h Hex) Centre() Point {
	row, x := h.Place()
	return Point{Length(x+1) * HexWidth / 2, Length(row*hexRise + hexPeak)}
}

// Outline gives its six corners.
func (h Hex) Outline() []Point {
	const half, shoulder = HexWidth / 2, hexRise - hexPeak
	x, y := h.Centre()[0], h.Centre()[1]
	return []Point{{x, y - hexPeak}, {x + half, y - shoulder}, {x + half, y + shoulder}, {x, y + hexPeak}, {x - half, y + shoulder}, {x - half, y - shoulder}}
}

// HexAt gives the hex whose centre is nearest to a point.
func HexAt(p Point) Hex {
	nearest, least := Hex(0), int64(-1)
	for h := Hex(1); h <= Hexes; h++ {
		c := h.Centre()
		dx, dy := int64(c[0]-p[0]), int64(c[1]-p[1])
		if d := dx*dx + dy*dy; least < 0 || d < least {
			nearest, least = h, d
		}
	}
	return nearest
}

// String gives "e7".
func (h Hex) String() string {
	if h < 1 || h > Hexes {
		return ""
	}
	row, x := h.Place()
	return string(rune('a'+row)) + strconv.Itoa(x/2+1)
}

// MarshalText writes "e7".
func (h Hex) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads "e7".
func (h *Hex) UnmarshalText(text []byte) error {
	if name := strings.ToLower(strings.TrimSpace(string(text))); len(name) > 1 {
		row := int(name[0]) - 'a'
		if n, err := strconv.ParseUint(name[1:], 10, 8); err == nil && HexOn(row, 2*int(n)-2+row%2) != 0 {
			*h = HexOn(row, 2*int(n)-2+row%2)
			return nil
		}
	}
	return fmt.Errorf("%q is not a hex, which is a row from a to i and a number, such as e7", text)
}
