package world_test

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/color/palette"
	brush "image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"triban/world"
)

// A painting is four areas in a square, two of them red, with a green islet and a yellow island.
type painting struct {
	sea, outline color.Color
	marked, soft bool
}

var red, green, purple, yellow = color.RGBA{204, 51, 51, 255}, color.RGBA{51, 153, 51, 255}, color.RGBA{153, 51, 204, 255}, color.RGBA{255, 204, 0, 255}

func (p painting) draw() *image.NRGBA {
	canvas := image.NewNRGBA(image.Rect(0, 0, 240, 180))
	fill := func(c color.Color, r image.Rectangle) {
		brush.Draw(canvas, r, image.NewUniform(c), image.Point{}, brush.Src)
	}
	fill(cmp.Or(p.sea, color.Color(color.White)), canvas.Rect)
	colours := []color.Color{red, green, purple, red, green, yellow}
	for i, r := range []image.Rectangle{
		image.Rect(20, 30, 120, 90), image.Rect(120, 30, 170, 90), image.Rect(20, 90, 120, 160), image.Rect(120, 90, 170, 160),
		image.Rect(135, 6, 153, 22), image.Rect(190, 110, 230, 160),
	} {
		if fill(colours[i], r); p.outline != nil {
			fill(p.outline, r)
			fill(colours[i], r.Inset(2))
		}
	}
	for i := 0; p.marked && i < 6; i++ {
		fill(color.Black, image.Rect(85+10*i, 110, 89+10*i, 124))
		fill(yellow, image.Rect(30+9*i, 40+7*i, 31+9*i+i, 41+7*i+i))
	}
	for at, sharp := 4, slices.Clone(canvas.Pix); p.soft && at < len(sharp)-canvas.Stride; at++ {
		canvas.Pix[at] = byte((int(sharp[at-4]) + int(sharp[at]) + int(sharp[at+canvas.Stride])) / 3)
	}
	return canvas
}

func encoded(t *testing.T, picture image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func picture(t *testing.T, painted image.Image) string { return write(t, encoded(t, painted)) }

func copied(to brush.Image, from image.Image) image.Image {
	brush.Draw(to, from.Bounds(), from, image.Point{}, brush.Src)
	return to
}

func TestPaintedMapsKeepTheirShapes(t *testing.T) {
	plain, blue := painting{}.draw(), color.RGBA{102, 153, 255, 255}
	var packed bytes.Buffer
	if err := jpeg.Encode(&packed, plain, &jpeg.Options{Quality: 85}); err != nil {
		t.Fatal(err)
	}
	grainy, err := jpeg.Decode(&packed)
	if err != nil {
		t.Fatal(err)
	}
	for name, painted := range map[string]image.Image{
		"soft, with lettering":  painting{sea: blue, outline: color.Black, marked: true, soft: true}.draw(),
		"transparent, 16 bits":  copied(image.NewNRGBA64(plain.Rect), painting{sea: color.Transparent, soft: true}.draw()),
		"a palette, and specks": copied(image.NewPaletted(plain.Rect, palette.WebSafe), painting{marked: true}.draw()),
		"once a JPEG":           grainy,
	} {
		m := imported(t, picture(t, painted), world.Import{})
		sizes := areaSizes(m)
		if len(sizes) != 5 || landBorders(m) != 4 || len(m.Paints) != len(m.Areas) {
			t.Errorf("%s: got %s", name, outline(m))
			continue
		}
		slices.Sort(sizes)
		for i, want := range []int{2000, 3288, 3500, 6000, 7000} {
			if got := sizes[i] * 7000 / sizes[4]; got < want*88/100 || got > want*112/100 {
				t.Errorf("%s: an area painted with %d pixels has the share of %d", name, want, got)
			}
		}
	}
}

func TestPicturesThatAreNoMapsAreRefused(t *testing.T) {
	luck := rand.New(rand.NewPCG(1, 1))
	paint := func(at func(x, y int) color.Color) string {
		canvas := image.NewRGBA(image.Rect(0, 0, 200, 200))
		for i := range 200 * 200 {
			canvas.Set(i%200, i/200, at(i%200, i/200))
		}
		return picture(t, canvas)
	}
	checkRefused(t, paint(func(x, _ int) color.Color { return color.Gray{uint8(x + luck.IntN(40))} }), "photograph")
	checkRefused(t, paint(func(x, y int) color.Color { return color.RGBA{uint8(x), uint8(y), 0, 255} }), "photograph")
	checkRefused(t, paint(func(x, y int) color.Color { return color.RGBA{uint8(x / 5 * 97), uint8(y / 5 * 97), 90, 255} }), "more than 1,000 areas")
	checkRefused(t, paint(func(int, int) color.Color { return red }), "at least 2 areas")
	huge := encoded(t, image.NewGray(image.Rect(0, 0, 1, 1)))
	binary.BigEndian.PutUint64(huge[16:], 30_000<<32|20_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	checkRefused(t, write(t, huge), "30000 by 20000 pixels, and the limit is 25 million")
}
