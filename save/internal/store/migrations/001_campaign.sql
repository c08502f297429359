CREATE TABLE campaign (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    name    TEXT NOT NULL,
    created TEXT NOT NULL DEFAULT (datetime()),
    branch  INTEGER NOT NULL REFERENCES branches -- the one being played
) STRICT;

CREATE TABLE setting (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    crc  INTEGER NOT NULL,
    data BLOB NOT NULL -- the map and the scenario
) STRICT;

CREATE TABLE branches (
    id         INTEGER PRIMARY KEY,
    parent     INTEGER REFERENCES branches CHECK (parent < id),
    fork       INTEGER NOT NULL, -- the last step that it shares with its parent
    undo_floor INTEGER NOT NULL, -- this step and those before cannot be undone
    name       TEXT NOT NULL DEFAULT '',
    created    TEXT NOT NULL DEFAULT (datetime())
) STRICT;

CREATE TABLE actions (
    branch INTEGER NOT NULL REFERENCES branches,
    step   INTEGER NOT NULL, -- 0 is the making of the world
    turn   INTEGER NOT NULL,
    who    TEXT NOT NULL,
    option TEXT NOT NULL,
    args   TEXT NOT NULL, -- JSON
    label  TEXT NOT NULL,
    played TEXT NOT NULL DEFAULT (datetime()),
    PRIMARY KEY (branch, step)
) STRICT, WITHOUT ROWID;

CREATE TABLE events (
    branch INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    turn   INTEGER NOT NULL,
    rule   TEXT NOT NULL,
    facts  TEXT NOT NULL, -- JSON
    PRIMARY KEY (branch, id)
) STRICT, WITHOUT ROWID;

CREATE INDEX events_by_turn ON events (branch, turn);

CREATE TABLE entries (
    branch INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    id     TEXT NOT NULL, -- of a realm, character or federation
    name   TEXT NOT NULL,
    facts  TEXT NOT NULL -- JSON
) STRICT;

CREATE TABLE battles (
    branch INTEGER NOT NULL,
    id     INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    turn   INTEGER NOT NULL,
    place  TEXT NOT NULL,
    winner TEXT NOT NULL,
    crc    INTEGER NOT NULL,
    data   BLOB NOT NULL, -- set-up, result and every move
    PRIMARY KEY (branch, id)
) STRICT;

CREATE TABLE snapshots (
    branch INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    turn   INTEGER NOT NULL, -- the one that this step ended
    alone  INTEGER NOT NULL, -- if 0, the snapshot before is its dictionary
    crc    INTEGER NOT NULL,
    data   BLOB NOT NULL,
    PRIMARY KEY (branch, step)
) STRICT;

CREATE INDEX snapshots_by_turn ON snapshots (branch, turn);

CREATE TABLE prompts (
    branch INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    crc    INTEGER NOT NULL,
    data   BLOB NOT NULL, -- the state in mid-turn; the last snapshot is its dictionary
    PRIMARY KEY (branch, step)
) STRICT;

-- A note has no step, so that no undo takes it away.
CREATE TABLE notes (
    id      INTEGER PRIMARY KEY,
    branch  INTEGER NOT NULL REFERENCES branches,
    turn    INTEGER NOT NULL,
    subject TEXT NOT NULL DEFAULT '', -- an id such as b41, or none for the turn
    text    TEXT NOT NULL,
    written TEXT NOT NULL DEFAULT (datetime())
) STRICT;

CREATE TABLE photos (
    id         INTEGER PRIMARY KEY,
    note       INTEGER NOT NULL REFERENCES notes,
    name       TEXT NOT NULL,
    media_type TEXT NOT NULL,
    image      BLOB NOT NULL
) STRICT;

-- The branch being played and its ancestors, each as far as it counts.
CREATE VIEW lineage AS
WITH RECURSIVE up (branch, last_step) AS (
    SELECT branch, 2147483647 FROM campaign
    UNION ALL
    SELECT parent, fork FROM up JOIN branches ON id = up.branch WHERE parent < id
)
SELECT branch, last_step FROM up;

CREATE VIEW history AS
SELECT id, turn, rule,
    facts ->> 'outcome' AS outcome,
    facts ->> 'realm' AS realm,
    facts ->> 'other' AS other,
    facts ->> 'triban' AS triban,
    facts ->> 'character' AS character,
    facts ->> 'count' AS count,
    facts ->> 'cause' AS cause,
    facts
FROM events JOIN lineage USING (branch)
WHERE step <= last_step;

CREATE VIEW names AS
SELECT id, name, facts
FROM entries JOIN lineage USING (branch)
WHERE step <= last_step;
