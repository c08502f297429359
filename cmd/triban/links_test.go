package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	link       = regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`)
	heading    = regexp.MustCompile(`(?m)^#+ (.*)$`)
	code       = regexp.MustCompile("(?s)```.*?```|`[^`\n]*`")
	notInSlugs = regexp.MustCompile(`[^a-z0-9 -]`)
)

func hasAnchor(page, anchor string) bool {
	for _, found := range heading.FindAllStringSubmatch(page, -1) {
		if strings.ReplaceAll(notInSlugs.ReplaceAllString(strings.ToLower(found[1]), ""), " ", "-") == anchor {
			return true
		}
	}
	return false
}

func TestTheManualsLinksLeadSomewhereAndReachEverything(t *testing.T) {
	t.Chdir("../..")
	pages, _ := filepath.Glob("docs/*.md")
	images, _ := filepath.Glob("docs/images/*")
	reached := map[string]bool{}
	for _, from := range append(pages, "README.md") {
		for _, found := range link.FindAllStringSubmatch(code.ReplaceAllString(readFile(t, from), ""), -1) {
			to, anchor := from, found[2]
			if found[1] != "" {
				to = filepath.Join(filepath.Dir(from), found[1])
			}
			if content, err := os.ReadFile(to); err != nil || anchor != "" && !hasAnchor(string(content), anchor) {
				t.Errorf("%s has a broken link: %s", from, found[0])
			}
			reached[to] = reached[to] || from == "README.md" || filepath.Ext(to) != ".md"
		}
	}
	for _, file := range append(pages, images...) {
		if !reached[file] {
			t.Errorf("%s is not in the README's contents, or on any page", file)
		}
	}
}
