package journal

import (
	"regexp"
	"strings"

	"triban/tui/internal/text"
	"triban/tui/internal/ui"
)

var (
	heading  = regexp.MustCompile(`^#{1,6} +`)
	bullet   = regexp.MustCompile(`^( *)[-*+] +`)
	emphasis = regexp.MustCompile(`\*\*([^*\s](?:[^*]*[^*\s])?)\*\*|\*([^*\s](?:[^*]*[^*\s])?)\*`)
)

// Markdown shows the player's text line for line, with its headings, lists, quotations and emphasis. All else stays as typed.
func Markdown(source string) (items []ui.Item) {
	for line := range strings.SplitSeq(source, "\n") {
		items = append(items, markdownLine(line))
	}
	return items
}

func markdownLine(line string) ui.Item {
	if mark := heading.FindString(line); mark != "" {
		return ui.Words(text.Strong(line[len(mark):]))
	}
	lead := ""
	if found := bullet.FindStringSubmatch(line); found != nil {
		lead, line = found[1]+"• ", line[len(found[0]):]
	} else if quoted, ok := strings.CutPrefix(line, "> "); ok {
		lead, line = "│ ", quoted
	}
	return ui.Item{Line: append(text.Line{text.Dim(lead)}, emphasised(line)...), Hang: text.Width(lead)}
}

func emphasised(words string) (line text.Line) {
	from := 0
	for _, found := range emphasis.FindAllStringSubmatchIndex(words, -1) {
		line = append(line, text.Plain(words[from:found[0]]))
		if from = found[1]; found[2] >= 0 {
			line = append(line, text.Strong(words[found[2]:found[3]]))
		} else {
			line = append(line, text.Accent(words[found[4]:found[5]]))
		}
	}
	return append(line, text.Plain(words[from:]))
}

// gist is the start of some Markdown, run into one paragraph.
func gist(source string) (line text.Line) {
	const longest = 200
	for _, item := range Markdown(strings.ToValidUTF8(source[:min(len(source), 8*longest)], "")) {
		if item.Line.Width() == 0 {
			continue
		}
		if line != nil {
			line = append(line, text.Plain(" "))
		}
		line = append(line, item.Line...)
	}
	return line.Cut(longest)
}
