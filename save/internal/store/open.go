package store

import "os"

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

// Setting gives what the campaign was made with.
func (s *Store) Setting() ([]byte, error) {
	var data []byte
	if err := s.row("SELECT data FROM setting").Scan(&data); err != nil {
		return nil, missing(err, "its map")
	}
	return s.zip.unpack(data, nil, "its map")
}
