package chart

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/klauspost/compress/zstd"

	"triban/world/internal/grid"
)

// The stored form is laid out in docs/developing.md.
const (
	magic       = "TRMAP"
	version     = 1
	planes      = 4 // bytes for each pixel
	riverBit    = 0x80
	maxUnpacked = planes*maxPixels + 8<<20
)

type heading struct {
	Name   string `json:"name"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Areas  []Area `json:"areas"`
}

// Encode returns the stored form of a sound chart.
func (c *Chart) Encode() ([]byte, error) {
	if err := c.check(); err != nil {
		return nil, fmt.Errorf("the map cannot be stored: %w", err)
	}
	head, err := json.Marshal(heading{c.Name, c.W, c.H, c.Areas})
	if err != nil {
		return nil, err
	}
	return seal(append(append(head, '\n'), packPixels(c.Pixels)...))
}

// Decode reads what Encode wrote, and returns only a sound chart.
func Decode(stored []byte) (*Chart, error) {
	if len(stored) > len(magic) && string(stored[:len(magic)]) == magic && stored[len(magic)] > version {
		return nil, errors.New("the stored map is from a newer version of triban, or is damaged")
	}
	c, err := decode(stored)
	if err != nil {
		return nil, fmt.Errorf("the stored map is damaged: %w", err)
	}
	return c, nil
}

func decode(stored []byte) (*Chart, error) {
	body, err := unseal(stored)
	if err != nil {
		return nil, err
	}
	text, pixels, _ := bytes.Cut(body, []byte{'\n'})
	var head heading
	if err := json.Unmarshal(text, &head); err != nil {
		return nil, err
	}
	w, h := head.Width, head.Height
	if w < 1 || h < 1 || w > maxPixels/h || len(pixels) != w*h*planes {
		return nil, errors.New("its ground is not the size of its frame")
	}
	c := &Chart{Grid: grid.Grid{W: w, H: h}, Name: head.Name, Areas: head.Areas, Pixels: unpackPixels(pixels)}
	return c, c.check()
}

func seal(body []byte) ([]byte, error) {
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithLowerEncoderMem(true))
	if err != nil {
		return nil, err
	}
	stored := packer.EncodeAll(body, append([]byte(magic), version))
	return binary.BigEndian.AppendUint32(stored, crc32.ChecksumIEEE(stored)), packer.Close()
}

func unseal(stored []byte) ([]byte, error) {
	start, end := len(magic)+1, len(stored)-crc32.Size
	if end < start || !bytes.HasPrefix(stored, append([]byte(magic), version)) {
		return nil, errors.New("it does not begin as a map does")
	}
	if crc32.ChecksumIEEE(stored[:end]) != binary.BigEndian.Uint32(stored[end:]) {
		return nil, errors.New("its checksum is wrong")
	}
	unpacker, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(maxUnpacked))
	if err != nil {
		return nil, err
	}
	defer unpacker.Close()
	return unpacker.DecodeAll(stored[start:end], nil)
}

// packPixels keeps like bytes together and heights as differences, which compress well.
func packPixels(pixels []Pixel) []byte {
	n := len(pixels)
	packed := make([]byte, n*planes)
	var before uint8
	for at, p := range pixels {
		packed[at], packed[n+at] = byte(p.Area), byte(p.Area>>8)
		packed[2*n+at] = byte(p.Terrain)
		if p.River {
			packed[2*n+at] |= riverBit
		}
		packed[3*n+at], before = p.Height-before, p.Height
	}
	return packed
}

func unpackPixels(packed []byte) []Pixel {
	n := len(packed) / planes
	pixels := make([]Pixel, n)
	var height uint8
	for at := range pixels {
		height += packed[3*n+at]
		pixels[at] = Pixel{
			Area:    int16(packed[at]) | int16(packed[n+at])<<8,
			Terrain: Terrain(packed[2*n+at] &^ riverBit),
			Height:  height,
			River:   packed[2*n+at]&riverBit != 0,
		}
	}
	return pixels
}
