// Package booktest makes a campaign that is as awkward to export as a player could make it.
package booktest

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

// Title is the campaign's name, and Names are those of its Tribans.
const Title = `The "Long" War: 1/2? </title></script>`

var Names = []string{"Wolf & Blake", "6H", "O'Neil", "<b>Ur", `A|B`, "*Ash*", "Ur, Lower", "=1+1", "New York", "New England", "東京", "🐺 Den"}

// Note has every kind of Markdown, and all that must not come alive. Its addresses are reserved, and lead nowhere.
const Note = "# The left flank\n\nIt **held**, *just*. <script>document.title = 'alive'</script> <img src=x onerror=alert(1)> &nbsp;&#1;\uFFFE\n\n" +
	"![the table](https://photos.invalid/table.jpg) [rules](<https://rules.invalid/a b?c=[1]&d#e#f>) [trap](javascript:alert(1)) [lost](notes.md)\n\n" +
	"1. Spears\n2. Axes\n   - `<b>`\n\n> So it is told.\n\n| Unit | Lost |\n|---|--:|\n| Spears | 3 |\n\n---\n\n```\nnever closed ]]>"

// Place is in every photo's tags, and must be in no export.
const Place = "GPS 51.5N 0.1W"

// Campaign has played some years. It has a note on its first field battle, with a photo.
func Campaign(t testing.TB, years int) (*save.Campaign, view.BattleID) {
	t.Helper()
	must := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	folder := t.TempDir()
	c, err := save.Create(filepath.Join(folder, "a ?#%41 ŵ.triban"), campaign.Options{Name: Title, Seed: 7, Tribans: len(Names), Umpire: true}, false)
	must(c, err)
	t.Cleanup(func() { c.Close() })
	for i, name := range Names {
		must(c.Rename(view.TribanID(i+1).String(), name))
	}
	var battles []view.BattleRecord
	for range years * view.TurnsInYear {
		change, err := c.Apply(view.Action{Option: view.PlayOut})
		must(change, err)
		battles = append(battles, change.Battles...)
	}
	battles = slices.DeleteFunc(battles, func(b view.BattleRecord) bool { return b.Setup.Resolver != view.FieldResolver })
	if len(battles) == 0 {
		t.Fatal("no battle was fought")
	}
	battle, photo := battles[0].Setup.ID, filepath.Join(folder, "table.jpg")
	must(nil, os.WriteFile(photo, Photo(64, 48, 6), 0o600))
	must(c.Write(save.Writing{Text: Note, Subject: view.Ref(battle.String()), Photos: []string{photo}}))
	must(c.Write(save.Writing{Text: "Take the ford before winter.", Plan: true}))
	return c, battle
}

// Photo is a JPEG, blue but for a red quarter at the top left of what the camera stored, with an EXIF orientation and Place.
func Photo(width, height int, orientation uint16) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			if picture.SetRGBA(x, y, color.RGBA{B: 255, A: 255}); x < width/2 && y < height/2 {
				picture.SetRGBA(x, y, color.RGBA{R: 255, A: 255})
			}
		}
	}
	var file bytes.Buffer
	_ = jpeg.Encode(&file, picture, nil) // to memory
	tags := binary.BigEndian.AppendUint16([]byte("Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01"), orientation)
	tags = append(tags, "\x00\x00\x00\x00\x00\x00"+Place...)
	return slices.Concat(file.Bytes()[:2], binary.BigEndian.AppendUint16([]byte{0xFF, 0xE1}, uint16(len(tags)+2)), tags, file.Bytes()[2:])
}

// Export writes a file of that name in a new folder, and gives its path.
func Export(t testing.TB, c *save.Campaign, name string, o save.ExportOptions) string {
	t.Helper()
	done, err := c.Export(filepath.Join(t.TempDir(), name), o)
	if err != nil {
		t.Fatal(err)
	}
	return done.Path
}
