// Package tabletop draws a battle's board to scale.
package tabletop

import (
	"cmp"
	"fmt"
	"math"

	"triban/campaign/view"
	"triban/tui/internal/livery"
	"triban/tui/internal/squares"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// Council lists the members of a War Council, with their levels.
func Council(c view.Council) string {
	var members []string
	for i, level := range [...]int{c.Cleric, c.Rogue, c.Warrior, c.Wizard} {
		if level > 0 {
			members = append(members, fmt.Sprint([...]string{"cleric ", "rogue ", "warrior ", "wizard "}[i], level))
		}
	}
	return cmp.Or(text.Join(members), "no council")
}

// Title names a battle for its place and kind.
func Title(setup view.Setup) string {
	switch setup.Objective {
	case view.Plunder:
		return "The raid on " + setup.Place
	case view.Storm:
		return "The storming of " + setup.Place
	}
	return "The battle of " + setup.Place
}

// Rows is how many rows a board takes when it is drawn that many cells wide.
func Rows(board view.Board, width int) int {
	if board.Grid == view.HexGrid {
		_, rows := HexRoom(width, math.MaxInt)
		return rows
	}
	if board.Grid == view.SquareGrid {
		_, rows := squares.Fitting(&board, width, math.MaxInt).Room(&board)
		return min(rows, (width+1)/2)
	}
	return (width*int(board.Depth)/max(int(board.Width), 1) + 1) / 2
}

// Caption gives the round, the score and the aim.
func Caption(board view.Board) []text.Line {
	stage := fmt.Sprintf("Round %d", board.Round)
	switch {
	case board.Phase == view.OverPhase:
		stage = "At the end, after " + text.Count(board.Round, "round")
	case board.Round == 0:
		stage = "Deployment"
	}
	lines := []text.Line{{text.Heading(stage), text.Dim(" · " + text.Dotted(string(board.Weather), "× routed"))}}
	if board.Grid != view.OpenTable {
		lines[0] = lines[0][:1]
	}
	for i, side := range board.Sides {
		lines = append(lines, text.Line{livery.Swatch(board.Grid, i), text.Plain(side.Name), text.Dim(fmt.Sprintf(" scores %d", side.Score))})
	}
	return append(lines, text.Line{text.Dim(board.Aim)})
}

// Draw shows the whole board, as large as fits in the frame, with the attacker at the bottom.
func Draw(f ui.Frame, board view.Board) {
	if board.Grid == view.SquareGrid {
		squares.Draw(f.Part(0, 0, f.W, Rows(board, f.W)), &board)
		return
	}
	p := Sketch(f.Part(0, 0, f.W, Rows(board, f.W)), &board, Camera{})
	for _, zone := range board.Zones {
		if board.Phase == view.DeployPhase && zone.Prize == 0 && zone.Side < len(board.Sides) {
			p.notes = append(p.notes, note{at: middle(zone.Outline), words: livery.Sign(zone.Side) + " " + text.Cut(board.Sides[zone.Side].Name, f.W/2),
				style: p.style(livery.SideInk(zone.Side), 0), aside: true})
		}
	}
	p.Finish(0)
}
