// Package quiet keeps Bubble Tea from asking the terminal for its colours while
// the program starts, which takes five seconds if nothing answers. It imports
// only syscall, so that it is initialised before Bubble Tea is.
package quiet

import "syscall"

var term, wasSet = syscall.Getenv("TERM")

func init() { _ = syscall.Setenv("TERM", "dumb") }

// End puts the environment back as it was.
func End() {
	if wasSet {
		_ = syscall.Setenv("TERM", term)
	} else {
		_ = syscall.Unsetenv("TERM")
	}
}
