package xhtml

import (
	"fmt"
	"strconv"

	"triban/save/internal/book"
)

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
		w.figure(block)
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
		w.words(h.Title)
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
				w.text(first.Text)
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

// figure writes pictures with their captions. A drawing that was developed for the web is written as SVG.
func (w *Writer) figure(figure book.Figure) {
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
