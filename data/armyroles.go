package data

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"triban/data/internal/spell"
)

type roleWords struct {
	Name  TroopRole `toml:"name"`
	Words []string  `toml:"words"`
}

//go:embed armyroles.toml
var roleText []byte

var builtInRoles = sync.OnceValue(func() []roleWords {
	var file struct {
		Role []roleWords `toml:"role"`
	}
	decodeBuiltIn("armyroles.toml", roleText, &file)
	return file.Role
})

// roleOf finds the role that some words describe, in the singular or the plural.
func roleOf(description string) (TroopRole, bool) {
	if role, ok := roleIn(roleTerms(possessive.ReplaceAllString(description, " "))); ok {
		return role, true
	}
	return roleIn(roleTerms(description))
}

// possessive is the part of "the King's Guard" that says whose they are, and not what.
var possessive = regexp.MustCompile(`(?i)\pL+['’]s\b`)

func roleTerms(description string) []string {
	return strings.FieldsFunc(strings.ToLower(description), func(r rune) bool { return !unicode.IsLetter(r) })
}

var roleVocabulary = sync.OnceValue(func() (all []string) {
	for _, role := range builtInRoles() {
		all = append(all, roleTerms(string(role.Name)+" "+strings.Join(role.Words, " "))...)
	}
	return all
})

// mendRole finds a slip that would make other troops of a role, as "mounted genral" does.
func mendRole(given string) (meant string, slip bool) {
	const shortest, longest = 5, 80
	if len(given) > longest {
		return "", false
	}
	words := roleTerms(given)
	read, _ := roleIn(words)
	for i, word := range words {
		single := strings.TrimSuffix(word, "s")
		if len(word) < shortest || slices.Contains(roleVocabulary(), word) || slices.Contains(roleVocabulary(), single) {
			continue
		}
		if at := slices.IndexFunc(roleVocabulary(), func(known string) bool {
			return known[0] == word[0] && (spell.IsSlip(word, known) || spell.IsSlip(single, known))
		}); at >= 0 {
			words[i] = roleVocabulary()[at] + strings.TrimPrefix(word, single)
			if strings.HasSuffix(roleVocabulary()[at], "s") {
				words[i] = roleVocabulary()[at]
			}
		}
	}
	mended, _ := roleIn(words)
	return strings.Join(words, " "), mended != read
}

func roleIn(words []string) (TroopRole, bool) {
	padded := " " + strings.Join(words, " ") + " "
	for _, role := range builtInRoles() {
		for _, word := range append([]string{string(role.Name)}, role.Words...) {
			if strings.Contains(padded, " "+word+" ") || strings.Contains(padded, " "+word+"s ") {
				return role.Name, true
			}
		}
	}
	return "", false
}

func suggestRole(given string) string {
	var all []string
	for _, role := range builtInRoles() {
		all = append(append(all, string(role.Name)), slices.DeleteFunc(slices.Clone(role.Words), func(word string) bool { return len(word) < 4 })...)
	}
	if likely, ok := spell.Likely(given, all); ok && given != "" {
		return fmt.Sprintf("did you mean %q?", likely)
	}
	return "use one such as spears, heavy foot, warband, archers, skirmishers, light horse, cavalry, knights, artillery or general"
}

// builtInWithRole gives the plainest built-in troops of a role: those with the fewest special rules.
func builtInWithRole(role TroopRole) Profile {
	var found []Profile
	for _, army := range Armies() {
		for _, p := range append(army.Muster, army.Militia, army.Mercenary, army.Hero) {
			if p.Role == role {
				found = append(found, p)
			}
		}
	}
	return slices.MinFunc(found, func(a, b Profile) int { return len(a.Special) - len(b.Special) })
}
