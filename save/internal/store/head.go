package store

import (
	"database/sql"
	"errors"
	"fmt"
	"math"
	"slices"

	"triban/campaign/view"
)

// A reach is a branch as far as one of its steps.
type reach struct{ branch, last int }

const endless = math.MaxInt32

// A snapshot is the state at the end of a turn.
type snapshot struct {
	step, turn int
	state      []byte
}

// A head is where the campaign stands. Its slices are replaced and never
// changed, so a copy of it can be put back.
type head struct {
	// lineage is the branch being played and its ancestors, oldest first.
	lineage []reach
	step    int
	// floor is the last step that cannot be undone.
	floor int
	// last is the latest snapshot, and state the state at the present prompt.
	last  snapshot
	state []byte
	// held are the moorings known to hold. Playing on cannot loosen one.
	held map[Mooring]bool
	// entries are those of the first so many steps.
	entries struct {
		list  []view.Entry
		steps int
	}
}

func (h *head) branch() int { return h.lineage[len(h.lineage)-1].branch }

// reaches gives the last step of a branch that is part of the present course, or -1 if none is.
func (h *head) reaches(branch int) int {
	if at := slices.IndexFunc(h.lineage, func(r reach) bool { return r.branch == branch }); at >= 0 {
		return h.lineage[at].last
	}
	return -1
}

// State gives the state at the present prompt. It must not be changed.
func (s *Store) State() []byte { return s.head.state }

// Turn counts the finished turns.
func (s *Store) Turn() int { return s.head.last.turn }

// Moves rises whenever the state or the history may have changed.
func (s *Store) Moves() int { return s.moves }

func (s *Store) readHead() error {
	s.moves++
	h := head{held: map[Mooring]bool{}}
	err := s.each(func(rows *sql.Rows) error {
		var r reach
		err := rows.Scan(&r.branch, &r.last)
		h.lineage = append(h.lineage, r)
		return err
	}, "SELECT branch, last_step FROM lineage ORDER BY branch")
	if err != nil {
		return err
	}
	if len(h.lineage) == 0 {
		return damage("its present branch is missing")
	}
	err = s.row(`SELECT undo_floor, coalesce((SELECT max(step) FROM actions WHERE branch = ?1), fork)
		FROM branches WHERE id = ?1`, h.branch()).Scan(&h.floor, &h.step)
	if err != nil {
		return missing(err, "its present branch")
	}
	if h.last, err = s.snapshotBy(h.lineage, h.step); err != nil {
		return err
	}
	if h.state, err = s.promptState(h.branch(), h.step, h.last); err != nil {
		return err
	}
	s.head = h
	return nil
}

func (s *Store) promptState(branch, step int, last snapshot) ([]byte, error) {
	const what = "the state of the turn in progress"
	if step == last.step {
		return last.state, nil
	}
	var data []byte
	if err := s.row("SELECT data FROM prompts WHERE branch = ? AND step = ?", branch, step).Scan(&data); err != nil {
		return nil, missing(err, what)
	}
	return s.zip.unpack(data, last.state, what)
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
