package uitest

import "os"

// Sample gives all with TRIBAN_FULL=1, and otherwise few. A test that calls it has Full in its name.
func Sample[T any](few, all T) T {
	if os.Getenv("TRIBAN_FULL") == "1" {
		return all
	}
	return few
}
