-- How long a game's clock has run since its last event, as of a second ago. The next event takes that over.
CREATE TABLE running_clocks (
    game    TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    version INTEGER NOT NULL, -- the row counts only while the game has this many events
    spent   INTEGER NOT NULL  -- milliseconds
) STRICT, WITHOUT ROWID;
