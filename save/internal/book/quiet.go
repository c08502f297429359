package book

import (
	"slices"
	"strings"

	"triban/campaign/view"
)

// A year is quiet if it is told in so few letters, and so many such years share a paragraph.
const quietLetters, longestRun = 280, 5

// quietRun counts the quiet years at the head of some. A reckoning ends a run, and a new chapter starts another.
func (c *composer) quietRun(told []view.Year) int {
	for n, year := range told {
		if n == longestRun || !c.quiet(year) || n > 0 && year.Chapter != "" {
			return n
		}
	}
	return len(told)
}

// quiet reports whether a year is a line or two of the chronicle's own, with no map, table or note.
func (c *composer) quiet(year view.Year) bool {
	letters := 0
	for _, p := range year.Passages {
		switch {
		case p.Hidden:
		case p.Rewritten || len(p.Battles) > 0 || strings.Contains(p.Text, "\n"):
			return false
		case !p.Aside:
			letters += len(p.Text)
		}
	}
	return letters <= quietLetters && len(year.Standings) == 0 && len(c.during[year.Year]) == 0
}

// quietYears runs years together in one paragraph, each after its date. Their margins follow.
func (c *composer) quietYears(run []view.Year) []Block {
	var text Text
	var margins []Block
	met := map[view.Ref]bool{}
	for _, year := range run {
		if c.runFrom[year.Year] = run[0].Year; text != nil {
			text = text.Add(Span{Words: " "})
		}
		text = text.Add(Span{Mark: Strong, Inside: Plain(capital(c.calendar().Year(year.Year)) + ".")})
		for _, p := range slices.DeleteFunc(slices.Clone(year.Passages), func(p view.Passage) bool { return p.Hidden }) {
			if c.noteMentions(p, year.Year); p.Aside {
				margins = append(margins, c.passage(p, "")...)
				continue
			}
			text = text.Add(Span{Words: " "})
			for _, span := range linked(p.Text, newMentions(p, met).Mentions, "") {
				text = text.Add(span)
			}
		}
	}
	return append([]Block{Paragraph{Text: text}}, margins...)
}
