package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// mostFaults is how many are given.
const mostFaults = 50

// Faults gathers all that is wrong with a file, so that it can be mended at one sitting.
type Faults struct {
	Path  string
	found []fault
}

type fault struct {
	line    int
	problem string
}

// Add notes a fault in a line, counted from 1.
func (f *Faults) Add(line int, format string, args ...any) {
	f.found = append(f.found, fault{line, fmt.Sprintf(format, args...)})
}

func (f *Faults) Count() int { return len(f.found) }

// Hopeless reports whether there are so many that it is not worth the time to look for more.
func (f *Faults) Hopeless() bool { return len(f.found) > 4*mostFaults }

func (f *Faults) Clone() Faults { return Faults{f.Path, slices.Clone(f.found)} }

// Err gives every fault, a line each, in the order of the file.
func (f *Faults) Err() error {
	slices.SortStableFunc(f.found, func(a, b fault) int { return cmp.Compare(a.line, b.line) })
	var errs []error
	for _, fault := range f.found[:min(len(f.found), mostFaults)] {
		errs = append(errs, fmt.Errorf("%s, line %d: %s", f.Path, fault.line, fault.problem))
	}
	if len(f.found) > mostFaults {
		errs = append(errs, fmt.Errorf("%s has %d more faults at least", f.Path, len(f.found)-mostFaults))
	}
	return errors.Join(errs...)
}
