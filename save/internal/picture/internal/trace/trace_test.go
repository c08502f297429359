package trace

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"triban/save/internal/picture/internal/ink"
)

func gridOf(outside int, rows ...string) *Grid {
	g := &Grid{Width: len(rows[0]), Height: len(rows), Outside: outside}
	for _, row := range rows {
		for _, digit := range row {
			g.Regions = append(g.Regions, int(digit-'0'))
		}
	}
	return g
}

func areaOf(path ink.Path) (area float64) {
	for _, ring := range path {
		for i, p := range ring.Points {
			area += p.Cross(ring.Points[(i+1)%len(ring.Points)]) / 2
		}
	}
	return area
}

func only(region int) func(int) bool { return func(r int) bool { return r == region } }

func TestOutlinesHoldTheirPixelsAndLeaveNoGaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const width, height, regions = 7, 5, 3
		g := &Grid{width, height, rapid.SliceOfN(rapid.IntRange(0, regions-1), width*height, width*height).Draw(t, "pixels"), -1}
		steps, smooth, covered := g.Steps(), g.Edges(0.01), 0.0
		for region := range regions {
			pixels := 0.0
			for _, r := range g.Regions {
				if r == region {
					pixels++
				}
			}
			if got := areaOf(Outline(steps, only(region))); got != pixels {
				t.Fatalf("region %d has %v pixels, and its outline holds %v", region, pixels, got)
			}
			covered += areaOf(Outline(smooth, only(region)))
		}
		if math.Abs(covered-width*height) > 1e-6 {
			t.Fatalf("the smooth outlines cover %v", covered)
		}
	})
}

func TestStairsBecomeASlope(t *testing.T) {
	g := gridOf(9, "01111111", "00111111", "00011111", "00001111", "00000111", "00000011", "00000001", "00000000")
	for _, e := range g.Edges(0.02) {
		if e.Left == 9 || e.Right == 9 {
			continue
		}
		length := 0.0
		for i, p := range e.Points[1:] {
			length += p.Sub(e.Points[i]).Len()
		}
		if straight := 7 * math.Sqrt2; length > straight*1.03 {
			t.Errorf("the border is %.2f long, and a straight one %.2f", length, straight)
		}
		return
	}
	t.Error("there is no border")
}

func TestAWideRiverIsOneStreamAndATributaryAnother(t *testing.T) {
	streams := gridOf(Still,
		"000000000000002",
		"011111111111112",
		"011111111111112",
		"000000010000002",
		"000000010000002",
		"000000010000002",
		"000000010000002",
		"000000010000002",
		"000000000000002").Streams(0.01)
	if len(streams) != 2 {
		t.Fatalf("the streams are %v", streams)
	}
	if mouth := streams[0][len(streams[0])-1]; mouth.X < 14 {
		t.Errorf("the river ends at %v, short of the sea", mouth)
	}
}
