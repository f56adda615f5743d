package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"tengen/internal/fault"
)

const contentPolicy = "default-src 'self'; img-src 'self' data: blob:; style-src 'self'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"

// guard keeps other sites that are open in a player's browser away from the server.
func (s *Server) guard(next http.Handler) http.Handler {
	crossOrigin := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		switch host := (&url.URL{Host: r.Host}).Hostname(); {
		case !s.knowsHost(strings.ToLower(host)):
			writeError(w, r, fault.New(fault.UnknownHost, "this server does not answer to the name %q: use its address, or start it with --host NAME", host))
		case crossOrigin.Check(r) != nil || strings.HasPrefix(r.URL.Path, apiPrefix) && fromAnotherSite(r):
			writeError(w, r, fault.New(fault.CrossOrigin, "requests from another site are refused"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// knowsHost stops DNS rebinding, in which a foreign name comes to point at this
// computer. An address cannot be rebound, and neither can localhost.
func (s *Server) knowsHost(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || host == "localhost" || slices.ContainsFunc(s.hosts, func(known string) bool { return strings.EqualFold(known, host) })
}

// fromAnotherSite also covers reading routes, since some of them cost thinking time.
func fromAnotherSite(r *http.Request) bool {
	site := r.Header.Get("Sec-Fetch-Site")
	return site == "cross-site" || site == "same-site"
}
