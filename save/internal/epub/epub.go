// Package epub writes a book as EPUB 3, which readers of EPUB 2 can also open.
package epub

import (
	"archive/zip"
	_ "embed"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"time"

	"triban/save/internal/book"
)

//go:embed epub.css
var style []byte

const container = `<?xml version="1.0" encoding="UTF-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
`

// stamp dates every book alike, so that the same campaign gives the same bytes.
var stamp = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// An item is one file of the book.
type item struct {
	name, mediaType, properties string
	data                        []byte
}

const xhtmlType = "application/xhtml+xml"

// Write writes a book whose pictures have been developed.
func Write(to io.Writer, b *book.Book) error {
	cover, err := coverOf(b)
	if err != nil {
		return err
	}
	v := bind(b)
	items := slices.Concat([]item{v.coverPage(), v.contents()}, v.texts(), []item{{name: "style.css", mediaType: "text/css", data: style}, cover})
	for _, p := range b.Pictures() {
		items = append(items, item{name: p.File(), mediaType: p.MediaType, data: p.Data})
	}
	id := identifier(items)
	items = append(items, v.ncx(id))
	return pack(to, append(items, v.opf(id, items)))
}

func pack(to io.Writer, items []item) error {
	archive := zip.NewWriter(to)
	if err := storeMediaType(archive); err != nil {
		return err
	}
	if err := add(archive, "META-INF/container.xml", zip.Deflate, []byte(container)); err != nil {
		return err
	}
	for _, it := range items {
		method := zip.Deflate
		if strings.HasPrefix(it.mediaType, "image/") {
			method = zip.Store
		}
		if err := add(archive, "EPUB/"+it.name, method, it.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

// storeMediaType writes the first file, which must be neither compressed nor have any extra field.
func storeMediaType(archive *zip.Writer) error {
	const version, firstOfJanuary2000 = 20, 20<<9 | 1<<5 | 1
	mediaType := []byte("application/epub+zip")
	size := uint64(len(mediaType))
	w, err := archive.CreateRaw(&zip.FileHeader{Name: "mimetype", Method: zip.Store, CreatorVersion: version, ReaderVersion: version,
		ModifiedDate: firstOfJanuary2000, //nolint:staticcheck // Modified would add an extra field
		CRC32:        crc32.ChecksumIEEE(mediaType), CompressedSize64: size, UncompressedSize64: size})
	if err == nil {
		_, err = w.Write(mediaType)
	}
	return err
}

func add(archive *zip.Writer, name string, method uint16, data []byte) error {
	w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: stamp})
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}
