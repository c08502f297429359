// Package xhtml writes a book's blocks as markup that is both HTML and XML.
package xhtml

import (
	"bufio"
	"encoding/base64"
	"io"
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

// words writes plain text.
func (w *Writer) words(text string) { w.Raw(inText.Replace(book.Legible(text))) }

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
		w.words(text)
		w.Close(tag)
	}
}

func (w *Writer) wrap(tag, class string, text book.Text, attributes ...string) {
	w.Open(tag, class, attributes...)
	w.text(text)
	w.Close(tag)
}

var markTags = map[book.Mark]string{book.Emphasis: "em", book.Strong: "strong", book.Struck: "del"}

// text writes a run of words.
func (w *Writer) text(text book.Text) {
	for _, span := range text {
		switch span.Mark {
		case book.Unmarked:
			w.words(span.Words)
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
	w.words(words)
}
