package epub

import (
	"bytes"
	"fmt"
	"slices"

	"triban/save/internal/book"
	"triban/save/internal/xhtml"
)

// A volume is a book parted into the files of its text.
type volume struct {
	*book.Book
	leaves []leaf
	// hrefs has the address of each page, year and note.
	hrefs map[string]string
}

// A leaf is one file of the text.
type leaf struct {
	file, title string
	// listed is false for one that only continues the last. Its sections come under it in the contents.
	listed   bool
	sections []book.Heading
	write    func(*xhtml.Writer)
}

// pagesToALeaf keeps files small enough for old readers.
const pagesToALeaf = 40

func bind(b *book.Book) *volume {
	v := &volume{Book: b, hrefs: map[string]string{}}
	v.leaves = []leaf{{file: "opening.xhtml", title: b.Title, listed: true, write: func(w *xhtml.Writer) {
		heading(w, b.Title, b.Subtitle)
		w.Blocks(b.Opening)
	}}}
	for _, chapter := range b.Parts() {
		v.addChapter(chapter)
	}
	for _, shelf := range b.Shelves {
		v.addShelf(shelf)
	}
	return v
}

func (v *volume) addChapter(chapter book.Chapter) {
	file := chapter.ID + ".xhtml"
	for _, id := range book.Anchors(chapter.Blocks) {
		v.hrefs[id] = file + "#" + id
	}
	v.leaves = append(v.leaves, leaf{file: file, title: chapter.Title, listed: true, sections: chapter.Sections(), write: func(w *xhtml.Writer) {
		heading(w, chapter.Title, chapter.Dates)
		w.Blocks(chapter.Blocks)
	}})
}

func (v *volume) addShelf(shelf book.Shelf) {
	for i, pages := range slices.Collect(slices.Chunk(shelf.Pages, pagesToALeaf)) {
		file := fmt.Sprintf("%s-%d.xhtml", shelf.Kind, i+1)
		for _, page := range pages {
			v.hrefs[string(page.Ref)] = file + "#" + string(page.Ref)
		}
		v.leaves = append(v.leaves, leaf{file: file, title: shelf.Title, listed: i == 0, write: func(w *xhtml.Writer) {
			if w.Level = 3; i == 0 {
				heading(w, shelf.Title, "")
			}
			for _, page := range pages {
				w.Element("h2", "page", page.Title, "id", string(page.Ref))
				w.Element("p", "aside", page.Summary)
				w.Blocks(page.Blocks)
			}
		}})
	}
}

func heading(w *xhtml.Writer, title, dates string) {
	w.Element("h1", "", title)
	w.Element("p", "dates", dates)
}

const prolog = `<?xml version="1.0" encoding="UTF-8"?>` + "\n"

func (v *volume) file(name, mediaType string, write func(*xhtml.Writer)) item {
	var data bytes.Buffer
	w := xhtml.New(&data)
	w.Href, w.Source = func(id string) string { return v.hrefs[id] }, (*book.Picture).File
	w.Raw(prolog)
	write(w)
	_ = w.Flush() // to memory
	return item{name: name, mediaType: mediaType, data: data.Bytes()}
}

func (v *volume) document(name, title string, body func(*xhtml.Writer)) item {
	return v.file(name, xhtmlType, func(w *xhtml.Writer) {
		w.Raw("<!DOCTYPE html>\n", `<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="en-GB" xml:lang="en-GB"><head>`)
		w.Element("title", "", title)
		w.Raw(`<link rel="stylesheet" type="text/css" href="style.css"/></head><body>`, "\n")
		body(w)
		w.Raw("</body></html>\n")
	})
}

func (v *volume) texts() (items []item) {
	for _, l := range v.leaves {
		items = append(items, v.document(l.file, l.title, l.write))
	}
	return items
}

func (v *volume) coverPage() item {
	return v.document("cover.xhtml", v.Title, func(w *xhtml.Writer) {
		w.Raw(`<section class="cover" epub:type="cover"><img src="`, coverFile, `" alt="`, xhtml.Escape(v.Title), `"/></section>`)
	})
}
