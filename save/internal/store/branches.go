package store

import (
	"database/sql"
	"slices"
)

// Rewind starts a new branch at the end of a finished turn, unless nothing has followed it.
func (s *Store) Rewind(turn int) error {
	parent, fork, err := s.endOf(turn)
	if err != nil || fork == s.head.step {
		return err
	}
	// The parent must never undo what the new branch rests on.
	if err := s.exec("UPDATE branches SET undo_floor = max(undo_floor, ?) WHERE id = ?", fork, parent); err != nil {
		return err
	}
	var branch int
	err = s.row("INSERT INTO branches (parent, fork, undo_floor) VALUES (?1, ?2, ?2) RETURNING id", parent, fork).Scan(&branch)
	if err != nil {
		return err
	}
	return s.Switch(branch)
}

// Switch plays on from the end of another branch.
func (s *Store) Switch(branch int) error {
	left := s.head.lineage
	if err := s.exec("UPDATE campaign SET branch = ?", branch); err != nil {
		return err
	}
	if err := s.readHead(); err != nil {
		return err
	}
	for _, r := range slices.Backward(left) {
		if err := s.rescueReports(r, s.head.reaches(r.branch)); err != nil {
			return err
		}
	}
	return nil
}

// NameBranch names a branch.
func (s *Store) NameBranch(branch int, name string) error {
	return s.exec("UPDATE branches SET name = ? WHERE id = ?", name, branch)
}

// A Branch is one course that the campaign has taken.
type Branch struct {
	ID, Parent int
	// From is the last turn that it shares with its parent, and Turn its last finished one.
	From, Turn int
	Current    bool
	Name       string
}

// Branches lists them, oldest first.
func (s *Store) Branches() ([]Branch, error) {
	var branches []Branch
	err := s.each(func(rows *sql.Rows) error {
		var b Branch
		err := rows.Scan(&b.ID, &b.Parent, &b.From, &b.Turn, &b.Name)
		b.Turn, b.Current = max(b.Turn, b.From), b.ID == s.head.branch()
		branches = append(branches, b)
		return err
	}, `SELECT id, coalesce(parent, 0),
			coalesce((SELECT turn FROM snapshots WHERE branch = parent AND step = fork), 0),
			coalesce((SELECT max(turn) FROM snapshots WHERE branch = id), 0), name
		FROM branches ORDER BY id`)
	return branches, err
}
