package data

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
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
	words := strings.FieldsFunc(strings.ToLower(description), func(r rune) bool { return !unicode.IsLetter(r) })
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
	if likely, ok := Likely(given, all); ok && given != "" {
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
