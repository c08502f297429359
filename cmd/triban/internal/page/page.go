// Package page lays out text for a terminal or a pipe. Whatever it is given
// comes out as printable characters.
package page

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// A Page is buffered output. Its first error is kept for Flush.
type Page struct {
	out *bufio.Writer
	// width is where lines wrap, or 0 if they never do.
	width int
	// begun is true once a line is written, and gap if a blank one is owed before the next.
	begun, gap bool
}

// New makes a page that wraps at a width, or with 0 never wraps.
func New(out io.Writer, width int) *Page { return &Page{out: bufio.NewWriter(out), width: width} }

// Flush sends what has been written.
func (p *Page) Flush() error { return p.out.Flush() }

// Clean makes text into one line that a terminal can only show, and never obey.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\r' || r == '\t' || unicode.In(r, unicode.Zl, unicode.Zp):
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Gap leaves one blank line, if there is text both before and after it.
func (p *Page) Gap() { p.gap = p.begun }

// Heading starts a new part.
func (p *Page) Heading(text string) {
	p.Gap()
	p.Hang("", text)
}

// Linef writes a paragraph.
func (p *Page) Linef(format string, args ...any) { p.Hang("", fmt.Sprintf(format, args...)) }

// Hang writes a lead and then text, whose further lines start under its first.
func (p *Page) Hang(lead, text string) {
	const narrowest = 24
	lead, text = Clean(lead), Clean(text)
	indent := ansi.StringWidth(lead)
	if p.width == 0 || text == "" {
		p.write(lead + text)
		return
	}
	if room := p.width - indent; room < narrowest && ansi.StringWidth(text) > room && indent > 6 {
		p.write(lead)
		lead, indent = "      ", 6
	}
	for _, line := range wrap(text, p.width-indent) {
		p.write(lead + line)
		lead = strings.Repeat(" ", indent)
	}
}

// wrap breaks only at spaces, so that ids and flags with hyphens stay whole.
func wrap(text string, width int) []string {
	words := strings.Split(text, " ")
	lines, used := []string{words[0]}, ansi.StringWidth(words[0])
	for _, word := range words[1:] {
		size := ansi.StringWidth(word)
		if used += 1 + size; used <= width || size == 0 {
			lines[len(lines)-1] += " " + word
		} else {
			lines, used = append(lines, word), size
		}
	}
	return lines
}

func (p *Page) write(line string) {
	if p.gap {
		_ = p.out.WriteByte('\n')
	}
	p.begun, p.gap = true, false
	p.Verbatim(strings.TrimRight(line, " ") + "\n")
}

// Verbatim writes the program's own text just as it is.
func (p *Page) Verbatim(text string) { _, _ = p.out.WriteString(text) }

// JSON writes a value on one line.
func (p *Page) JSON(value any) error {
	var line strings.Builder
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	for _, r := range line.String() {
		// JSON lets the controls above ASCII stand, and some terminals obey them.
		if r >= unicode.MaxASCII && unicode.IsControl(r) {
			fmt.Fprintf(p.out, `\u%04x`, r)
		} else {
			_, _ = p.out.WriteRune(r)
		}
	}
	return nil
}
