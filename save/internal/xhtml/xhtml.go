// Package xhtml writes a book's blocks as markup that is both HTML and XML.
package xhtml

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"io"
	"strconv"
	"strings"

	"triban/save/internal/book"
)

// A Writer writes blocks. Its first error is kept for Flush.
type Writer struct {
	*bufio.Writer
	// Level is that of the next section's heading.
	Level int
	// Href gives the address of a page, a year or a note, or nothing if the book has none. Without it names are not linked.
	Href func(id string) string
	// Source gives the address of a picture that has been developed.
	Source func(*book.Picture) string
	// Folds lets a table wait behind its heading.
	Folds bool
	// Styles, if set, are written into the elements in place of classes and ids. A key is a class, or else a tag.
	Styles map[string]string
}

// New makes a writer whose pictures are within the page.
func New(w io.Writer) *Writer {
	return &Writer{Writer: bufio.NewWriterSize(w, 1<<16), Level: 2, Source: func(p *book.Picture) string {
		return "data:" + p.MediaType + ";base64," + base64.StdEncoding.EncodeToString(p.Data)
	}}
}

var (
	inText      = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	inAttribute = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")
)

// Escape makes plain text fit to stand between tags or in a quoted attribute.
func Escape(text string) string { return inAttribute.Replace(book.Legible(text)) }

// Raw writes markup as it is.
func (w *Writer) Raw(markup ...string) {
	for _, part := range markup {
		_, _ = w.WriteString(part) // Flush reports it
	}
}

// Words writes plain text.
func (w *Writer) Words(text string) { w.Raw(inText.Replace(book.Legible(text))) }

// Open starts an element. Its attributes are names and values in turn, and an empty one is left out.
func (w *Writer) Open(tag, class string, attributes ...string) {
	w.start(tag, class, attributes)
	w.Raw(">")
}

func (w *Writer) start(tag, class string, attributes []string) {
	w.Raw("<", tag)
	if w.Styles == nil {
		w.attribute("class", class)
	} else {
		w.attribute("style", w.Styles[tag]+w.Styles["."+class])
	}
	for i := 0; i < len(attributes); i += 2 {
		if name := attributes[i]; w.Styles == nil || name != "id" && !strings.HasPrefix(name, "data-") {
			w.attribute(name, attributes[i+1])
		}
	}
}

func (w *Writer) attribute(name, value string) {
	if value != "" {
		w.Raw(" ", name, `="`, Escape(value), `"`)
	}
}

// Empty writes an element that has nothing in it.
func (w *Writer) Empty(tag string, attributes ...string) {
	w.start(tag, "", attributes)
	w.Raw("/>")
}

// Close ends an element.
func (w *Writer) Close(tag string) { w.Raw("</", tag, ">") }

// Element writes plain text in an element, unless there is none.
func (w *Writer) Element(tag, class, text string, attributes ...string) {
	if text != "" {
		w.Open(tag, class, attributes...)
		w.Words(text)
		w.Close(tag)
	}
}

// Blocks writes blocks, each on a line of its own.
func (w *Writer) Blocks(blocks []book.Block) {
	for _, block := range blocks {
		w.block(block)
		w.Raw("\n")
	}
}

func (w *Writer) block(block book.Block) {
	switch block := block.(type) {
	case book.Heading:
		w.heading(block)
	case book.Paragraph:
		w.wrap("p", string(block.Tone), block.Text)
	case book.List:
		w.list(block)
	case book.Quote:
		w.Open("blockquote", "")
		w.Blocks(block)
		w.Close("blockquote")
	case book.Listing:
		w.Element("pre", "", string(block))
	case book.Rule:
		w.Raw("<hr/>")
	case book.Table:
		w.table(block)
	case book.Facts:
		w.facts(block)
	case book.Figure:
		w.Figure(block)
	case book.Note:
		w.Open("div", "note", "id", block.ID, "data-kind", string(block.Kind))
		w.wrap("p", "label", block.Label)
		w.Blocks(block.Blocks)
		w.Close("div")
	}
}

func (w *Writer) heading(h book.Heading) {
	tag := fmt.Sprint("h", w.Level)
	if h.Under {
		tag = fmt.Sprint("h", w.Level+1)
	}
	if h.Date == "" || w.Styles != nil {
		w.Element(tag, "", h.Line(), "id", h.ID)
		return
	}
	w.Open(tag, "year", "id", h.ID, "data-turn", strconv.Itoa(h.Turn))
	w.Element("span", "date", h.Date)
	if h.Title != "" {
		w.Raw(" ")
		w.Words(h.Title)
	}
	w.Close(tag)
}

func (w *Writer) list(list book.List) {
	tag, start := "ul", ""
	if list.Numbered {
		tag, start = "ol", strconv.Itoa(list.Start)
	}
	w.Open(tag, "", "start", start)
	for _, item := range list.Items {
		w.Open("li", "")
		if len(item) > 0 {
			if first, ok := item[0].(book.Paragraph); ok && first.Tone == book.Body {
				w.Text(first.Text)
				item = item[1:]
			}
		}
		w.Blocks(item)
		w.Close("li")
	}
	w.Close(tag)
}

func (w *Writer) table(table book.Table) {
	if table.Folded && w.Folds {
		w.Open("details", "")
		defer w.Close("details")
		w.wrap("summary", "", table.Columns[0].Title)
	}
	row := func(tag string, cell func(int) book.Text) {
		w.Raw("<tr>")
		for i, column := range table.Columns {
			class := ""
			if column.Right {
				class = "right"
			}
			w.wrap(tag, class, cell(i))
		}
		w.Raw("</tr>")
	}
	w.Open("div", "table")
	w.Open("table", "")
	w.Raw("<thead>")
	row("th", func(i int) book.Text { return table.Columns[i].Title })
	w.Raw("</thead><tbody>")
	for _, cells := range table.Rows {
		row("td", func(i int) book.Text { return cells[i] })
	}
	w.Raw("</tbody></table></div>")
}

// facts are a list of definitions, but where they are to be pasted, a plain list: few editors keep the other kind.
func (w *Writer) facts(facts book.Facts) {
	if w.Styles != nil {
		w.list(facts.List())
		return
	}
	w.Open("dl", "")
	for _, fact := range facts {
		w.wrap("dt", "", book.Plain(fact.Label))
		w.wrap("dd", "", fact.Text)
	}
	w.Close("dl")
}

// Figure writes pictures with their captions. A drawing that was developed for the web is written as SVG.
func (w *Writer) Figure(figure book.Figure) {
	w.Open("div", "figures")
	for _, p := range figure {
		w.Open("figure", string(p.Kind))
		if p.Data == nil {
			w.Raw(p.SVG())
		} else {
			w.start("img", "", []string{"alt", p.Alt, "width", strconv.Itoa(p.Width), "height", strconv.Itoa(p.Height)})
			w.Raw(` src="`, w.Source(p), `"/>`)
		}
		w.Element("figcaption", "", p.Caption)
		w.Close("figure")
	}
	w.Close("div")
}

func (w *Writer) wrap(tag, class string, text book.Text, attributes ...string) {
	w.Open(tag, class, attributes...)
	w.Text(text)
	w.Close(tag)
}

var markTags = map[book.Mark]string{book.Emphasis: "em", book.Strong: "strong", book.Struck: "del"}

// Text writes a run of words.
func (w *Writer) Text(text book.Text) {
	for _, span := range text {
		switch span.Mark {
		case book.Unmarked:
			w.Words(span.Words)
		case book.Mention:
			w.Name(span.Words, span.Target)
		case book.Code:
			w.Element("code", "", span.Words)
		case book.Break:
			w.Raw("<br/>")
		case book.Link:
			w.wrap("a", "out", span.Inside, "href", span.Target, "rel", "noreferrer")
		default:
			w.wrap(markTags[span.Mark], "", span.Inside)
		}
	}
}

// Name writes words as a link to a page, a year or a note, if the book has it.
func (w *Writer) Name(words, id string) {
	if w.Href != nil {
		if href := w.Href(id); href != "" {
			w.Element("a", "", words, "href", href)
			return
		}
	}
	w.Words(words)
}
