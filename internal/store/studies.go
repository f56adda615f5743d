package store

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"tengen/internal/store/saved"
)

const (
	// studiesPerWrite keeps a large collection from holding up other players' moves.
	studiesPerWrite = 100
	// arriving owns the listings of a collection until all of it is stored, and meanwhile names a row of meta.
	arriving = "arriving"
)

var arrivalEnds = do(`DELETE FROM meta WHERE name = ?`, arriving)

// CreateStudies stores an owner's new studies, each with the listing at its index: all of them or none.
// The first one's id names the batch.
func (s *Store) CreateStudies(ctx context.Context, owner string, studies []saved.Study, listings []saved.Listing) error {
	lister := owner
	if len(studies) > studiesPerWrite {
		lister = arriving
	}
	var statements []statement
	for i, study := range studies {
		statements = append(statements, insertStudy(owner, study), insertInBatch(lister, listings[i], studies[0].ID))
	}
	if lister == arriving {
		return s.createInParts(ctx, owner, len(studies), statements)
	}
	return s.write(ctx, append(statements, checkLength(owner))...)
}

func insertStudy(owner string, study saved.Study) statement {
	return do(`INSERT INTO studies VALUES (?, ?, ?, ?, ?, ?)`, study.ID, owner, study.Version, asJSON{study.Repairs}, study.SGF, study.Recorded)
}

// createInParts stores a collection out of sight, and then lists it in one commit.
func (s *Store) createInParts(ctx context.Context, owner string, studies int, statements []statement) (err error) {
	s.arrival.Lock()
	defer s.arrival.Unlock()
	if listed, err := s.CountListings(ctx, owner); err != nil || listed+studies > MaxListed {
		return cmp.Or(err, ErrListFull) // before the work; the last commit has the final word
	}
	// A full disk may have kept the last failure from being cleared away.
	if err := s.discardArrivals(ctx); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			err = errors.Join(err, s.discardArrivals(ctx))
		}
	}()
	if err := s.write(ctx, do(`INSERT INTO meta VALUES (?, '')`, arriving)); err != nil {
		return err
	}
	for some := range slices.Chunk(statements, 2*studiesPerWrite) {
		if err := s.write(ctx, some...); err != nil {
			return err
		}
	}
	return s.write(ctx, relist(`UPDATE listings SET owner = ? WHERE owner = ?`, owner, arriving), checkLength(owner), arrivalEnds)
}

// discardArrivals erases what a collection left that was refused, or whose server was killed.
func (s *Store) discardArrivals(ctx context.Context) error {
	ctx = context.WithoutCancel(ctx)
	var left bool
	if err := s.one(ctx, do(`SELECT EXISTS (SELECT 1 FROM meta WHERE name = ?)`, arriving), &left); err != nil || !left {
		return err
	}
	return s.write(ctx, arrivalEnds,
		do(`DELETE FROM studies WHERE id IN (SELECT id FROM listings WHERE owner = ?)`, arriving),
		do(`DELETE FROM listings WHERE owner = ?`, arriving))
}

// AppendStudyEdit stores the edit that makes that version of the listed study.
func (s *Store) AppendStudyEdit(ctx context.Context, version int, edit saved.StudyEdit, listing saved.Listing) error {
	return s.write(ctx, append(checkNextVersion(listing.ID, version),
		do(`INSERT INTO study_edits VALUES (?, ?, ?)`, listing.ID, version, asJSON{edit}),
		updateListing(listing))...)
}

// RewriteStudy stores a study's next version as a text, in place of the earlier text and its edits.
func (s *Store) RewriteStudy(ctx context.Context, study saved.Study, listing saved.Listing) error {
	return s.write(ctx, rewriteStudy(study, listing)...)
}

func rewriteStudy(study saved.Study, listing saved.Listing) []statement {
	return append(checkNextVersion(study.ID, study.Version),
		do(`UPDATE studies SET version = ?, sgf = ?, recorded = ? WHERE id = ?`, study.Version, study.SGF, study.Recorded, study.ID),
		do(`DELETE FROM study_edits WHERE study = ?`, study.ID),
		updateListing(listing))
}

// checkNextVersion keeps only the first of two edits to one version, and none to a deleted study.
func checkNextVersion(id string, version int) []statement {
	return []statement{
		require(ErrNotFound, `SELECT EXISTS (SELECT 1 FROM studies WHERE id = ?)`, id),
		require(ErrStale, `SELECT ?2 = 1 + ifnull((SELECT max(version) FROM study_edits WHERE study = ?1), version)
			FROM studies WHERE id = ?1`, id, version),
	}
}

// OwnsStudy returns ErrNotFound unless the study is the owner's. It does not read the text.
func (s *Store) OwnsStudy(ctx context.Context, owner, id string) error {
	return s.one(ctx, do(`SELECT 1 FROM studies WHERE id = ? AND owner = ?`, id, owner), new(int))
}

// Study reads one of the owner's studies.
func (s *Store) Study(ctx context.Context, owner, id string) (saved.Study, error) {
	study := saved.Study{ID: id, Owner: owner}
	// One query, so that no rewrite comes between the text and its edits.
	query := do(`SELECT version, repairs, sgf, recorded,
			(SELECT json_group_array(json(body) ORDER BY version) FROM study_edits WHERE study = id)
		FROM studies WHERE id = ? AND owner = ?`, id, owner)
	err := s.one(ctx, query, &study.Version, asJSON{&study.Repairs}, &study.SGF, &study.Recorded, asJSON{&study.Edits})
	study.Version += len(study.Edits)
	return study, err
}
