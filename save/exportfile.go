package save

import (
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"triban/save/internal/book"
	"triban/save/internal/disk"
	"triban/save/internal/store"
)

// An edition is an export that is ready to be written.
type edition struct {
	write func(io.Writer) error
	// pictures go in a folder beside the file.
	folder   string
	pictures []*book.Picture
}

// aim is disk.Aim for anything but a campaign.
func aim(path string, force bool) (disk.Target, error) {
	if err := spareCampaign(path); err != nil {
		return disk.Target{}, err
	}
	return disk.Aim(path, force)
}

func spareCampaign(path string) error {
	if store.Identify(path) == nil {
		return disk.Faultf(fs.ErrInvalid, "%s is a campaign, and Triban never replaces one with another kind of file. Choose another name.", path)
	}
	return nil
}

func (e edition) publish(target disk.Target, force bool, done *Exported) error {
	var files []disk.File
	if len(e.pictures) > 0 {
		done.Folder = filepath.Join(filepath.Dir(target.Name), e.folder)
		unmake, err := disk.MakeFolder(done.Folder)
		if err != nil {
			return err
		}
		defer unmake()
	}
	for _, p := range e.pictures {
		path := filepath.Join(done.Folder, p.File())
		beside, err := aim(path, force)
		if err != nil {
			return err
		}
		done.Pictures = append(done.Pictures, p.File())
		files = append(files, disk.File{Target: beside, Write: func(w io.Writer) error {
			_, err := w.Write(p.Data)
			return err
		}})
	}
	return disk.WriteAll(append(files, disk.File{Target: target, Write: e.write}))
}

// ExportPath suggests a name for an export, beside a campaign's file, that every system allows. Words tell it from the campaign's others.
func ExportPath(campaign string, format Format, words ...string) string {
	name := disk.Stem(stemOf(campaign))
	if more := strings.TrimSpace(strings.Join(words, " ")); more != "" {
		name += "-" + disk.Stem(more)
	}
	return filepath.Join(filepath.Dir(campaign), name+"."+string(format))
}

func stemOf(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// WriteText writes a text file, whole or not at all. It never replaces a campaign. If
// another file is there and force is not set, the error matches fs.ErrExist.
func WriteText(path, text string, force bool) error {
	target, err := aim(path, force)
	if err != nil {
		return err
	}
	return target.Write(func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
