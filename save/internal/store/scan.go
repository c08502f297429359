package store

import (
	"database/sql"
	"os"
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
