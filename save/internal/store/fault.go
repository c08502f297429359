package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"triban/save/internal/disk"
)

// The kinds of unusable file. Each holds the particulars.
type (
	foreign string
	damage  string
	newer   struct{ version, known int }
)

func (f foreign) Error() string { return string(f) }
func (d damage) Error() string  { return string(d) }
func (n newer) Error() string {
	return fmt.Sprintf("its format is %d, and this version reads up to %d", n.version, n.known)
}

// Damaged makes the error for a file that holds something it should not.
func Damaged(format string, args ...any) error { return damage(fmt.Sprintf(format, args...)) }

func cutShort(size, want int64) error {
	return Damaged("it is cut short, with %d of its %d bytes", size, want)
}

func missing(err error, what string) error {
	if errors.Is(err, sql.ErrNoRows) {
		return Damaged("%s is missing", what)
	}
	return err
}

// code gives SQLite's extended result code, whose low byte is the plain one.
func code(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return codes.SQLITE_OK
}

func corrupt(err error) bool {
	plain := code(err) & 0xff
	return plain == codes.SQLITE_CORRUPT || plain == codes.SQLITE_NOTADB
}

// Cause gives the reason for a failure in a few words.
func Cause(err error) string {
	switch code(err) {
	case codes.SQLITE_READONLY_DBMOVED:
		return "the file has been moved or deleted"
	case codes.SQLITE_READONLY_ROLLBACK:
		return "a crash interrupted its last save, and it must be made writable to recover"
	case codes.SQLITE_IOERR_WRITE:
		return "the disk is full or has refused the write"
	}
	switch code(err) & 0xff {
	case codes.SQLITE_FULL:
		return "the disk is full"
	case codes.SQLITE_READONLY, codes.SQLITE_PERM:
		return "the file or its folder is read-only"
	case codes.SQLITE_CANTOPEN:
		return "the file, or the journal beside it, cannot be opened"
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		return "another program has it locked"
	}
	return disk.Reason(err)
}

// Unusable words an error that shows a file to be no sound campaign. For any other it gives nil.
func Unusable(name string, err error) error {
	const advice = "It has not been touched. Restore it from a copy."
	if why, ok := errors.AsType[foreign](err); ok {
		return disk.Faultf(err, "%s is not a Triban campaign: %s. Check the name.", name, why)
	}
	if why, ok := errors.AsType[newer](err); ok {
		return disk.Faultf(err, "%s was saved by a newer version of Triban: %s. Update Triban to open it.", name, why)
	}
	if why, ok := errors.AsType[damage](err); ok {
		return disk.Faultf(err, "%s is damaged: %s. %s", name, why, advice)
	}
	if corrupt(err) {
		return disk.Faultf(err, "%s is damaged: part of it has been overwritten. %s", name, advice)
	}
	if code(err) == codes.SQLITE_ERROR {
		return disk.Faultf(err, "%s is damaged: its tables are not those of a campaign (%s). %s", name, err, advice)
	}
	return nil
}

// Unreadable words any error in reading a file.
func Unreadable(name string, err error) error {
	if err == nil {
		return nil
	}
	if unusable := Unusable(name, err); unusable != nil {
		return unusable
	}
	if errors.Is(err, fs.ErrNotExist) {
		return disk.Faultf(err, "there is no file %s. Check the name.", name)
	}
	return disk.Faultf(err, "%s cannot be read: %s.", name, Cause(err))
}

// Failed reports whether an error came from the file, and not from a caller's own function.
func Failed(err error) bool {
	_, damaged := errors.AsType[damage](err)
	return damaged || code(err) != codes.SQLITE_OK
}
