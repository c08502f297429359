package store

import (
	"database/sql"
	"errors"

	"triban/campaign/view"
)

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
