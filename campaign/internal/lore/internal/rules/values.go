package rules

import (
	"slices"

	"triban/data"
)

// Values are what a kind of unit can do under some house rules (lore.units).
type Values struct {
	Figures int `json:"figures"`
	Dice    int `json:"dice"`
	// Move is the hexes that it may go and still battle, and March those that it may go.
	Move  int `json:"move"`
	March int `json:"march"`
	// Range is 1 for troops that cannot shoot.
	Range int `json:"range"`
}

// ValuesOf gives a kind of unit its numbers.
func ValuesOf(t data.LoreTroop, r *data.LoreRules) Values {
	weight := max(slices.Index([]data.LoreColour{data.Green, data.Blue, data.Red}, t.Colour), 0)
	v := Values{
		Figures: r.FootFigures, Range: 1,
		Dice: [...]int{r.GreenDice, r.BlueDice, r.RedDice}[weight], Move: [...]int{r.GreenFoot, r.BlueFoot, r.RedFoot}[weight],
	}
	switch t.Arm {
	case data.CreatureArm:
		v.Figures, v.Dice, v.Move = 1, t.Dice, t.Move
	case data.HorseArm:
		v.Figures, v.Move = r.HorseFigures, [...]int{r.GreenHorse, r.BlueHorse, r.RedHorse}[weight]
	case data.BowArm:
		v.Range = r.BowRange
	case data.CrossbowArm:
		v.Range = r.CrossbowRange
	}
	if v.March = v.Move; t.Colour == data.Blue && t.Arm != data.HorseArm && t.Arm != data.CreatureArm {
		v.March += r.BlueMarch
	}
	return v
}
