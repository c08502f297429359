// Package textfile reads a file that a person saved, and lists its faults by line.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Read reads a text file of at most limit bytes, however it was saved: UTF-8
// with or without a BOM, UTF-16 or Windows-1252, with any line ends. It gives
// UTF-8 with "\n". An error is a sentence that names the file.
func Read(path string, limit int64) ([]byte, error) {
	raw, err := ReadRaw(path, limit)
	if err != nil {
		return nil, err
	}
	text, err := Decode(raw)
	if err != nil || bytes.IndexByte(text, 0) >= 0 {
		return nil, fmt.Errorf("%s is not a text file: save it as plain text in UTF-8", path)
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	return bytes.TrimRight(bytes.TrimLeft(text, "\ufeff"), "\x1a"), nil
}

// Decode gives UTF-8 for text in any encoding that Read knows.
func Decode(raw []byte) ([]byte, error) { return textEncoding(raw).NewDecoder().Bytes(raw) }

// ReadRaw reads a file of at most limit bytes as it is.
func ReadRaw(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, unreadableText(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder: name a file", path)
	}
	raw, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err != nil {
		return nil, unreadableText(path, err)
	}
	if int64(len(raw)) > limit {
		return nil, fmt.Errorf("%s is larger than the limit of %s: check that it is the right file", path, limitInWords(limit))
	}
	return raw, nil
}

// A textError is a sentence that keeps its cause for errors.Is.
type textError struct {
	sentence string
	cause    error
}

func (e textError) Error() string { return e.sentence }
func (e textError) Unwrap() error { return e.cause }

func unreadableText(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return textError{path + " does not exist: check the name", err}
	}
	if inPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = inPath.Err
	}
	return fmt.Errorf("%s cannot be read: %w", path, err)
}

func limitInWords(limit int64) string {
	switch {
	case limit >= 1<<20:
		return fmt.Sprintf("%d MB", limit>>20)
	case limit >= 1<<10:
		return fmt.Sprintf("%d KB", limit>>10)
	}
	return fmt.Sprintf("%d bytes", limit)
}

// textEncoding knows UTF-16 without a BOM by the zero halves of its Latin letters.
func textEncoding(raw []byte) encoding.Encoding {
	var zeros [2]int
	for i, b := range raw {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(raw, []byte{0xff, 0xfe}), zeros[1] > len(raw)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte{0xfe, 0xff}), zeros[0] > len(raw)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(raw):
		return encoding.Nop
	}
	return charmap.Windows1252
}
