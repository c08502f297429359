package campaign_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"triban/campaign"
	"triban/campaign/internal/orders"
	"triban/campaign/view"
)

func ruleTexts(rules []view.Rule) map[string]string {
	texts := map[string]string{}
	for _, rule := range rules {
		texts[string(rule.ID)] = rule.Text
	}
	return texts
}

func TestEveryRuleThatTheEngineNamesHasAText(t *testing.T) {
	texts, named := ruleTexts(campaign.Rules()), []string{"realm.base", "army.size", "fog.reports", "war.appetite"}
	for _, spec := range orders.Specs {
		named = append(named, string(spec.Rule), "order."+string(spec.Kind))
		text := texts["order."+string(spec.Kind)]
		if strings.Contains(text, "**Complication:**") != spec.Throws || strings.Contains(text, "no throw") == spec.Throws {
			t.Errorf("the text of %s is wrong about its throw", spec.Kind)
		}
	}
	paths, _ := filepath.Glob("internal/rules/*.go")
	id := regexp.MustCompile(`"([a-z]+\.[a-z-]+)"`)
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range id.FindAllSubmatch(source, -1) {
			named = append(named, string(match[1]))
		}
	}
	if !slices.Contains(named, "kingdom.city") {
		t.Fatal("the engine's source was not read")
	}
	for _, name := range named {
		if texts[name] == "" {
			t.Errorf("%s has no text", name)
		}
	}
}

func TestRuleTextsAreWhole(t *testing.T) {
	rules := campaign.Rules()
	if texts := ruleTexts(rules); len(texts) != len(rules) {
		t.Errorf("%d rules have %d ids", len(rules), len(texts))
	}
	for _, rule := range rules {
		if rule.Section == "" || rule.Title == "" || rule.Text == "" || strings.ContainsAny(rule.Text, "{}") {
			t.Errorf("%s lacks a part, or has a number left out: %+v", rule.ID, rule)
		}
	}
}

func TestAGamesRulesHaveItsOwnNumbers(t *testing.T) {
	g := newGame(t, campaign.Options{Tribans: 6, Set: []string{"empire.link_cards=77"}})
	if own, usual := ruleTexts(g.Rules()), ruleTexts(campaign.Rules()); !strings.Contains(own["empire.trade-link"], "77 cards") || strings.Contains(usual["empire.trade-link"], "77") {
		t.Errorf("the game has %q, and the manual %q", own["empire.trade-link"], usual["empire.trade-link"])
	}
}
