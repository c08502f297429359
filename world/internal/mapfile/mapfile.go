// Package mapfile reads a player's map file within a size limit, and tells what kind it is.
package mapfile

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// limit is the most bytes in a map, packed or unpacked.
const limit = 100 << 20

var errTooBig = fmt.Errorf("the map is larger than the limit of %d MB: check that it is the right file, or make a smaller one", limit>>20)

type Kind int

const (
	Other Kind = iota
	Empty
	JSON
	AzgaarSave
	PNG
	Picture // of any other kind
	Zip
)

type File struct {
	Kind    Kind
	Title   string // its name, without folder or extensions
	Content []byte // unpacked, and in UTF-8 if it is text
}

// Open gives errors that do not name the file.
func Open(path string) (File, error) {
	raw, err := read(path)
	if err == nil && bytes.HasPrefix(raw, []byte{0x1f, 0x8b}) {
		raw, err = unpack(raw)
	}
	if err != nil {
		return File{}, err
	}
	name := strings.TrimSuffix(filepath.Base(path), ".gz")
	file := File{Title: strings.TrimSuffix(name, filepath.Ext(name)), Content: raw}
	if file.Kind = binaryKind(raw); file.Kind == Other {
		file.Content, err = toUTF8(raw)
		file.Kind = textKind(file.Content)
	}
	return file, err
}

func read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadable(err)
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return nil, unreadable(err)
	case info.IsDir():
		return nil, errors.New("this is a folder: name a map file")
	case info.Size() > limit:
		return nil, errTooBig
	}
	content := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(file, limit+1)); err != nil {
		return nil, unreadable(err)
	}
	if content.Len() > limit {
		return nil, errTooBig
	}
	return content.Bytes(), nil
}

func unreadable(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the %w: check its name", fs.ErrNotExist)
	}
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return fmt.Errorf("the file cannot be read: %w", err)
}

// unpack measures before it keeps anything, so that a small file cannot fill the memory.
func unpack(packed []byte) ([]byte, error) {
	size, err := gunzip(io.Discard, packed)
	if err != nil {
		return nil, err
	}
	content := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err = gunzip(content, packed)
	return content.Bytes(), err
}

func gunzip(to io.Writer, packed []byte) (size int64, err error) {
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		size, err = io.Copy(to, io.LimitReader(unpacker, limit+1))
	}
	switch {
	case size > limit:
		return 0, errTooBig
	case errors.Is(err, io.ErrUnexpectedEOF):
		return 0, errors.New("the file is cut short: copy or export it again")
	case err != nil:
		return 0, fmt.Errorf("the file is damaged (%w): copy or export it again", err)
	}
	return size, nil
}

func binaryKind(raw []byte) Kind {
	if bytes.HasPrefix(raw, []byte("\x89PNG")) {
		return PNG
	}
	if len(raw) > 10 && string(raw[:2])+string(raw[6:10]) == "BM\x00\x00\x00\x00" {
		return Picture
	}
	for _, mark := range []string{"\xff\xd8\xff", "GIF87a", "GIF89a", "RIFF", "II*\x00", "MM\x00*", "8BPS", "gimp xcf"} {
		if bytes.HasPrefix(raw, []byte(mark)) {
			return Picture
		}
	}
	if bytes.HasPrefix(raw, []byte("PK\x03\x04")) {
		return Zip
	}
	return Other
}

// azgaarSave matches the version and the first bar of a .map file.
var azgaarSave = regexp.MustCompile(`^\d+\.[\w.]+\|`)

func textKind(text []byte) Kind {
	switch text = bytes.TrimSpace(text); {
	case len(text) == 0:
		return Empty
	case text[0] == '{':
		return JSON
	case azgaarSave.Match(text[:min(len(text), 40)]):
		return AzgaarSave
	}
	return Other
}

func toUTF8(raw []byte) (text []byte, err error) {
	if saved := savedAs(raw); saved != nil {
		raw, err = saved.NewDecoder().Bytes(raw)
	}
	return bytes.TrimRight(bytes.TrimLeft(raw, "\uFEFF"), "\x1a"), err
}

// savedAs returns nil for UTF-8.
func savedAs(raw []byte) encoding.Encoding {
	switch zero := bytes.IndexByte(raw[:min(len(raw), 2)], 0); {
	case zero == 1, bytes.HasPrefix(raw, []byte{0xff, 0xfe}):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case zero == 0, bytes.HasPrefix(raw, []byte{0xfe, 0xff}):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(raw), bytes.HasPrefix(raw, []byte("\uFEFF")):
		return nil
	}
	return charmap.Windows1252
}
