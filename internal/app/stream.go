package app

import (
	"context"
	"iter"
)

// follow yields what look sees, and again after each change, until an error or the
// end of ctx. Each view is whole, so one who is slow may miss some.
func follow[V any](ctx context.Context, look func() (view V, changed <-chan struct{}, err error)) iter.Seq2[V, error] {
	return func(yield func(V, error) bool) {
		for {
			view, changed, err := look()
			if !yield(view, err) || err != nil {
				return
			}
			select {
			case <-changed:
			case <-ctx.Done():
				return
			}
		}
	}
}
