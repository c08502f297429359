package table

import (
	"slices"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// specials explains the special rules that any unit or commander has, in the words of field.special and in its order.
func specials(setup view.Setup, numbers *data.Rules) (said []string) {
	used := map[data.Special]bool{}
	for _, unit := range setup.Muster() {
		for _, special := range unit.Profile.Special {
			name, _ := special.Split()
			used[name] = true
		}
	}
	values := map[string]string{}
	for _, rule := range numbers.List() {
		values[rule.Key] = rule.Value
	}
	all := data.RuleTexts()
	text := all[slices.IndexFunc(all, func(t data.RuleText) bool { return t.ID == "field.special" })].Text
	for row := range strings.Lines(words.Fill(text, func(key string) string { return values[key] })) {
		name, meaning, _ := strings.Cut(strings.Trim(row, "| \n"), " | ")
		if used[data.Special(strings.ToLower(strings.TrimSuffix(name, " n")))] {
			said = append(said, name+": "+strings.ToLower(meaning[:1])+meaning[1:]+".")
		}
	}
	return said
}
