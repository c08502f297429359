package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
)

const (
	magic         = "SQLite format 3\x00"
	headerSize    = 100
	applicationID = 0x54524942 // "TRIB"
)

// A header is the start of an SQLite file, and the file's length.
type header struct {
	data []byte
	size int64
}

func readHeader(path string) (header, error) {
	info, err := os.Stat(path)
	if err != nil {
		return header{}, err
	}
	if !info.Mode().IsRegular() {
		return header{}, foreign("it is a folder or a device")
	}
	file, err := os.Open(path)
	if err != nil {
		return header{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, headerSize))
	return header{data: data, size: info.Size()}, err
}

func (h header) identify() error {
	switch {
	case len(h.data) == 0:
		return foreign("the file is empty")
	case bytes.HasPrefix(h.data, make([]byte, len(magic))):
		return damage("it begins with zeros, where a campaign has its header")
	case !bytes.HasPrefix([]byte(magic), h.data[:min(len(h.data), len(magic))]):
		return foreign("it is some other kind of file")
	case len(h.data) < headerSize:
		return damage(fmt.Sprintf("it is cut short after %d bytes", h.size))
	case binary.BigEndian.Uint32(h.data[68:]) != applicationID:
		return foreign("it is another program's database")
	}
	return nil
}

// complete checks the file's length, which SQLite does only to the nearest page.
func (h header) complete() error {
	pageSize, pages := int64(binary.BigEndian.Uint16(h.data[16:])), int64(binary.BigEndian.Uint32(h.data[28:]))
	if pageSize == 1 {
		pageSize = 1 << 16
	}
	if want := pageSize * pages; h.size < want {
		return cutShort(h.size, want)
	}
	return nil
}

// Identify checks that a file at least began as a campaign.
func Identify(path string) error {
	h, err := readHeader(path)
	if err != nil {
		return err
	}
	return h.identify()
}

// blame prefers a cause that the header shows to SQLite's bare "malformed".
func (h header) blame(err error) error {
	if short := h.complete(); short != nil && corrupt(err) {
		return short
	}
	return err
}
