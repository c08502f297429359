package disk

import (
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A Target is a file that is about to be written.
type Target struct {
	// Name is as the player gave it, and Path is where that leads.
	Name, Path string
	replace    bool
}

// Resolve gives the absolute path that a name leads to, through any links.
func Resolve(name string) (string, error) {
	if path, err := filepath.EvalSymlinks(name); err == nil {
		name = path
	}
	return filepath.Abs(name)
}

// Aim checks that a file can be written. Without replace, one that exists
// gives an error that matches fs.ErrExist.
func Aim(name string, replace bool) (Target, error) {
	if name == "" {
		return Target{}, Faultf(fs.ErrInvalid, "the file needs a name")
	}
	path, err := Resolve(name)
	target := Target{Name: name, Path: path, replace: replace}
	if err != nil {
		return target, target.Failed(err)
	}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if _, err := os.Stat(filepath.Dir(path)); err != nil {
			return target, Faultf(err, "%s cannot be written: there is no folder %s. Make it first.", name, filepath.Dir(name))
		}
	case err != nil:
		return target, target.Failed(err)
	case !info.Mode().IsRegular():
		return target, Faultf(fs.ErrInvalid, "%s is a folder or a device. Give the name of a file.", name)
	case !replace:
		return target, target.exists()
	}
	if err := Writable(path); err != nil {
		return target, target.Failed(err)
	}
	return target, nil
}

// Writable says why a file, which need not exist, cannot be written. It honours
// write protection even for a user who could override it.
func Writable(path string) error {
	const anyWrite = 0o222
	if info, err := os.Stat(path); err == nil {
		if info.Mode()&anyWrite == 0 {
			return Faultf(fs.ErrPermission, "the file is read-only")
		}
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return Faultf(err, "the file is read-only (%s)", Reason(err))
		}
		file.Close()
	}
	// Windows marks ordinary folders read-only, and means nothing by it.
	if info, err := os.Stat(filepath.Dir(path)); err == nil && info.Mode()&anyWrite == 0 && os.PathSeparator == '/' {
		return Faultf(fs.ErrPermission, "its folder is read-only")
	}
	return nil
}

// Failed words an error in writing the target.
func (t Target) Failed(err error) error {
	return Faultf(err, "%s cannot be written: %s. Nothing was saved.", t.Name, Reason(err))
}

func (t Target) exists() error {
	return Faultf(fs.ErrExist, "%s already exists. Choose another name.", t.Name)
}

// Build has fill complete an empty file beside the target, and then puts that
// in the target's place. After a failure the folder is as it was.
func (t Target) Build(fill func(draft string) error) error {
	draft, err := t.draft(fill)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return t.install(draft)
}

// draft has fill complete an empty file beside the target, and names it.
func (t Target) draft(fill func(draft string) error) (string, error) {
	draft := filepath.Join(filepath.Dir(t.Path), ".triban-"+rand.Text()[:10])
	file, err := os.OpenFile(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return "", t.Failed(err)
	}
	file.Close()
	if err := fill(draft); err != nil {
		os.Remove(draft)
		return "", t.Failed(err)
	}
	return draft, nil
}

// Write is Build for a file that is written from start to end.
func (t Target) Write(write func(io.Writer) error) error { return t.Build(filling(write)) }

func filling(write func(io.Writer) error) func(draft string) error {
	return func(draft string) error {
		file, err := os.OpenFile(draft, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		defer file.Close()
		if err := write(file); err != nil {
			return err
		}
		return file.Sync()
	}
}

func (t Target) install(draft string) error {
	defer syncFolder(filepath.Dir(t.Path))
	if !t.replace {
		// Unlike a rename, a link cannot replace a file that has appeared meanwhile.
		err := os.Link(draft, t.Path)
		if err == nil {
			return nil
		}
		if errors.Is(err, fs.ErrExist) {
			return t.exists()
		}
	}
	if old, err := os.Stat(t.Path); err == nil {
		_ = os.Chmod(draft, old.Mode().Perm()) // not every disk has permissions
	}
	if err := os.Rename(draft, t.Path); err != nil {
		return t.Failed(err)
	}
	return nil
}

// syncFolder makes a new name outlast a power cut, on the systems that allow it.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}
