package study

import (
	"context"

	"tengen/board"
	"tengen/internal/store/saved"
)

// Store keeps a shelf's studies. A write has reached the disk when its method returns.
type Store interface {
	OwnsStudy(ctx context.Context, owner, id string) error
	Study(ctx context.Context, owner, id string) (saved.Study, error)
	CreateStudies(ctx context.Context, owner string, studies []saved.Study, listings []saved.Listing) error
	AppendStudyEdit(ctx context.Context, version int, edit saved.StudyEdit, listing saved.Listing) error
	RewriteStudy(ctx context.Context, study saved.Study, listing saved.Listing) error

	// An import reads these to find the games that the owner has already.
	ListingsWithBlack(ctx context.Context, owner string, stones []board.Set) ([]saved.Listing, error)
	Game(ctx context.Context, id string) (saved.Game, error)
}
