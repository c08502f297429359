package data

// DecodeText gives as UTF-8 some text that came through a pipe, in any encoding that ReadText knows.
func DecodeText(raw []byte) ([]byte, error) { return textEncoding(raw).NewDecoder().Bytes(raw) }
