//go:build !amd64

package atarigo

import "sync/atomic"

// prefetch reads a word. Of several in a row, the processor waits for all at once.
func prefetch(word *atomic.Uint64) { word.Load() }
