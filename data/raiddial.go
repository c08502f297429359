package data

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triban/data/internal/spell"
)

// Abilities is a set of the abilities that a click shows (raid.abilities).
type Abilities uint8

// The abilities. OneSkull is none, but marks a click of a chariot's section that shows a skull.
const (
	Charging Abilities = 1 << iota
	Flying
	Toughness
	Armour
	Healing
	PoleArm
	Ramming
	OneSkull
)

var abilityNames = []string{"charge", "flight", "toughness", "armour", "healing", "pole-arm", "ram", "skull"}

// Names lists those in the set.
func (a Abilities) Names() []string {
	var names []string
	for i, name := range abilityNames {
		if a&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// A Click is one position of a dial. As text it is "8 9 16 2 charge".
type Click struct {
	Speed, Attack, Defence, Damage int
	Abilities                      Abilities
}

// Has reports whether the click shows an ability.
func (c Click) Has(ability Abilities) bool { return c.Abilities&ability != 0 }

// String gives "8 9 16 2 charge".
func (c Click) String() string {
	return strings.TrimSpace(fmt.Sprintf("%d %d %d %d %s", c.Speed, c.Attack, c.Defence, c.Damage, strings.Join(c.Abilities.Names(), " ")))
}

// MarshalText writes "8 9 16 2 charge".
func (c Click) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

var clickSpelling = strings.NewReplacer(",", " ", "/", " ", "pole arm", "pole-arm", "polearm", "pole-arm", "armor", "armour")

// UnmarshalText reads "8 9 16 2 charge".
func (c *Click) UnmarshalText(text []byte) error {
	*c = Click{}
	parts := strings.Fields(clickSpelling.Replace(spell.Tidy(string(text))))
	values := [...]struct {
		into *int
		name string
		most int
	}{{&c.Speed, "speed", 20}, {&c.Attack, "attack", 20}, {&c.Defence, "defence", 25}, {&c.Damage, "damage", 9}}
	if len(parts) < len(values) {
		return fmt.Errorf(`%q is not a click: give speed, attack, defence and damage, then any abilities, as "8 9 16 2 charge"`, text)
	}
	for i, value := range values {
		n, err := strconv.Atoi(parts[i])
		if err != nil || n < 0 || n > value.most {
			return fmt.Errorf("the %s of the click %q must be a whole number from 0 to %d", value.name, text, value.most)
		}
		*value.into = n
	}
	for _, name := range parts[len(values):] {
		at := slices.Index(abilityNames, name)
		if at < 0 {
			return fmt.Errorf("%q is not an ability: %s", name, spell.Instead(name, abilityNames))
		}
		c.Abilities |= 1 << at
	}
	return nil
}

// A Dial is the clicks of a figure, the unhurt one first. Three skulls follow the last.
type Dial []Click

// At gives what shows after so many clicks of damage, or false for three skulls.
func (d Dial) At(clicks int) (Click, bool) {
	if clicks < 0 || clicks >= len(d) {
		return Click{}, false
	}
	return d[clicks], true
}
