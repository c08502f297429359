package editor

import (
	"slices"
	"testing"
)

func TestAWindowsCommandKeepsItsQuotedPathWhole(t *testing.T) {
	for command, want := range map[string][]string{
		`"C:\Program Files\Notepad++\notepad++.exe"  -multiInst`: {`C:\Program Files\Notepad++\notepad++.exe`, "-multiInst"},
		`code --wait`: {"code", "--wait"},
		`"`:           {""},
	} {
		if got := windowsWords(command); !slices.Equal(got, want) {
			t.Errorf("%s is read as %q", command, got)
		}
	}
}
