// Package markdown writes a book as Markdown.
package markdown

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net/url"
	"strings"

	"triban/save/internal/book"
)

// Write writes a book, whose pictures have been developed and will lie in a folder beside it.
func Write(to io.Writer, b *book.Book, folder string) error {
	w, m := bufio.NewWriter(to), writer{folder: url.PathEscape(folder)}
	fmt.Fprintf(w, "# %s\n", Literal(b.Title))
	if b.Subtitle != "" {
		fmt.Fprintf(w, "\n*%s*\n", Literal(b.Subtitle))
	}
	if len(b.Opening) > 0 {
		fmt.Fprintf(w, "\n%s\n", m.blocks(b.Opening))
	}
	for _, chapter := range b.Parts() {
		fmt.Fprintf(w, "\n# %s\n\n%s\n", Literal(chapter.Title), m.blocks(chapter.Blocks))
	}
	return w.Flush()
}

type writer struct{ folder string }

func (m writer) blocks(blocks []book.Block) string {
	parts := make([]string, len(blocks))
	for i, block := range blocks {
		parts[i] = m.block(block)
	}
	return strings.Join(parts, "\n\n")
}

func (m writer) block(block book.Block) string {
	switch block := block.(type) {
	case book.Heading:
		if block.Under {
			return "### " + Literal(block.Line())
		}
		return "## " + Literal(block.Line())
	case book.Paragraph:
		return paragraph(block)
	case book.List:
		return m.list(block)
	case book.Quote:
		return indented("> ", "> ", m.blocks(block))
	case book.Listing:
		fence := "``" + longerRunOfTicks(string(block))
		return fence + "\n" + strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(book.Legible(string(block))) + "\n" + fence
	case book.Table:
		return table(block)
	case book.Facts:
		return m.list(block.List())
	case book.Figure:
		return m.figure(block)
	case book.Note:
		return m.block(append(book.Quote{book.Paragraph{Text: block.Label, Tone: book.Aside}}, block.Blocks...))
	}
	return "___"
}

func paragraph(p book.Paragraph) string {
	mark, marked := map[book.Tone]book.Mark{book.Lead: book.Strong, book.Aside: book.Emphasis}[p.Tone]
	if marked && len(unlinked(p.Text)) == 1 && unlinked(p.Text)[0].Mark == book.Unmarked {
		return line(book.Text{{Mark: mark, Inside: book.Plain(strings.TrimSpace(p.Text.String()))}})
	}
	return line(p.Text)
}

func (m writer) list(list book.List) string {
	items := make([]string, len(list.Items))
	for i, item := range list.Items {
		marker := "- "
		if list.Numbered {
			marker = fmt.Sprint(list.Start+i, ". ")
		}
		items[i] = indented(marker, strings.Repeat(" ", len(marker)), m.blocks(item))
	}
	return strings.Join(items, "\n")
}

func indented(first, rest, text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		if lines[i] = first + line; line == "" {
			lines[i] = strings.TrimRight(first, " ")
		}
		first = rest
	}
	return strings.Join(lines, "\n")
}

func table(table book.Table) string {
	row := func(cells []book.Text) string {
		text := "|"
		for _, cell := range cells {
			text += " " + inCell(cell) + " |"
		}
		return text
	}
	var titles []book.Text
	rule := "|"
	for _, column := range table.Columns {
		titles = append(titles, column.Title)
		if column.Right {
			rule += "--:|"
		} else {
			rule += ":--|"
		}
	}
	lines := []string{row(titles), rule}
	for _, cells := range table.Rows {
		lines = append(lines, row(cells))
	}
	return strings.Join(lines, "\n")
}

func (m writer) figure(figure book.Figure) string {
	var parts []string
	for _, p := range figure {
		parts = append(parts, fmt.Sprintf("![%s](%s/%s)", Literal(cmp.Or(p.Alt, p.Caption)), inAddress.Replace(m.folder), p.File()))
		if p.Caption != "" {
			parts = append(parts, "*"+Literal(p.Caption)+"*")
		}
	}
	return strings.Join(parts, "\n\n")
}
