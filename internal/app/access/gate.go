package access

import (
	"cmp"
	"context"
	"errors"

	"tengen/internal/fault"
	"tengen/internal/store"
)

// The reasons for which a key opens nothing.
var (
	ErrWithdrawn = fault.New(fault.LinkWithdrawn, "the link by which this browser came in has been withdrawn: load the page again")
	ErrBadLink   = fault.New(fault.BadLink, "no one has this link here: it has been withdrawn, or was not copied whole")
)

// printedHolder stands for an owner in the stored link of the printed key.
const printedHolder = "printed"

// Gate checks keys, and hands them out.
type Gate struct {
	Store *store.Store
	// Transfer gives all that one owner has to another.
	Transfer func(ctx context.Context, from, to string) error
}

// Identify returns the owner whose games a browser's key opens. A browser that has none is given one.
func (g Gate) Identify(ctx context.Context, held string) (key, owner string, err error) {
	if key = held; len(key) < keyLength {
		key = own.newKey()
	}
	if kindOf(key) == own {
		return key, Hash(key), nil
	}
	if owner, err = g.linkOwner(ctx, key); errors.Is(err, ErrBadLink) {
		err = ErrWithdrawn
	}
	return key, owner, err
}

func (g Gate) linkOwner(ctx context.Context, key string) (string, error) {
	switch owner, err := g.Store.LinkOwner(ctx, key); {
	case errors.Is(err, store.ErrNotFound):
		return "", ErrBadLink
	case owner == printedHolder:
		return LocalOwner, nil
	default:
		return owner, err
	}
}

// PrivateKey returns the key of the owner's private link, which is made when first asked for.
func (g Gate) PrivateKey(ctx context.Context, owner string) (string, error) {
	return g.linkKey(ctx, owner, private)
}

// PrintedKey returns the key that makes a browser the data folder's own player.
func (g Gate) PrintedKey(ctx context.Context) (string, error) {
	return g.linkKey(ctx, printedHolder, printed)
}

func (g Gate) linkKey(ctx context.Context, holder string, k kind) (string, error) {
	if err := g.Store.AddLink(ctx, holder, k.newKey()); err != nil {
		return "", err
	}
	return g.Store.Link(ctx, holder)
}

// Withdraw shuts out all who came in by the owner's private link, but for the
// caller. One who came in by the printed link withdraws that too.
func (g Gate) Withdraw(ctx context.Context, ring Keyring) (Keyring, error) {
	_, owner, err := g.Identify(ctx, ring.Key)
	k := kindOf(ring.Key)
	if err == nil && k != private {
		err = g.Store.DeleteLink(ctx, owner)
	}
	if err != nil || k == own {
		return ring, err
	}
	old := ring.Key
	ring.Key = k.newKey()
	return ring, g.Store.ReplaceLink(ctx, old, ring.Key)
}

// Welcome returns the keyring of a browser that loads the page, perhaps with the
// key of the printed link. No other link is followed so, or a foreign page could
// swap a browser's games just by linking to one.
func (g Gate) Welcome(ctx context.Context, ring Keyring, link string) (_ Keyring, err error) {
	for {
		if ring.Key, _, err = g.Identify(ctx, ring.Key); !errors.Is(err, ErrWithdrawn) {
			break
		}
		ring = Keyring{Key: ring.Back, Notice: Withdrawn}
	}
	if err != nil || link == "" {
		return ring, err
	}
	switch owner, err := g.linkOwner(ctx, link); {
	case errors.Is(err, ErrBadLink):
		ring.Notice = cmp.Or(ring.Notice, BadLink)
		return ring, nil
	case owner == LocalOwner:
		return g.Follow(ctx, ring, link)
	default:
		return ring, err
	}
}

// Name tells this data folder from others, and gives nothing of it away.
func (g Gate) Name() string { return Hash("cookie " + g.Store.Secret())[:8] }
