package server

import (
	"maps"
	"net"
	"net/http"
	"sync"
	"time"

	"tengen/internal/fault"
	"tengen/internal/front/api"

	"golang.org/x/time/rate"
)

// The limits are far above what a person does, and those of an address leave
// room for a school behind one router. A burst may hold burstSeconds' worth.
const (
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

// admit counts a request, and its stream or file until the returned function is called.
func (l *limits) admit(owner string, r *http.Request, operation *api.Operation) (giveBack func(), err error) {
	address, _, _ := net.SplitHostPort(r.RemoteAddr)
	switch err := l.checkRate(owner, address); {
	case err != nil:
		return nil, err
	case operation.Out.MediaType == api.EventStream:
		return l.streams.take(owner, 1)
	case operation.In.MediaType != api.AnyFile:
		return func() {}, nil
	case r.ContentLength < 0:
		return l.uploads.take(owner, operation.Limit)
	}
	// A file is read into memory. Counting bytes lets a whole class open small ones at once.
	return l.uploads.take(owner, min(r.ContentLength, operation.Limit))
}

// checkRate refuses a request beyond the rate of its owner or of its address.
func (l *limits) checkRate(owner, address string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if now := time.Now(); now.Sub(l.swept) > burstSeconds*time.Second {
		// A full bucket is as good as a new one.
		maps.DeleteFunc(l.buckets, func(_ string, b *rate.Limiter) bool { return b.TokensAt(now) >= float64(b.Burst()) })
		l.swept = now
	}
	if !l.allow(owner, ownerRate) || !l.allow(address, addressRate) {
		return fault.New(fault.RateLimited, "too many requests: wait a moment")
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
		return nil, fault.New(fault.RateLimited, "%s", a.refusal)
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
