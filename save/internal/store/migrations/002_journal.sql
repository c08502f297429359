-- Nothing here has a step, so no undo or rewind takes it away.

ALTER TABLE notes ADD COLUMN kind TEXT NOT NULL DEFAULT 'note';
ALTER TABLE notes ADD COLUMN about TEXT NOT NULL DEFAULT '';
ALTER TABLE notes ADD COLUMN answer TEXT NOT NULL DEFAULT '';
ALTER TABLE notes ADD COLUMN rolls TEXT NOT NULL DEFAULT '[]';
ALTER TABLE notes ADD COLUMN done INTEGER NOT NULL DEFAULT 0;
ALTER TABLE notes ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;
ALTER TABLE notes ADD COLUMN passage TEXT NOT NULL DEFAULT '';
ALTER TABLE notes ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
ALTER TABLE notes ADD COLUMN event INTEGER NOT NULL DEFAULT 0;
ALTER TABLE notes ADD COLUMN course INTEGER NOT NULL DEFAULT 0;

-- Format 1 never wrote a photo.
DROP TABLE photos;

CREATE TABLE photos (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    note       INTEGER NOT NULL REFERENCES notes,
    name       TEXT NOT NULL,
    media_type TEXT NOT NULL,
    width      INTEGER NOT NULL,
    height     INTEGER NOT NULL,
    crc        INTEGER NOT NULL,
    image      BLOB NOT NULL -- last, so that a list of photos need not read past it
) STRICT;

CREATE TABLE drafts (
    id      TEXT PRIMARY KEY, -- what was being written
    text    TEXT NOT NULL,
    written TEXT NOT NULL DEFAULT (datetime())
) STRICT;

CREATE TABLE exports (
    id      INTEGER PRIMARY KEY,
    turn    INTEGER NOT NULL,
    event   INTEGER NOT NULL,
    course  INTEGER NOT NULL,
    written TEXT NOT NULL DEFAULT (datetime())
) STRICT;

CREATE TABLE renames (
    id   TEXT NOT NULL,
    was  TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (id, was)
) STRICT;
