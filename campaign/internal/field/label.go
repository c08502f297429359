package field

import (
	"fmt"
	"strings"

	"triban/campaign/internal/battle"
	"triban/campaign/internal/field/internal/geom"
	"triban/campaign/internal/field/internal/rules"
	"triban/campaign/internal/words"
	"triban/campaign/view"
)

// name gives a piece's name, with its number if another has the same.
func (f *fight) name(id view.PieceID) string {
	return battle.Distinct(len(f.Roll), id, func(i int) string { return f.Roll[i].Name })
}

func wallName(f rules.Feature) string {
	return fmt.Sprintf(`the wall from %s" to %s"`, inches(f.Box.Min.X), inches(f.Box.Max.X))
}

// Label puts an order in words.
func (f *fight) Label(o rules.Order) string {
	u, label := f.Battle.Unit(o.Unit), kindLabel(o.Kind, f.Battle.Phase)
	switch o.Kind {
	case rules.Deploy:
		return fmt.Sprintf("Deploy at %s, %s", tenths(o.Pose.At.X), tenths(o.Pose.At.Y))
	case rules.Face:
		return "Turn " + pivotWords(o.Pose.Facing-u.Pose.Facing)
	case rules.Charge:
		onset, _ := f.Battle.Charge(u, f.Battle.Unit(o.Target))
		if onset.Counter {
			return "Counter-charge " + f.name(o.Target)
		}
		return fmt.Sprintf("Charge %s %s", f.name(o.Target), arcWords(view.Arc(onset.Arc.String())))
	case rules.Shoot:
		return "Shoot at " + f.name(o.Target)
	case rules.Batter:
		return "Batter " + wallName(f.Battle.Ground.Features[o.Wall-1])
	case rules.Advance, rules.Double, rules.Back, rules.Sidestep:
		return moveWords(o, label)
	}
	return label
}

func moveWords(o rules.Order, verb string) string {
	var parts []string
	for _, leg := range o.Legs {
		if leg.Turn != 0 {
			parts = append(parts, "pivot "+pivotWords(leg.Turn))
		}
		if leg.Run == 0 {
			continue
		}
		run := fmt.Sprintf(`%s %s"`, strings.ToLower(verb), tenths(geom.Abs(leg.Run)))
		if o.Kind == rules.Sidestep {
			run += " " + hand(leg.Run)
		}
		parts = append(parts, run)
	}
	if len(parts) == 0 {
		return verb + ` 0"`
	}
	return words.Capital(strings.Join(parts, ", "))
}

func pivotWords(turn geom.Angle) string {
	turn = turn.Signed()
	return fmt.Sprintf("%d° %s", (geom.Abs(turn)+geom.Degree/2)/geom.Degree, hand(turn))
}

func hand[N ~int | ~int64](rightward N) string {
	if rightward < 0 {
		return "left"
	}
	return "right"
}

// tenths gives inches to one decimal place.
func tenths(l geom.Length) string { return ((rules.ShowLength(l) + 5) / 10 * 10).String() }

func arcWords(arc view.Arc) string {
	if arc == view.Left || arc == view.Right {
		return "in the " + string(arc) + " flank"
	}
	return "in the " + string(arc)
}
