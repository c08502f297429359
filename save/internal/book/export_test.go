package book

// Copied gives the copy of a photo that goes on a page.
func Copied(original []byte) (*Picture, error) {
	p := &Picture{photo: func() ([]byte, error) { return original, nil }}
	return p, p.develop()
}

var Reckoning = reckoning
