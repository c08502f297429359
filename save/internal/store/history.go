package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"triban/campaign/view"
)

// Events gives the events of a span of turns along the present branch, oldest first.
func (s *Store) Events(span view.Span) ([]view.Event, error) {
	if span.To == 0 {
		span.To = endless
	}
	events, err := collect[view.Event](s, "an event", `SELECT facts FROM events INDEXED BY events_by_turn
		WHERE branch = ? AND step <= ? AND turn BETWEEN ? AND ?`, span.From, span.To)
	slices.SortFunc(events, func(a, b view.Event) int { return int(a.ID - b.ID) })
	return events, err
}

// Event finds one event.
func (s *Store) Event(id view.EventID) (view.Event, bool, error) {
	found, err := collect[view.Event](s, "an event", "SELECT facts FROM events WHERE branch = ? AND step <= ? AND id = ?", int(id))
	if len(found) == 0 {
		return view.Event{}, false, err
	}
	return found[0], true, err
}

// Entries gives every entry, oldest first.
func (s *Store) Entries() ([]view.Entry, error) {
	return collect[view.Entry](s, "a name", "SELECT facts FROM entries WHERE branch = ? AND step <= ? ORDER BY rowid")
}

// Battle finds a finished battle.
func (s *Store) Battle(id view.BattleID) (view.BattleRecord, bool, error) {
	for _, r := range s.head.lineage {
		var data []byte
		err := s.row("SELECT data FROM battles WHERE branch = ? AND step <= ? AND id = ?", r.branch, r.last, int(id)).Scan(&data)
		if errors.Is(err, sql.ErrNoRows) {
			continue
		}
		if err != nil {
			return view.BattleRecord{}, false, err
		}
		record, err := s.unpackBattle(id, data)
		return record, err == nil, err
	}
	return view.BattleRecord{}, false, nil
}

func (s *Store) unpackBattle(id view.BattleID, data []byte) (record view.BattleRecord, err error) {
	what := fmt.Sprintf("the record of battle %s", id)
	if data, err = s.zip.unpack(data, nil, what); err != nil {
		return record, err
	}
	return record, decode(data, &record, what)
}

func decode(facts []byte, into any, what string) error {
	if err := json.Unmarshal(facts, into); err != nil {
		return Damaged("%s cannot be read (%v)", what, err)
	}
	return nil
}

// collect decodes the JSON that a query gives for each branch of the lineage.
// The query's first two parameters are the branch and its last step.
func collect[T any](s *Store, what, query string, args ...any) ([]T, error) {
	var items []T
	for _, r := range s.head.lineage {
		err := s.each(func(rows *sql.Rows) error {
			var facts sql.RawBytes
			if err := rows.Scan(&facts); err != nil {
				return err
			}
			items = append(items, *new(T))
			return decode(facts, &items[len(items)-1], what)
		}, query, append([]any{r.branch, r.last}, args...)...)
		if err != nil {
			return nil, err
		}
	}
	return items, nil
}
