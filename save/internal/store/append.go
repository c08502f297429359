package store

import (
	"context"
	"encoding/json"

	"triban/campaign/view"
)

// aloneEvery is how often a snapshot needs no other to unpack it.
const aloneEvery = 15

// A Step is one action and all that came of it.
type Step struct {
	// Turn was in progress when Who chose the Action.
	Turn   int
	Who    string
	Action view.Action
	Label  string

	Change view.Change
	State  []byte
	// Finished counts the turns that are over afterwards.
	Finished int
}

// Append adds a step to the present branch.
func (s *Store) Append(step Step) error {
	s.moves++
	s.head.step++
	s.head.state = step.State
	writers := []func(*Step) error{s.writeAction, s.writeEvents, s.writeEntries, s.writeBattles, s.raiseFloor, s.writeState}
	for _, write := range writers {
		if err := write(&step); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) writeAction(step *Step) error {
	args := []byte("{}")
	if len(step.Action.Args) > 0 {
		args, _ = json.Marshal(step.Action.Args) // strings always encode
	}
	return s.exec("INSERT INTO actions (branch, step, turn, who, option, args, label) VALUES (?, ?, ?, ?, ?, ?, ?)",
		s.head.branch(), s.head.step, step.Turn, step.Who, step.Action.Option, string(args), step.Label)
}

func (s *Store) writeEvents(step *Step) error {
	return insertAll(s, "INSERT INTO events VALUES (?, ?, ?, ?, ?, ?)", step.Change.Events, func(e *view.Event, facts []byte) ([]any, error) {
		return []any{s.head.branch(), int(e.ID), s.head.step, e.Turn, string(e.Rule), string(facts)}, nil
	})
}

func (s *Store) writeEntries(step *Step) error {
	return insertAll(s, "INSERT INTO entries VALUES (?, ?, ?, ?, ?)", step.Change.Entries, func(e *view.Entry, facts []byte) ([]any, error) {
		return []any{s.head.branch(), s.head.step, e.ID, e.Name, string(facts)}, nil
	})
}

func (s *Store) writeBattles(step *Step) error {
	return insertAll(s, "INSERT INTO battles VALUES (?, ?, ?, ?, ?, ?, ?, ?)", step.Change.Battles, func(b *view.BattleRecord, facts []byte) ([]any, error) {
		data, err := s.zip.pack(facts, nil)
		return []any{s.head.branch(), int(b.Setup.ID), s.head.step, b.Turn, b.Setup.Place, string(b.Result.Winner), checksum(data), data}, err
	})
}

// insertAll inserts a row for each item, which columns makes from the item and its JSON.
func insertAll[T any](s *Store, query string, items []T, columns func(item *T, facts []byte) ([]any, error)) error {
	if len(items) == 0 {
		return nil
	}
	insert, err := s.conn.PrepareContext(context.Background(), query)
	if err != nil {
		return err
	}
	defer insert.Close()
	for i := range items {
		facts, err := json.Marshal(&items[i])
		if err != nil {
			return err
		}
		row, err := columns(&items[i], facts)
		if err != nil {
			return err
		}
		if _, err := insert.Exec(row...); err != nil {
			return err
		}
	}
	return nil
}

// raiseFloor lets undo reach the start of the last finished turn, but not past
// a sealed step, and drops the states that it can no longer reach.
func (s *Store) raiseFloor(step *Step) error {
	floor := s.head.floor
	switch {
	case step.Change.Sealed:
		floor = s.head.step
	case step.Change.TurnEnded:
		floor = s.head.last.step
	}
	if floor <= s.head.floor {
		return nil
	}
	s.head.floor = floor
	if err := s.exec("UPDATE branches SET undo_floor = ? WHERE id = ?", floor, s.head.branch()); err != nil {
		return err
	}
	return s.exec("DELETE FROM prompts WHERE branch = ? AND step < ?", s.head.branch(), floor)
}

func (s *Store) writeState(step *Step) error {
	alone := step.Change.TurnEnded && step.Finished%aloneEvery == 0
	dictionary := s.head.last.state
	if alone {
		dictionary = nil
	}
	data, err := s.zip.pack(step.State, dictionary)
	if err != nil {
		return err
	}
	if !step.Change.TurnEnded {
		return s.exec("INSERT INTO prompts VALUES (?, ?, ?, ?)", s.head.branch(), s.head.step, checksum(data), data)
	}
	s.head.last = snapshot{step: s.head.step, turn: step.Finished, state: step.State}
	return s.exec("INSERT INTO snapshots VALUES (?, ?, ?, ?, ?, ?)", s.head.branch(), s.head.step, step.Finished, alone, checksum(data), data)
}
