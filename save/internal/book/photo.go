package book

import (
	"bytes"
	"image"
	_ "image/gif" // a format of photos
	"image/jpeg"
	"image/png"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // a format of photos
)

const (
	longestSide = 1600 // pixels
	jpegQuality = 82
	// heaviestPNG is the most bytes that a picture may take without loss. Diagrams and screenshots take fewer.
	heaviestPNG = 400 << 10
)

// copyPhoto makes the copy that goes on a page: small enough, and upright. Only the pixels
// are carried over, so it no longer says where or when it was taken.
func (p *Picture) copyPhoto(original []byte) error {
	decoded, format, err := image.Decode(bytes.NewReader(original))
	if err != nil {
		return err
	}
	copied := upright(shrunk(decoded), orientation(original, format))
	p.Width, p.Height = copied.Rect.Dx(), copied.Rect.Dy()
	var file bytes.Buffer
	if format == "png" || format == "gif" {
		if err := png.Encode(&file, copied); err != nil || file.Len() <= heaviestPNG {
			p.Data, p.MediaType = file.Bytes(), "image/png"
			return err
		}
		file.Reset()
	}
	err = jpeg.Encode(&file, copied, &jpeg.Options{Quality: jpegQuality})
	p.Data, p.MediaType = file.Bytes(), "image/jpeg"
	return err
}

// shrunk lays a picture on white, no larger than a page needs.
func shrunk(from image.Image) *image.RGBA {
	size := from.Bounds().Size()
	if longest := max(size.X, size.Y); longest > longestSide {
		size = image.Pt(max(size.X*longestSide/longest, 1), max(size.Y*longestSide/longest, 1))
	}
	to := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(to, to.Rect, image.White, image.Point{}, draw.Src)
	if size == from.Bounds().Size() {
		draw.Draw(to, to.Rect, from, from.Bounds().Min, draw.Over)
	} else {
		draw.BiLinear.Scale(to, to.Rect, from, from.Bounds(), draw.Over, nil)
	}
	return to
}

// orientation gives the EXIF number, from 1 to 8, for how the camera was held. It is 1 if the file does not say.
func orientation(file []byte, format string) int {
	held := 1
	formats := map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}
	if known, ok := formats[format]; ok {
		_, _ = imagemeta.Decode(imagemeta.Options{ // a picture is still good if its tags are not
			R: bytes.NewReader(file), ImageFormat: known, Sources: imagemeta.EXIF,
			ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
			HandleTag: func(tag imagemeta.TagInfo) error {
				if value, ok := tag.Value.(uint16); ok && value >= 1 && value <= 8 {
					held = int(value)
				}
				return imagemeta.ErrStopWalking
			},
		})
	}
	return held
}

// righting says, for each orientation, whether to mirror across, to mirror down, and then to swap the axes.
var righting = [...]struct{ across, down, swap bool }{
	2: {across: true}, 3: {across: true, down: true}, 4: {down: true},
	5: {swap: true}, 6: {down: true, swap: true}, 7: {true, true, true}, 8: {across: true, swap: true},
}

func upright(from *image.RGBA, orientation int) *image.RGBA {
	if orientation == 1 {
		return from
	}
	how, size := righting[orientation], from.Rect.Size()
	to := image.NewRGBA(from.Rect)
	if how.swap {
		to = image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	}
	for y := range size.Y {
		for x := range size.X {
			at := image.Pt(x, y)
			if how.across {
				at.X = size.X - 1 - x
			}
			if how.down {
				at.Y = size.Y - 1 - y
			}
			if how.swap {
				at.X, at.Y = at.Y, at.X
			}
			to.SetRGBA(at.X, at.Y, from.RGBAAt(x, y))
		}
	}
	return to
}
