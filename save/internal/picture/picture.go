// Package picture draws a campaign: the map of any turn, its battles, and the rise and fall of its realms.
package picture

import (
	"fmt"
	"strings"

	"triban/campaign/view"
	"triban/save/internal/picture/internal/ink"
)

// A Drawing can be put out as SVG or as PNG.
type Drawing = ink.Drawing

// The inks that all the pictures share.
const (
	paper = ink.Opaque | 0xf8f3e5
	black = ink.Opaque | 0x2b2420
	sepia = ink.Opaque | 0x62523f
	blood = ink.Opaque | 0xa82219
	gold  = ink.Opaque | 0xf5c331
	river = ink.Opaque | 0x4f86b5
)

func realmColour(colour int) ink.Colour { return ink.Opaque | ink.Colour(view.Hue(colour)) }

// wash is the colour of a realm's land, and lettering that of its name.
func wash(colour int) ink.Colour      { return realmColour(colour).Mix(paper, 55) }
func lettering(colour int) ink.Colour { return realmColour(colour).Mix(black, 66) }

// when dates a frame.
func when(calendar view.Calendar, turn int) string {
	if turn == 0 {
		return "the start of " + calendar.Year(1)
	}
	return calendar.Date(turn)
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// scatter gives a fraction that looks random, and is always the same for the same numbers.
func scatter(a, b, c int) float64 {
	h := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca77 ^ uint32(c)*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>13) * 0x297a2d39
	return float64(h>>16) / (1 << 16)
}

// A memo remembers what was made for this picture and the one before.
type memo[T any] struct{ fresh, stale map[string]T }

func (m *memo[T]) turn() { m.fresh, m.stale = map[string]T{}, m.fresh }

func (m *memo[T]) get(key string, build func() T) T {
	made, known := m.fresh[key]
	if !known {
		if made, known = m.stale[key]; !known {
			made = build()
		}
		m.fresh[key] = made
	}
	return made
}

func capital(text string) string {
	for at := range text {
		if at > 0 {
			return strings.ToUpper(text[:at]) + text[at:]
		}
	}
	return strings.ToUpper(text)
}
