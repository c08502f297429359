package world_test

import (
	"flag"
	"os"
	"testing"

	"pgregory.net/rapid"
)

// sample gives all with TRIBAN_FULL=1, and otherwise few. A test that calls it has Full in its name.
func sample[T any](few, all T) T {
	if os.Getenv("TRIBAN_FULL") == "1" {
		return all
	}
	return few
}

// checkSample checks a property that makes a map each time. The flag -rapid.checks still has its way.
func checkSample(t *testing.T, property func(*rapid.T)) {
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue {
		if err := checks.Value.Set(sample("12", checks.DefValue)); err != nil {
			t.Fatal(err)
		}
		defer func() { _ = checks.Value.Set(checks.DefValue) }() // a flag takes its own default
	}
	rapid.Check(t, property)
}
