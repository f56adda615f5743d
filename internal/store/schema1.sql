-- Times are microseconds since 1970. An owner is a hash of a browser's key, or "local".

CREATE TABLE meta (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- An owner's private link, from when it is first shown until it is withdrawn.
CREATE TABLE links (
    key   TEXT PRIMARY KEY,
    owner TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE games (
    id       TEXT PRIMARY KEY,
    owner    TEXT NOT NULL,
    created  INTEGER NOT NULL,
    settings TEXT NOT NULL -- record.Settings
) STRICT;
CREATE INDEX games_by_owner ON games (owner);

CREATE TABLE seats (
    game  TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    color TEXT NOT NULL,
    kind  TEXT NOT NULL,
    owner TEXT NOT NULL,
    level INTEGER NOT NULL,
    name  TEXT NOT NULL,
    PRIMARY KEY (game, color)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_owner ON seats (owner);

CREATE TABLE events (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    time   INTEGER NOT NULL,
    body   TEXT NOT NULL, -- record.Event
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE studies (
    id      TEXT PRIMARY KEY,
    owner   TEXT NOT NULL,
    version INTEGER NOT NULL,
    repairs TEXT NOT NULL, -- sgf.Repairs
    sgf     TEXT NOT NULL
) STRICT;
CREATE INDEX studies_by_owner ON studies (owner);

-- Of two edits to one version, only the first is kept.
CREATE TRIGGER studies_in_order BEFORE UPDATE OF version ON studies
WHEN NEW.version != OLD.version + 1
BEGIN
    SELECT RAISE(ABORT, 'stale');
END;

-- A line in an owner's list of games.
CREATE TABLE listings (
    id      TEXT NOT NULL,
    owner   TEXT NOT NULL,
    updated INTEGER NOT NULL,
    body    TEXT NOT NULL, -- record.Listing
    PRIMARY KEY (id, owner)
) STRICT;
CREATE INDEX listings_by_owner ON listings (owner, updated, id);

-- Progress and caches. One whose key is a game's id is deleted with the game.
CREATE TABLE documents (
    owner TEXT NOT NULL,
    kind  TEXT NOT NULL,
    key   TEXT NOT NULL,
    body  TEXT NOT NULL,
    PRIMARY KEY (owner, kind, key)
) STRICT;
