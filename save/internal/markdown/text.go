package markdown

import (
	"strings"

	"triban/save/internal/book"
)

var (
	markSigns = map[book.Mark]string{book.Emphasis: "*", book.Strong: "**", book.Struck: "~~"}
	inAddress = strings.NewReplacer("&", "&amp;", ":", "%3A")
)

// line writes text that starts a line.
func line(text book.Text) string {
	lines := strings.Split(spans(text, false), "\n")
	for i := range lines {
		lines[i] = blockStart.ReplaceAllString(strings.TrimSpace(lines[i]), `$1\$2$3`)
	}
	return strings.Join(lines, "\\\n")
}

func inCell(text book.Text) string { return strings.TrimSpace(spans(text, true)) }

// unlinked makes names plain words, since Markdown has no pages for them to lead to.
func unlinked(text book.Text) (plain book.Text) {
	for _, span := range text {
		if span.Mark == book.Mention {
			span = book.Span{Words: span.Words}
		}
		plain = plain.Add(span)
	}
	return plain
}

func spans(text book.Text, tabled bool) string {
	var out strings.Builder
	text = unlinked(text)
	for i, span := range text {
		switch span.Mark {
		case book.Unmarked:
			words := escaped(span.Words)
			// After an exclamation mark a link would be a picture, and be fetched.
			if before, ok := strings.CutSuffix(words, "!"); ok && i+1 < len(text) {
				words = before + `\!`
			}
			out.WriteString(words)
		case book.Code:
			out.WriteString(code(span.Words, tabled, i > 0 && text[i-1].Mark == book.Code))
		case book.Break:
			out.WriteString("\n")
		case book.Link:
			out.WriteString("[" + spans(span.Inside, tabled) + "](" + entityStart.ReplaceAllString(span.Target, "&amp;$1") + ")")
		default:
			out.WriteString(markSigns[span.Mark] + spans(span.Inside, tabled) + markSigns[span.Mark])
		}
	}
	return out.String()
}

// code falls back on plain words wherever a reader might not see the backticks pair.
func code(words string, tabled, afterCode bool) string {
	if words == "" || afterCode || tabled && strings.Contains(words, "|") {
		return escaped(words)
	}
	ticks := longerRunOfTicks(words)
	if words = strings.Map(visible, words); len(ticks) > 1 {
		words = " " + words + " "
	}
	return ticks + words + ticks
}

func longerRunOfTicks(text string) string {
	longest, run := 0, 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return strings.Repeat("`", longest+1)
}
