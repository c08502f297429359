package data

import (
	"embed"
	"strings"
	"sync"
)

// A RuleText is one rule as the players read it.
type RuleText struct {
	ID, Section, Title string
	// Text is Markdown, in which {army.size} stands for that house rule's value.
	Text string
}

//go:embed text/*.md
var textFiles embed.FS

// RuleTexts gives the players' rules in reading order. The list is shared, and must not be changed.
func RuleTexts() []RuleText { return builtInTexts() }

// A page has "## Section" and "### rule.id: Title" headings.
var builtInTexts = sync.OnceValue(func() []RuleText {
	var texts []RuleText
	pages, _ := textFiles.ReadDir("text")
	for _, page := range pages {
		text, _ := textFiles.ReadFile("text/" + page.Name())
		for _, section := range strings.Split("\n"+string(text), "\n## ")[1:] {
			rules := strings.Split(section, "\n### ")
			name, _, _ := strings.Cut(rules[0], "\n")
			for _, rule := range rules[1:] {
				heading, body, _ := strings.Cut(rule, "\n")
				id, title, _ := strings.Cut(heading, ": ")
				texts = append(texts, RuleText{id, strings.TrimSpace(name), strings.TrimSpace(title), strings.TrimSpace(body)})
			}
		}
	}
	return texts
})
