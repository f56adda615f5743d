package store

import (
	"context"
	"slices"

	"tengen/internal/record"
)

// studiesPerWrite keeps a large collection from holding up other players' moves.
const studiesPerWrite = 100

// CreateStudies stores new studies, each with the listing at its index.
// If it fails, the first of a large collection may have been stored.
func (s *Store) CreateStudies(ctx context.Context, studies []record.Study, listings []record.Listing) error {
	var statements []statement
	for i, study := range studies {
		statements = append(statements,
			do(`INSERT INTO studies VALUES (?, ?, ?, ?, ?)`, study.ID, study.Owner, study.Version, asJSON{study.Repairs}, study.SGF),
			insertListing(study.Owner, listings[i]))
	}
	for some := range slices.Chunk(statements, 2*studiesPerWrite) {
		if err := s.write(ctx, some...); err != nil {
			return err
		}
	}
	return nil
}

// UpdateStudy stores a study's next version. It returns ErrStale if another got there first.
func (s *Store) UpdateStudy(ctx context.Context, study record.Study, listing record.Listing) error {
	return s.write(ctx,
		do(`UPDATE studies SET version = ?, sgf = ? WHERE id = ?`, study.Version, study.SGF, study.ID),
		updateListing(listing))
}

// Study reads one of the owner's studies.
func (s *Store) Study(ctx context.Context, owner, id string) (record.Study, error) {
	study := record.Study{ID: id, Owner: owner}
	query := do(`SELECT version, repairs, sgf FROM studies WHERE id = ? AND owner = ?`, id, owner)
	err := s.one(ctx, query, &study.Version, asJSON{&study.Repairs}, &study.SGF)
	return study, err
}
