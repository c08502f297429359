package book_test

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"testing"

	"triban/campaign/view"
	"triban/save/internal/book"
	"triban/save/internal/book/booktest"
)

func copied(t *testing.T, original []byte) (*book.Picture, image.Image) {
	t.Helper()
	p, err := book.Copied(original)
	if err != nil {
		t.Fatal(err)
	}
	shown, _, err := image.Decode(bytes.NewReader(p.Data))
	if err != nil || shown.Bounds() != image.Rect(0, 0, p.Width, p.Height) {
		t.Fatalf("the copy is not a picture of %d by %d: %v", p.Width, p.Height, err)
	}
	return p, shown
}

func TestAPhotoIsTurnedUprightAndLosesItsTags(t *testing.T) {
	// Where the stored picture's top left corner belongs, by the EXIF standard.
	corners := map[uint16]image.Point{0: {0, 0}, 1: {0, 0}, 2: {1, 0}, 3: {1, 1}, 4: {0, 1}, 5: {0, 0}, 6: {1, 0}, 7: {1, 1}, 8: {0, 1}, 9: {0, 0}}
	for orientation, corner := range corners {
		p, shown := copied(t, booktest.Photo(64, 32, orientation))
		if sideways := orientation >= 5 && orientation <= 8; sideways != (p.Width < p.Height) {
			t.Errorf("orientation %d gives %d by %d", orientation, p.Width, p.Height)
		}
		if red, _, blue, _ := shown.At(corner.X*(p.Width-1), corner.Y*(p.Height-1)).RGBA(); red < blue {
			t.Errorf("orientation %d does not put the red quarter at %v", orientation, corner)
		}
		if bytes.Contains(p.Data, []byte(booktest.Place)) || bytes.Contains(p.Data, []byte("Exif")) {
			t.Errorf("orientation %d keeps its tags", orientation)
		}
	}
}

func TestALargePhotoIsShrunkAndADiagramStaysSharp(t *testing.T) {
	if p, _ := copied(t, booktest.Photo(3200, 40, 1)); p.Width != 1600 || p.Height != 20 || p.MediaType != "image/jpeg" {
		t.Errorf("the copy is %s, %d by %d", p.MediaType, p.Width, p.Height)
	}
	var blank bytes.Buffer
	if err := png.Encode(&blank, image.NewNRGBA(image.Rect(0, 0, 1, 4000))); err != nil {
		t.Fatal(err)
	}
	p, shown := copied(t, blank.Bytes())
	if red, _, _, _ := shown.At(0, 0).RGBA(); p.MediaType != "image/png" || p.Width != 1 || red != 0xFFFF {
		t.Errorf("a clear PNG becomes %s, %d wide, in %v", p.MediaType, p.Width, shown.At(0, 0))
	}
	if _, err := book.Copied([]byte("no picture")); err == nil {
		t.Error("text was taken for a photo")
	}
}

func TestALongReckoningKeepsThePlayersRealm(t *testing.T) {
	standings := slices.Repeat([]view.Standing{{Title: "Other", Tribans: 1}}, 20)
	standings[19] = view.Standing{Title: "Mine", Tribans: 1, Dice: []int{4, 2}, Income: new(3), Bank: new(9)}
	standings[0] = view.Standing{Title: "Great", Tribans: 3, Dice: []int{5}}
	var got []string
	for _, row := range book.Reckoning(standings, view.Words{}).Rows {
		for _, cell := range row {
			got = append(got, cell.String())
		}
	}
	if want := []string{"Great", "3", "5", "", "Mine", "1", "4, 2", "3 from trade, 9 held", "Other realms (18)", "18", "", ""}; !slices.Equal(got, want) {
		t.Errorf("the table is %q, want %q", got, want)
	}
}
