package markdown

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	marks = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `[`, `\[`, `]`, `\]`, `|`, `\|`, `~`, `\~`,
		`#`, `\#`, `$`, `\$`, `{`, `\{`, `@`, `\@`, `<`, `&lt;`, `>`, `&gt;`, `://`, `\://`,
	)
	entityStart = regexp.MustCompile(`&(#?\w+;)`)
	bareAddress = regexp.MustCompile(`(?i)(www)\.`)
	blockStart  = regexp.MustCompile(`^(?:(\d+)([.)])|([-+=:]))`)
)

// Literal makes plain text into one line of Markdown that shows as that text,
// whether it stands in a paragraph, a heading or a table.
func Literal(text string) string {
	return blockStart.ReplaceAllString(strings.TrimSpace(escaped(text)), `$1\$2$3`)
}

// escaped is Literal for words within a line.
func escaped(text string) string {
	text = marks.Replace(entityStart.ReplaceAllString(strings.Map(visible, text), "&amp;$1"))
	return bareAddress.ReplaceAllString(text, `$1\.`)
}

func visible(r rune) rune {
	switch {
	case r == '\n' || r == '\r' || r == '\t':
		return ' '
	case unicode.IsControl(r):
		return unicode.ReplacementChar
	}
	return r
}
