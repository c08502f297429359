package briefing

import (
	"fmt"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/picture"
)

// A hexChart is a lore board drawn north up, with both armies on it.
type hexChart struct {
	chart
	// Names label the hexes, and Riders mark the nobles and heirs.
	Names, Riders []label
	// Sections are where the board's two lines run.
	Sections []int
}

func newHexChart(b *view.Briefing) hexChart {
	const margin = 4
	l := lens{b.Board.Width, b.Board.Depth}
	c := hexChart{chart: chart{Width: l.size(b.Board.Width), Depth: l.size(b.Board.Depth)}}
	c.Box = fmt.Sprintf("%d %d %d %d", -margin, -margin, c.Width+2*margin, c.Depth+2*margin)
	for h := view.Hex(1); h <= view.Hexes; h++ {
		c.Zones, c.Names = append(c.Zones, l.shape("hex", h.Outline())), append(c.Names, l.label(h.Centre(), h.String(), ""))
	}
	c.Terrain = terrain(&b.Board, c.Width)
	for _, x := range picture.SectionLines() {
		c.Sections = append(c.Sections, l.size(x))
	}
	for i := range b.Board.Pieces {
		if p := &b.Board.Pieces[i]; p.Kind == view.UnitPiece && p.Hex() != 0 {
			c.Keys = append(c.Keys, l.label(p.Pose.At, armName(p), fmt.Sprint(p.Colour, " camp", p.Side)))
			if signs := riders(&b.Board, p); signs != "" {
				c.Riders = append(c.Riders, l.label(p.Pose.At, signs, ""))
			}
		}
	}
	return c
}

// armName is "R horse", so that the colour can be told on a page printed in black.
func armName(p *view.Piece) string {
	arm := strings.NewReplacer("crossbows", "xbows", "creature", "beast").Replace(string(p.Arm))
	return strings.ToUpper(string(p.Colour[:min(len(p.Colour), 1)])) + " " + arm
}

func riders(board *view.Board, unit *view.Piece) (signs string) {
	for _, id := range board.Riders(unit.ID) {
		signs += map[view.PieceKind]string{view.NoblePiece: "★", view.HeirPiece: "♚"}[board.Piece(id).Kind]
	}
	return signs
}

// hexPicture draws a lore board in letters, four to a hex.
func hexPicture(board *view.Board) string {
	cells := map[view.Hex]string{}
	for _, feature := range board.Features {
		top, bottom := feature.Outline[0], feature.Outline[len(feature.Outline)/2]
		cells[view.HexAt(view.Point{(top[0] + bottom[0]) / 2, (top[1] + bottom[1]) / 2})] = map[string]string{"wood": "&&&", "hill": "^^^", "river": "~~~", "ford": "~=~"}[feature.Name]
	}
	for i := range board.Pieces {
		if p := &board.Pieces[i]; p.Kind == view.UnitPiece && p.Hex() != 0 {
			name, mark := armName(p), " "
			if riders(board, p) != "" {
				mark = "*"
			}
			cells[p.Hex()] = name[:1] + strings.Replace(name[2:], "beast", "m", 1)[:1] + mark
		}
	}
	var out strings.Builder
	for row := view.HexRows - 1; row >= 0; row-- {
		line := string(rune('a'+row)) + strings.Repeat(" ", 2+2*(row%2))
		for x := row % 2; view.HexOn(row, x) != 0; x += 2 {
			cell, held := cells[view.HexOn(row, x)]
			if !held {
				cell = " . "
			}
			line += fmt.Sprintf("%-4s", cell)
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return out.String() + "    1   2   3   4   5   6   7   8   9   10  11  12  13\n"
}

const pictureKey = "Troops are G, B or R for their colour, and then f (foot), b (bows), x (crossbows), h (horse) or m (a creature); * marks nobles or heirs. " +
	"&&& is a wood, ^^^ a hill, ~~~ a river and ~=~ a ford."

// hexes writes the board and the armies of a lore battle.
func (p *page) hexes(b *view.Briefing) {
	p.heading(2, "The board")
	p.paragraphs(strings.Join(b.Layout, " "))
	p.WriteString("```\n" + hexPicture(&b.Board) + "```\n\n")
	p.paragraphs(pictureKey)
	rows := [][]string{{"Terrain", "Hexes", "Effect"}}
	for _, l := range b.Terrain {
		rows = append(rows, []string{l.Name, l.Size, l.Effect})
	}
	p.table(rows)
	p.heading(2, "Orders of battle")
	p.paragraphs(b.Scaling...)
	for _, army := range b.Armies {
		p.heading(3, army.Name+yours(army))
		p.paragraphs(army.Name + ", " + army.Summary)
		p.led("War Council:", army.Council+".")
		p.led("Hand:", army.Hand+".")
		rows = [][]string{{"Hex", "Noble or heir", "Who is", "Holds"}}
		for _, n := range army.Nobles {
			rows = append(rows, []string{n.Key, n.Name, n.About, n.Profile})
		}
		p.table(rows)
		rows = [][]string{{"Hex", "Unit", "Troops", "Strength", "Profile", "Notes"}}
		for _, u := range army.Units {
			rows = append(rows, []string{u.Key, u.Called(), u.Weight + " " + u.Role, u.Strength, u.Profile, u.Note})
		}
		p.table(rows)
	}
}
