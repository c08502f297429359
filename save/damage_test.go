package save_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"triban/campaign"
	"triban/campaign/view"
	"triban/save"
)

const pageSize = 4096

func zeroed(content []byte, from, length int) []byte {
	content = slices.Clone(content)
	clear(content[from:min(from+length, len(content))])
	return content
}

func altered(t *testing.T, content []byte, script string) []byte {
	t.Helper()
	path := write(t, filepath.Join(t.TempDir(), "altered"), content)
	execute(t, database(t, path), script)
	return read(t, path)
}

func TestABadFileIsNamedAndNotTouched(t *testing.T) {
	good := read(t, played(t, 4))
	for name, test := range map[string]struct {
		content []byte
		want    string
	}{
		"empty":                 {nil, "the file is empty"},
		"text":                  {[]byte("Dear diary,\n"), "is not a Triban campaign"},
		"another database":      {altered(t, nil, "CREATE TABLE recipes (name)"), "another program's database"},
		"newer":                 {altered(t, good, "PRAGMA user_version = 99"), "newer version"},
		"cut in the header":     {good[:40], "cut short"},
		"cut after the header":  {good[:200], "cut short"},
		"cut at a page":         {good[:len(good)-pageSize], "cut short"},
		"cut in half":           {good[:len(good)/2+7], "cut short"},
		"cut by one byte":       {good[:len(good)-1], "cut short"},
		"header zeroed":         {zeroed(good, 0, 512), "damaged"},
		"middle zeroed":         {zeroed(good, len(good)/2, 2*pageSize), "damaged"},
		"end zeroed":            {zeroed(good, len(good)-2*pageSize, 2*pageSize), "damaged"},
		"a word zeroed":         {bytes.ReplaceAll(good, []byte(`"turn":2`), make([]byte, 8)), "damaged"},
		"table dropped":         {altered(t, good, "DROP TABLE events"), "damaged"},
		"first snapshot lost":   {altered(t, good, "DELETE FROM snapshots WHERE turn = 0"), "first snapshot is missing"},
		"last snapshot spoiled": {altered(t, good, "UPDATE snapshots SET data = x'28b52ffd00' WHERE turn = 4"), "snapshot of turn 4"},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			path := write(t, filepath.Join(folder, "bad.triban"), test.content)
			_, err := save.Open(path)
			says(t, err, path, test.want)
			_, err = save.OpenToRead(path)
			says(t, err, path, test.want)
			says(t, save.Check(path), path, test.want)
			untouched(t, path, test.content)
			holdsOnly(t, folder, "bad.triban")
		})
	}
}

func TestEveryZeroedPageIsFound(t *testing.T) {
	good := read(t, played(t, 3))
	path := filepath.Join(t.TempDir(), "bad.triban")
	for page := range len(good) / pageSize {
		c, err := save.Open(write(t, path, zeroed(good, page*pageSize, pageSize)))
		if err == nil {
			c.Close()
			t.Errorf("a file with page %d zeroed opened", page+1)
		}
	}
}

func TestALongFileIsSearchedBeforeItIsWritten(t *testing.T) {
	path := played(t, 3)
	execute(t, database(t, path), `INSERT INTO notes (branch, turn, text) VALUES (1, 1, '');
		INSERT INTO photos (note, name, media_type, width, height, crc, image) VALUES (1, '', '', 1, 1, 0, zeroblob(17 << 20));
		UPDATE events SET facts = CAST(zeroblob(20) AS TEXT) WHERE id = 1`)
	before := read(t, path)
	_, err := open(t, path).Apply(playOut)
	says(t, err, "damaged", "Nothing was saved")
	untouched(t, path, before)
}

func TestCheckDecodesWhatOpeningDoesNot(t *testing.T) {
	path := played(t, 3)
	execute(t, database(t, path), `UPDATE events SET facts = '{"id":"one"}' WHERE id = 1`)
	says(t, save.Check(path), "damaged", "an event cannot be read")
	err := open(t, path).Read(func(_ *campaign.Game, h campaign.History) error {
		_, err := h.Events(view.Span{})
		return err
	})
	says(t, err, path, "damaged")
}

func TestWhatIsNoFileIsNamed(t *testing.T) {
	folder := t.TempDir()
	_, err := save.Open(filepath.Join(folder, "lost.triban"))
	says(t, err, "there is no file", "lost.triban")
	_, err = save.Open(folder)
	says(t, err, "folder")
	holdsOnly(t, folder)
}

// FuzzOpen overwrites part of a sound file and cuts off its end.
func FuzzOpen(f *testing.F) {
	good := read(f, played(f, 2))
	f.Add(uint32(16), []byte{0, 1}, uint16(0))
	f.Add(uint32(60), []byte{0xff, 0xff, 0xff, 0xff}, uint16(0))
	f.Add(uint32(18), []byte{2, 2}, uint16(0))
	f.Add(uint32(pageSize-300), []byte("VIEW"), uint16(0))
	f.Add(uint32(len(good)-90), []byte("}{"), uint16(0))
	f.Add(uint32(0), []byte{}, uint16(9))
	f.Fuzz(func(t *testing.T, at uint32, patch []byte, cut uint16) {
		content := slices.Clone(good)
		copy(content[int(at)%len(content):], patch)
		content = content[:len(content)-int(cut)%len(content)]
		path := write(t, filepath.Join(t.TempDir(), "fuzzed.triban"), content)
		sound := save.Check(path) == nil
		c, err := save.Open(path)
		if err == nil {
			err = export(c, path+".json", save.ExportOptions{})
			must(t, c.Close())
		}
		if sound && err != nil {
			t.Errorf("the file passes its check, but: %v", err)
		}
		untouched(t, path, content)
	})
}

// torn gives a campaign whose writer died with half a commit on the disk.
func torn(t *testing.T, sound string) string {
	t.Helper()
	db := database(t, sound)
	execute(t, db, "PRAGMA cache_size = 1; BEGIN; DELETE FROM events; UPDATE snapshots SET data = zeroblob(90000)")
	path := write(t, filepath.Join(t.TempDir(), "torn.triban"), read(t, sound))
	write(t, path+"-journal", read(t, sound+"-journal"))
	execute(t, db, "ROLLBACK")
	if bytes.Equal(read(t, path), read(t, sound)) {
		t.Fatal("none of the commit reached the file")
	}
	return path
}

func TestATornCommitIsRolledBack(t *testing.T) {
	sound := played(t, 3)
	want := now(t, open(t, sound))
	for name, opener := range map[string]func(string) (*save.Campaign, error){"to play": save.Open, "to read": save.OpenToRead} {
		t.Run(name, func(t *testing.T) {
			c, err := opener(torn(t, sound))
			must(t, err)
			defer c.Close()
			same(t, want, now(t, c))
		})
	}
}

func TestAnOldJournalDoesNotSpoilANewCampaign(t *testing.T) {
	sound := played(t, 3)
	for _, force := range []bool{true, false} {
		path := torn(t, sound)
		if !force {
			must(t, os.Remove(path))
		}
		c, err := save.Create(path, ruled, force)
		must(t, err)
		same(t, now(t, create(t, ruled)), now(t, c))
		must(t, c.Close())
		must(t, save.Check(path))
	}
}
