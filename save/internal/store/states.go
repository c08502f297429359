package store

import "database/sql"

// EachState gives the state after each of the turns from first to last along
// the present branch, in order. The visitor may keep a state, but not change it.
func (s *Store) EachState(first, last int, visit func(turn int, state []byte) error) error {
	state, err := s.StateAt(first)
	if err != nil {
		return err
	}
	if err := visit(first, state); err != nil {
		return err
	}
	latest := snapshot{turn: first, state: state}
	for _, r := range s.head.lineage {
		err := s.each(func(rows *sql.Rows) (err error) {
			next, alone := snapshot{}, false
			if err := rows.Scan(&next.turn, &alone, &next.state); err != nil {
				return err
			}
			if latest, err = s.follow(latest, next, alone); err != nil {
				return err
			}
			return visit(latest.turn, latest.state)
		}, `SELECT turn, alone, data FROM snapshots INDEXED BY snapshots_by_turn
			WHERE branch = ? AND step <= ? AND turn > ? AND turn <= ? ORDER BY turn`, r.branch, r.last, first, last)
		if err != nil {
			return err
		}
	}
	if latest.turn < last {
		return Damaged("%s is missing", snapshotName(latest.turn+1))
	}
	return nil
}
