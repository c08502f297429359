package save_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"triban/campaign"
	"triban/save"
)

func needsUnix(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such files")
	}
}

func TestOddFileNamesAreTakenLiterally(t *testing.T) {
	needsUnix(t)
	for _, name := range []string{"a ?#%41 ŵ.triban", ":memory:", "file:x?mode=memory", "-", `back\slash 'and' "quotes"`} {
		t.Run(name, func(t *testing.T) {
			folder := filepath.Join(t.TempDir(), "50% ?#")
			must(t, os.Mkdir(folder, 0o777))
			t.Chdir(folder)
			c := createAt(t, name, small)
			play(t, c, 1)
			want := now(t, c)
			c = reopen(t, c)
			same(t, want, now(t, c))
			must(t, c.Close())
			holdsOnly(t, folder, name)
		})
	}
}

func TestTheSecondToOpenMayOnlyRead(t *testing.T) {
	first := create(t, small)
	second := open(t, first.Path())
	says(t, second.ReadOnly(), "already open", "another window")
	_, err := second.Apply(playOut)
	says(t, err, "already open", "Nothing was saved")

	play(t, first, 2)
	same(t, now(t, first), now(t, second))
	_, err = first.Undo()
	must(t, err)
	same(t, now(t, first), now(t, second))

	must(t, second.Close())
	says(t, open(t, first.Path()).ReadOnly(), "already open")
	must(t, reopen(t, first).ReadOnly())
}

func TestALinkLeadsToTheSameLock(t *testing.T) {
	needsUnix(t)
	c := create(t, small)
	link := filepath.Join(t.TempDir(), "link.triban")
	must(t, os.Symlink(c.Path(), link))
	says(t, open(t, link).ReadOnly(), "already open")
}

func TestAReaderKeepsNobodyFromPlaying(t *testing.T) {
	reader, err := save.OpenToRead(played(t, 0))
	must(t, err)
	defer reader.Close()
	play(t, open(t, reader.Path()), 1)
	_, err = reader.Apply(playOut)
	says(t, err, "only for reading")
}

func TestWriteProtectionStillAllowsReadingAndExport(t *testing.T) {
	needsUnix(t)
	for want, protected := range map[string]func(string) string{"the file is read-only": filepath.Clean, "folder is read-only": filepath.Dir} {
		t.Run(want, func(t *testing.T) {
			path := played(t, 2)
			before := read(t, path)
			must(t, os.Chmod(protected(path), 0o555))
			t.Cleanup(func() { must(t, os.Chmod(protected(path), 0o755)) })
			c := open(t, path)
			_, err := c.Apply(playOut)
			says(t, err, want, "Nothing was saved")
			says(t, c.Rewind(1), want)
			_, err = save.Create(path, small, true)
			says(t, err, want)
			must(t, export(c, filepath.Join(t.TempDir(), "saga.html"), save.ExportOptions{}))
			must(t, save.Check(path))
			untouched(t, path, before)
		})
	}
}

func TestAFileDeletedInPlayIsNotSavedToInSilence(t *testing.T) {
	needsUnix(t)
	c := create(t, small)
	must(t, os.Remove(c.Path()))
	_, err := c.Apply(playOut)
	says(t, err, "moved or deleted", "Nothing was saved")
}

func TestCreateReplacesOnlyWithForce(t *testing.T) {
	path := played(t, 1)
	before := read(t, path)
	if _, err := save.Create(path, small, false); !errors.Is(err, fs.ErrExist) {
		t.Fatalf("the error is %v, want that the file exists", err)
	}
	_, err := save.Create(path, campaign.Options{Tribans: 1001}, true)
	says(t, err, "000")
	inUse := open(t, path)
	_, err = save.Create(path, small, true)
	says(t, err, "being played", "Nothing was saved")
	must(t, inUse.Close())
	untouched(t, path, before)
	holdsOnly(t, filepath.Dir(path), filepath.Base(path))

	c, err := save.Create(path, small, true)
	must(t, err)
	defer c.Close()
	if turn := now(t, c).Turn; turn != 0 {
		t.Errorf("the new campaign is at turn %d", turn)
	}
}

func TestAFailedCreateLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	for want, test := range map[string]struct {
		name    string
		options campaign.Options
	}{
		"Atlantis":           {"a.triban", campaign.Options{Tribans: 6, Realms: []string{"Atlantis"}}},
		"there is no folder": {"lost/a.triban", small},
		"is a folder":        {".", small},
		"too long":           {strings.Repeat("x", 250), small},
	} {
		_, err := save.Create(filepath.Join(folder, test.name), test.options, true)
		says(t, err, want)
		holdsOnly(t, folder)
	}
}

func TestExportReplacesOnlyWithForceAndNeverACampaign(t *testing.T) {
	folder := t.TempDir()
	c := createAt(t, filepath.Join(folder, "saga.md"), small)
	play(t, c, 6)
	says(t, export(c, c.Path(), save.ExportOptions{Force: true}), "is a campaign")
	says(t, export(c, filepath.Join(folder, "saga.docx"), save.ExportOptions{}), ".md")

	path := write(t, filepath.Join(folder, "history.MD"), []byte("mine"))
	if err := export(c, path, save.ExportOptions{}); !errors.Is(err, fs.ErrExist) {
		t.Fatalf("the error is %v, want that the file exists", err)
	}
	untouched(t, path, []byte("mine"))
	must(t, export(c, path, save.ExportOptions{Force: true}))
	if history := string(read(t, path)); !strings.Contains(history, "## Year 1") {
		t.Errorf("the export has no first year:\n%s", history)
	}
	must(t, c.Close())
	holdsOnly(t, folder, "history-pictures", "history.MD", "saga.md")
}
