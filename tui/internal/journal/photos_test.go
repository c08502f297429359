package journal

import (
	"os"
	"testing"
)

func TestThePickerOpensWhereTheProgramStartedIfAPictureIsThere(t *testing.T) {
	here, beside := t.TempDir(), t.TempDir()
	t.Chdir(here)
	without := startingFolder(beside)
	if err := os.WriteFile("table.jpg", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	if with := startingFolder(beside); without != beside || with != here {
		t.Errorf("it opens in %s, and with a picture in %s", without, with)
	}
}
