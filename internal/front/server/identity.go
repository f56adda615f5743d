package server

import (
	"context"
	"net/http"
	"time"

	"tengen/internal/app/access"
)

// A browser keeps its access.Keyring in cookies: the key in one of the server's
// cookie name, and the other parts under these endings.
const (
	backCookie   = "-back"
	noticeCookie = "-notice"
)

// cookieLife is the most that browsers grant; loading the page renews it.
const cookieLife = 400 * 24 * time.Hour

// identity is a browser's key, and whose games it opens.
type identity struct{ key, owner string }

// cookieName differs between data folders, because the ports of a host share cookies.
func cookieName(secret string) string { return "tengen-" + access.Hash("cookie " + secret)[:8] }

func (s *Server) cookie(r *http.Request, ending string) string {
	if cookie, err := r.Cookie(s.cookieName + ending); err == nil {
		return cookie.Value
	}
	return ""
}

// setCookie removes the cookie if the value is empty.
func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, ending, value string) {
	cookie := http.Cookie{
		Name: s.cookieName + ending, Value: value, Path: "/", MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: r.Header.Get("X-Forwarded-Proto") == "https",
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	if value != "" || s.cookie(r, ending) != "" {
		http.SetCookie(w, &cookie)
	}
}

// identify returns who the browser is, or a new identity if it has none.
func (s *Server) identify(r *http.Request) (who identity, known bool, err error) {
	held := s.cookie(r, "")
	who.key, who.owner, err = s.gate.Identify(r.Context(), held)
	return who, who.key == held, err
}

func (s *Server) setKey(w http.ResponseWriter, r *http.Request, key string) {
	s.setCookie(w, r, "", key)
}

func (s *Server) keyring(r *http.Request, key string) access.Keyring {
	ring := access.Keyring{Key: key, Back: s.cookie(r, backCookie)}
	if notice := access.Notice(s.cookie(r, noticeCookie)); notice == access.Withdrawn || notice == access.BadLink {
		ring.Notice = notice
	}
	return ring
}

func (s *Server) setKeyring(w http.ResponseWriter, r *http.Request, ring access.Keyring) {
	s.setKey(w, r, ring.Key)
	s.setCookie(w, r, backCookie, ring.Back)
	s.setCookie(w, r, noticeCookie, string(ring.Notice))
}

// LaunchPath is the path and query of the link that makes a browser the data
// folder's own player.
func (s *Server) LaunchPath(ctx context.Context) (string, error) {
	key, err := s.gate.PrintedKey(ctx)
	return "/?key=" + key, err
}

// welcome sets the cookies when the page is loaded, as its first requests go out
// together and must share one identity.
func (s *Server) welcome(w http.ResponseWriter, r *http.Request) error {
	ring, err := s.gate.Welcome(r.Context(), s.keyring(r, s.cookie(r, "")), r.URL.Query().Get("key"))
	if err == nil {
		s.setKeyring(w, r, ring)
	}
	return err
}
