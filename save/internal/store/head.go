package store

import (
	"database/sql"
	"math"
	"slices"

	"triban/campaign/view"
)

// A reach is a branch as far as one of its steps.
type reach struct{ branch, last int }

const endless = math.MaxInt32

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
