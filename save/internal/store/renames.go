package store

import (
	"database/sql"

	"triban/campaign/view"
)

// Renames gives every name that the player has given, on any branch.
func (s *Store) Renames() ([]view.Rename, error) {
	var renames []view.Rename
	err := s.each(func(rows *sql.Rows) error {
		var r view.Rename
		err := rows.Scan(&r.ID, &r.Was, &r.Name)
		renames = append(renames, r)
		return err
	}, "SELECT id, was, name FROM renames ORDER BY rowid")
	return renames, err
}

// Rename keeps a name. A Triban has a row for each name that it has had, since history may hold any of them.
func (s *Store) Rename(r view.Rename) error {
	if err := s.exec("INSERT OR REPLACE INTO renames VALUES (?, ?, ?)", string(r.ID), r.Was, r.Name); err != nil {
		return err
	}
	if r.ID == view.WholeCampaign {
		return s.exec("UPDATE campaign SET name = ?", r.Name)
	}
	return s.exec("UPDATE renames SET name = ?2 WHERE id = ?1 AND id LIKE 't%'", string(r.ID), r.Name)
}
