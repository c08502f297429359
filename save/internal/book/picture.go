package book

import (
	"bytes"
	"fmt"
	"image/png"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"triban/save/internal/picture"
)

// PictureKind is what a picture shows.
type PictureKind string

// The kinds of picture.
const (
	MapPicture    PictureKind = "map"
	ChartPicture  PictureKind = "chart"
	BattlePicture PictureKind = "battle"
	PhotoPicture  PictureKind = "photo"
)

// A Picture is a drawing or a photo.
type Picture struct {
	Kind PictureKind
	// Name is unique in its book, and legal in any file name or address.
	Name, Alt, Caption string
	// Drawing is nil for a photo, which is not read until it is developed.
	Drawing *picture.Drawing
	photo   func() ([]byte, error)
	svg     string

	// The rest is set once it is developed.
	Data          []byte
	MediaType     string
	Width, Height int
}

// File is the name of a developed picture's file.
func (p *Picture) File() string {
	if p.MediaType == "image/jpeg" {
		return p.Name + ".jpg"
	}
	return p.Name + ".png"
}

// SVG gives a drawing as markup.
func (p *Picture) SVG() string {
	if p.Drawing == nil {
		return p.svg
	}
	return p.Drawing.SVG()
}

// AsSVG keeps only the markup of a figure's drawings, which takes far less memory. They can no longer be developed.
func (f Figure) AsSVG() Figure {
	for _, p := range f {
		p.svg, p.Drawing = p.SVG(), nil
	}
	return f
}

func drawn(kind PictureKind, name, caption string, d *picture.Drawing) *Picture {
	return &Picture{Kind: kind, Name: name, Alt: d.Alt, Caption: caption, Drawing: d}
}

// Pictures gives each picture once, in order. The cover is not among them.
func (b *Book) Pictures() (pictures []*Picture) {
	seen := map[*Picture]bool{}
	b.walk(func(block Block) {
		figure, _ := block.(Figure)
		for _, p := range figure {
			if !seen[p] {
				seen[p], pictures = true, append(pictures, p)
			}
		}
	})
	return pictures
}

// Photos gives the pictures that are not drawn.
func (b *Book) Photos() []*Picture {
	return slices.DeleteFunc(b.Pictures(), func(p *Picture) bool { return p.Kind != PhotoPicture })
}

// Develop makes pictures into PNG and JPEG files.
func Develop(pictures []*Picture) error {
	const atOnce = 4 // a camera's photo takes 100 MB while it is shrunk
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), atOnce))
	for _, p := range pictures {
		group.Go(p.develop)
	}
	return group.Wait()
}

func (p *Picture) develop() error {
	if p.photo != nil {
		original, err := p.photo()
		if err != nil {
			return err
		}
		if err := p.copyPhoto(original); err != nil {
			return fmt.Errorf("the photo %s cannot be read (%w): take it off its note, or leave the notes out", p.Alt, err)
		}
		return nil
	}
	var file bytes.Buffer
	if err := p.Drawing.PNG(&file, 0); err != nil {
		return err
	}
	size, err := png.DecodeConfig(bytes.NewReader(file.Bytes()))
	p.Data, p.MediaType, p.Width, p.Height = file.Bytes(), "image/png", size.Width, size.Height
	return err
}
