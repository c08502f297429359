package store

import "database/sql"

// MarkExport records that an export reached the end of a turn.
func (s *Store) MarkExport(turn int) error {
	m, err := s.MoorAfter(turn)
	if err != nil {
		return err
	}
	return s.exec("INSERT INTO exports (turn, event, course) VALUES (?, ?, ?)", turn, int(m.Event), m.Course)
}

// An Export is the record of one.
type Export struct {
	// Turn is the last that it reached, and Written its time, in the form of a note's.
	Turn    int
	Written string
	Mooring
}

// LastExport gives the latest export of the present course that reached no further than a turn.
func (s *Store) LastExport(turn int) (last Export, ok bool, err error) {
	var marks []Export
	err = s.each(func(rows *sql.Rows) error {
		var m Export
		err := rows.Scan(&m.Turn, &m.Written, &m.Event, &m.Course)
		marks = append(marks, m)
		return err
	}, "SELECT turn, replace(written, ' ', 'T') || 'Z', event, course FROM exports WHERE turn <= ? ORDER BY id DESC", turn)
	if err != nil {
		return last, false, err
	}
	for _, m := range marks {
		if holds, err := s.holds(m.Mooring); holds || err != nil {
			return m, holds, err
		}
	}
	return last, false, nil
}
