package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"

	"triban/campaign/view"
)

const (
	magic         = "SQLite format 3\x00"
	headerSize    = 100
	applicationID = 0x54524942 // "TRIB"
)

// A header is the start of an SQLite file, and the file's length.
type header struct {
	data []byte
	size int64
}

func readHeader(path string) (header, error) {
	info, err := os.Stat(path)
	if err != nil {
		return header{}, err
	}
	if !info.Mode().IsRegular() {
		return header{}, foreign("it is a folder or a device")
	}
	file, err := os.Open(path)
	if err != nil {
		return header{}, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, headerSize))
	return header{data: data, size: info.Size()}, err
}

func (h header) identify() error {
	switch {
	case len(h.data) == 0:
		return foreign("the file is empty")
	case bytes.HasPrefix(h.data, make([]byte, len(magic))):
		return damage("it begins with zeros, where a campaign has its header")
	case !bytes.HasPrefix([]byte(magic), h.data[:min(len(h.data), len(magic))]):
		return foreign("it is some other kind of file")
	case len(h.data) < headerSize:
		return damage(fmt.Sprintf("it is cut short after %d bytes", h.size))
	case binary.BigEndian.Uint32(h.data[68:]) != applicationID:
		return foreign("it is another program's database")
	}
	return nil
}

// complete checks the file's length, which SQLite does only to the nearest page.
func (h header) complete() error {
	pageSize, pages := int64(binary.BigEndian.Uint16(h.data[16:])), int64(binary.BigEndian.Uint32(h.data[28:]))
	if pageSize == 1 {
		pageSize = 1 << 16
	}
	if want := pageSize * pages; h.size < want {
		return cutShort(h.size, want)
	}
	return nil
}

// Identify checks that a file at least began as a campaign.
func Identify(path string) error {
	h, err := readHeader(path)
	if err != nil {
		return err
	}
	return h.identify()
}

// Open opens the campaign at an absolute path. Only the holder of its lock may ask to write.
func Open(path string, write bool) (*Store, error) { return open(path, write, migrations()) }

func open(path string, write bool, steps []string) (*Store, error) {
	h, err := readHeader(path)
	if err != nil {
		return nil, err
	}
	if err := h.identify(); err != nil {
		return nil, err
	}
	s, err := connect(path, write)
	if err != nil {
		return nil, h.blame(err)
	}
	version, err := s.version()
	if err != nil {
		s.Close()
		return nil, h.blame(err)
	}
	return s.upgraded(version, write, steps)
}

// blame prefers a cause that the header shows to SQLite's bare "malformed".
func (h header) blame(err error) error {
	if short := h.complete(); short != nil && corrupt(err) {
		return short
	}
	return err
}

// version reads the schema's number. It measures the file again, for SQLite has
// by now rolled back any torn commit, and holds off new ones.
func (s *Store) version() (version int, err error) {
	err = s.transact("BEGIN", func() error {
		var pages, pageSize int64
		err := s.row("SELECT * FROM pragma_user_version, pragma_page_count, pragma_page_size").Scan(&version, &pages, &pageSize)
		if err != nil {
			return err
		}
		info, err := os.Stat(s.path)
		if err == nil && info.Size()%pageSize != 0 && info.Size() < pages*pageSize {
			return cutShort(info.Size(), pages*pageSize)
		}
		return err
	})
	return version, err
}

// A Beginning is a new campaign.
type Beginning struct {
	Name           string
	Setting, State []byte
	Change         view.Change
}

// Create fills an empty file with a new campaign.
func Create(path string, b Beginning) error {
	s, err := connect(path, true)
	if err != nil {
		return err
	}
	// The file is a draft, thrown away if this fails, so it needs no journal.
	if err = s.exec("PRAGMA journal_mode = MEMORY"); err == nil {
		err = s.transact("BEGIN", func() error { return s.begin(b) })
	}
	return errors.Join(err, s.Close())
}

func (s *Store) begin(b Beginning) error {
	if err := s.migrate(0, migrations()); err != nil {
		return err
	}
	setting, err := s.zip.pack(b.Setting, nil)
	if err != nil {
		return err
	}
	err = errors.Join(
		s.exec(fmt.Sprintf("PRAGMA application_id = %d", applicationID)),
		s.exec("INSERT INTO branches (id, fork, undo_floor) VALUES (1, 0, 0)"),
		s.exec("INSERT INTO campaign (id, name, branch) VALUES (1, ?, 1)", b.Name),
		s.exec("INSERT INTO setting VALUES (1, ?, ?)", checksum(setting), setting),
	)
	if err != nil {
		return err
	}
	s.head = head{lineage: []reach{{branch: 1, last: endless}}, step: -1}
	b.Change.TurnEnded = true
	return s.Append(Step{
		Who: view.Umpire, Action: view.Action{Option: "new"}, Label: "The campaign begins",
		Change: b.Change, State: b.State,
	})
}

// Setting gives what the campaign was made with.
func (s *Store) Setting() ([]byte, error) {
	var data []byte
	if err := s.row("SELECT data FROM setting").Scan(&data); err != nil {
		return nil, missing(err, "its map")
	}
	return s.zip.unpack(data, nil, "its map")
}

// ClearJournal removes the journal of a torn commit at a path that a new
// campaign is about to take, for SQLite would play it into the new file. If the
// old file is there, the journal is first played into that.
func ClearJournal(path string) error {
	journal := path + "-journal"
	if _, err := os.Stat(journal); errors.Is(err, os.ErrNotExist) {
		return nil
	}
	if old, err := Open(path, false); err == nil {
		old.Close()
	}
	if err := os.Remove(journal); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}
