// Package oracle answers the player's own questions, and throws their own dice. It reads the world and changes nothing.
package oracle

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"triban/campaign/internal/dice"
	"triban/campaign/view"
	"triban/data"
)

// Likelihoods are the words for odds, the longest odds first.
func Likelihoods() (words []view.Likelihood) {
	for _, odds := range data.Oracle().Odds {
		words = append(words, view.Likelihood{Word: odds.Words[0], Chance: odds.Chance})
	}
	return words
}

var (
	percentage = regexp.MustCompile(`^(\d{1,3}) ?(?:%|percent|per cent)?$`)
	fraction   = regexp.MustCompile(`^(\d{1,4}) ?(in|/|-|:) ?(\d{1,4})$`)
	unspaced   = strings.NewReplacer(" ", "", "-", "", "_", "", "/", "")
)

// Chance reads odds as a percentage: a word, "70%", "2 in 6" or "60/40". None at all are even.
func Chance(odds string) (int, error) {
	typed := strings.Join(strings.Fields(strings.ToLower(odds)), " ")
	if typed == "" {
		return 50, nil
	}
	var known []string
	for _, odds := range data.Oracle().Odds {
		if slices.ContainsFunc(odds.Words, func(word string) bool { return unspaced.Replace(word) == unspaced.Replace(typed) }) {
			return odds.Chance, nil
		}
		known = append(known, odds.Words[0])
	}
	if part, whole := ratio(typed); whole > 0 && part <= whole {
		return (200*part + whole) / (2 * whole), nil
	}
	return 0, view.Refusal(fmt.Sprintf("The oracle does not know the odds %q. Give a percentage such as 70%%, a chance such as \"2 in 6\", or one of: %s.",
		odds, strings.Join(known, ", ")))
}

// ratio gives 0 and 0 for what is not one. Two numbers that add up to 100 are the chances for and against.
func ratio(typed string) (part, whole int) {
	if found := percentage.FindStringSubmatch(typed); found != nil {
		return number(found[1], 0), 100
	}
	found := fraction.FindStringSubmatch(typed)
	if found == nil {
		return 0, 0
	}
	part, whole = number(found[1], 0), number(found[3], 0)
	switch {
	case found[2] != "in" && part+whole == 100:
		return part, 100
	case found[2] == "in" || found[2] == "/":
		return part, whole
	}
	return 0, 0
}

// number reads digits that a pattern has matched, if it matched any.
func number(digits string, otherwise int) int {
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	return otherwise
}

// Ask throws for an answer. The outer fifth of each answer's throws add an "and", the inner fifth a "but", and either brings a twist.
func Ask(q view.Question, known Knowledge, note view.NoteID, d *dice.Dice) view.Omen {
	omen := view.Omen{Chance: q.Chance, Throw: d.Die(100), Verdict: "no"}
	depth, span := omen.Throw-q.Chance, 100-q.Chance
	if omen.Yes = omen.Throw <= q.Chance; omen.Yes {
		omen.Verdict, depth, span = "yes", q.Chance+1-omen.Throw, q.Chance
	}
	switch fifth := span / 5; {
	case depth <= fifth:
		omen.Verdict += ", but"
	case depth > span-fifth:
		omen.Verdict += ", and"
	case !q.Twist:
		return omen
	}
	omen.Twist = known.twist(q.Subject, note, d)
	return omen
}
