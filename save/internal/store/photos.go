package store

import (
	"database/sql"
	"errors"

	"triban/campaign/view"
)

func (s *Store) photos() (map[view.NoteID][]view.Photo, error) {
	photos := map[view.NoteID][]view.Photo{}
	err := s.each(func(rows *sql.Rows) error {
		var note view.NoteID
		var p view.Photo
		err := rows.Scan(&note, &p.ID, &p.Name, &p.MediaType, &p.Width, &p.Height)
		photos[note] = append(photos[note], p)
		return err
	}, "SELECT note, id, name, media_type, width, height FROM photos ORDER BY id")
	return photos, err
}

// Attach adds a photo to a note.
func (s *Store) Attach(note view.NoteID, p view.Photo, data []byte) error {
	return s.exec("INSERT INTO photos (note, name, media_type, width, height, crc, image) VALUES (?, ?, ?, ?, ?, ?, ?)",
		int(note), p.Name, p.MediaType, p.Width, p.Height, checksum(data), data)
}

// Detach removes a photo.
func (s *Store) Detach(id view.PhotoID) error {
	return s.exec("DELETE FROM photos WHERE id = ?", int(id))
}

// Photo finds a photo's bytes.
func (s *Store) Photo(id view.PhotoID) (data []byte, ok bool, err error) {
	var sum int64
	switch err := s.row("SELECT crc, image FROM photos WHERE id = ?", int(id)).Scan(&sum, &data); {
	case errors.Is(err, sql.ErrNoRows):
		return nil, false, nil
	case err != nil:
		return nil, false, err
	case checksum(data) != sum:
		return nil, false, Damaged("part of photo %d has been overwritten", id)
	}
	return data, true, nil
}
