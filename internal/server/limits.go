package server

import (
	"fmt"
	"maps"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// The limits are far above what a person does, and those of an address leave
// room for a school behind one router. A burst may hold burstSeconds' worth.
const (
	maxBodyBytes       = 64 << 10
	maxGamesPerOwner   = 20_000
	maxStreamsPerOwner = 16
	maxStreams         = 4096
	ownerRate          = 100  // requests a second
	addressRate        = 3000 // the same
	burstSeconds       = 10
)

// limits counts what each caller uses.
type limits struct {
	mu          sync.Mutex
	buckets     map[string]*rate.Limiter
	swept       time.Time
	streams     map[string]int
	openStreams int
}

func newLimits() *limits {
	return &limits{buckets: map[string]*rate.Limiter{}, streams: map[string]int{}}
}

// admit refuses a request beyond the rate of its owner or of its address.
func (l *limits) admit(r *request) error {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := time.Now(); now.Sub(l.swept) > burstSeconds*time.Second {
		// A full bucket is as good as a new one.
		maps.DeleteFunc(l.buckets, func(_ string, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(b.Burst()) })
		l.swept = now
	}
	if !l.allow(r.owner, ownerRate) || !l.allow(address, addressRate) {
		return fail(http.StatusTooManyRequests, "rate_limited", "too many requests: wait a moment")
	}
	return nil
}

func (l *limits) allow(caller string, perSecond int) bool {
	if l.buckets[caller] == nil {
		l.buckets[caller] = rate.NewLimiter(rate.Limit(perSecond), perSecond*burstSeconds)
	}
	return l.buckets[caller].Allow()
}

// openStream counts an event stream until the returned function is called.
func (l *limits) openStream(owner string) (func(), error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.streams[owner] >= maxStreamsPerOwner || l.openStreams >= maxStreams {
		return nil, fail(http.StatusTooManyRequests, "rate_limited", "too many live pages are open: close one")
	}
	l.streams[owner]++
	l.openStreams++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.openStreams--
		if l.streams[owner]--; l.streams[owner] == 0 {
			delete(l.streams, owner)
		}
	}, nil
}

// checkRoom refuses to lengthen a list of games that is full.
func (s *Server) checkRoom(r *request, more int) error {
	count, err := s.store.CountListings(r.Context(), r.owner)
	if err == nil && count+more > maxGamesPerOwner {
		message := fmt.Sprintf("a list holds %d games at most: delete some", maxGamesPerOwner)
		return fail(http.StatusUnprocessableEntity, "too_many_games", message).with("limit", maxGamesPerOwner)
	}
	return err
}
