package book_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"triban/save/internal/photo"
)

// FuzzPhoto wants a picture that is taken to be kept byte for byte, and to be fit for a page.
func FuzzPhoto(f *testing.F) {
	var still, moving bytes.Buffer
	grey := image.NewGray(image.Rect(0, 0, 5, 3))
	if err := errors.Join(jpeg.Encode(&still, grey, nil), gif.Encode(&moving, image.NewPaletted(grey.Rect, color.Palette{color.Black, color.White}), nil)); err != nil {
		f.Fatal(err)
	}
	const onItsSide = "\xff\xd8\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	f.Add(append([]byte(onItsSide), still.Bytes()[2:]...))
	f.Add(moving.Bytes())
	f.Add([]byte("RIFF\x14\x00\x00\x00WEBPVP8L\x08\x00\x00\x00\x2f\x27\x40\x07\x00\x88\x88\x08"))
	path := filepath.Join(f.TempDir(), "table.jpg")
	f.Fuzz(func(t *testing.T, content []byte) {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			t.Fatal(err)
		}
		_, kept, err := photo.Read(path)
		switch {
		case err == nil && bytes.Equal(kept, content):
			copied(t, kept)
		case err == nil || !strings.Contains(err.Error(), path):
			t.Fatalf("it is altered, or the refusal does not name it: %v", err)
		}
	})
}
