package oracle

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
)

const (
	mostDice  = 1000
	mostSides = 1_000_000
)

// A term is a sign, then dice or a number, then a multiplier.
var term = regexp.MustCompile(`^([+-]?)(?:(\d{0,7})d(\d{1,7}|%|f|av)?(!?)(?:(kh|kl|dh|dl|k)(\d{0,7}))?(?:(>=|<=|>|<|=)(\d{1,7}))?|(\d{1,7}))(?:[x*](\d{1,4}))?`)

// A handful is dice of one kind, and what to make of them.
type handful struct {
	count   int
	die     string
	explode bool
	// keep is kh, kl, dh or dl, for some of the dice.
	keep string
	some int
	// With a test, the dice that pass it against a score are counted, and not added.
	test  string
	score int
}

// Roll throws dice as players write them: 2d6+1, d100, 4d6kh3, 12d6>=4, 3d6!, d66, 2dAv, 4dF, d6x10.
func Roll(written string, d *dice.Dice) (view.DiceRoll, error) {
	cast := view.DiceRoll{Dice: strings.Join(strings.Fields(written), " ")}
	rest := strings.NewReplacer(" + ", "+", "+ ", "+", " +", "+", " - ", "-", "- ", "-", " -", "-", "−", "-", "×", "x", " x ", "x", " * ", "*").Replace(strings.ToLower(cast.Dice))
	for rest != "" {
		found := term.FindStringSubmatch(rest)
		if found == nil || found[1] == "" && cast.Working != "" {
			break
		}
		if err := addTerm(&cast, found, d); err != nil {
			return view.DiceRoll{}, view.Refusal(fmt.Sprintf("%s cannot be thrown: %v.", cast.Dice, err))
		}
		rest = rest[len(found[0]):]
	}
	if rest != "" || cast.Rolls == nil {
		return view.DiceRoll{}, view.Refusal(fmt.Sprintf("%q is not a throw of dice. Write one as 2d6+1, d100, 4d6kh3 (keep the highest 3) or 12d6>=4 (count the hits).", written))
	}
	return cast, nil
}

func addTerm(cast *view.DiceRoll, found []string, d *dice.Dice) error {
	sign, working, value := found[1], found[9], number(found[9], 0)
	if working == "" {
		h := handful{count: number(found[2], 1), die: cmp.Or(found[3], "6"), explode: found[4] != "",
			keep: found[5], some: number(found[6], 1), test: found[7], score: number(found[8], 0)}
		if err := h.check(len(cast.Rolls)); err != nil {
			return err
		}
		rolls := h.throw(d)
		working, value = h.read(rolls)
		cast.Rolls = append(cast.Rolls, rolls...)
	}
	if times := found[10]; times != "" {
		working, value = working+" × "+times, value*number(times, 1)
	}
	if sign == "-" {
		value = -value
	}
	if cast.Working != "" {
		sign = " " + sign + " "
	}
	cast.Working, cast.Total = cast.Working+sign+working, cast.Total+value
	return nil
}

func (h handful) check(thrown int) error {
	switch sides := number(h.die, 2); {
	case h.count < 1 || thrown+h.count > mostDice:
		return fmt.Errorf("a throw has from 1 to %d dice", mostDice)
	case sides < 2 || sides > mostSides:
		return fmt.Errorf("a die has from 2 to %d sides", mostSides)
	case h.keep != "" && h.some > h.count:
		return fmt.Errorf("it keeps or drops %d dice of only %d", h.some, h.count)
	}
	return nil
}

func (h handful) one(d *dice.Dice) (face, highest int) {
	switch h.die {
	case "%":
		return d.Die(100), 100
	case "f":
		return d.Die(3) - 2, 1
	case "av":
		return []int{2, 3, 3, 4, 4, 5}[d.D6()-1], 5
	case "66":
		return 10*d.D6() + d.D6(), 66
	}
	return d.Die(number(h.die, 0)), number(h.die, 0)
}

func (h handful) throw(d *dice.Dice) (rolls []int) {
	for left := h.count; left > 0; left-- {
		face, highest := h.one(d)
		if rolls = append(rolls, face); h.explode && face == highest {
			left++
		}
	}
	return rolls
}

// dropped gives the places of the dice that do not count.
func (h handful) dropped(rolls []int) []int {
	rising := make([]int, len(rolls))
	for i := range rising {
		rising[i] = i
	}
	slices.SortStableFunc(rising, func(a, b int) int { return rolls[a] - rolls[b] })
	switch h.keep {
	case "kh", "k":
		return rising[:len(rolls)-h.some]
	case "kl":
		return rising[h.some:]
	case "dh":
		return rising[len(rolls)-h.some:]
	case "dl":
		return rising[:h.some]
	}
	return nil
}

// read lists the dice, the dropped ones in brackets, and gives what they come to.
func (h handful) read(rolls []int) (working string, value int) {
	dropped, faces := h.dropped(rolls), make([]string, len(rolls))
	for i, face := range rolls {
		switch faces[i] = strconv.Itoa(face); {
		case slices.Contains(dropped, i):
			faces[i] = "(" + faces[i] + ")"
		case h.test == "":
			value += face
		case strings.Contains(h.test, [...]string{"<", "=", ">"}[cmp.Compare(face, h.score)+1]):
			value++
		}
	}
	return "[" + strings.Join(faces, ", ") + "]", value
}
