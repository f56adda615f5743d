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
	pupilCookie  = "-pupil"
)

// cookieLife is the most that browsers grant; loading the page renews it.
const cookieLife = 400 * 24 * time.Hour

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

// identify says who a request is from. A browser without a key is given one.
func (s *Server) identify(r request) error {
	held := s.cookie(r.http, "")
	key, owner, err := s.app.Identify(r.Context, s.keyring(r.http, held))
	if err != nil {
		return err
	}
	if r.Owner, r.Keys = owner, s.keyring(r.http, key); key != held {
		s.setCookie(r.writer, r.http, "", key)
	}
	return nil
}

// changeKeyring sets only the cookies that an operation has changed, since another tab may be changing the rest.
func (s *Server) changeKeyring(r request, before access.Keyring) {
	if r.Keys == before {
		return
	}
	held := cookiesOf(before)
	for ending, value := range cookiesOf(r.Keys) {
		if value != held[ending] {
			s.setCookie(r.writer, r.http, ending, value)
		}
	}
}

func cookiesOf(ring access.Keyring) map[string]string {
	return map[string]string{"": ring.Key, backCookie: ring.Back, pupilCookie: ring.Pupil, noticeCookie: string(ring.Notice)}
}

func (s *Server) keyring(r *http.Request, key string) access.Keyring {
	ring := access.Keyring{Key: key, Back: s.cookie(r, backCookie), Pupil: s.cookie(r, pupilCookie)}
	if notice := access.Notice(s.cookie(r, noticeCookie)); notice == access.Withdrawn || notice == access.BadLink {
		ring.Notice = notice
	}
	return ring
}

// LaunchPath is the path and query of the link that makes a browser the data
// folder's own player.
func (s *Server) LaunchPath(ctx context.Context) (string, error) {
	key, err := s.app.Gate.PrintedKey(ctx)
	return "/?key=" + key, err
}

// welcome sets the cookies when the page is loaded, as its first requests go out
// together and must share one identity.
func (s *Server) welcome(w http.ResponseWriter, r *http.Request) error {
	ring, err := s.app.Welcome(r.Context(), s.keyring(r, s.cookie(r, "")), r.URL.Query().Get("key"))
	if err != nil {
		return err
	}
	for ending, value := range cookiesOf(ring) {
		s.setCookie(w, r, ending, value)
	}
	return nil
}
