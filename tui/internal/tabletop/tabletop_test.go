package tabletop_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/tabletop"
	"triban/tui/internal/ui"
)

func TestACellAndItsPointAgreeThroughAnyCamera(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		length := func(name string) view.Length { return view.Length(rapid.IntRange(1200, 14400).Draw(t, name)) }
		board := &view.Board{Width: length("width"), Depth: length("depth")}
		cols, rows := rapid.IntRange(10, 200).Draw(t, "cols"), rapid.IntRange(5, 60).Draw(t, "rows")
		centre := view.Point{min(length("x"), board.Width-1), min(length("y"), board.Depth-1)}
		lens := tabletop.Camera{rapid.IntRange(0, tabletop.Closest).Draw(t, "zoom"), centre, rapid.Bool().Draw(t, "turned")}.Lens(board, cols, rows)
		x, y := rapid.IntRange(0, cols-1).Draw(t, "col"), rapid.IntRange(0, rows-1).Draw(t, "row")
		if gotX, gotY := lens.Cell(lens.Point(x, y)); gotX != x || gotY != y {
			t.Fatalf("cell %d, %d came back as %d, %d", x, y, gotX, gotY)
		}
		if x, y := lens.Cell(centre); x < 0 || y < 0 || x > cols || y > rows {
			t.Fatalf("the camera's centre is at %d, %d, outside %d by %d", x, y, cols, rows)
		}
	})
}

func drawn(board view.Board, cols, rows int) string {
	f := ui.Frame{Canvas: canvas.New(cols, rows), Theme: ui.NewTheme(canvas.NoColour, false)}
	tabletop.Draw(f, board)
	return f.Render(canvas.NoColour)
}

func TestAPieceIsDrawnToScaleWithItsFacing(t *testing.T) {
	for facing, arrow := range map[view.Angle]string{0: "↑", 90: "→", 180: "↓", 270: "←"} {
		pose := view.Pose{At: view.Point{3600, 2400}, Facing: facing * view.Degree}
		picture := drawn(view.Board{Width: 7200, Depth: 4800, Pieces: []view.Piece{{ID: 1, Width: 800, Depth: 400, Presence: view.OnBoard, Pose: pose}}}, 72, 24)
		// At an inch to half a cell, 8" by 4" is 16 cells, two of them the label's.
		if across := strings.Repeat("█", 8); strings.Count(picture, "█") != 14 || !strings.Contains(picture, "A"+arrow) || strings.Contains(picture, across) != (facing%180 == 0) {
			t.Errorf("facing %d:\n%s", facing, picture)
		}
	}
}

func TestAHedgeThinnerThanAPixelIsSeen(t *testing.T) {
	hedge := view.Feature{Kind: data.Obstacle, Name: "hedge", Outline: []view.Point{{1000, 2010}, {2000, 2010}, {2000, 2020}, {1000, 2020}}}
	if picture := drawn(view.Board{Width: 7200, Depth: 4800, Features: []view.Feature{hedge}}, 36, 12); !strings.Contains(picture, "=====") {
		t.Errorf("no hedge in:\n%s", picture)
	}
}
