package epub

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"triban/save/internal/xhtml"
)

func (v *volume) listed() []leaf {
	return slices.DeleteFunc(slices.Clone(v.leaves), func(l leaf) bool { return !l.listed })
}

func (v *volume) contents() item {
	contents := v.document("contents.xhtml", "Contents", func(w *xhtml.Writer) {
		w.Raw(`<nav epub:type="toc" id="toc"><h1>Contents</h1><ol>`, "\n")
		for _, l := range v.listed() {
			w.Raw("<li>")
			w.Element("a", "", l.title, "href", l.file)
			if len(l.sections) > 0 {
				w.Raw("<ol>")
				for _, section := range l.sections {
					w.Raw("<li>")
					w.Name(section.Title, section.ID)
					w.Raw("</li>")
				}
				w.Raw("</ol>")
			}
			w.Raw("</li>\n")
		}
		w.Raw("</ol></nav>")
	})
	contents.properties = "nav"
	return contents
}

// ncx is the contents as EPUB 2 has them.
func (v *volume) ncx(id string) item {
	return v.file("toc.ncx", "application/x-dtbncx+xml", func(w *xhtml.Writer) {
		w.Raw(`<ncx xmlns="http://www.daisy.org/z3986/2005/ncx/" version="2005-1"><head><meta name="dtb:uid" content="`, id, `"/></head>`,
			"<docTitle><text>", xhtml.Escape(v.Title), "</text></docTitle><navMap>\n")
		for i, l := range v.listed() {
			fmt.Fprintf(w, `<navPoint id="point-%d"><navLabel><text>%s</text></navLabel><content src="%s"/></navPoint>`+"\n", i+1, xhtml.Escape(l.title), l.file)
		}
		w.Raw("</navMap></ncx>\n")
	})
}

// identifier is a UUID that differs whenever the book does, so that a library takes a later export for another book.
func identifier(items []item) string {
	hash := sha256.New()
	for _, it := range items {
		hash.Write(it.data)
	}
	id := hash.Sum(nil)
	id[6], id[8] = id[6]&0x0F|0x80, id[8]&0x3F|0x80 // version 8 of RFC 9562
	return fmt.Sprintf("urn:uuid:%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

func (v *volume) opf(id string, items []item) item {
	return v.file("package.opf", "", func(w *xhtml.Writer) {
		w.Raw(`<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="en-GB">`, "\n",
			`<metadata xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:identifier id="id">`, id, "</dc:identifier><dc:language>en-GB</dc:language>")
		w.Element("dc:title", "", v.Title)
		if v.Author != "" {
			w.Element("dc:creator", "", v.Author)
		}
		w.Element("dc:description", "", v.Subtitle)
		w.Raw(`<meta property="dcterms:modified">`, stamp.Format(time.RFC3339), `</meta><meta name="cover" content="`, coverFile, `"/></metadata>`, "\n<manifest>\n")
		for _, it := range items {
			w.Empty("item", "id", it.name, "href", it.name, "media-type", it.mediaType, "properties", it.properties)
			w.Raw("\n")
		}
		w.Raw(`</manifest><spine toc="toc.ncx">`, "\n")
		for _, it := range items {
			if it.mediaType == xhtmlType {
				w.Raw(`<itemref idref="`, it.name, `"/>`, "\n")
			}
		}
		w.Raw("</spine></package>\n")
	})
}
