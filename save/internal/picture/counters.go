package picture

import (
	"fmt"
	"math"
	"slices"

	"triban/campaign/view"
	"triban/data"
	"triban/save/internal/picture/internal/ink"
)

// sideColour is black for a piece of no side.
func sideColour(side int) ink.Colour {
	if side < 0 {
		return black
	}
	return ink.Opaque | [...]ink.Colour{0x9c2a1e, 0x1f4f8f, 0x2d6a30, 0x6b3a8c}[side%4]
}

func sideLetter(side int) string { return string(rune('A' + side)) }

// livery makes every other side pale, so that sides differ in more than colour.
func livery(side int) (counter ink.Style, letters ink.Colour) {
	colour := sideColour(side)
	if side%2 == 1 {
		return ink.Style{Fill: colour.Mix(ink.White, 86), Stroke: colour, Width: 2}, colour.Mix(black, 40)
	}
	return ink.Style{Fill: colour, Stroke: colour.Mix(black, 60), Width: 1}, ink.White
}

// isPerson tells a commander, a noble or an heir from a body of troops.
func isPerson(p *view.Piece) bool {
	return p.Kind == view.NoblePiece || p.Kind == view.HeirPiece || p.Character != 0 && p.Kind == view.UnitPiece
}

func isHorse(p *view.Piece) bool {
	return p.Arm == "" && (p.Profile.Type == data.Cavalry || p.Profile.Type == data.LargeCavalry) || p.Arm == data.HorseArm
}

// tagsOf gives each unit its side's letter and a number.
func tagsOf(board *view.Board) map[view.PieceID]string {
	tags, numbers := map[view.PieceID]string{}, map[int]int{}
	for i := range board.Pieces {
		if p := &board.Pieces[i]; p.Side >= 0 && !isPerson(p) {
			numbers[p.Side]++
			tags[p.ID] = fmt.Sprint(sideLetter(p.Side), numbers[p.Side])
		}
	}
	return tags
}

// Keys gives what a field battle's maps call each side's units, in the order of the set-up. Other battles have none.
func Keys(record view.BattleRecord) (keys [][]string) {
	board := &record.Replay.Start
	if len(record.Replay.Blows) == 0 || board.Grid != view.OpenTable {
		return nil
	}
	tags := tagsOf(board)
	for side := range record.Setup.Sides {
		var own []string
		for i := range board.Pieces {
			if p := &board.Pieces[i]; p.Side == side && !isPerson(p) {
				own = append(own, tags[p.ID])
			}
		}
		if len(own) > 0 {
			keys = append(keys, own)
		}
	}
	return keys
}

// base gives the corners of a piece, front left first and then clockwise.
func (t *table) base(p *view.Piece, pose view.Pose) ink.Path {
	half := ink.Pt(float64(p.Width), float64(p.Depth)).Mul(t.scale / 2)
	shape := ink.Path{ink.Ring(-1, -1, 1, -1, 1, 1, -1, 1)}
	switch {
	case t.Grid == view.HexGrid:
		half, pose.Facing = ink.Pt(25, 13), view.Angle(p.Side)*180*view.Degree
	case p.Kind == view.ChariotPiece:
		half = ink.Pt(0.9, 1.4).Mul(t.inch())
	case t.Grid == view.SquareGrid:
		half, shape = ink.Pt(0.5, 0.5).Mul(t.inch()), ink.Path{ink.Ring(0, -1.25, 0.95, -0.5, 0.85, 0.9, -0.85, 0.9, -0.95, -0.5)}
	}
	middle, facing := t.at(pose.At), float64(pose.Facing)/float64(180*view.Degree)*math.Pi
	return shape.Through(func(corner ink.Point) ink.Point {
		return middle.Add(ink.Pt(corner.X*max(half.X, 8), corner.Y*max(half.Y, 7)).Turn(facing))
	})
}

// counters draws the pieces that are on the board, a side at a time.
func (t *table) counters() (marks []*ink.Mark) {
	var tags, people []*ink.Mark
	var fronts ink.Path
	for side := view.NoSide; side < len(t.Sides); side++ {
		style, letters := livery(side)
		var bases, slashes ink.Path
		for i := range t.Pieces {
			p := &t.Pieces[i]
			if p.Side != side || p.Presence != view.OnBoard || p.Stance.Carried() {
				continue
			}
			if people = append(people, t.badge(p)...); isPerson(p) {
				continue
			}
			base := t.base(p, p.Pose)
			if bases = append(bases, base...); t.Grid != view.SquareGrid {
				fronts = append(fronts, ink.Line{Points: base[0].Points[:2]})
			}
			if isHorse(p) {
				slashes = append(slashes, ink.Line{Points: base[0].Points[1:], Closed: true})
			}
			tags = append(tags, t.label(p, letters, style.Fill)...)
		}
		marks = append(marks, &ink.Mark{Path: bases, Style: style}, ink.Filled(slashes, horseShade(side)))
	}
	return slices.Concat(marks, []*ink.Mark{ink.Stroked(fronts, black, 3.5)}, tags, people)
}

func horseShade(side int) ink.Colour {
	if side%2 == 1 {
		return sideColour(side).Faint(38)
	}
	return ink.White.Faint(36)
}

func (t *table) label(p *view.Piece, letters, halo ink.Colour) []*ink.Mark {
	if t.Grid == view.SquareGrid {
		return t.figureLabel(p, letters)
	}
	return []*ink.Mark{ink.Type{Size: 14, Face: ink.Bold}.Write(t.tags[p.ID], t.at(p.Pose.At), letters).Haloed(halo, 2)}
}

// badge is the star of a commander, a noble or a captain, or the crown of an heir.
func (t *table) badge(p *view.Piece) []*ink.Mark {
	at, shape, size := t.at(p.Pose.At), starSign.shape, 11.0
	switch {
	case t.Grid == view.SquareGrid && p.Chief:
		at, size = at.Add(ink.Pt(0.5, -0.5).Mul(t.inch())), 7
	case !isPerson(p):
		return nil
	case p.Kind == view.HeirPiece:
		at, shape, size = at.Add(ink.Pt(13, -22)), crownSign.shape, 8
	case t.Grid == view.HexGrid:
		at, size = at.Add(ink.Pt(-11, -22)), 9
	}
	return []*ink.Mark{ink.Outlined(shape.Placed(at, size), gold, sideColour(p.Side), 2)}
}

// lost gives the pieces of a side that have left the field since the stage before.
func (t *table) lost(s stage, side int) (pieces []*view.Piece) {
	for i := range t.Pieces {
		if p, track := &t.Pieces[i], s.tracks[t.Pieces[i].ID]; p.Side == side && track != nil && track.lost {
			pieces = append(pieces, p)
		}
	}
	return pieces
}

// fallen leaves a cross where each piece was lost, and its tag if there is room.
func (t *table) fallen(s stage) (marks []*ink.Mark) {
	var taken []ink.Box
	for i := range t.Pieces {
		if p, track := &t.Pieces[i], s.tracks[t.Pieces[i].ID]; p.Presence == view.OnBoard {
			taken = append(taken, t.base(p, p.Pose).Bounds())
		} else if track != nil {
			taken = append(taken, ink.Around(t.at(track.last().At), 16, 16))
		}
	}
	for side := range t.Sides {
		var crosses ink.Path
		for _, p := range t.lost(s, side) {
			if t.Grid == view.HexGrid && isPerson(p) {
				continue
			}
			at := t.at(s.tracks[p.ID].last().At)
			crosses = append(crosses, cross.Placed(at, 7)...)
			tag := ink.Type{Size: 12}.Write(t.tags[p.ID], at.Add(ink.Pt(0, 17)), sideColour(side))
			if room := tag.Text.Box(); t.Grid != view.SquareGrid && tag.Text.Words != "" && !slices.ContainsFunc(taken, room.Meets) {
				marks, taken = append(marks, tag), append(taken, room)
			}
		}
		marks = append(marks, ink.Stroked(crosses, sideColour(side), 3))
	}
	return marks
}

var cross = ink.Path{ink.Open(-1, -1, 1, 1), ink.Open(-1, 1, 1, -1)}
