package battle

import (
	"fmt"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// Distinct gives a piece's name, with its number if another has the same. It is "" for no piece.
func Distinct(pieces int, id view.PieceID, nameAt func(int) string) string {
	if id < 1 || int(id) > pieces {
		return ""
	}
	name := nameAt(int(id - 1))
	for i := range pieces {
		if i != int(id-1) && nameAt(i) == name {
			return fmt.Sprintf("%s (%d)", name, id)
		}
	}
	return name
}

// Sentence gives words a capital and a full stop.
func Sentence[Text ~string](text Text) string {
	if text == "" {
		return ""
	}
	return words.Capital(string(text)) + "."
}

// Modifiers gives " (moved -1, cover -1)".
func Modifiers(modifiers []view.Modifier) string {
	if len(modifiers) == 0 {
		return ""
	}
	parts := make([]string, len(modifiers))
	for i, modifier := range modifiers {
		parts[i] = fmt.Sprintf("%s %+d", modifier.Name, modifier.Value)
	}
	return " (" + strings.Join(parts, ", ") + ")"
}

// Dice is "1 die" or "3 dice".
func Dice(n int) string {
	if n == 1 {
		return "1 die"
	}
	return fmt.Sprintf("%d dice", n)
}

// Percent never rounds a chance to nothing, or to a certainty.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.005:
		return "<1%"
	case chance >= 0.995 && chance < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
