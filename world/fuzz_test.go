package world_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"strings"
	"testing"

	"triban/data"
	"triban/world"
)

func soundOrRefused(t *testing.T, path string, m *world.Map, err error) {
	t.Helper()
	if err == nil {
		checkSound(t, m)
		store(t, m)
	} else if !strings.Contains(err.Error(), path) || strings.ContainsRune(err.Error(), '\x1b') {
		t.Errorf("the refusal does not name the file, or holds an escape: %q", err)
	}
}

func loadFuzzed(t *testing.T, content []byte, how world.Import) {
	path := write(t, content)
	m, err := how.Load(path, data.Peoples())
	soundOrRefused(t, path, m, err)
}

func FuzzSheet(f *testing.F) {
	f.Add("Name,Neighbours,Realm,Centre,Value\nA,B; C,K,yes,3\nB,,K,,\nC,D,,,\nD,\"Ur, Lower\",,,\n\"Ur, Lower\",,,,\nA,,,,", uint8(0))
	f.Add("sep=;\nMy map\nNAME;X;Y;Terrain;People\nA;0;0;hills;Dale\nB;1,5;0;;\nC;3;1e1;woods;\nD;−3;2;;\nE;3;3;;\nF;3;3;;", uint8(2))
	f.Fuzz(func(t *testing.T, text string, provinces uint8) {
		loadFuzzed(t, []byte(text), world.Import{Provinces: int(provinces % 4)})
	})
}

// FuzzPainting paints a square for each byte, since few changes to a PNG's own bytes leave a picture.
func FuzzPainting(f *testing.F) {
	f.Add([]byte{0, 0, 0, 0, 0, 2, 3, 4, 0, 5, 6, 2, 0, 0, 0, 7}, uint8(3), uint8(11))
	f.Add([]byte{1, 8, 9}, uint8(0), uint8(0))
	paints := color.Palette{color.White, color.Black, color.RGBA{204, 51, 51, 255}, color.RGBA{51, 153, 51, 255}, color.RGBA{153, 51, 204, 255},
		color.RGBA{255, 204, 0, 255}, color.RGBA{102, 153, 255, 255}, color.RGBA{200, 120, 40, 255}, color.Transparent, color.RGBA{206, 53, 51, 255}}
	f.Fuzz(func(t *testing.T, squares []byte, across, size uint8) {
		columns, side := 1+int(across%16), 1+int(size%16)
		rows := min(len(squares)/columns, 16)
		canvas := image.NewPaletted(image.Rect(0, 0, columns*side, rows*side), paints)
		for at := range canvas.Pix {
			canvas.Pix[at] = squares[at/canvas.Stride/side*columns+at%canvas.Stride/side] % byte(len(paints))
		}
		var file bytes.Buffer
		if png.Encode(&file, canvas) == nil {
			loadFuzzed(t, file.Bytes(), world.Import{})
		}
	})
}

func FuzzDrawing(f *testing.F) {
	f.Add(twoIsles)
	path := write(f, nil)
	f.Fuzz(func(t *testing.T, text string) {
		if strings.Contains(strings.ToLower(text), "file") {
			t.Skip("it may name another file")
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		var m *world.Map
		scenario, err := data.LoadScenario(path)
		if err == nil && scenario.Map == nil {
			return
		}
		if err == nil {
			m, err = world.Draw(scenario.Map, scenario.Peoples)
		}
		soundOrRefused(t, path, m, err)
	})
}
