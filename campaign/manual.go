package campaign

import (
	"slices"
	"strings"

	"triban/campaign/internal/words"
	"triban/campaign/view"
	"triban/data"
)

// Rules gives the players' rules, with the default numbers.
func Rules() []view.Rule { return rulesWith(new(data.DefaultScenario().Rules)) }

// Rules gives the players' rules, with this campaign's numbers and words.
func (g *Game) Rules() []view.Rule {
	s := g.speaker()
	return each(s, rulesWith(g.engine.Numbers()), func(rule *view.Rule) {
		speaker{s.words, rule.ID}.say(&rule.Title, &rule.Text)
	})
}

// RaidRules gives the rules of raids, with the numbers of this one. For any other battle it gives none.
func (f *Fight) RaidRules() []view.Rule {
	raid, ok := f.fight.(interface{ Numbers() data.RaidRules })
	if !ok {
		return nil
	}
	numbers := data.DefaultScenario().Rules
	numbers.Raid = raid.Numbers()
	return slices.DeleteFunc(rulesWith(&numbers), func(rule view.Rule) bool { return !strings.HasPrefix(rule.Section, "Raids") })
}

func rulesWith(numbers *data.Rules) []view.Rule {
	values := map[string]string{}
	for _, rule := range numbers.List() {
		values[rule.Key] = rule.Value
	}
	var rules []view.Rule
	for _, text := range data.RuleTexts() {
		filled := words.Fill(text.Text, func(key string) string {
			if value, ok := values[key]; ok {
				return value
			}
			return "{" + key + "}"
		})
		rules = append(rules, view.Rule{ID: view.RuleID(text.ID), Section: text.Section, Title: text.Title, Text: filled})
	}
	return rules
}

// HouseRules lists every number and choice that a player may set, with its default.
func HouseRules() []view.HouseRule { return houseRules(new(data.DefaultScenario().Rules)) }

// HouseRules gives each house rule with the value that it has in this campaign.
func (g *Game) HouseRules() []view.HouseRule { return houseRules(g.engine.Numbers()) }

func houseRules(numbers *data.Rules) []view.HouseRule {
	var list []view.HouseRule
	for _, rule := range numbers.List() {
		list = append(list, view.HouseRule(rule))
	}
	return list
}

// RulesManual is the players' rules and the house rules as one Markdown page.
func RulesManual() string {
	var page strings.Builder
	page.WriteString("# The rules\n\nThis page is what `triban rules --markdown` prints. `triban rules ID` shows one rule, and every event names its rule by that id.\n")
	section := ""
	for _, rule := range Rules() {
		if rule.Section != section {
			section = rule.Section
			page.WriteString("\n## " + section + "\n")
		}
		page.WriteString("\n### " + rule.Title + " (`" + string(rule.ID) + "`)\n\n" + rule.Text + "\n")
	}
	page.WriteString("\n## House rules\n\nSet any of these for a new campaign with `--set KEY=VALUE`, or in a scenario's `[rules]` tables.\n\n")
	page.WriteString("| Key | Default | Takes | Meaning |\n|---|---|---|---|\n")
	for _, rule := range HouseRules() {
		page.WriteString("| `" + rule.Key + "` | " + rule.Value + " | " + rule.Allowed + " | " + rule.Doc + " |\n")
	}
	return page.String()
}
