package names

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Mint coins names from stems and endings, no two the same.
type Mint struct {
	pick  func(n int) int
	taken Register
	uses  map[string]int // of each stem and ending
}

// NewMint takes its luck from pick, which returns a number below n.
func NewMint(pick func(n int) int) *Mint {
	return &Mint{pick: pick, taken: Register{}, uses: map[string]int{}}
}

const (
	drafts      = 24 // names considered for each place
	comfortable = 9  // letters that fit a label
	awkward     = 1000
)

// Coin returns a new name. It prefers short ones that are easily said, from
// parts that have been used least. There must be a stem that is not blank.
func (m *Mint) Coin(stems, endings []string) string {
	if len(endings) == 0 {
		endings = []string{""}
	}
	var best draft
	for n := 0; n < drafts || n < 20*drafts && best.faults >= awkward; n++ {
		if d := m.draft(stems[m.pick(len(stems))], endings[m.pick(len(endings))]); n == 0 || d.faults < best.faults {
			best = d
		}
	}
	m.uses[best.stem]++
	m.uses[best.ending]++
	if m.taken.Claim(best.name) {
		return best.name
	}
	return m.taken.ClaimNumbered(best.name)
}

type draft struct {
	stem, ending, name string
	faults             int
}

func (m *Mint) draft(stem, ending string) draft {
	d := draft{stem: stem, ending: ending, name: Clean(stem + ending)}
	d.faults = 4*m.uses[stem] + 2*m.uses[ending] + 2*max(0, utf8.RuneCountInString(d.name)-comfortable)
	if clash(stem, ending) || !sayable(d.name) {
		d.faults += awkward
	}
	if m.taken.has(d.name) {
		d.faults += 4 * awkward
	}
	return d
}

// clash reports whether the parts would double a letter or pile up vowels where they meet.
func clash(stem, ending string) bool {
	last, _ := utf8.DecodeLastRuneInString(stem)
	first, _ := utf8.DecodeRuneInString(ending)
	return ending != "" && (last == first || isVowel(last) && isVowel(first))
}

func isVowel(r rune) bool { return r >= utf8.RuneSelf || strings.ContainsRune("aeiouy", r) }

var (
	digraphs = strings.NewReplacer("th", "t", "sh", "s", "ch", "c", "ph", "f", "kh", "k", "ck", "k", "ng", "n", "ll", "l", "ss", "s")
	unseemly = []string{"anal", "antenna", "anus", "arse", "cock", "corona", "cum", "fag", "nazi", "nig", "penis", "piss", "porn", "rape", "semen", "shit", "slut", "turd"}
)

// sayable refuses a name that stammers, runs too many letters of a kind together, or reads as a rude word.
func sayable(name string) bool {
	name = strings.ToLower(name)
	if len(name) < 4 || slices.ContainsFunc(unseemly, func(word string) bool { return strings.Contains(name, word) }) {
		return false
	}
	for i := 0; i+4 <= len(name); i++ {
		if name[i:i+2] == name[i+2:i+4] || strings.Contains(name[i+1:], name[i:i+3]) {
			return false
		}
	}
	vowels, consonants := 0, 0
	for _, r := range digraphs.Replace(name) {
		if isVowel(r) {
			vowels, consonants = vowels+1, 0
		} else {
			vowels, consonants = 0, consonants+1
		}
		if vowels > 3 || consonants > 3 {
			return false
		}
	}
	return true
}

// Reserve keeps names that are in use from being coined.
func (m *Mint) Reserve(names ...string) {
	for _, name := range names {
		m.taken.Claim(name)
	}
}
