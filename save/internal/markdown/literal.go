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
	text = strings.TrimSpace(strings.Map(visible, text))
	text = marks.Replace(entityStart.ReplaceAllString(text, "&amp;$1"))
	text = bareAddress.ReplaceAllString(text, `$1\.`)
	return blockStart.ReplaceAllString(text, `$1\$2$3`)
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
