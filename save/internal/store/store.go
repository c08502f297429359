// Package store is a campaign's SQLite file. It keeps states as bytes, and knows no rules.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"sync"

	_ "modernc.org/sqlite" // the driver
)

// A Store is an open file. Only Battle is safe for concurrent use, and its campaign
// is read and written only inside View and Update.
type Store struct {
	path string
	db   *sql.DB
	conn *sql.Conn
	zip  packer
	// fetching lets one call of Battle at a time use conn and zip.
	fetching sync.Mutex

	head  head
	moves int
	// seen is SQLite's data_version when head was read, or 0 if head is unread.
	seen int64
	// scratch is a temporary folder to remove on closing.
	scratch string
}

// patience is how many milliseconds to wait for another program's transaction.
const patience = "20000"

// dsn is an escaped URL, because a bare path with ?, # or % names another file.
// A reader opens for writing too, so that it can roll back a torn commit.
func dsn(path string, write bool) string {
	query := url.Values{"mode": {"rw"}, "_pragma": {
		"busy_timeout(" + patience + ")", "synchronous(FULL)", "foreign_keys(1)", "temp_store(MEMORY)",
		"trusted_schema(0)", "cell_size_check(1)", fmt.Sprintf("query_only(%t)", !write),
		"fullfsync(1)", // on macOS a plain fsync leaves the writes in the drive's cache, in any order
	}}
	slashed := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: slashed, RawQuery: query.Encode()}).String()
}

func connect(path string, write bool) (*Store, error) {
	db, err := sql.Open("sqlite", dsn(path, write))
	if err != nil {
		return nil, err
	}
	conn, err := db.Conn(context.Background())
	if err != nil {
		db.Close()
		return nil, err
	}
	return &Store{path: path, db: db, conn: conn}, nil
}

// Close closes the file.
func (s *Store) Close() error {
	s.zip.close()
	return errors.Join(s.conn.Close(), s.db.Close(), removeScratch(s.scratch))
}

// View runs look while nobody can change the file.
func (s *Store) View(look func() error) error {
	return s.transact("BEGIN", func() error { return s.atHead(look) })
}

// Update commits all that change does, or none of it.
func (s *Store) Update(change func() error) error {
	before, seen, moves := s.head, s.seen, s.moves
	err := s.transact("BEGIN IMMEDIATE", func() error { return s.atHead(change) })
	if err != nil && s.moves != moves {
		s.head, s.seen, s.moves = before, seen, s.moves+1
	}
	if Failed(err) {
		s.seen = 0 // after a failed commit, only the file knows what it holds
	}
	return err
}

// atHead first catches up with whatever another program has committed.
func (s *Store) atHead(work func() error) error {
	var version int64
	if err := s.row("PRAGMA data_version").Scan(&version); err != nil {
		return err
	}
	if version != s.seen {
		if err := s.readHead(); err != nil {
			return err
		}
		s.seen = version
	}
	return work()
}

func (s *Store) transact(begin string, work func() error) (err error) {
	if err := s.exec(begin); err != nil {
		return err
	}
	committed := false
	defer func() {
		if !committed {
			_ = s.exec("ROLLBACK") // fails only if SQLite has already rolled back
		}
	}()
	if err := work(); err != nil {
		return err
	}
	err = s.exec("COMMIT")
	committed = err == nil
	return err
}

func (s *Store) exec(query string, args ...any) error {
	_, err := s.conn.ExecContext(context.Background(), query, args...)
	return err
}

func (s *Store) row(query string, args ...any) *sql.Row {
	return s.conn.QueryRowContext(context.Background(), query, args...)
}

// errEnough ends a walk over rows early.
var errEnough = errors.New("enough rows")

func (s *Store) each(visit func(*sql.Rows) error, query string, args ...any) error {
	rows, err := s.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
