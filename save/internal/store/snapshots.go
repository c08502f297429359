package store

import (
	"database/sql"
	"errors"
	"fmt"
	"slices"
)

// A snapshot is the state at the end of a turn.
type snapshot struct {
	step, turn int
	state      []byte
}

// snapshotBy gives the latest snapshot made at or before a step.
func (s *Store) snapshotBy(lineage []reach, step int) (snapshot, error) {
	chain, err := s.packedChain(lineage, step)
	if err != nil {
		return snapshot{}, err
	}
	var latest snapshot
	for _, link := range slices.Backward(chain) {
		if link.state, err = s.zip.unpack(link.state, latest.state, snapshotName(link.turn)); err != nil {
			return snapshot{}, err
		}
		latest = link
	}
	return latest, nil
}

func snapshotName(turn int) string { return fmt.Sprintf("the snapshot of turn %d", turn) }

// packedChain gives the snapshots from a step back to one that stands alone, still packed.
func (s *Store) packedChain(lineage []reach, step int) ([]snapshot, error) {
	var chain []snapshot
	for _, r := range slices.Backward(lineage) {
		err := s.each(func(rows *sql.Rows) error {
			link, alone := snapshot{}, false
			if err := rows.Scan(&link.step, &link.turn, &alone, &link.state); err != nil {
				return err
			}
			if chain = append(chain, link); alone {
				return errEnough
			}
			return nil
		}, "SELECT step, turn, alone, data FROM snapshots WHERE branch = ? AND step <= ? ORDER BY step DESC", r.branch, min(r.last, step))
		if errors.Is(err, errEnough) {
			return chain, nil
		}
		if err != nil {
			return nil, err
		}
	}
	return nil, damage("its first snapshot is missing")
}

// endOf finds the step that ended a finished turn.
func (s *Store) endOf(turn int) (branch, step int, err error) {
	for _, r := range s.head.lineage {
		err = s.row("SELECT step FROM snapshots INDEXED BY snapshots_by_turn WHERE branch = ? AND turn = ? AND step <= ?",
			r.branch, turn, r.last).Scan(&step)
		if !errors.Is(err, sql.ErrNoRows) {
			return r.branch, step, err
		}
	}
	return 0, 0, missing(err, snapshotName(turn))
}

// StateAt gives the state at the end of a finished turn.
func (s *Store) StateAt(turn int) ([]byte, error) {
	_, step, err := s.endOf(turn)
	if err != nil {
		return nil, err
	}
	found, err := s.snapshotBy(s.head.lineage, step)
	return found.state, err
}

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
