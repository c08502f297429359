package store

import (
	"bytes"
	"hash/crc32"
	"math/bits"

	"github.com/klauspost/compress/zstd"
)

// mostUnpacked stops a damaged length from taking all the memory.
const mostUnpacked = 256 << 20

// A packer compresses with zstd. It keeps its coders, which are costly to make.
type packer struct {
	alone, against encoder
	decoder        *zstd.Decoder
}

// An encoder can look back over a window of so many bytes, and takes that much memory.
type encoder struct {
	*zstd.Encoder
	window int
}

// widen makes the window reach over some bytes.
func (e *encoder) widen(size int) error {
	const narrowest, widest = 256 << 10, 8 << 20
	window := min(max(1<<bits.Len(uint(size)), narrowest), widest)
	if window <= e.window {
		return nil
	}
	made, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(window), zstd.WithLowerEncoderMem(true))
	if err == nil {
		e.Encoder, e.window = made, window
	}
	return err
}

func checksum(data []byte) int64 { return int64(crc32.ChecksumIEEE(data)) }

// pack compresses data, against a dictionary if there is one.
func (p *packer) pack(data, dictionary []byte) ([]byte, error) {
	encoder, option := &p.alone, zstd.WithEncoderDictDelete()
	if dictionary != nil {
		encoder, option = &p.against, zstd.WithEncoderDictRaw(0, dictionary)
	}
	if err := encoder.widen(len(dictionary) + len(data)); err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	if err := encoder.ResetWithOptions(&packed, option); err != nil {
		return nil, err
	}
	if _, err := encoder.Write(data); err != nil {
		return nil, err
	}
	err := encoder.Close()
	return packed.Bytes(), err
}

// unpack reverses pack. What names the data, should it prove damaged.
func (p *packer) unpack(packed, dictionary []byte, what string) ([]byte, error) {
	if p.decoder == nil {
		made, err := zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(mostUnpacked))
		if err != nil {
			return nil, err
		}
		p.decoder = made
	}
	option := zstd.WithDecoderDictDelete()
	if dictionary != nil {
		option = zstd.WithDecoderDictRaw(0, dictionary)
	}
	if err := p.decoder.ResetWithOptions(nil, option); err != nil {
		return nil, err
	}
	data, err := p.decoder.DecodeAll(packed, make([]byte, 0, len(dictionary)+len(dictionary)/8))
	if err != nil || len(data) == 0 {
		return nil, Damaged("%s cannot be unpacked", what)
	}
	return data, nil
}

func (p *packer) close() {
	if p.decoder != nil {
		p.decoder.Close()
	}
}
