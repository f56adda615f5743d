package server

import (
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/http"
	"time"
)

// A browser is known by a random key in a cookie. Rows name its hash, the
// owner, so that nothing in a reply or a row lets anyone act as another.
const (
	keyLength = 26 // of rand.Text
	// cookieLife is the most that browsers grant; loading the page renews it.
	cookieLife = 400 * 24 * time.Hour
)

func ownerOf(key string) string {
	sum := sha256.Sum256([]byte(key))
	return hex.EncodeToString(sum[:16])
}

// LaunchPath is the path and query of the link that makes a browser the data
// folder's own player.
func (s *Server) LaunchPath() string { return "/?key=" + s.store.LocalKey() }

// cookieName differs between data folders, because the ports of a host share cookies.
func cookieName(secret string) string { return "tengen-" + ownerOf("cookie " + secret)[:8] }

// key returns the browser's key, or a new one if it has none.
func (s *Server) key(r *http.Request) (key string, known bool) {
	if cookie, err := r.Cookie(s.cookieName); err == nil && len(cookie.Value) >= keyLength {
		return cookie.Value, true
	}
	return rand.Text(), false
}

func (s *Server) setKey(w http.ResponseWriter, r *http.Request, key string) {
	http.SetCookie(w, &http.Cookie{
		Name: s.cookieName, Value: key, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.Header.Get("X-Forwarded-Proto") == "https",
	})
}

// identify returns the caller's key, and gives a stranger an identity.
func (s *Server) identify(w http.ResponseWriter, r *http.Request) string {
	key, known := s.key(r)
	if !known {
		s.setKey(w, r, key)
	}
	return key
}

// become gives the browser another key. What it did under its old one comes
// along, unless a link leads there: then other devices would lose it, and on a
// shared computer the next person would take all that the last one has.
func (s *Server) become(w http.ResponseWriter, r *http.Request, key string) error {
	if old, known := s.key(r); known && old != key && old != s.store.LocalKey() {
		p, err := s.profile(r.Context(), ownerOf(old))
		if err == nil && !p.Linked {
			err = s.hall.Transfer(r.Context(), ownerOf(old), ownerOf(key))
		}
		if err != nil {
			return err
		}
	}
	s.setKey(w, r, key)
	return nil
}

// launch follows the launch link. Any other key is ignored here, or a foreign
// page could swap a browser's identity just by linking to one.
func (s *Server) launch(w http.ResponseWriter, r *http.Request) {
	local := s.store.LocalKey()
	if subtle.ConstantTimeCompare([]byte(r.URL.Query().Get("key")), []byte(local)) == 1 {
		if err := s.become(w, r, local); err != nil {
			writeError(w, r, err)
			return
		}
	}
	// Relative, unlike http.Redirect's, so that it holds under a proxy's prefix.
	w.Header().Set("Location", "./")
	w.WriteHeader(http.StatusSeeOther)
}
