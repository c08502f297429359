package save

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"triban/save/internal/disk"
)

const extension = ".triban"

// Folder is where campaigns are kept unless the player says otherwise:
// TRIBAN_HOME, or "triban" in the user's data folder.
func Folder() string {
	if home := os.Getenv("TRIBAN_HOME"); home != "" {
		return home
	}
	return filepath.Join(xdg.DataHome, "triban")
}

func makeFolder() error {
	if err := os.MkdirAll(Folder(), 0o777); err != nil {
		return disk.Faultf(err, "the folder %s cannot be made: %s. Set TRIBAN_HOME to one that you can write in.", Folder(), disk.Reason(err))
	}
	return nil
}

// FreePath gives an unused path in Folder, which it makes if need be, for a campaign of this name.
func FreePath(name string) (string, error) {
	if err := makeFolder(); err != nil {
		return "", err
	}
	stem := filepath.Join(Folder(), disk.Stem(name))
	path := stem + extension
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path, nil //nolint:nilerr // Create explains a path that is free but cannot be written.
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

func readHomeFile[T any](name string) (T, error) {
	var value, none T
	path := filepath.Join(Folder(), name)
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return none, nil
	}
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	if err != nil {
		return none, disk.Faultf(err, "%s cannot be read: %s. Delete it to start afresh.", path, disk.Reason(err))
	}
	return value, nil
}

func writeHomeFile(name string, value any) error {
	if err := makeFolder(); err != nil {
		return err
	}
	target, err := disk.Aim(filepath.Join(Folder(), name), true)
	if err != nil {
		return err
	}
	return target.Write(func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	})
}
