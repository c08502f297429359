package store

import (
	"database/sql"
	"errors"

	"triban/campaign/view"
)

// CanUndo reports whether the last step may be taken back.
func (s *Store) CanUndo() bool { return s.head.step > s.head.floor }

// Sealed reports whether undo has stopped in the middle of a turn, which only a sealed step causes.
func (s *Store) Sealed() bool { return !s.CanUndo() && s.head.step > s.head.last.step }

// Undo removes the last step, and gives its label.
func (s *Store) Undo() (label string, err error) {
	branch, step := s.head.branch(), s.head.step
	if err := s.row("SELECT label FROM actions WHERE branch = ? AND step = ?", branch, step).Scan(&label); err != nil {
		return "", missing(err, "its last action")
	}
	if err := s.rescueReports(reach{branch: branch, last: step}, step-1); err != nil {
		return "", err
	}
	// Ids rise with steps, so the step's events are found without reading all the others.
	err = s.exec(`DELETE FROM events WHERE branch = ?1 AND id >
		coalesce((SELECT id FROM events WHERE branch = ?1 AND step < ?2 ORDER BY id DESC LIMIT 1), 0)`, branch, step)
	if err != nil {
		return "", err
	}
	for _, table := range []string{"entries", "battles", "snapshots", "prompts", "actions"} {
		if err := s.exec("DELETE FROM "+table+" WHERE branch = ? AND step = ?", branch, step); err != nil {
			return "", err
		}
	}
	return label, s.readHead()
}

// LastAction gives the action that Undo would take back.
func (s *Store) LastAction() (action view.Action, err error) {
	var args []byte
	if err := s.row("SELECT option, args FROM actions WHERE branch = ? AND step = ?", s.head.branch(), s.head.step).Scan(&action.Option, &args); err != nil {
		return action, missing(err, "its last action")
	}
	return action, decode(args, &action.Args, "its last action")
}

// StepsAfter counts the steps since the one that logged an event, or gives false if undo cannot take that one back.
func (s *Store) StepsAfter(event view.EventID) (steps int, ok bool, err error) {
	var step int
	err = s.row("SELECT step FROM events WHERE branch = ? AND id = ?", s.head.branch(), int(event)).Scan(&step)
	if errors.Is(err, sql.ErrNoRows) {
		return 0, false, nil
	}
	return s.head.step - step, err == nil && step > s.head.floor, err
}
