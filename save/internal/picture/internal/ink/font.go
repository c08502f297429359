package ink

import (
	_ "embed"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/adrg/xdg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/width"
)

// em is the size at which glyphs are read. Advances and shapes are then given in ems.
const em fixed.Int26_6 = 1024

var goFonts = sync.OnceValue(func() (fonts [3]*sfnt.Font) {
	for face, file := range [...][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Italic: goitalic.TTF} {
		fonts[face], _ = sfnt.Parse(file) // these are built in, and sound
	}
	return fonts
})

//go:embed NotoEmoji.ttf
var emojiFile []byte

var emojiFont = sync.OnceValue(func() *sfnt.Font {
	font, _ := sfnt.Parse(emojiFile) // it is built in, and sound
	return font
})

type letter struct {
	face Face
	r    rune
}

// advances and shapes remember what has been read, by letter.
var advances, shapes sync.Map

// advance is the room that a letter takes. One that the Go font lacks is given room by its kind.
func advance(face Face, r rune) float64 {
	if known, ok := advances.Load(letter{face, r}); ok {
		return known.(float64)
	}
	room, kind := 0.7, width.LookupRune(r).Kind()
	switch index, _ := goFonts()[face].GlyphIndex(nil, r); {
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		room = 0
	case index != 0:
		room = advanceIn(goFonts()[face], index)
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth || unicode.Is(unicode.So, r):
		room = 1.05
	}
	advances.Store(letter{face, r}, room)
	return room
}

func advanceIn(f *sfnt.Font, index sfnt.GlyphIndex) float64 {
	room, _ := f.GlyphAdvance(nil, index, em, font.HintingNone)
	return float64(room) / float64(em)
}

// shapeOf takes a letter from the Go font, or else borrows it, or else draws an empty box.
func shapeOf(face Face, r rune) Path {
	if known, ok := shapes.Load(letter{face, r}); ok {
		return known.(Path)
	}
	shape, _, found := glyph(goFonts()[face], r)
	room := advance(face, r)
	if !found && !unicode.IsSpace(r) {
		shape = Path{Ring(.1, 0, .1, -.72, room-.1, -.72, room-.1, 0), Ring(.17, -.07, room-.17, -.07, room-.17, -.65, .17, -.65)}
		if borrowed, own, ok := borrow(r); ok {
			squeeze := min(1, room/own)
			shape = borrowed.Placed(Point{X: (room - own*squeeze) / 2}, squeeze)
		}
	}
	shapes.Store(letter{face, r}, shape)
	return shape
}

// borrow looks for a letter among the emoji, and then in the machine's fonts.
func borrow(r rune) (shape Path, room float64, ok bool) {
	if shape, room, _ = glyph(emojiFont(), r); len(shape) > 0 && room > 0 {
		return shape, room, true
	}
	for _, file := range machineFonts() {
		if shape, room, ok = glyphInFile(file, r); ok {
			break
		}
	}
	return shape, room, ok
}

// machineFonts lists the machine's font files, the plain ones first.
var machineFonts = sync.OnceValue(func() (files []string) {
	for _, folder := range xdg.FontDirs {
		_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error { // a folder that cannot be read has no fonts
			if slices.Contains([]string{".ttf", ".otf", ".ttc", ".otc"}, strings.ToLower(filepath.Ext(path))) {
				files = append(files, path)
			}
			return nil
		})
	}
	slices.SortStableFunc(files, func(a, b string) int { return len(filepath.Base(a)) - len(filepath.Base(b)) })
	return files
})

func glyphInFile(path string, r rune) (shape Path, room float64, ok bool) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, false
	}
	defer file.Close()
	fonts, err := sfnt.ParseCollectionReaderAt(file)
	if err != nil {
		return nil, 0, false
	}
	first, err := fonts.Font(0)
	if err != nil {
		return nil, 0, false
	}
	shape, room, _ = glyph(first, r)
	return shape, room, len(shape) > 0 && room > 0
}

func glyph(f *sfnt.Font, r rune) (shape Path, room float64, ok bool) {
	index, err := f.GlyphIndex(nil, r)
	if err != nil || index == 0 {
		return nil, 0, false
	}
	segments, err := f.LoadGlyph(nil, index, em, nil)
	if err != nil {
		return nil, 0, false
	}
	for _, segment := range segments {
		var to [3]Point
		for i, p := range segment.Args {
			to[i] = Point{float64(p.X) / float64(em), float64(p.Y) / float64(em)}
		}
		if segment.Op == sfnt.SegmentOpMoveTo || len(shape) == 0 {
			shape = append(shape, Line{Points: []Point{to[0]}, Closed: true})
			continue
		}
		line := &shape[len(shape)-1]
		line.Points = curve(line.Points, to[:segment.Op]) // a line, a quadratic and a cubic are 1, 2 and 3
	}
	return shape, advanceIn(f, index), true
}

// curve goes on from the last of the points along a Bézier curve.
func curve(points, controls []Point) []Point {
	from, steps := points[len(points)-1], 3*len(controls)-2
	for step := 1; step <= steps; step++ {
		hull := append([]Point{from}, controls...)
		for ; len(hull) > 1; hull = hull[:len(hull)-1] {
			for i := range hull[1:] {
				hull[i] = hull[i].Towards(hull[i+1], float64(step)/float64(steps))
			}
		}
		points = append(points, hull[0])
	}
	return points
}
