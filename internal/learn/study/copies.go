package study

import (
	"errors"
	"math"
	"time"

	"tengen/internal/store/saved"
)

// Whole returns the study as one text, with no edits beside it. A removal can then not be undone.
func (s *Study) Whole() saved.Study {
	return saved.Study{ID: s.ID, Version: s.Version, SGF: s.Record.String(), Recorded: s.recorded, Repairs: s.Repairs}
}

// Check is Load for a study that comes from a file. It also refuses what no shelf would have stored.
func Check(stored saved.Study) (*Study, error) {
	if len(stored.SGF) > MaxBytes {
		return nil, ErrTooLarge
	}
	if stored.Version < 0 || stored.Version > math.MaxInt32 {
		return nil, errors.New("its version is impossible")
	}
	s, err := parse(stored)
	if err == nil && s.len() > MaxNodes {
		return nil, ErrTooLarge
	}
	return s, err
}

// Holds reports whether every value and every variation of the other study is in this one.
func (s *Study) Holds(other *Study) bool { return holds(s.Record.Root, other.Record.Root) }

// Listing returns the study's line in its owner's list.
func (s *Study) Listing(updated time.Time) saved.Listing { return listing(s.ID, s.Record, updated) }

// Forget has a study loaded afresh, after the store has changed it.
func (sh *Shelf) Forget(id string) {
	held := sh.cache.take(id)
	defer sh.cache.giveBack(held)
	held.mu.Lock()
	defer held.mu.Unlock()
	held.study = nil
}
