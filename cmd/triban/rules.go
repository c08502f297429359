package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"triban/campaign"
	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
	"triban/cmd/triban/internal/report"
)

func rulesCommand(s *session) *cobra.Command {
	var markdown, house bool
	command := &cobra.Command{
		Use:   "rules [ID]",
		Short: "List the rules, or explain one",
		Example: `  triban rules kingdom.city
  triban rules empire
  triban rules --house unrest`,
		Args: takes(1),
		PreRunE: func(command *cobra.Command, args []string) error {
			if markdown && len(args) > 0 {
				return misuse("--markdown prints all the rules, and takes no id.")
			}
			if err := oneOf(command, false, "markdown", "json"); err != nil {
				return err
			}
			return oneOf(command, false, "markdown", "house")
		},
		RunE: s.does(func(_ *cobra.Command, args []string) error {
			switch {
			case markdown:
				s.out.Verbatim(campaign.RulesManual())
				return nil
			case house:
				return s.houseRules(strings.Join(args, ""))
			}
			return s.rules(args)
		}),
	}
	command.Flags().BoolVar(&markdown, "markdown", false, "print the whole manual as Markdown")
	command.Flags().BoolVar(&house, "house", false, "list the house rules that set and new --set take")
	return command
}

func (s *session) rules(args []string) error {
	rules := campaign.Rules()
	if len(args) == 0 {
		return s.show(map[string]any{"rules": rules}, func(p *page.Page) { report.RuleIndex(p, rules) })
	}
	rules, err := rulesNamed(rules, args[0])
	if err != nil {
		return err
	}
	var result any = map[string]any{"rules": rules}
	if strings.EqualFold(string(rules[0].ID), args[0]) {
		result = rules[0]
	}
	return s.show(result, func(p *page.Page) {
		for _, rule := range rules {
			report.Rule(p, rule)
		}
	})
}

// under reports whether an id is the one named, or in the group of that name.
func under[ID ~string](id ID, name string) bool {
	return strings.HasPrefix(string(id)+".", strings.ToLower(name)+".")
}

func rulesNamed(rules []view.Rule, name string) ([]view.Rule, error) {
	named := slices.DeleteFunc(slices.Clone(rules), func(rule view.Rule) bool { return !under(rule.ID, name) })
	if len(named) == 0 {
		ids := page.Each(rules, func(rule view.Rule) string { return string(rule.ID) })
		return nil, refusef("there is no rule %q.%s To list them, run: triban rules", name, page.Suggest(name, withGroups(ids)))
	}
	return named, nil
}

// withGroups puts the names of the groups before the ids that they hold.
func withGroups(ids []string) []string {
	groups := page.Each(ids, func(id string) string {
		group, _, _ := strings.Cut(id, ".")
		return group
	})
	slices.Sort(groups)
	return append(slices.Compact(groups), ids...)
}

func (s *session) houseRules(name string) error {
	rules := campaign.HouseRules()
	named := slices.DeleteFunc(slices.Clone(rules), func(rule view.HouseRule) bool { return name != "" && !under(rule.Key, name) })
	if len(named) == 0 {
		keys := page.Each(rules, func(rule view.HouseRule) string { return rule.Key })
		return refusef("there is no house rule %q.%s To list them, run: triban rules --house", name, page.Suggest(name, withGroups(keys)))
	}
	return s.show(map[string]any{"house_rules": named}, func(p *page.Page) { report.HouseRules(p, named) })
}
