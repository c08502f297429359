package report

import (
	"fmt"
	"regexp"
	"strings"

	"triban/campaign/view"
	"triban/cmd/triban/internal/page"
)

// RuleIndex lists the rules by section.
func RuleIndex(p *page.Page, rules []view.Rule) {
	width := 0
	for _, rule := range rules {
		width = max(width, len(rule.ID))
	}
	for i, rule := range rules {
		if i == 0 || rule.Section != rules[i-1].Section {
			p.Heading(rule.Section)
		}
		p.Hang(fmt.Sprintf("  %-*s  ", width, rule.ID), rule.Title)
	}
	p.Heading("To read one, run: triban rules ID")
}

var (
	emphasis = strings.NewReplacer("**", "", "`", "")
	listItem = regexp.MustCompile(`(?m)^(?:[-*]|\d+\.) `)
)

// Rule gives a rule, with its Markdown as plain text.
func Rule(p *page.Page, rule view.Rule) {
	p.Heading(fmt.Sprintf("%s (%s)", rule.Title, rule.ID))
	for i, block := range strings.Split(strings.TrimSpace(emphasis.Replace(rule.Text)), "\n\n") {
		if i > 0 {
			p.Gap()
		}
		if strings.HasPrefix(block, "|") {
			p.Table(markdownTable(block))
		} else {
			paragraph(p, block)
		}
	}
}

// paragraph writes a block of text, and the items of any list in it.
func paragraph(p *page.Page, block string) {
	marks := append([]string{""}, listItem.FindAllString(block, -1)...)
	for i, item := range listItem.Split(block, -1) {
		if words := strings.Fields(item); len(words) > 0 {
			p.Hang("  "+marks[i], strings.Join(words, " "))
		}
	}
}

func markdownTable(block string) *page.Table {
	var t page.Table
	for line := range strings.Lines(block) {
		if strings.Trim(line, "|-: \n") == "" {
			continue
		}
		var cells []any
		for cell := range strings.SplitSeq(strings.Trim(line, "|\n"), "|") {
			cells = append(cells, strings.TrimSpace(cell))
		}
		t.Row(cells...)
	}
	return &t
}

// HouseRules lists what may be set, with the defaults.
func HouseRules(p *page.Page, rules []view.HouseRule) {
	for _, rule := range rules {
		p.Linef("%s=%s  (%s)", rule.Key, rule.Value, rule.Allowed)
		p.Hang("    ", emphasis.Replace(rule.Doc))
	}
	p.Heading("To change one, run: triban set FILE KEY=VALUE, or give --set KEY=VALUE to triban new")
}
