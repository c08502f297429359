package phrase

import (
	"strconv"
	"strings"

	"triban/campaign/internal/words"
)

// Dice is "3, 4 and 6".
func Dice(rolls []int) string {
	faces := make([]string, len(rolls))
	for i, roll := range rolls {
		faces[i] = strconv.Itoa(roll)
	}
	return words.List(faces)
}

// Pronoun gives "he", "him" or "his" as it suits a man or a woman, and nothing for any other word.
func Pronoun(masculine string, female bool) string {
	feminine, ok := feminines[masculine]
	if ok && !female {
		return masculine
	}
	return feminine
}

var feminines = map[string]string{
	"he": "she", "him": "her", "his": "her", "himself": "herself",
	"king": "queen", "emperor": "empress", "lord": "lady", "kinsman": "kinswoman",
}

// InSentence gives "the nomads" for "The nomads".
func InSentence(name string) string {
	if rest, ok := strings.CutPrefix(name, "The "); ok {
		return "the " + rest
	}
	return name
}

var (
	units    = strings.Fields("no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens     = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
	ordinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth")
)

// Number is "forty-two", and from 100 is in figures.
func Number(n int) string {
	switch {
	case n < 0 || n > 99:
		return strconv.Itoa(n)
	case n < len(units):
		return units[n]
	case n%10 == 0:
		return tens[n/10-2]
	}
	return tens[n/10-2] + "-" + units[n%10]
}

// Ordinal is "third" or "twenty-first", and from 100 is in figures.
func Ordinal(n int) string {
	switch {
	case n >= 1 && n <= len(ordinals):
		return ordinals[n-1]
	case n > 0 && n < 20:
		return units[n] + "th"
	case n > 0 && n < 100 && n%10 == 0:
		return strings.TrimSuffix(Number(n), "y") + "ieth"
	case n > 0 && n < 100:
		return Number(n-n%10) + "-" + ordinals[n%10-1]
	case n%10 >= 1 && n%10 <= 3 && n%100/10 != 1:
		return strconv.Itoa(n) + [...]string{"st", "nd", "rd"}[n%10-1]
	}
	return strconv.Itoa(n) + "th"
}

// Times is "once", "twice" or "three times".
func Times(n int) string {
	switch n {
	case 1:
		return "once"
	case 2:
		return "twice"
	}
	return Number(n) + " times"
}

// Plural gives a regular noun as it stands after a number.
func Plural(n int, noun string) string {
	if n == 1 {
		return noun
	}
	if stem, ok := strings.CutSuffix(noun, "y"); ok {
		return stem + "ies"
	}
	return noun + "s"
}

// Roman is "XIV". It suits numbers under 40.
func Roman(n int) string {
	return strings.Repeat("X", n/10) + [...]string{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"}[n%10]
}

// Indefinite is "a spearman" or "an oarsman".
func Indefinite(noun string) string {
	if noun != "" && strings.ContainsRune("aeiouAEIOU", rune(noun[0])) {
		return "an " + noun
	}
	return "a " + noun
}
