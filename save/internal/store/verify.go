package store

import (
	"database/sql"
	"os"

	"triban/campaign/view"
)

// Size gives the file's length in bytes, or 0 if that is unknown.
func (s *Store) Size() int64 {
	info, err := os.Stat(s.path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// Scan reads the whole file for signs of damage, without decoding it.
func (s *Store) Scan() error {
	if err := s.checkPages(); err != nil {
		return err
	}
	for _, table := range []string{"setting", "snapshots", "prompts", "battles"} {
		if err := s.checkSums(table, "data"); err != nil {
			return err
		}
	}
	return s.checkText()
}

// checkText looks for zeros in the rows that have no checksum. Neither JSON nor a note ever holds one.
func (s *Store) checkText() error {
	var zeroed bool
	err := s.row(`SELECT EXISTS (SELECT 1 FROM events WHERE instr(CAST(facts AS BLOB), x'00'))
		OR EXISTS (SELECT 1 FROM entries WHERE instr(CAST(facts AS BLOB), x'00'))
		OR EXISTS (SELECT 1 FROM notes WHERE instr(CAST(text AS BLOB), x'00'))
		OR EXISTS (SELECT 1 FROM actions WHERE instr(CAST(option || args || played AS BLOB), x'00'))`).Scan(&zeroed)
	if err == nil && zeroed {
		return damage("part of its history has been overwritten with zeros")
	}
	return err
}

func (s *Store) checkPages() error { return s.pragmaCheck("quick_check") }

func (s *Store) pragmaCheck(pragma string) error {
	var verdict string
	if err := s.row("PRAGMA " + pragma + "(1)").Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return damage("part of it has been overwritten")
	}
	return nil
}

func (s *Store) checkSums(table, column string) error {
	return s.each(func(rows *sql.Rows) error {
		var sum int64
		var data sql.RawBytes
		if err := rows.Scan(&sum, &data); err != nil {
			return err
		}
		if checksum(data) != sum {
			return Damaged("part of its %s has been overwritten", table)
		}
		return nil
	}, "SELECT crc, "+column+" FROM "+table)
}

// Verify decodes everything on every branch, and gives each state to check.
func (s *Store) Verify(check func(turn int, state []byte) error) error {
	checks := []func() error{
		func() error { return s.pragmaCheck("integrity_check") },
		s.Scan,
		func() error { return decodeAll[view.Event](s, "events", "an event") },
		func() error { return decodeAll[view.Entry](s, "entries", "a name") },
		s.verifyBattles,
		func() error { return s.checkSums("photos", "image") },
		func() error { _, err := s.notesWhere("rolls != '[]'"); return err },
		func() error { return s.verifySnapshots(check) },
	}
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func decodeAll[T any](s *Store, table, what string) error {
	return s.each(func(rows *sql.Rows) error {
		var facts sql.RawBytes
		if err := rows.Scan(&facts); err != nil {
			return err
		}
		return decode(facts, new(T), what)
	}, "SELECT facts FROM "+table)
}

func (s *Store) verifyBattles() error {
	return s.each(func(rows *sql.Rows) error {
		var id view.BattleID
		var data sql.RawBytes
		if err := rows.Scan(&id, &data); err != nil {
			return err
		}
		facts, err := s.zip.unpack(data, nil, battleName(id))
		if err == nil {
			err = decode(facts, new(view.BattleRecord), battleName(id))
		}
		return err
	}, "SELECT id, data FROM battles")
}

// verifySnapshots takes parents before their children, and keeps the states at which those fork.
func (s *Store) verifySnapshots(check func(turn int, state []byte) error) error {
	forks := map[reach]snapshot{}
	var last snapshot
	onBranch := 0
	return s.each(func(rows *sql.Rows) error {
		var branch int
		var from reach
		var next snapshot
		var alone, forked bool
		if err := rows.Scan(&branch, &from.branch, &from.last, &next.step, &next.turn, &alone, &forked, &next.state); err != nil {
			return err
		}
		if branch != onBranch {
			onBranch, last = branch, forks[from]
		}
		var err error
		if last, err = s.follow(last, next, alone); err != nil {
			return err
		}
		if forked {
			forks[reach{branch: branch, last: last.step}] = last
		}
		return check(last.turn, last.state)
	}, `SELECT s.branch, coalesce(b.parent, 0), b.fork, s.step, s.turn, s.alone,
			EXISTS (SELECT 1 FROM branches WHERE parent = s.branch AND fork = s.step), s.data
		FROM snapshots s CROSS JOIN branches b ON b.id = s.branch ORDER BY s.branch, s.step`)
}

// follow unpacks the snapshot that comes after last.
func (s *Store) follow(last, next snapshot, alone bool) (snapshot, error) {
	if next.turn > last.turn+1 {
		return next, Damaged("%s is missing", snapshotName(last.turn+1))
	}
	if alone {
		last.state = nil
	}
	var err error
	next.state, err = s.zip.unpack(next.state, last.state, snapshotName(next.turn))
	return next, err
}
