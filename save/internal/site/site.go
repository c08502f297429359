// Package site writes a book as one HTML file that needs nothing else.
package site

import (
	_ "embed"
	"fmt"
	"io"

	"triban/campaign/view"
	"triban/save/internal/book"
	"triban/save/internal/picture"
	"triban/save/internal/xhtml"
)

var (
	//go:embed site.css
	style string
	//go:embed site.js
	script string
)

type site struct {
	*xhtml.Writer
	book *book.Book
}

// Write writes a book whose pictures have been developed for the web, beside a map that slides through the years.
func Write(to io.Writer, b *book.Book, slider picture.Slider) error {
	s := site{xhtml.New(to), b}
	s.Href, s.Folds, s.Level = addresses(b), true, 3
	s.head()
	s.atlas(slider)
	s.Raw("<main>\n")
	s.contents()
	s.Raw(`<section id="opening">`)
	s.Blocks(b.Opening)
	s.Raw("</section>\n")
	for _, chapter := range b.Parts() {
		s.chapter(chapter)
	}
	s.index()
	s.Raw("</main></div>\n")
	s.pages()
	s.Raw(`<script type="application/json" id="frames">`, slider.Data, "</script>\n<script>\n", picture.SliderScript, "\n", script, "</script>\n</body></html>\n")
	return s.Flush()
}

func addresses(b *book.Book) func(id string) string {
	hrefs := map[string]string{}
	for _, chapter := range b.Parts() {
		for _, id := range book.Anchors(chapter.Blocks) {
			hrefs[id] = "#" + id
		}
	}
	for _, shelf := range b.Shelves {
		for _, page := range shelf.Pages {
			hrefs[string(page.Ref)] = "#" + string(page.Ref)
		}
	}
	return func(id string) string { return hrefs[id] }
}

func (s site) head() {
	s.Raw("<!DOCTYPE html>\n", `<html lang="en-GB"><head><meta charset="utf-8">`,
		`<meta name="viewport" content="width=device-width, initial-scale=1"><meta name="color-scheme" content="light dark">`,
		`<meta name="generator" content="Triban"><link rel="icon" href="data:,">`)
	s.Element("title", "", s.book.Title)
	land := s.book.Cover.Drawing
	fmt.Fprintf(s, "\n<style>\n:root { --map: %.3f } /* its width to its height */\n", float64(land.Width)/float64(land.Height))
	s.Raw(style, "</style></head>\n<body>\n", `<nav class="bar" aria-label="Parts"><a href="#contents">Contents</a><a class="narrow" href="#atlas">Map</a>`)
	for _, chapter := range s.book.Appendices {
		s.Element("a", "", map[string]string{"rise-and-fall": "Chart", "rulers": "Rulers"}[chapter.ID], "href", "#"+chapter.ID)
	}
	s.Raw(`<a href="#index">Index</a></nav>`, "\n", `<div class="spread"><header class="title">`)
	s.Element("h1", "", s.book.Title)
	s.Element("p", "", s.book.Subtitle)
	s.Raw("</header>\n")
}

// atlas shows the last frame. The script brings out its controls.
func (s site) atlas(slider picture.Slider) {
	s.Raw(`<aside id="atlas" aria-label="The map through the years"><div class="land">`, slider.SVG, "</div>")
	s.Element("p", "still", s.book.Latest)
	s.Raw(`<div class="controls" hidden><button type="button" id="play">Play</button>`)
	fmt.Fprintf(s, `<input type="range" id="slider" aria-label="The date of the map" autocomplete="off" min="0" max="%d" value="%[1]d" data-turns="`, len(slider.Turns)-1)
	for _, turn := range slider.Turns {
		fmt.Fprint(s, turn, " ")
	}
	s.Raw(`"><output id="when" for="slider"></output><a id="read" href="#opening">Read from here</a></div><button type="button" id="enlarge" hidden>Enlarge the map</button></aside>`, "\n")
}

func (s site) contents() {
	s.Raw(`<nav id="contents"><h2>Contents</h2><ol>`)
	for _, chapter := range append(s.book.Parts(), book.Chapter{ID: "index", Title: "Index"}) {
		s.Raw("<li>")
		s.Element("a", "", chapter.Title, "href", "#"+chapter.ID)
		s.Element("span", "", chapter.Dates)
		if sections := chapter.Sections(); len(sections) > 0 {
			s.Raw("<ol>")
			for _, section := range sections {
				s.Raw("<li>")
				s.Name(section.Title, section.ID)
				s.Raw("</li> ")
			}
			s.Raw("</ol>")
		}
		s.Raw("</li>\n")
	}
	s.Raw("</ol></nav>\n")
}

func (s site) chapter(chapter book.Chapter) {
	s.Open("section", "chapter", "id", chapter.ID)
	s.Raw("<header>")
	s.Element("h2", "", chapter.Title)
	s.Element("p", "", chapter.Dates)
	s.Raw("</header>\n")
	s.Blocks(chapter.Blocks)
	s.Raw("</section>\n")
}

func (s site) index() {
	s.Raw(`<section class="chapter" id="index"><header><h2>Index</h2></header>`,
		`<input type="search" id="find" placeholder="Find a name" aria-label="Find a name in the index" autocomplete="off" hidden>`,
		`<nav class="kinds" aria-label="Parts of the index">`)
	for _, shelf := range s.book.Shelves {
		s.Element("a", "", shelf.Title, "href", "#index-"+string(shelf.Kind))
	}
	s.Raw(`</nav><p id="none" class="aside" hidden>No name has those letters.</p>`, "\n")
	for _, shelf := range s.book.Shelves {
		s.Open("section", "shelf", "id", "index-"+string(shelf.Kind))
		s.Element("h3", "", shelf.Title)
		s.Raw("<ul>\n")
		for _, page := range shelf.Pages {
			s.entry(page)
		}
		s.Raw("</ul></section>\n")
	}
	s.Raw("</section>\n")
}

func (s site) entry(page book.Page) {
	class := ""
	if page.Weight < view.Notable {
		class = "minor"
	}
	s.Open("li", class)
	s.Name(page.Title, string(page.Ref))
	s.Raw(" ")
	s.Element("small", "", page.Summary)
	s.Raw("</li>\n")
}

// pages are hidden until a link leads to one, which then lies over the chronicle and so keeps the reader's place.
func (s site) pages() {
	s.Raw(`<span id="back"></span>`, "\n")
	for _, shelf := range s.book.Shelves {
		for _, page := range shelf.Pages {
			s.Open("article", "page", "id", string(page.Ref), "tabindex", "-1")
			s.Raw(`<a class="close" href="#back">Close</a><header>`)
			s.Element("h2", "", page.Title)
			s.Element("p", "", page.Summary)
			s.Raw("</header>\n")
			s.Blocks(page.Blocks)
			s.Raw("</article>\n")
		}
	}
}
