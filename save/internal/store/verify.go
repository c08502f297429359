package store

import (
	"database/sql"

	"triban/campaign/view"
)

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
