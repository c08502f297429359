// Package disk is the careful handling of files: names that are legal
// everywhere, locks, and writes that happen wholly or not at all.
package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"syscall"
)

type fault struct {
	text  string
	cause error
}

func (f *fault) Error() string { return f.text }
func (f *fault) Unwrap() error { return f.cause }

// Faultf makes an error whose text is sentences for the player. It wraps the
// cause, which may be nil, without quoting it.
func Faultf(cause error, format string, args ...any) error {
	return &fault{text: fmt.Sprintf(format, args...), cause: cause}
}

// Reason gives the cause of a file error, without the call and path that Go adds.
func Reason(err error) string {
	if errors.Is(err, syscall.ENOSPC) {
		return "the disk is full"
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return clause(pathErr.Err)
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return clause(linkErr.Err)
	}
	return err.Error()
}

// clause drops the full stop that Windows puts after a cause.
func clause(err error) string { return strings.TrimSuffix(err.Error(), ".") }
