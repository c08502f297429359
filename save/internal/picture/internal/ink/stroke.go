package ink

import (
	"math"
	"slices"
)

// stroke gives the shape that a round pen leaves. All its rings run the same way, so that overlaps add up.
func stroke(path Path, width float64, dash [2]float64) Path {
	var shape Path
	for _, line := range path {
		points := slices.Clone(line.Points)
		if line.Closed {
			points = append(points, points[0])
		}
		for _, piece := range dashes(points, dash) {
			piece = slices.CompactFunc(piece, func(a, b Point) bool { return a.Sub(b).Len() < 1e-6 })
			if len(piece) == 1 {
				piece = append(piece, piece[0].Add(Point{X: 0.01}))
			}
			ring := flank(nil, piece, width/2)
			slices.Reverse(piece)
			shape = append(shape, Line{flank(ring, piece, width/2), true})
		}
	}
	return shape
}

// flank adds one side of a stroke, and the cap at its end.
func flank(ring, points []Point, radius float64) []Point {
	const slight = 0.2
	var before Point
	for i := range points[1:] {
		along := points[i+1].Sub(points[i])
		out := Point{along.Y, -along.X}.Mul(radius / along.Len())
		switch turn := math.Atan2(before.Cross(out), before.Dot(out)); {
		case i == 0:
			ring = append(ring, points[i].Add(out))
		case math.Abs(turn)*max(radius, 1) < 3*slight:
			ring = append(ring, points[i].Add(before.Turn(turn/2)))
		case turn > 0:
			ring = arc(ring, points[i], before, turn)
		default:
			ring = append(ring, points[i].Add(before), points[i], points[i].Add(out))
		}
		before = out
	}
	return arc(ring, points[len(points)-1], before, math.Pi)
}

func arc(ring []Point, centre, from Point, angle float64) []Point {
	steps := math.Ceil(angle * math.Sqrt(from.Len()) * 1.2)
	for step := 0.0; step <= steps; step++ {
		ring = append(ring, centre.Add(from.Turn(angle*step/max(steps, 1))))
	}
	return ring
}

// dashes cuts a line into the pieces that are inked.
func dashes(points []Point, dash [2]float64) [][]Point {
	if dash[1] <= 0 {
		return [][]Point{points}
	}
	pieces := [][]Point{{points[0]}}
	inGap, left, at := 0, dash[0], points[0]
	for _, next := range points[1:] {
		for length := next.Sub(at).Len(); length > left; length = next.Sub(at).Len() {
			if at = at.Towards(next, left/length); inGap == 1 {
				pieces = append(pieces, nil)
			}
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], at)
			inGap = 1 - inGap
			left = dash[inGap]
		}
		if left, at = left-next.Sub(at).Len(), next; inGap == 0 {
			pieces[len(pieces)-1] = append(pieces[len(pieces)-1], at)
		}
	}
	return pieces
}
