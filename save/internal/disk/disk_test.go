package disk

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"
)

func TestStem(t *testing.T) {
	for name, want := range map[string]string{
		`The "Long" War: 1/2?`: "the-long-war-1-2",
		"CON":                  "con-campaign",
		"com¹":                 "com1-campaign",
		"nul.txt":              "nul-txt",
		"O'Neil ŵ 東京":          "oneil-ŵ-東京",
		"../..":                "campaign",
		"🐺":                    "campaign",
	} {
		if got := Stem(name); got != want {
			t.Errorf("Stem(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestAnyStemIsLegal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		stem := Stem(strings.Repeat(rapid.String().Draw(t, "name"), 5))
		if stem == "" || stem[0] == '-' || len(stem) > longestStem || !utf8.ValidString(stem) || strings.ContainsAny(stem, "<>:\"/\\|?*. \x00\n") {
			t.Fatalf("%q is not legal everywhere", stem)
		}
	})
}

func TestAWriteThatGoesWrongKeepsTheOtherFile(t *testing.T) {
	for name, test := range map[string]struct {
		replace       bool
		failure, want error
	}{
		"the disk fills":           {replace: true, failure: syscall.ENOSPC, want: syscall.ENOSPC},
		"a file appears meanwhile": {want: fs.ErrExist},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			target, err := Aim(filepath.Join(folder, "saga.md"), test.replace)
			if err != nil {
				t.Fatal(err)
			}
			err = target.Write(func(w io.Writer) error {
				_, err := io.WriteString(w, "half")
				return errors.Join(err, os.WriteFile(target.Path, []byte("other"), 0o666), test.failure)
			})
			files, _ := os.ReadDir(folder)
			kept, _ := os.ReadFile(target.Path)
			if !errors.Is(err, test.want) || len(files) != 1 || string(kept) != "other" {
				t.Errorf("the error is %v, with %d files, and the target holds %q", err, len(files), kept)
			}
		})
	}
}
