package data

import (
	"triban/data/internal/spell"
	"triban/data/internal/textfile"
)

// ReadText reads a text file of at most limit bytes, however it was saved: UTF-8
// with or without a BOM, UTF-16 or Windows-1252, with any line ends. It gives
// UTF-8 with "\n". An error is a sentence that names the file.
func ReadText(path string, limit int64) ([]byte, error) { return textfile.Read(path, limit) }

// DecodeText gives as UTF-8 some text that came through a pipe, in any encoding that ReadText knows.
func DecodeText(raw []byte) ([]byte, error) { return textfile.Decode(raw) }

// Likely gives the one of known that a misspelt word was probably meant to be.
func Likely(word string, known []string) (string, bool) { return spell.Likely(word, known) }
