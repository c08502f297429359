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
