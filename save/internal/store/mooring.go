package store

import (
	"database/sql"
	"errors"
	"hash/crc64"

	"triban/campaign/view"
)

// A Mooring ties words to the course of events that they tell of. Ids are used again after an undo or
// a rewind, so it goes by what happened: it holds wherever the same things did. The zero value always holds.
type Mooring struct {
	Event view.EventID
	// Course is a checksum of that event, and of those before it in its turn.
	Course int64
}

// Adrift never holds.
var Adrift = Mooring{Event: -1}

var courseTable = crc64.MakeTable(crc64.ECMA)

// MoorAt ties to an event of the present course. It gives Adrift if there is none such.
func (s *Store) MoorAt(id view.EventID) (Mooring, error) {
	if id == 0 {
		return Mooring{}, nil
	}
	event, ok, err := s.Event(id)
	if !ok {
		return Adrift, err
	}
	var sum uint64
	for _, r := range s.head.lineage {
		err := s.each(func(rows *sql.Rows) error {
			var facts sql.RawBytes
			err := rows.Scan(&facts)
			sum = crc64.Update(sum, courseTable, facts)
			return err
		}, "SELECT facts FROM events INDEXED BY events_by_turn WHERE branch = ? AND turn = ? AND step <= ? AND id <= ? ORDER BY id",
			r.branch, event.Turn, r.last, int(id))
		if err != nil {
			return Adrift, err
		}
	}
	return Mooring{Event: id, Course: int64(sum)}, nil
}

// MoorAfter ties to all that has so far happened up to the end of a turn.
func (s *Store) MoorAfter(turn int) (Mooring, error) {
	var last view.EventID
	for _, r := range s.head.lineage {
		var id view.EventID
		err := s.row(`SELECT id FROM events INDEXED BY events_by_turn WHERE branch = ? AND turn <= ? AND step <= ?
			ORDER BY turn DESC, id DESC LIMIT 1`, r.branch, turn, r.last).Scan(&id)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return Adrift, err
		}
		last = max(last, id)
	}
	return s.MoorAt(last)
}

// holds reports whether the present course is the one that a mooring was made in.
func (s *Store) holds(m Mooring) (bool, error) {
	if m == Adrift || s.head.held[m] {
		return m != Adrift, nil
	}
	now, err := s.MoorAt(m.Event)
	if now == m {
		s.head.held[m] = true
	}
	return now == m, err
}
