package view

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Words are a scenario's own words for the game's: "shire" for Triban, or "rajah" for king. The zero value changes nothing.
type Words struct {
	// Own gives the word and its plural, by the game's word in lower case.
	Own map[string][2]string `json:"own,omitzero"`
	// Names are left as they are, though they hold one of those words.
	Names []string `json:"-"`
}

const tradeCard = "trade card"

// Say puts a finished text into the scenario's words. A text must be said only once.
func (w Words) Say(text string) string { return w.say(text, true) }

// SayOf is Say for a text about a rule. In a crown war or a battle a card is no trade card.
func (w Words) SayOf(rule RuleID, text string) string {
	family, _, _ := strings.Cut(string(rule), ".")
	dealt := []string{"crown", "lore", "council", "noble", "field", "hex", "rare", "beast", "chariot", "catapult", "mine"}
	return w.say(text, !slices.Contains(dealt, family) && rule != "diplomacy.drift" && (family != "raid" || rule == "raid.stakes"))
}

// Sparing gives words that leave some more names alone.
func (w Words) Sparing(names ...string) Words {
	if len(w.Own) == 0 {
		return w
	}
	bare := Words{Own: w.Own}
	w.Names = slices.Clip(w.Names)
	for _, name := range names {
		if strings.ContainsFunc(name, notLetter) && bare.Say(name) != name && !slices.Contains(w.Names, name) {
			w.Names = append(w.Names, name)
		}
	}
	return w
}

func notLetter(r rune) bool { return !unicode.IsLetter(r) }

func (w Words) say(text string, money bool) string {
	if len(w.Own) == 0 {
		return text
	}
	said, last := make([]byte, 0, len(text)), ""
	for at := 0; at < len(text); {
		size := w.next(text[at:])
		word, rest := text[at:at+size], text[at+size:]
		if own, ok := w.replace(word, money && !slices.Contains(otherCards, strings.ToLower(last))); ok && !inKey(text[:at], rest) {
			if isUpper(word) && (!strings.HasPrefix(word, "Triban") || opens(text[:at])) {
				own = upper(own)
			}
			if isUpper(word) && !strings.HasPrefix(word, "Triban") && (strings.HasPrefix(rest, " of ") || isUpper(strings.TrimPrefix(rest, " ")+" ")) {
				own = title(own)
			}
			said, word = withArticle(said, last, own), own
		}
		if said, at = append(said, word...), at+size; word != " " {
			last = word
		}
	}
	return string(said)
}

// title gives a capital to each word that is part of a name: "High Kingdom".
func title(words string) string {
	parts := strings.Split(words, " ")
	for i, part := range parts {
		if part != "" && part != "of" && part != "the" {
			parts[i] = upper(part)
		}
	}
	return strings.Join(parts, " ")
}

// otherCards come before a card that is not money.
var otherCards = []string{"crown", "lore", "command", "playing", "event", "conquest", "rare", "news"}

// next gives the length of the name, the word or the one other character that a text begins with.
func (w Words) next(text string) int {
	size := strings.IndexFunc(text+" ", notLetter)
	if size == 0 {
		_, size = utf8.DecodeRuneInString(text)
	}
	if len(text) >= len(tradeCard) && strings.EqualFold(text[:len(tradeCard)], tradeCard) {
		size = len(tradeCard) + strings.IndexFunc(text[len(tradeCard):]+" ", notLetter)
	}
	for _, name := range w.Names {
		if strings.HasPrefix(text, name) {
			size = max(size, len(name))
		}
	}
	return size
}

func (w Words) replace(word string, money bool) (string, bool) {
	lower := strings.ToLower(word)
	singular, form := strings.TrimSuffix(lower, "s"), 1
	switch {
	case word == "triban" || word == "tribans": // the program, or one of its keys
		return "", false
	case lower == "cities":
		singular = "city"
	case singular == lower || lower == "empress":
		singular, form = lower, 0
	}
	if singular == "card" && money {
		singular = tradeCard
	}
	own, ok := w.Own[singular]
	return own[form], ok
}

// inKey reports whether a word between two texts is part of an id or a key, such as kingdom.formed or --realm.
func inKey(before, after string) bool {
	joins := func(mark, beyond byte) bool {
		return strings.IndexByte("._-", mark) >= 0 && beyond >= 'a' && beyond <= 'z'
	}
	if strings.HasSuffix(before, "--") || strings.HasPrefix(after, "=") || strings.Count(before[strings.LastIndexByte(before, '\n')+1:], "`")%2 == 1 {
		return true
	}
	return len(after) > 1 && after[0] != '-' && joins(after[0], after[1]) || len(before) > 1 && joins(before[len(before)-1], before[len(before)-2])
}

// opens reports whether what follows a text begins a sentence.
func opens(before string) bool {
	before = strings.TrimRight(before, " *#")
	return before == "" || strings.IndexByte(".?!\n", before[len(before)-1]) >= 0
}

// withArticle mends the "a" or "an" that a text ends with, to suit the next word.
func withArticle(said []byte, last, next string) []byte {
	if lower := strings.ToLower(last); lower != "a" && lower != "an" || !strings.HasSuffix(string(said), last+" ") {
		return said
	}
	said, next = said[:len(said)-len(last)], strings.ToLower(next)
	first, _ := utf8.DecodeRuneInString(next)
	if strings.ContainsRune("aeiouæ", first) && !strings.HasPrefix(next, "uni") && !strings.HasPrefix(next, "eu") {
		return append(said, "n "...)
	}
	return append(said, ' ')
}

func isUpper(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsUpper(first)
}

func upper(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToUpper(first)) + word[size:]
}
