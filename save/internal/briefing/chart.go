package briefing

import (
	"fmt"
	"html/template"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/picture"
)

// A chart is a table drawn north up, with its longer side chartSpan across.
type chart struct {
	Width, Depth int
	// Box is the view box, which leaves room for the measurements.
	Box          string
	Across, Up   []label
	Zones        []shape
	Terrain      template.HTML
	Keys, Titles []label
	Pieces       []counter
}

const chartSpan = 600

type label struct {
	X, Y        int
	Text, Class string
}

type shape struct{ Class, Points string }

type counter struct {
	label
	Left, Top, Width, Depth, Turn int
}

// A lens turns places on a board into places on a chart.
type lens struct{ longer, depth view.Length }

func (l lens) size(length view.Length) int { return int((length*chartSpan + l.longer/2) / l.longer) }

func (l lens) label(at view.Point, text, class string) label {
	return label{l.size(at[0]), l.size(l.depth - at[1]), text, class}
}

func (l lens) shape(class string, outline []view.Point) shape {
	var points []string
	for _, p := range outline {
		points = append(points, fmt.Sprintf("%d,%d", l.size(p[0]), l.size(l.depth-p[1])))
	}
	return shape{class, strings.Join(points, " ")}
}

// newChart draws a briefing's table: with its terrain keyed, or else with a plan's pieces.
func newChart(b *view.Briefing, plan ...view.Scheme) chart {
	const left, top, right, bottom = 30, 8, 14, 24
	l := lens{max(b.Board.Width, b.Board.Depth), b.Board.Depth}
	c := chart{Width: l.size(b.Board.Width), Depth: l.size(b.Board.Depth)}
	c.Box = fmt.Sprintf("%d %d %d %d", -left, -top, c.Width+left+right, c.Depth+top+bottom)
	c.rule(l, b)
	c.Terrain = terrain(&b.Board, c.Width)
	for _, zone := range b.Board.Zones {
		c.mark(l, b, zone, len(plan) == 0)
	}
	for _, p := range plan {
		c.deploy(l, p.Pieces)
		return c
	}
	for _, landmark := range b.Terrain {
		c.key(l.label(landmark.At, landmark.Key, ""))
	}
	return c
}

// terrain is drawn as a battle's map has it. It holds no text.
func terrain(board *view.Board, width int) template.HTML {
	return template.HTML(picture.Terrain(board, float64(width)))
}

func (c *chart) rule(l lens, b *view.Briefing) {
	const slack = view.Inch / 10
	for n := 0; view.Length(n)*b.Gauge.Every <= l.longer+slack; n++ {
		at, text := view.Length(n)*b.Gauge.Every, fmt.Sprint(n*b.Gauge.Step)
		if at <= b.Board.Width+slack {
			c.Across = append(c.Across, l.label(view.Point{at, 0}, text, ""))
		}
		if at <= b.Board.Depth+slack {
			c.Up = append(c.Up, l.label(view.Point{0, at}, text, ""))
		}
	}
}

// mark outlines a zone, and names it inside a corner: a side's by its own edge.
func (c *chart) mark(l lens, b *view.Briefing, zone view.Zone, named bool) {
	class, name := fmt.Sprint("side", zone.Side), b.Armies[zone.Side].Name+[...]string{" (south)", " (north)"}[zone.Side]
	if zone.Prize > 0 {
		class, name = "prize", zone.Name
	}
	c.Zones = append(c.Zones, l.shape(class, zone.Outline))
	if !named {
		return
	}
	corner := zone.Outline[0]
	atFoot := zone.Side == 0 || zone.Prize > 0
	for _, p := range zone.Outline {
		if corner[0] = min(corner[0], p[0]); (p[1] < corner[1]) == atFoot {
			corner[1] = p[1]
		}
	}
	title := l.label(corner, name, class)
	if title.X, title.Y = title.X+6, title.Y+16; atFoot {
		title.Y -= 22
	}
	c.Titles = append(c.Titles, title)
}

// key moves a letter aside from any that it would cover.
func (c *chart) key(key label) {
	const room = 20
	for _, other := range c.Keys {
		if max(key.X-other.X, other.X-key.X, key.Y-other.Y, other.Y-key.Y) < room {
			key.X = other.X + room
		}
	}
	c.Keys = append(c.Keys, key)
}

func (c *chart) deploy(l lens, pieces []view.Piece) {
	for _, p := range pieces {
		width, depth := max(l.size(p.Width), 6), max(l.size(p.Depth), 6)
		c.Pieces = append(c.Pieces, counter{l.label(p.Pose.At, p.Name[1:], fmt.Sprint("side", p.Side)),
			-width / 2, -depth / 2, width, depth, int(p.Pose.Facing / view.Degree)})
	}
}
