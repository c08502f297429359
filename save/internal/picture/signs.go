package picture

import (
	"fmt"
	"math"
	"slices"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

// A sign is a small picture about two units across, and what it means.
type sign struct {
	meaning string
	shape   ink.Path
	fill    ink.Colour
}

var (
	crownSign  = sign{"Imperial capital", ink.Path{ink.Ring(-0.9, 0.75, -1.1, -0.65, -0.5, -0.05, 0, -0.95, 0.5, -0.05, 1.1, -0.65, 0.9, 0.75)}, gold}
	starSign   = sign{"Capital", star(5, 1.15, 0.5), gold}
	centreSign = sign{"Centre of trade", ink.Path{ink.Ring(0, -0.9, 0.75, 0, 0, 0.9, -0.75, 0)}, ink.Opaque | 0x1f8a80}
	seatSign   = sign{"Seat", star(6, 0.36, 0.36), paper}
	campSign   = sign{"Nobles in the field", ink.Path{ink.Ring(-0.85, -0.95, 0.85, -0.95, 0.85, 0.15, 0.55, 0.7, 0, 1.1, -0.55, 0.7, -0.85, 0.15)}, paper}
	citySign   = sign{"City", ink.Path{ink.Ring(-0.85, 0.8, -0.85, -0.8, -0.45, -0.8, -0.45, -0.4, -0.2, -0.4, -0.2, -0.8, 0.2, -0.8, 0.2, -0.4, 0.45, -0.4,
		0.45, -0.8, 0.85, -0.8, 0.85, 0.8, 0.25, 0.8, 0.25, 0.25, -0.25, 0.25, -0.25, 0.8)}, paper}
)

func star(points int, outer, inner float64) ink.Path {
	ring := ink.Line{Closed: true}
	for n := range 2 * points {
		ring.Points = append(ring.Points, ink.Pt(0, -[]float64{outer, inner}[n%2]).Turn(float64(n)*math.Pi/float64(points)))
	}
	return ink.Path{ring}
}

func (s sign) at(p ink.Point, size float64) *ink.Mark {
	return ink.Outlined(s.shape.Placed(p, size), s.fill, black, math.Round(size*1.4)/10)
}

// crossedSwords are the sign of a war.
func crossedSwords(p ink.Point, size float64) []*ink.Mark {
	swords := ink.Path{ink.Open(-0.6, 0.6, 0.6, -0.6), ink.Open(0.6, 0.6, -0.6, -0.6), ink.Open(-0.62, 0.14, -0.14, 0.62), ink.Open(0.62, 0.14, 0.14, 0.62)}
	return []*ink.Mark{ink.Outlined(star(10, 1.15, 1.15).Placed(p, size), blood, paper, size/8), ink.Stroked(swords.Placed(p, size), ink.White, size/5.5)}
}

// seats gives the signs at each area's seat.
func (a *Atlas) seats(s *scene) [][]*ink.Mark {
	signs := make([][]*sign, len(a.areas))
	for _, r := range s.Realms {
		if capital := map[view.Rank]*sign{view.Kingdom: &starSign, view.Empire: &crownSign}[r.Rank]; capital != nil {
			signs[r.Capital-1] = append(signs[r.Capital-1], capital)
		}
	}
	for _, id := range s.Cities {
		signs[id-1] = append(signs[id-1], &citySign)
	}
	for _, id := range s.Centres {
		signs[id-1] = append(signs[id-1], &centreSign)
	}
	seats := make([][]*ink.Mark, len(a.areas))
	for i, row := range signs {
		var camps [][2]int
		for n, f := range s.Factions {
			if slices.Contains(f.Camps, view.TribanID(i+1)) {
				camps = append(camps, [2]int{n + 1, f.Colour})
			}
		}
		seats[i] = a.marks.get(fmt.Sprint("seat", i, row, camps), func() []*ink.Mark { return a.seat(i, row, camps) })
	}
	return seats
}

// seat sets signs in a row, and after them a shield for each faction's number and colour.
func (a *Atlas) seat(i int, signs []*sign, camps [][2]int) (marks []*ink.Mark) {
	if len(signs)+len(camps) == 0 {
		signs = []*sign{&seatSign}
	}
	places := float64(len(signs) + len(camps))
	step := min(1.1*a.letter, max(a.seatRoom(i).Size().X/places, 0.8*a.letter))
	at := a.areas[i].seat.Sub(ink.Pt(step*(places-1)/2, 0))
	for _, s := range signs {
		marks, at.X = append(marks, s.at(at, step*0.46)), at.X+step
	}
	for _, camp := range camps {
		marks, at.X = append(marks, shield(at, step*0.52, camp[0], camp[1])...), at.X+step
	}
	return marks
}

func shield(at ink.Point, size float64, number, colour int) []*ink.Mark {
	s := campSign
	s.fill = realmColour(colour).Mix(black, 35)
	return []*ink.Mark{s.at(at, size), ink.Type{Size: math.Round(size * 1.45), Face: ink.Bold}.Write(fmt.Sprint(number), at, ink.White)}
}

// fronts mark the borders between realms at war: a red line, and crossed swords where names leave room.
func (a *Atlas) fronts(s *scene, captions []*caption) (fronts, swords [][]*ink.Mark) {
	shared := map[[2]string][]int{}
	for i, e := range a.edges {
		if left, right := s.holder(e.Left), s.holder(e.Right); left != right && left != nobody && right != nobody {
			pair := [2]string{s.powers[left].id, s.powers[right].id}
			pair = [2]string{min(pair[0], pair[1]), max(pair[0], pair[1])}
			shared[pair] = append(shared[pair], i)
		}
	}
	for _, war := range s.Wars {
		one, other := war[0].String(), war[1].String()
		edges := shared[[2]string{min(one, other), max(one, other)}]
		for _, i := range edges {
			fronts = append(fronts, a.marks.get(fmt.Sprint("front", i), func() []*ink.Mark { return warLine(a.borders[i].Path, a.borderWidth()) }))
		}
		if at, ok := a.clash(edges, captions); ok {
			swords = append(swords, a.marks.get(fmt.Sprint("swords", at), func() []*ink.Mark { return crossedSwords(at, a.letter*0.55) }))
		}
	}
	return fronts, swords
}

func warLine(path ink.Path, width float64) []*ink.Mark {
	return []*ink.Mark{ink.Stroked(path, blood, width*1.7), ink.Stroked(path, paper, width*0.7).Dashed(0.1, width*2.4)}
}

// clash finds a free spot near the middle of the longest of some edges.
func (a *Atlas) clash(edges []int, captions []*caption) (ink.Point, bool) {
	edges = slices.Clone(edges)
	slices.SortStableFunc(edges, func(i, j int) int {
		return int(a.borders[j].Path.Bounds().Size().Len()) - int(a.borders[i].Path.Bounds().Size().Len())
	})
	for _, i := range edges {
		points := a.edges[i].Points
		near := a.areasNear(a.borders[i].Path.Bounds())
		for _, quarters := range []int{2, 1, 3} {
			at := points[(len(points)-1)*quarters/4].Towards(points[len(points)*quarters/4], 0.5)
			room := ink.Around(at, 1.3*a.letter, 1.3*a.letter)
			names, free := a.covered(room, near)
			if free && len(names) == 0 && !slices.ContainsFunc(captions, func(c *caption) bool { return c.room.Meets(room) }) {
				return at, true
			}
		}
	}
	return ink.Point{}, false
}
