package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
)

// A File is a target, and what is to be written there.
type File struct {
	Target
	Write func(io.Writer) error
}

// MakeFolder makes a folder if there is none. Undo takes away one that it made, if that is still empty.
func MakeFolder(name string) (undo func(), err error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return func() {}, nil
	}
	switch err := os.Mkdir(name, 0o777); {
	case errors.Is(err, fs.ErrExist):
		return nil, Faultf(fs.ErrInvalid, "%s is a file, where the pictures need a folder of that name. Move it, or choose another name.", name)
	case err != nil:
		return nil, Target{Name: name}.Failed(err)
	}
	return func() { _ = os.Remove(name) }, nil
}

// WriteAll writes every file beside its place, and only then puts them in their places, in order.
// A failure leaves no new file behind.
func WriteAll(files []File) error {
	drafts := make([]string, len(files))
	for i, file := range files {
		draft, err := file.draft(filling(file.Write))
		if err != nil {
			return err
		}
		defer os.Remove(draft)
		drafts[i] = draft
	}
	var fresh []string
	for i, file := range files {
		_, absent := os.Lstat(file.Path)
		if err := file.install(drafts[i]); err != nil {
			for _, path := range fresh {
				_ = os.Remove(path)
			}
			return err
		}
		if absent != nil {
			fresh = append(fresh, file.Path)
		}
	}
	return nil
}
