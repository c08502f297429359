package epub

import (
	"bytes"
	"image/png"

	"triban/save/internal/book"
	"triban/save/internal/picture"
)

const coverFile = "cover.png"

func coverOf(b *book.Book) (item, error) {
	var file bytes.Buffer
	err := png.Encode(&file, picture.Cover(b.Title, b.Subtitle, b.Cover.Drawing))
	return item{name: coverFile, mediaType: "image/png", properties: "cover-image", data: file.Bytes()}, err
}
