-- The edits since a study's text was written. A row of studies is as large as its
-- text, and SQLite rewrites a row whole, so an edit leaves that row alone.
CREATE TABLE study_edits (
    study   TEXT NOT NULL REFERENCES studies ON DELETE CASCADE,
    version INTEGER NOT NULL,
    body    TEXT NOT NULL, -- record.StudyEdit
    PRIMARY KEY (study, version)
) STRICT;

-- A study's version is now its last edit's or, with none, its row's.
DROP TRIGGER studies_in_order;

-- Of a study that has been edited, only a result shows that its moves came with it.
ALTER TABLE studies ADD COLUMN recorded INTEGER NOT NULL DEFAULT 0;
UPDATE studies SET recorded = 1
WHERE id IN (SELECT id FROM listings WHERE body ->> 'moves' > 0) AND (version = 0 OR instr(sgf, ']RE['));
