package ruler_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"triban/campaign/internal/orders"
	"triban/campaign/view"
	"triban/data"
)

// constants gives the values of a string type's constants in some source files.
func constants(t *testing.T, files, kind string) []string {
	t.Helper()
	paths, _ := filepath.Glob(files)
	declared := regexp.MustCompile(`\b` + kind + ` += "([^"]+)"`)
	var values []string
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range declared.FindAllSubmatch(source, -1) {
			values = append(values, string(match[1]))
		}
	}
	if len(values) == 0 {
		t.Fatalf("%s declares no %s", files, kind)
	}
	return values
}

func TestEveryMotiveAndTraitHasAPhrase(t *testing.T) {
	phrases, sentence := data.Reasons(), regexp.MustCompile(`^([^{}]|\{(realm|triban|character|chance)\})+\.$`)
	for _, motive := range constants(t, "*.go", "Motive") {
		if !sentence.MatchString(phrases.Motives[motive]) {
			t.Errorf("the motive %s has the phrase %q", motive, phrases.Motives[motive])
		}
	}
	for _, trait := range constants(t, "../../view/*.go", "Trait") {
		if !sentence.MatchString(phrases.Traits[trait]) {
			t.Errorf("the trait %s has the phrase %q", trait, phrases.Traits[trait])
		}
	}
}

func TestLeaningsAndNewsNameRealTraitsAndOrders(t *testing.T) {
	scenario, traits := data.DefaultScenario(), constants(t, "../../view/*.go", "Trait")
	for _, key := range slices.Concat(traits, constants(t, "../../view/*.go", "(?:Ambition|Base)"), constants(t, "*.go", "Stance")) {
		if len(scenario.Leanings[key].Orders) == 0 {
			t.Errorf("%s sways no order", key)
		}
		for kind, by := range scenario.Leanings[key].Orders {
			if _, ok := orders.SpecOf(view.OrderKind(kind)); !ok || by < -100 {
				t.Errorf("%s sways %q by %d%%", key, kind, by)
			}
		}
	}
	for _, news := range scenario.News {
		for _, choice := range news.Choices {
			if slices.ContainsFunc(choice.Suits, func(trait string) bool { return !slices.Contains(traits, trait) }) {
				t.Errorf("%s.%s suits %v", news.Key, choice.Key, choice.Suits)
			}
		}
	}
}
