// Package post writes a book as plain HTML that survives being pasted into a blog:
// no script, no SVG, no style sheet, and colours left to the blog.
package post

import (
	"io"

	"triban/save/internal/book"
	"triban/save/internal/xhtml"
)

const cell = "padding:2px 8px;border-bottom:1px solid #bbb;text-align:left;"

var styles = map[string]string{
	"body":       "max-width:44em;margin:2em auto;padding:0 1em;font-family:Georgia,serif;line-height:1.5;overflow-wrap:break-word;",
	"figure":     "margin:1em 0;text-align:center;",
	"img":        "max-width:100%;height:auto;",
	"figcaption": "font-style:italic;font-size:90%;",
	"table":      "border-collapse:collapse;width:100%;margin:1em 0;",
	"th":         cell,
	"td":         cell,
	"pre":        "white-space:pre-wrap;",
	".right":     "text-align:right;",
	".table":     "overflow-x:auto;",
	".note":      "margin:1em 0;padding-left:1em;border-left:3px solid #bbb;",
	".label":     "font-style:italic;font-size:90%;",
	".aside":     "font-style:italic;",
	".lead":      "font-weight:bold;",
}

// Write writes a book whose pictures have all been developed.
func Write(to io.Writer, b *book.Book) error {
	w := xhtml.New(to)
	w.Styles = styles
	w.Raw("<!DOCTYPE html>\n", `<html lang="en-GB"><head><meta charset="utf-8"/><meta name="viewport" content="width=device-width, initial-scale=1"/>`)
	w.Element("title", "", b.Title)
	w.Raw("</head>\n")
	w.Open("body", "")
	w.Element("h1", "", b.Title)
	w.Element("p", "aside", b.Subtitle)
	w.Raw("\n")
	w.Blocks(b.Opening)
	w.Level = 3
	for _, chapter := range b.Parts() {
		w.Element("h2", "", chapter.Title)
		w.Blocks(chapter.Blocks)
	}
	w.Raw("</body></html>\n")
	return w.Flush()
}
