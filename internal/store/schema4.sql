-- The rank at which the computer plays, as a human.Rank, or 0 if it plays at its level.
ALTER TABLE seats ADD COLUMN rank INTEGER NOT NULL DEFAULT 0;
