package access

import (
	"context"
	"errors"

	"tengen/internal/store"
)

// Outcome is what following a link does with the games that a browser has.
type Outcome string

// Games come along unless a link leads to them: then other devices would lose
// them, and on a shared computer the next person would take all that the last one has.
const (
	Same  Outcome = "same"  // the link leads to them
	Merge Outcome = "merge" // they come along
	Leave Outcome = "leave" // they stay behind, and the browser can go back to them
	Drop  Outcome = "drop"  // they stay behind, and the way back is kept for games that have more need of it
)

// crossing is what following a link would do.
type crossing struct {
	outcome  Outcome
	from, to string // owners
	ring     Keyring
}

// Preview says what Follow would do, so that the person can be warned first.
func (g Gate) Preview(ctx context.Context, ring Keyring, link string) (Outcome, error) {
	c, err := g.plan(ctx, ring, link)
	return c.outcome, err
}

// Follow returns the keyring of a browser that has become the owner of a link.
func (g Gate) Follow(ctx context.Context, ring Keyring, link string) (Keyring, error) {
	c, err := g.plan(ctx, ring, link)
	if err == nil && c.outcome == Merge {
		err = g.Transfer(ctx, c.from, c.to)
	}
	return c.ring, err
}

func (g Gate) plan(ctx context.Context, ring Keyring, link string) (c crossing, err error) {
	if c.to, err = g.linkOwner(ctx, link); err != nil {
		return c, err
	}
	if _, c.from, err = g.Identify(ctx, ring.Key); err != nil {
		return c, err
	}
	back, backOwner, err := g.wayBack(ctx, ring)
	if err != nil {
		return c, err
	}
	if backOwner == c.to {
		link, back = better(back, link), ""
	}
	linked, err := g.hasLink(ctx, c.from)
	switch {
	case c.from == c.to:
		c.outcome, link = Same, better(ring.Key, link)
	case !linked:
		c.outcome = Merge
	case back != "" && better(ring.Key, back) == back:
		c.outcome = Drop
	default:
		c.outcome, back = Leave, ring.Key
	}
	c.ring = Keyring{Key: link, Back: back}
	return c, err
}

// better returns the key that is harder to come by again, or else the first.
func better(a, b string) string {
	if kindOf(b) > kindOf(a) {
		return b
	}
	return a
}

func (g Gate) hasLink(ctx context.Context, owner string) (bool, error) {
	_, err := g.Store.Link(ctx, owner)
	if errors.Is(err, store.ErrNotFound) {
		return owner == LocalOwner, nil
	}
	return err == nil, err
}

// wayBack returns the key to the games that were left behind, and their owner, if it still opens them.
func (g Gate) wayBack(ctx context.Context, ring Keyring) (key, owner string, err error) {
	key, owner, err = g.Identify(ctx, ring.Back)
	if key != ring.Back || errors.Is(err, ErrWithdrawn) {
		return "", "", nil
	}
	return key, owner, err
}

// CanGoBack reports whether GoBack would change anything.
func (g Gate) CanGoBack(ctx context.Context, ring Keyring) (bool, error) {
	back, _, err := g.wayBack(ctx, ring)
	return back != "", err
}

// GoBack returns the keyring of a browser that has its earlier games again. A
// private link's key is forgotten, so a guest leaves nothing open behind them.
func (g Gate) GoBack(ctx context.Context, ring Keyring) (Keyring, error) {
	switch back, _, err := g.wayBack(ctx, ring); {
	case back == "" || err != nil:
		return ring, err
	case kindOf(ring.Key) == private:
		return Keyring{Key: back}, nil
	default:
		return Keyring{Key: back, Back: ring.Key}, nil
	}
}
