package main

import (
	"runtime/debug"
	"strings"
	"testing"
)

func TestTheVersionNamesItsCommit(t *testing.T) {
	for modified, want := range map[string]string{"false": "(commit 0123456789ab, save", "true": "(commit 0123456789ab with changes, save"} {
		got := buildOf([]debug.BuildSetting{{Key: "vcs.revision", Value: "0123456789abcdef"}, {Key: "vcs.modified", Value: modified}})
		if !strings.Contains(got.String(), want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}
