package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Square is a cell of a raid's ground, an inch across; 0 is none. As text it is "12,7":
// its column from side 1's left and its row from side 1's edge, both from 1.
type Square int16

// The ground is at most MostSquares each way. Squares are numbered in rows of SquareRow, which leaves a border.
const (
	MostSquares = 36
	SquareRow   = MostSquares + 4
)

// SquareOn gives the square of a column and a row, or 0 if no ground has one.
func SquareOn(x, y int) Square {
	if x < 1 || y < 1 || x > MostSquares || y > MostSquares {
		return 0
	}
	return Square(y*SquareRow + x)
}

// SquareAt gives the square that holds a point, or 0.
func SquareAt(p Point) Square { return SquareOn(int((p[0]+Inch)/Inch), int((p[1]+Inch)/Inch)) }

// Place is the inverse of SquareOn.
func (s Square) Place() (x, y int) { return int(s) % SquareRow, int(s) / SquareRow }

// Centre is the middle of the square on the board.
func (s Square) Centre() Point {
	x, y := s.Place()
	return Point{Length(x)*Inch - Inch/2, Length(y)*Inch - Inch/2}
}

// Apart is the distance to another square in king's moves. Squares that touch are 1 apart.
func (s Square) Apart(other Square) int {
	x, y := s.Place()
	u, v := other.Place()
	return max(x-u, u-x, y-v, v-y)
}

// Next gives the neighbour in a direction, which may lie off the ground.
func (s Square) Next(b Bearing) Square { return s + bearingSteps[b&7] }

// String gives "12,7".
func (s Square) String() string {
	if s == 0 {
		return ""
	}
	x, y := s.Place()
	return strconv.Itoa(x) + "," + strconv.Itoa(y)
}

// MarshalText writes "12,7".
func (s Square) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "12,7".
func (s *Square) UnmarshalText(text []byte) error {
	column, row, _ := strings.Cut(string(text), ",")
	x, _ := strconv.Atoi(strings.TrimSpace(column))
	y, _ := strconv.Atoi(strings.TrimSpace(row))
	if *s = SquareOn(x, y); *s == 0 {
		return fmt.Errorf("%q is not a square, which is a column and a row from 1 to %d, such as 12,7", text, MostSquares)
	}
	return nil
}

// A Bearing is one of eight facings, clockwise from 0, which is north and looks along +y. A chariot's is even.
type Bearing int8

var (
	bearingSteps = [8]Square{SquareRow, SquareRow + 1, 1, 1 - SquareRow, -SquareRow, -SquareRow - 1, -1, SquareRow - 1}
	bearingNames = []string{"n", "ne", "e", "se", "s", "sw", "w", "nw"}
)

// String gives "ne", as an action's facing= takes it.
func (b Bearing) String() string { return bearingNames[b&7] }

// BearingCalled is the inverse of String.
func BearingCalled(name string) (Bearing, bool) {
	at := slices.Index(bearingNames, name)
	return Bearing(max(at, 0)), at >= 0
}

// Turned gives the bearing so many eighths clockwise.
func (b Bearing) Turned(eighths int) Bearing { return (b + Bearing(eighths)) & 7 }

// Going is what a square of ground is, and its letter in a plan of the ground.
type Going byte

// The kinds of ground.
const (
	ClearGoing     Going = '.'
	HinderingGoing Going = '*'
	ShallowGoing   Going = '~'
	DeepGoing      Going = '='
	WallGoing      Going = '#'
)

// String gives "clear ground".
func (g Going) String() string {
	return map[Going]string{
		ClearGoing: "clear ground", HinderingGoing: "hindering ground", ShallowGoing: "shallow water", DeepGoing: "deep water", WallGoing: "wall",
	}[g]
}

// A ChariotSection is a part of a chariot, and the index of its dial. Any other figure has only the first.
type ChariotSection int8

// The sections.
const (
	FrontSection ChariotSection = iota
	LeftSection
	RightSection
	RearSection
)

// String gives "left", as an action's section= takes it.
func (s ChariotSection) String() string { return string([...]Arc{Front, Left, Right, Rear}[s&3]) }

// ChariotSquares gives the squares of a chariot whose left section is at a square:
// front left, front right, left, right, rear left and rear right.
func ChariotSquares(at Square, facing Bearing) [6]Square {
	ahead, right := bearingSteps[facing&7], bearingSteps[facing.Turned(2)]
	return [6]Square{at + ahead, at + ahead + right, at, at + right, at - ahead, at - ahead + right}
}

// SectionOf gives the section of each of ChariotSquares.
func SectionOf(index int) ChariotSection {
	return [6]ChariotSection{FrontSection, FrontSection, LeftSection, RightSection, RearSection, RearSection}[index]
}
