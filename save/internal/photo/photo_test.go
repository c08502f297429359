package photo

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color/palette"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// samples are pictures 40 wide and 30 high, by media type.
func samples(t *testing.T) map[string][]byte {
	picture := image.NewPaletted(image.Rect(0, 0, 40, 30), palette.Plan9)
	for i := range picture.Pix {
		picture.Pix[i] = uint8(i * i)
	}
	var asJPEG, asPNG, asGIF bytes.Buffer
	must(t, jpeg.Encode(&asJPEG, picture, nil))
	must(t, png.Encode(&asPNG, picture))
	must(t, gif.EncodeAll(&asGIF, &gif.GIF{Image: []*image.Paletted{picture, picture}, Delay: []int{1, 1}}))
	// Lossless, and all of one colour: each of its five codes has a single symbol.
	asWebP := []byte("RIFF\x14\x00\x00\x00WEBPVP8L\x08\x00\x00\x00\x2f\x27\x40\x07\x00\x88\x88\x08")
	return map[string][]byte{"image/jpeg": asJPEG.Bytes(), "image/png": asPNG.Bytes(), "image/gif": asGIF.Bytes(), "image/webp": asWebP}
}

func file(t *testing.T, content []byte) string {
	path := filepath.Join(t.TempDir(), "table.jpg")
	must(t, os.WriteFile(path, content, 0o666))
	return path
}

func refused(t *testing.T, path, want string) {
	t.Helper()
	if _, _, err := Read(path); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
		t.Errorf("the error is %v, want one that names the file and says %q", err, want)
	}
}

func TestAPictureIsKnownByItsContent(t *testing.T) {
	for mediaType, content := range samples(t) {
		p, data, err := Read(file(t, content))
		if err != nil || p.MediaType != mediaType || p.Width != 40 || p.Height != 30 || !bytes.Equal(data, content) {
			t.Errorf("%s is read as %+v: %v", mediaType, p, err)
		}
		refused(t, file(t, content[:len(content)*7/8]), "cut short")
	}
}

func TestWhatIsNoPictureIsRefused(t *testing.T) {
	refused(t, file(t, nil), "empty")
	refused(t, file(t, []byte("<svg><script/></svg>")), "not a picture")
	refused(t, file(t, []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00")), "Export it as a JPEG")
	refused(t, t.TempDir(), "folder")
	refused(t, filepath.Join(t.TempDir(), "gone.png"), "no photo")
}

func TestTheLimits(t *testing.T) {
	small := samples(t)["image/png"]
	for _, size := range []int64{20_000_000, 20 << 20} {
		path := file(t, small)
		must(t, os.Truncate(path, size))
		refused(t, path, "under 20 MB")
	}
	binary.BigEndian.PutUint32(small[16:], 60_000)
	binary.BigEndian.PutUint32(small[20:], 60_000)
	binary.BigEndian.PutUint32(small[29:], crc32.ChecksumIEEE(small[12:29]))
	refused(t, file(t, small), "70 megapixels")
}
