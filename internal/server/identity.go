package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"strings"
	"time"

	"tengen/internal/store"
)

// A browser is known by a random key in a cookie, and rows name its hash, the
// owner. That key is never shown. A private link has a key of its own, which the
// store maps to the owner, so that it can be withdrawn from all who came in by it.
const (
	keyLength  = 26 // of rand.Text
	linkPrefix = "link_"
	// localOwner is the data folder's own player, whose private link is printed at start-up.
	localOwner = "local"
	// cookieLife is the most that browsers grant; loading the page renews it.
	cookieLife = 400 * 24 * time.Hour
)

var errWithdrawn = fail(http.StatusUnauthorized, "link_withdrawn", "the link by which this browser came in has been withdrawn: load the page again")

// identity is a browser's key, and whose games it opens.
type identity struct{ key, owner string }

func (i identity) byLink() bool { return strings.HasPrefix(i.key, linkPrefix) }

func newIdentity() identity {
	key := rand.Text()
	return identity{key, ownerOf(key)}
}

func newLinkKey() string { return linkPrefix + rand.Text() }

func ownerOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:16])
}

// cookieName differs between data folders, because the ports of a host share cookies.
func cookieName(secret string) string { return "tengen-" + ownerOf("cookie " + secret)[:8] }

// identify returns who the browser is, or a new identity if it has none.
func (s *Server) identify(r *http.Request) (who identity, known bool, err error) {
	cookie, err := r.Cookie(s.cookieName)
	if err != nil || len(cookie.Value) < keyLength {
		return newIdentity(), false, nil
	}
	if who = (identity{cookie.Value, ownerOf(cookie.Value)}); who.byLink() {
		if who.owner, err = s.store.LinkOwner(r.Context(), who.key); errors.Is(err, store.ErrNotFound) {
			return newIdentity(), false, errWithdrawn
		}
	}
	return who, true, err
}

func (s *Server) setKey(w http.ResponseWriter, r *http.Request, key string) {
	http.SetCookie(w, &http.Cookie{
		Name: s.cookieName, Value: key, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.Header.Get("X-Forwarded-Proto") == "https",
	})
}

// linkKey returns the key of the owner's private link, which is made when first asked for.
func (s *Server) linkKey(ctx context.Context, owner string) (string, error) {
	if err := s.store.AddLink(ctx, owner, newLinkKey()); err != nil {
		return "", err
	}
	return s.store.Link(ctx, owner)
}

// LaunchPath is the path and query of the link that makes a browser the data
// folder's own player.
func (s *Server) LaunchPath(ctx context.Context) (string, error) {
	key, err := s.linkKey(ctx, localOwner)
	return "/?key=" + key, err
}

// become returns who a browser is after following a link. What it did before comes
// along, unless a link leads there: then other devices would lose it, and on a
// shared computer the next person would take all that the last one has.
func (s *Server) become(ctx context.Context, old, linked identity) (identity, error) {
	if old.owner == linked.owner {
		return old, nil // the first browser keeps its own key, which no one can withdraw
	}
	_, err := s.store.Link(ctx, old.owner)
	if errors.Is(err, store.ErrNotFound) {
		err = s.hall.Transfer(ctx, old.owner, linked.owner)
	}
	return linked, err
}

// welcome sets the cookie when the page is loaded, as its first requests go out
// together and must share one identity. It follows the launch link but no other,
// or a foreign page could swap a browser's identity just by linking to one.
func (s *Server) welcome(w http.ResponseWriter, r *http.Request) error {
	who, _, err := s.identify(r)
	if err != nil && !errors.Is(err, errWithdrawn) {
		return err
	}
	if key := r.URL.Query().Get("key"); key != "" {
		owner, err := s.store.LinkOwner(r.Context(), key)
		if owner == localOwner {
			who, err = s.become(r.Context(), who, identity{key, owner})
		}
		if err != nil && !errors.Is(err, store.ErrNotFound) {
			return err
		}
	}
	s.setKey(w, r, who.key)
	return nil
}
