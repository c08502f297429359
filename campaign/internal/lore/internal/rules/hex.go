package rules

import "triban/campaign/view"

// Hex is a cell of the board.
type Hex = view.Hex

// A HexMap has a value for each hex, and one for none.
type HexMap[T any] [view.Hexes + 1]T

// The sides.
const (
	Attacker = 0
	Defender = 1
)

// longestShot is the most that a house rule may let anything reach.
const longestShot = 8

// An offset is in rows and half hexes.
type offset struct{ row, x int }

var (
	places     HexMap[offset]
	distances  HexMap[HexMap[uint8]]
	neighbours [2]HexMap[[]Hex]
	// between has, for each step of a line to an offset, the hex that it crosses, or the two that it parts.
	between [2*longestShot + 1][4*longestShot + 1][][2]offset
)

func init() {
	for h := Hex(1); h <= view.Hexes; h++ {
		places[h].row, places[h].x = h.Place()
	}
	for h := Hex(1); h <= view.Hexes; h++ {
		for other := Hex(1); other <= view.Hexes; other++ {
			distances[h][other] = uint8(offset{places[other].row - places[h].row, places[other].x - places[h].x}.length())
		}
		for _, o := range [...]offset{{1, -1}, {1, 1}, {0, -2}, {0, 2}, {-1, -1}, {-1, 1}} {
			if next := o.from(h); next != 0 {
				neighbours[Attacker][h] = append(neighbours[Attacker][h], next)
				neighbours[Defender][mirror(h)] = append(neighbours[Defender][mirror(h)], mirror(next))
			}
		}
	}
	for row := range between {
		for x := row % 2; x < len(between[row]); x += 2 {
			between[row][x] = offset{row - longestShot, x - 2*longestShot}.line()
		}
	}
}

func abs(n int) int { return max(n, -n) }

func (o offset) length() int { return max(abs(o.row), (abs(o.row)+abs(o.x))/2) }

func (o offset) from(h Hex) Hex { return view.HexOn(places[h].row+o.row, places[h].x+o.x) }

func (o offset) line() [][2]offset {
	var steps [][2]offset
	for n, i := o.length(), 1; i < n; i++ {
		var step [2]offset
		least := -1
		for row := o.row*i/n - 1; row <= o.row*i/n+1; row++ {
			for x := o.x*i/n - 2; x <= o.x*i/n+2; x++ {
				dRow, dx := row*n-o.row*i, x*n-o.x*i
				switch d := 3*dRow*dRow + dx*dx; {
				case (row+x)%2 != 0:
				case least < 0 || d < least:
					step, least = [2]offset{{row, x}, {row, x}}, d
				case d == least:
					step[1] = offset{row, x}
				}
			}
		}
		steps = append(steps, step)
	}
	return steps
}

// mirror gives the hex that is to the other side what this is to one.
func mirror(h Hex) Hex { return view.Hexes + 1 - h }

// Distance is in hexes, as the crow flies.
func Distance(a, b Hex) int { return int(distances[a][b]) }

// Neighbours runs from a side's front to its rear, so that no tie is broken in favour of one edge.
func Neighbours(side int, h Hex) []Hex { return neighbours[side][h] }

// Rank is a hex's row, counted from 0 at a side's own edge.
func Rank(side int, h Hex) int {
	if side == Defender {
		return view.HexRows - 1 - places[h].row
	}
	return places[h].row
}

// A lane is a section, or the line between two, whose hexes are in both.
type lane int

const (
	leftLane lane = iota
	leftLine
	centreLane
	rightLine
	rightLane
	// noLane is for a piece that the command card does not cover.
	noLane
)

func laneOf(side int, h Hex) lane {
	const left, right = 7, 17
	if side == Defender {
		h = mirror(h)
	}
	switch x := places[h].x; {
	case x < left:
		return leftLane
	case x == left:
		return leftLine
	case x < right:
		return centreLane
	case x == right:
		return rightLine
	}
	return rightLane
}

// Section says where a hex is, as a side sees it.
func Section(side int, h Hex) string {
	return [...]string{"left", "left and centre", "centre", "centre and right", "right"}[laneOf(side, h)]
}
