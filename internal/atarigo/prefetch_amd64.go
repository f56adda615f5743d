package atarigo

import "sync/atomic"

// prefetch asks for a word, and does not wait for it.
//
//go:noescape
func prefetch(word *atomic.Uint64)
