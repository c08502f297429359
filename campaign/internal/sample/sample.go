// Package sample sizes the tests that need many games: a few by default, and all of them with TRIBAN_FULL=1.
// A test that uses it has Full in its name, so that one run can pick out all such tests.
package sample

import (
	"os"
	"testing"
)

// Of gives all when the full samples are asked for, and otherwise few.
func Of[T any](few, all T) T {
	if os.Getenv("TRIBAN_FULL") == "1" {
		return all
	}
	return few
}

// OnlyFull skips a test whose target a small sample cannot show.
func OnlyFull(t *testing.T) {
	t.Helper()
	if Of(true, false) {
		t.Skip("it needs a large sample: set TRIBAN_FULL=1")
	}
}
