package save

import (
	"io"
	"io/fs"

	"triban/save/internal/disk"
	"triban/save/internal/store"
)

// WriteText writes a text file, whole or not at all. It never replaces a campaign. If
// another file is there and force is not set, the error matches fs.ErrExist.
func WriteText(path, text string, force bool) error {
	if store.Identify(path) == nil {
		return disk.Faultf(fs.ErrInvalid, "%s is a campaign, and is never replaced by text. Choose another name.", path)
	}
	target, err := disk.Aim(path, force)
	if err != nil {
		return err
	}
	return target.Write(func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
