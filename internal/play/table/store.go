package table

import (
	"context"
	"time"

	"tengen/internal/store/saved"
)

// Store keeps a hall's games. A write has reached the disk when its method returns.
type Store interface {
	Game(ctx context.Context, id string) (saved.Game, error)
	CreateGame(ctx context.Context, g saved.Game, listing saved.Listing) error
	AppendEvent(ctx context.Context, number int, event saved.Event, listing saved.Listing) error
	JoinGame(ctx context.Context, number int, event saved.Event, seat saved.Seat, listing saved.Listing) error
	Rematch(ctx context.Context, number int, event saved.Event, listing saved.Listing, next saved.Game, nextListing saved.Listing) error
	KeepRunning(ctx context.Context, id string, version int, spent time.Duration) error
	Delete(ctx context.Context, owner, id string) error
	Transfer(ctx context.Context, from, to string) error
}
