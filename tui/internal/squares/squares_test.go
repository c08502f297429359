package squares

import (
	"image"
	"slices"
	"strings"
	"testing"

	"triban/campaign/view"
	"triban/data"
	"triban/tui/internal/canvas"
	"triban/tui/internal/livery"
	"triban/tui/internal/ui"
	"triban/tui/internal/uitest"
)

// muddle is a board with one of everything, and four sides.
func muddle() *view.Board {
	board := &view.Board{Width: 36 * view.Inch, Depth: 36 * view.Inch, Grid: view.SquareGrid, Sides: make([]view.BoardSide, 4)}
	board.Raid.Ground = slices.Repeat([]string{strings.Repeat(".", 36)}, 36)
	for y := 14; y < 18; y++ {
		board.Raid.Ground[y] = "..****....~~==~~......##......***..."
	}
	for i, at := range []view.Square{view.SquareOn(4, 4), view.SquareOn(14, 24), view.SquareOn(30, 6), view.SquareOn(34, 35)} {
		board.Raid.Settlements = append(board.Raid.Settlements,
			view.Settlement{Number: i + 1, Name: []string{"Ashby", "東京", "Fell", "Delve"}[i], At: at, Walls: i % 3, Mine: i == 3, Holder: i - 1})
	}
	for i, kind := range []data.RarePiece{data.Quicksand, data.MistBank, data.SlaveMarket, data.Vortex, data.FruitBasket, data.TreasureChest} {
		board.Raid.Rarities = append(board.Raid.Rarities, view.Rarity{Number: i + 1, Kind: kind, At: view.SquareOn(3+5*i, 30), Spread: 1 - i/3})
	}
	dial := make(data.Dial, 5)
	add := func(kind view.PieceKind, side int, stance view.Stance) {
		id := view.PieceID(len(board.Pieces) + 1)
		piece := view.Piece{ID: id, Kind: kind, Side: side, Chief: id <= 4, Warrior: &data.Warrior{Dials: []data.Dial{dial, dial, dial, dial}}}
		piece.Stand(stance)
		board.Pieces = append(board.Pieces, piece)
	}
	for i := range 8 {
		add(view.WarriorPiece, i%4, view.Stance{At: view.SquareOn(8+i, 8), Facing: view.Bearing(i), Tokens: i % 3})
	}
	add(view.ChariotPiece, 0, view.Stance{At: view.SquareOn(20, 8), Clicks: [4]int{0, 0, 0, 5}})
	add(view.WarriorPiece, 0, view.Stance{At: view.SquareOn(20, 8), Aboard: 9})
	add(view.CatapultPiece, 1, view.Stance{At: view.SquareOn(10, 11)})
	add(view.BeastPiece, view.NoSide, view.Stance{At: view.SquareOn(18, 20)})
	return board
}

// easel is a screen that only shows a board.
type easel struct {
	board   *view.Board
	camera  Camera
	picture *Picture
}

func (e *easel) Keys() []ui.Key { return nil }

func (e *easel) Draw(f ui.Frame) {
	e.picture = Sketch(f, e.board, e.camera)
	e.picture.Finish(0)
}

func show(t *testing.T, e *easel, depth canvas.Depth, width, height int) *uitest.Player {
	app := ui.NewApp(ui.NewTheme(depth, false))
	app.Push(e)
	return uitest.New(t, app, width, height)
}

func TestWithoutColourEachFigureShowsItsSideAndFacing(t *testing.T) {
	p := show(t, &easel{board: muddle(), camera: Camera{Zoom: Near}}, canvas.NoColour, 72, 37)
	p.Sees("★↑☆↗♚→♔↘A↓a↙α←Б↖", "↑↑↑↑", "B +C", "××××", "b¤", "♞", "▲東京", "▼Fell", "╔════╗", "⚒", "∴", "░", "⚖", "@", "❦", "▣")
}

func TestAClickFindsTheSquareThatWasDrawn(t *testing.T) {
	for zoom := Whole; zoom <= Close; zoom++ {
		e := &easel{board: muddle(), camera: Camera{Zoom: zoom}}
		p := show(t, e, canvas.TrueColour, 60, 20)
		for _, piece := range e.board.Pieces {
			e.camera.Keep(e.board, 60, 19, piece.Stance.At)
			p.Screen()
			cell := e.picture.Cell(piece.Stance.At)
			if got := e.picture.SquareAt(cell.X, cell.Y); !cell.In(image.Rect(0, 0, 60, 19)) || FigureAt(e.board, got) != FigureAt(e.board, piece.Stance.At) {
				t.Errorf("at zoom %d, %v is drawn at %v, where a click gives %v", zoom, piece.Stance.At, cell, got)
			}
		}
	}
}

func TestALongRaidGivesNoTwoFiguresOneTag(t *testing.T) {
	board, seen := &view.Board{}, map[string]bool{}
	for id := view.PieceID(1); id <= 60; id++ {
		board.Pieces = append(board.Pieces, view.Piece{ID: id, Side: 3})
		if id%8 == 1 {
			board.Piece(id).Stance.At = view.SquareOn(1, 1)
			seen[livery.Tag(board, id)] = true
		}
	}
	if len(seen) != 8 {
		t.Errorf("eight figures have the tags %v", seen)
	}
}
