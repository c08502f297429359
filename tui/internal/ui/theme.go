package ui

import (
	"triban/campaign/view"
	"triban/tui/internal/canvas"
	"triban/tui/internal/text"
)

// A Theme is every colour that the screens use, fitted to one terminal.
type Theme struct {
	Depth canvas.Depth
	Light bool
	// Bar is the look of title bars, Chosen of a list's cursor, and Line of borders.
	Bar, Chosen, Line canvas.Style

	tones  [text.RealmTone]canvas.Style
	realms [view.Colours]canvas.Colour
}

var (
	basicRealms = [view.Colours]int{1, 12, 3, 2, 5, 9, 6, 13, 10, 4, 11, 14}
)

// NewTheme fits the theme to a terminal's colours and background.
func NewTheme(depth canvas.Depth, light bool) *Theme {
	t := &Theme{Depth: depth, Light: light}
	accent := t.Pick(0xe6b450, 0x8f5600, 3)
	if light && !t.Rich() {
		accent = canvas.Basic(4)
	}
	t.tones = [...]canvas.Style{
		text.StrongTone:  {Fg: t.Pick(0xf3eee2, 0x111111, -1), Attr: canvas.Bold},
		text.DimTone:     {Fg: t.Pick(0x959aa0, 0x686c72, -1)},
		text.AccentTone:  {Fg: accent},
		text.HeadingTone: {Fg: accent, Attr: canvas.Bold},
		text.GoodTone:    {Fg: t.Pick(0x8fc97a, 0x26702a, 2)},
		text.BadTone:     {Fg: t.Pick(0xf0806e, 0xb3261e, 1)},
		text.LinkTone:    {Fg: t.Pick(0x93c0ee, 0x1b5a9e, -1)},
		text.DieTone:     {Attr: canvas.Bold | canvas.Reverse},
	}
	t.Bar = canvas.Style{Bg: t.Pick(0x2b303a, 0xe9e2d0, -1)}
	t.Chosen = canvas.Style{Bg: t.Pick(0x39414f, 0xf3e3b5, -1)}
	t.Line = canvas.Style{Fg: t.Pick(0x565d69, 0xb0aa9a, -1)}
	if !t.Rich() {
		t.tones[text.DimTone].Attr, t.Line.Attr = canvas.Faint, canvas.Faint
		t.tones[text.LinkTone].Attr = canvas.Underline
		t.Bar.Attr, t.Chosen.Attr = canvas.Reverse, canvas.Reverse
	}
	for i := range t.realms {
		t.realms[i] = t.Pick(view.Hue(i), view.Hue(i), basicRealms[i])
	}
	return t
}

// Rich reports whether there are enough colours to shade with.
func (t *Theme) Rich() bool { return t.Depth >= canvas.Colours256 }

// Pick chooses among a colour for dark terminals, one for light, and one of
// the basic sixteen, of which -1 is the terminal's own.
func (t *Theme) Pick(dark, light uint32, basic int) canvas.Colour {
	switch {
	case t.Rich() && t.Light:
		return canvas.RGB(light)
	case t.Rich():
		return canvas.RGB(dark)
	case basic < 0 || t.Depth == canvas.NoColour:
		return 0
	}
	return canvas.Basic(basic)
}

// Realm is the colour of that number among view.Colours.
func (t *Theme) Realm(colour int) canvas.Colour { return t.realms[max(colour, 0)%view.Colours] }

// Style is how a tone looks.
func (t *Theme) Style(tone text.Tone) canvas.Style {
	if tone >= text.RealmTone {
		return canvas.Style{Fg: t.Realm(int(tone - text.RealmTone))}
	}
	return t.tones[tone]
}
