package table

import (
	"fmt"
	"maps"
	"slices"

	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// A ground is a resolver's board, stretched to the player's table.
type ground struct {
	tape
	from, to view.Point
}

func newGround(board view.Board, kit view.Kit) ground {
	g := ground{tape: tapeOf(kit), from: view.Point{board.Width, board.Depth}}
	if g.to = g.from; kit.Width > 0 {
		g.to = view.Point{g.length(kit.Width), g.length(kit.Depth)}
	}
	return g
}

// point moves a place to the table, and never beyond its edge.
func (g ground) point(p view.Point) view.Point {
	for axis := range p {
		p[axis] = min(max(p[axis], 0), g.from[axis]) * g.to[axis] / g.from[axis]
	}
	return p
}

func (g ground) outline(points []view.Point) []view.Point {
	moved := make([]view.Point, len(points))
	for i, p := range points {
		moved[i] = g.point(p)
	}
	return moved
}

// shrink makes a base smaller with the table, but never larger.
func (g ground) shrink(l view.Length) view.Length {
	return min(l, l*g.to[0]/g.from[0], l*g.to[1]/g.from[1])
}

func bounds(outline []view.Point) (low, high view.Point) {
	low, high = outline[0], outline[0]
	for _, p := range outline {
		low, high = view.Point{min(low[0], p[0]), min(low[1], p[1])}, view.Point{max(high[0], p[0]), max(high[1], p[1])}
	}
	return low, high
}

// A plot is a feature, and what the player has to lay for it.
type plot struct {
	view.Feature
	stock *data.TableTerrain
	// needed marks what the objective is about. owned is true once a piece is found for it.
	needed, owned bool
	wanted        string
}

// plots joins the lengths of a town wall into one.
func (g ground) plots(board view.Board) []*plot {
	var plots []*plot
	for _, f := range board.Features {
		f.Outline = g.outline(f.Outline)
		if n := len(plots); n > 0 && f.Rampart && plots[n-1].Rampart {
			low, high := bounds(slices.Concat(plots[n-1].Outline, f.Outline))
			plots[n-1].Outline = []view.Point{low, {high[0], low[1]}, high, {low[0], high[1]}}
			continue
		}
		needed := f.Rampart || slices.Contains([]string{"river", "crag", "barn", "tents"}, f.Name)
		plots = append(plots, &plot{Feature: f, stock: stockOf(f.Name), needed: needed, wanted: f.Name})
	}
	return plots
}

// furnish gives out the player's terrain: first to what it is, then as stand-ins. What is left bare is dropped, unless it is needed.
func furnish(plots []*plot, owned map[string]int) (kept []*plot, dropped int) {
	left := maps.Clone(owned)
	take := func(kind string) bool {
		has := left[kind] > 0
		if has && kind != "river" && kind != "road" { // one of these is as long as it need be
			left[kind]--
		}
		return has
	}
	for _, p := range plots {
		p.owned = owned == nil || p.stock == nil || take(p.stock.Kind)
	}
	for _, p := range plots {
		if !p.owned && !p.needed && p.Kind != data.Decorative {
			if at := slices.IndexFunc(p.stock.Instead, take); at >= 0 {
				p.stock = stockOf(p.stock.Instead[at])
				p.Name, p.owned = groundName(p.stock), true
			}
		}
		if p.owned || p.needed {
			kept = append(kept, p)
		}
	}
	return kept, len(plots) - len(kept)
}

// groundName is what a board calls a kind of terrain.
func groundName(stock *data.TableTerrain) string {
	if stock.Kind == "rough" || stock.Kind == "building" {
		return stock.Serves[0]
	}
	return stock.Kind
}

func (g ground) landmark(n int, p *plot) view.Landmark {
	low, high := bounds(p.Outline)
	at := view.Point{(low[0] + high[0]) / 2, (low[1] + high[1]) / 2}
	mark := view.Landmark{Key: letters(n), At: at, Name: words.Capital(p.Name), Size: g.size(high[0]-low[0], high[1]-low[1]),
		West: g.say(at[0]), South: g.say(at[1]), Effect: words.Capital(string(p.Kind))}
	switch {
	case p.Rampart:
		mark.Name, mark.Effect = "Town wall", "Fortification; engines can breach it"
	case p.Kind == data.Decorative:
		mark.Effect = "For show"
	case p.stock != nil:
		mark.Effect = p.stock.Effect
	}
	if p.Kind == data.Obstacle {
		mark.Size = g.say(high[0]-low[0]) + " long"
	}
	if p.Name != p.wanted {
		mark.Name += " (for " + p.wanted + ")"
	}
	if !p.owned {
		mark.Name += " (mark it out)"
	}
	return mark
}

// lay fills in a briefing's board, terrain and layout.
func (g ground) lay(b *view.Briefing, board view.Board) {
	plots, dropped := furnish(g.plots(board), b.Kit.Terrain)
	b.Board = view.Board{Width: g.to[0], Depth: g.to[1], Objective: board.Objective, Weather: board.Weather,
		Rounds: board.Rounds, Phase: view.DeployPhase, Sides: board.Sides}
	for n, p := range plots {
		b.Board.Features, b.Terrain = append(b.Board.Features, p.Feature), append(b.Terrain, g.landmark(n, p))
	}
	b.Gauge = g.gauge(max(g.to[0], g.to[1]))
	b.Layout = []string{"The table is " + g.size(g.to[0], g.to[1]) + ". Each piece is measured to its middle, from the west and south edges."}
	for _, zone := range board.Zones {
		zone.Outline = g.outline(zone.Outline)
		b.Board.Zones = append(b.Board.Zones, zone)
		if zone.Prize > 0 {
			b.Layout = append(b.Layout, fmt.Sprintf("%s is the ground %s.", words.Capital(zone.Name), g.where(zone.Outline)))
		} else {
			b.Layout = append(b.Layout, fmt.Sprintf("Deploy %s %s.", inSentence(board.Sides[zone.Side].Name), g.where(zone.Outline)))
		}
	}
	if dropped > 0 {
		b.Layout = append(b.Layout, fmt.Sprintf("Left out, as you have nothing to stand for it: %s.", words.Count(dropped, "piece")))
	}
	if 4*g.to[1] <= 3*g.from[1] {
		b.Layout = append(b.Layout, "With Triban's own profiles on a table this small, read their moves and ranges as centimetres.")
	}
}

// where puts an oblong of ground into words.
func (g ground) where(outline []view.Point) string {
	low, high := bounds(outline)
	said := fmt.Sprintf("%d to %s from the south edge", g.count(low[1]), g.say(high[1]))
	switch {
	case low[1] == 0:
		said = "within " + g.say(high[1]) + " of the south edge"
	case high[1] == g.to[1]:
		said = "within " + g.say(high[1]-low[1]) + " of the north edge"
	}
	if low[0] > 0 || high[0] < g.to[0] {
		said += fmt.Sprintf(", and %d to %s from the west", g.count(low[0]), g.say(high[0]))
	}
	return said
}
