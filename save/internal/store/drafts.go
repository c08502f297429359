package store

import "database/sql"

// Drafts gives the words that were typed and not kept, by what they were meant for.
func (s *Store) Drafts() (map[string]string, error) {
	drafts := map[string]string{}
	err := s.each(func(rows *sql.Rows) error {
		var id, text string
		err := rows.Scan(&id, &text)
		drafts[id] = text
		return err
	}, "SELECT id, text FROM drafts")
	return drafts, err
}

// KeepDraft replaces a draft, or with no text removes it.
func (s *Store) KeepDraft(id, text string) error {
	if text == "" {
		return s.exec("DELETE FROM drafts WHERE id = ?", id)
	}
	return s.exec("INSERT OR REPLACE INTO drafts (id, text) VALUES (?, ?)", id, text)
}
