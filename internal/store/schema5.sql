-- The import that brought a study, until the study is edited.
ALTER TABLE listings ADD COLUMN batch TEXT;

CREATE INDEX listings_unfinished ON listings (owner, updated) WHERE NOT instr(body, '"phase":"finished"');

-- The catalogue finds listings by their terms. A listing's place is its row there: about the time
-- at which it was played, so that matches come in order. It has none from a change until the next search.
CREATE VIRTUAL TABLE catalogue USING fts5 (terms, content = '', contentless_delete = 1, detail = none, tokenize = ascii);
-- A search seeks each term in each segment of the index, so those are merged as soon as two are of a size.
INSERT INTO catalogue (catalogue, rank) VALUES ('crisismerge', 2);
ALTER TABLE listings ADD COLUMN place INTEGER;
CREATE UNIQUE INDEX listings_by_place ON listings (place) WHERE place IS NOT NULL;
CREATE INDEX listings_uncatalogued ON listings (owner, updated) WHERE place IS NULL;

CREATE TRIGGER listing_changed AFTER UPDATE OF owner, body ON listings WHEN OLD.place IS NOT NULL
BEGIN
    DELETE FROM catalogue WHERE rowid = OLD.place;
    UPDATE listings SET place = NULL WHERE rowid = NEW.rowid;
END;

CREATE TRIGGER listing_deleted AFTER DELETE ON listings WHEN OLD.place IS NOT NULL
BEGIN
    DELETE FROM catalogue WHERE rowid = OLD.place;
END;

-- A deletion that can still be undone. Until then, the bin's name owns all that was deleted.
CREATE TABLE bins (
    name  TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    made  INTEGER NOT NULL
) STRICT;
