package server

import (
	"maps"
	"net"
	"net/http"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tengen/internal/store"
)

// The limits are far above what a person does, and those of an address leave
// room for a school behind one router. A burst may hold burstSeconds' worth.
const (
	maxBodyBytes       = 64 << 10
	maxStreamsPerOwner = 16
	maxStreams         = 4096
	maxUploadsPerOwner = 64 << 20 // bytes of the files being opened at once
	maxUploads         = 128 << 20
	ownerRate          = 100  // requests a second
	addressRate        = 3000 // the same
	burstSeconds       = 10
)

// limits counts what each caller uses.
type limits struct {
	streams, uploads *allowance

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	swept   time.Time
}

func newLimits() *limits {
	return &limits{
		streams: newAllowance(maxStreamsPerOwner, maxStreams, "too many live pages are open: close one"),
		uploads: newAllowance(maxUploadsPerOwner, maxUploads, "too many large files are being opened: wait a moment"),
		buckets: map[string]*rate.Limiter{},
	}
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

// allowance is how much of something each owner, and all together, may have in use.
type allowance struct {
	each, all int64
	refusal   string

	mu    sync.Mutex
	used  map[string]int64
	total int64
}

func newAllowance(each, all int64, refusal string) *allowance {
	return &allowance{each: each, all: all, refusal: refusal, used: map[string]int64{}}
}

// take counts an amount until the returned function is called.
func (a *allowance) take(owner string, amount int64) (giveBack func(), err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.used[owner]+amount > a.each || a.total+amount > a.all {
		return nil, fail(http.StatusTooManyRequests, "rate_limited", a.refusal)
	}
	a.used[owner] += amount
	a.total += amount
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.total -= amount
		if a.used[owner] -= amount; a.used[owner] == 0 {
			delete(a.used, owner)
		}
	}, nil
}

// uploading counts the body against the allowance, for a handler that reads up
// to limit bytes of it into memory. Counting bytes lets a whole class open small files at once.
func (s *Server) uploading(limit int64, h handler) handler {
	return func(r *request) (any, error) {
		size := limit
		if r.ContentLength >= 0 {
			size = min(r.ContentLength, limit)
		}
		giveBack, err := s.limits.uploads.take(r.owner, size)
		if err != nil {
			return nil, err
		}
		defer giveBack()
		return h(r)
	}
}

// checkRoom refuses early what the store would refuse later, or to the other player.
func (s *Server) checkRoom(r *request, more int) error {
	count, err := s.store.CountListings(r.Context(), r.owner)
	if err == nil && count+more > store.MaxListed {
		return store.ErrListFull
	}
	return err
}
