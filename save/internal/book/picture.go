package book

import (
	"bytes"
	"fmt"
	"image/png"
	"runtime"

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
	// Drawing is nil for a photo, which is not read until it is developed. A battle's map has a sketch instead, and no Alt or Caption until then.
	Drawing *picture.Drawing
	sketch  picture.Sketch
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

// SVG gives the markup of a drawing that was developed for the web.
func (p *Picture) SVG() string { return p.svg }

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

// Develop makes pictures into PNG and JPEG files.
func Develop(pictures []*Picture) error { return developAll(pictures, (*Picture).develop) }

// DevelopForWeb makes drawings into SVG, and photos into files.
func DevelopForWeb(pictures []*Picture) error { return developAll(pictures, (*Picture).developForWeb) }

func developAll(pictures []*Picture, develop func(*Picture) error) error {
	const atOnce = 4 // a camera's photo takes 100 MB while it is shrunk
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), atOnce))
	for _, p := range pictures {
		group.Go(func() error { return develop(p) })
	}
	return group.Wait()
}

// draw does not keep a battle's map, since a book may have hundreds.
func (p *Picture) draw() *picture.Drawing {
	if p.sketch == nil {
		return p.Drawing
	}
	plate := p.sketch()
	p.Alt, p.Caption = plate.Alt, plate.Caption
	return plate.Drawing
}

func (p *Picture) developForWeb() error {
	if p.photo != nil {
		return p.develop()
	}
	p.svg = p.draw().SVG()
	return nil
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
	if err := p.draw().PNG(&file, 0); err != nil {
		return err
	}
	size, err := png.DecodeConfig(bytes.NewReader(file.Bytes()))
	p.Data, p.MediaType, p.Width, p.Height = file.Bytes(), "image/png", size.Width, size.Height
	return err
}
