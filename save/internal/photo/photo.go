// Package photo reads a picture from a file, and makes sure that it is a whole one of a size that can be shown.
package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	_ "image/gif"  // a format that is taken
	_ "image/jpeg" // a format that is taken
	_ "image/png"  // a format that is taken
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	_ "golang.org/x/image/webp" // a format that is taken

	"triban/campaign/view"
	"triban/save/internal/disk"
)

const (
	// Limit is the length of the shortest file that is refused.
	Limit = 20_000_000
	// mostPixels bounds the memory that a small file can ask for.
	mostPixels = 70_000_000
	megabyte   = 1e6
)

// Read gives a picture's description and bytes. Its errors are sentences that name the file.
func Read(path string) (view.Photo, []byte, error) {
	data, err := load(path)
	if err != nil {
		return view.Photo{}, nil, err
	}
	p, fault := inspect(data)
	if fault != "" {
		return view.Photo{}, nil, disk.Faultf(fs.ErrInvalid, "%s %s", path, fault)
	}
	p.Name = strings.ToValidUTF8(filepath.Base(path), "?")
	return p, data, nil
}

func load(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, disk.Faultf(err, "There is no photo %s. Check the name.", path)
	case err != nil:
		return nil, unreadable(path, err)
	case !info.Mode().IsRegular():
		return nil, disk.Faultf(fs.ErrInvalid, "%s is a folder or a device, not a picture.", path)
	case info.Size() >= Limit:
		return nil, disk.Faultf(fs.ErrInvalid, "%s is too large at %.1f MB: the limit for a photo is under %d MB. Save a smaller copy.",
			path, float64(info.Size())/megabyte, Limit/int(megabyte))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(path, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, info.Size()))
	if err != nil {
		return nil, unreadable(path, err)
	}
	return data, nil
}

func unreadable(path string, err error) error {
	return disk.Faultf(err, "%s cannot be read: %s.", path, disk.Reason(err))
}

// inspect describes a picture, or else says what is wrong with it.
func inspect(data []byte) (p view.Photo, fault string) {
	const broken = "is not a whole picture: it is cut short or damaged. Copy it from the camera again, or save it anew as a JPEG."
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case len(data) == 0:
		return p, "is not a picture: the file is empty."
	case isHEIC(data):
		return p, "is a HEIC or AVIF picture, which Triban cannot read. Export it as a JPEG; on an iPhone, choose Settings, Camera, Formats, Most Compatible."
	case errors.Is(err, image.ErrFormat):
		return p, "is not a picture that Triban can read. A photo is a JPEG, PNG, GIF or WebP image."
	case err != nil || config.Width < 1 || config.Height < 1:
		return p, broken
	case int64(config.Width)*int64(config.Height) > mostPixels:
		return p, fmt.Sprintf("is too large a picture at %d by %d pixels: the limit is %d megapixels. Save a smaller copy.",
			config.Width, config.Height, mostPixels/int(megabyte))
	}
	if _, _, err := image.Decode(bytes.NewReader(data)); err != nil || !endsWell(format, data) {
		return p, broken
	}
	return view.Photo{MediaType: "image/" + format, Width: config.Width, Height: config.Height}, ""
}

func isHEIC(data []byte) bool {
	brands := []string{"heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1", "avif", "avis"}
	return len(data) >= 12 && string(data[4:8]) == "ftyp" && slices.Contains(brands, string(data[8:12]))
}

// endsWell checks the end of a file whose decoder stops at the first frame.
func endsWell(format string, data []byte) bool {
	switch format {
	case "gif":
		return bytes.HasSuffix(bytes.TrimRight(data, "\x00\r\n"), []byte("\x00;"))
	case "webp":
		return int64(binary.LittleEndian.Uint32(data[4:]))+8 <= int64(len(data))
	}
	return true
}
