package store

import (
	"bytes"
	"database/sql"
	"errors"
	"slices"

	"triban/campaign/view"
)

// Events gives the events of a span of turns along the present branch, oldest first.
func (s *Store) Events(span view.Span) ([]view.Event, error) {
	if span.To == 0 {
		span.To = endless
	}
	// Ids rise with turns, so the index need find only the two ends of one run of rows.
	return collect[view.Event](s, "an event", `SELECT facts FROM events WHERE branch = ?1 AND step <= ?2
		AND id >= (SELECT id FROM events INDEXED BY events_by_turn WHERE branch = ?1 AND turn >= ?3 ORDER BY turn, id LIMIT 1)
		AND id <= (SELECT id FROM events INDEXED BY events_by_turn WHERE branch = ?1 AND turn <= ?4 ORDER BY turn DESC, id DESC LIMIT 1)
		ORDER BY id`, span.From, span.To)
}

// Event finds one event.
func (s *Store) Event(id view.EventID) (view.Event, bool, error) {
	found, err := collect[view.Event](s, "an event", "SELECT facts FROM events WHERE branch = ? AND step <= ? AND id = ?", int(id))
	if len(found) == 0 {
		return view.Event{}, false, err
	}
	return found[0], true, err
}

// Entries gives every entry, oldest first. It decodes only those that are new since it was last called.
func (s *Store) Entries() ([]view.Entry, error) {
	if known := &s.head.entries; known.steps <= s.head.step {
		more, err := collect[view.Entry](s, "a name", "SELECT facts FROM entries WHERE branch = ? AND step <= ? AND step >= ? ORDER BY rowid", known.steps)
		if err != nil {
			return nil, err
		}
		known.list, known.steps = slices.Concat(known.list, more), s.head.step+1
	}
	return slices.Clone(s.head.entries.list), nil
}

// Battle finds a finished battle. Calls may run side by side.
func (s *Store) Battle(id view.BattleID) (record view.BattleRecord, ok bool, err error) {
	facts, err := s.battleFacts(id)
	if facts == nil {
		return record, false, err
	}
	// Growing the list of blows as they are read would allocate three times its size.
	if blows := bytes.Count(facts, []byte(`{"rule":`)); blows > 0 {
		record.Replay.Blows = make([]view.Blow, 0, blows)
	}
	err = decode(facts, &record, battleName(id))
	return record, err == nil, err
}

// battleFacts gives a battle's JSON, or nil.
func (s *Store) battleFacts(id view.BattleID) ([]byte, error) {
	s.fetching.Lock()
	defer s.fetching.Unlock()
	for _, r := range s.head.lineage {
		var data []byte
		err := s.row("SELECT data FROM battles WHERE branch = ? AND step <= ? AND id = ?", r.branch, r.last, int(id)).Scan(&data)
		if errors.Is(err, sql.ErrNoRows) {
			continue
		}
		if err != nil {
			return nil, err
		}
		return s.zip.unpack(data, nil, battleName(id))
	}
	return nil, nil
}

func battleName(id view.BattleID) string { return "the record of battle " + id.String() }

// collect decodes the JSON that a query gives for each branch of the lineage.
// The query's first two parameters are the branch and its last step.
func collect[T any](s *Store, what, query string, args ...any) ([]T, error) {
	var texts [][]byte
	for _, r := range s.head.lineage {
		err := s.each(func(rows *sql.Rows) error {
			texts = append(texts, nil)
			return rows.Scan(&texts[len(texts)-1])
		}, query, append([]any{r.branch, r.last}, args...)...)
		if err != nil {
			return nil, err
		}
	}
	return decodeEach[T](texts, what)
}
