// Package livery gives the sides and pieces of any battle their signs and colours, so that none is known by colour alone.
package livery

import (
	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

// Sign is a side's.
func Sign(side int) string { return [...]string{"▲", "▼", "◀", "▶"}[side%4] }

// realmColour is the realm colour that a side borrows: red, blue, gold and purple, since green is lost on grass.
// On hexes it starts from gold, as red and blue are kinds of troops.
func realmColour(grid view.Grid, side int) int {
	if grid == view.HexGrid {
		side += 2
	}
	return [...]int{0, 1, 2, 4}[side%4]
}

// Colour is that of a side's pieces.
func Colour(theme *ui.Theme, board *view.Board, side int) canvas.Colour {
	if side == view.NoSide {
		return theme.Pick(0x5dbbb0, 0x5dbbb0, 6)
	}
	return theme.Realm(realmColour(board.Grid, side))
}

// Tone is a side's colour, for text.
func Tone(grid view.Grid, side int) text.Tone {
	if side == view.NoSide {
		return text.StrongTone
	}
	return text.RealmTone + text.Tone(realmColour(grid, side))
}

// Swatch is a side's sign in its colour, and a space.
func Swatch(grid view.Grid, side int) text.Span {
	if side == view.NoSide {
		return text.Dim("· ")
	}
	return text.Span{Text: Sign(side) + " ", Tone: Tone(grid, side)}
}

// Arrow points so many eighths of a turn clockwise from the top of the screen.
func Arrow(eighths int) string {
	return [...]string{"↑", "↗", "→", "↘", "↓", "↙", "←", "↖"}[eighths&7]
}

// Ink is what a mark on a board means.
type Ink int

// The inks. Each side has one too.
const (
	FaintInk Ink = iota
	ChosenInk
	BadInk
	PlainInk
	firstSideInk
)

// SideInk is the ink of a side.
func SideInk(side int) Ink {
	if side == view.NoSide {
		return PlainInk
	}
	return firstSideInk + Ink(side)
}

// On is the colour of an ink on a board.
func (ink Ink) On(theme *ui.Theme, board *view.Board) canvas.Colour {
	switch {
	case ink == FaintInk:
		return theme.Pick(0xa9b897, 0x5d6b4a, -1)
	case ink == ChosenInk && theme.Light:
		return theme.Pick(0, 0x8f5600, 5)
	case ink == ChosenInk:
		return theme.Pick(0xffdf80, 0, 3)
	case ink == BadInk:
		return theme.Pick(0xff6f5e, 0xb3261e, 9)
	case ink == PlainInk:
		return theme.Pick(0xffffff, 0x111111, -1)
	case theme.Light:
		return Colour(theme, board, int(ink-firstSideInk)).Shade(-35)
	}
	return Colour(theme, board, int(ink-firstSideInk)).Shade(25)
}
