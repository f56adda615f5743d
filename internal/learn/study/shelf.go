package study

import (
	"context"
	"sync"
	"time"

	"tengen/board"
	"tengen/internal/store/saved"
	"tengen/sgf"
)

// maxLogged bounds the edits that loading replays, and spreads the cost of rewriting the text over them.
const maxLogged = 1000

// Shelf holds everyone's studies. It is safe for concurrent use.
type Shelf struct {
	store Store
	// exportGame gives a played game as SGF text.
	exportGame func(saved.Game) (string, error)
	cache      *cache
	// importing is held from the search for a file's games until the others are stored.
	importing sync.Mutex
}

// NewShelf returns a shelf, which must be told with Forget when another writes one of its store's studies.
func NewShelf(s Store, exportGame func(saved.Game) (string, error)) *Shelf {
	return &Shelf{store: s, exportGame: exportGame, cache: newCache(cacheBytes)}
}

// Create makes a study of a record.
func (sh *Shelf) Create(ctx context.Context, owner string, r *sgf.Record) (View, error) {
	stored, line, err := newStudy(r, time.Now())
	if err != nil {
		return View{}, err
	}
	s, err := Load(stored)
	if err != nil {
		return View{}, err
	}
	return s.View(), sh.store.CreateStudies(ctx, owner, []saved.Study{stored}, []saved.Listing{line})
}

// Read lends the owner's study to a function, which must not wait, nor change or keep its record.
func (sh *Shelf) Read(ctx context.Context, owner, id string, read func(*Study) error) error {
	return sh.use(ctx, owner, id, func(held *slot) error { return read(held.study) })
}

func (sh *Shelf) use(ctx context.Context, owner, id string, use func(*slot) error) error {
	// Asking each time means that nothing in memory goes stale when a study is deleted or changes hands.
	if err := sh.store.OwnsStudy(ctx, owner, id); err != nil {
		return err
	}
	return sh.cache.use(id, func() (*Study, error) {
		stored, err := sh.store.Study(ctx, owner, id)
		if err != nil {
			return nil, err
		}
		return Load(stored)
	}, use)
}

// Edited is the outcome of an edit.
type Edited struct {
	*Study
	// At is the node to show next, and Number its number.
	At     *sgf.Node
	Number int
	Splice Splice
}

// Edit stores a change, and then lends its outcome to a function, as Read does.
func (sh *Shelf) Edit(ctx context.Context, owner, id string, e Edit, read func(Edited)) error {
	return sh.use(ctx, owner, id, func(held *slot) error {
		edited, err := held.study.edit(e)
		if err != nil {
			return err
		}
		// The tree is ahead of the store. If storing fails, it is loaded afresh for the next request.
		held.study = nil
		if held.study, err = sh.save(ctx, edited.Study, e); err != nil {
			return err
		}
		edited.Study = held.study
		if edited.At, err = edited.Node(edited.Number); err == nil {
			read(edited)
		}
		return err
	})
}

// edit changes the tree, or else refuses and leaves it as it was.
func (s *Study) edit(e Edit) (Edited, error) {
	switch {
	case e.Expect == nil:
		return Edited{}, badEdit("it needs expect, the version that it changes")
	case *e.Expect != s.Version:
		return Edited{}, saved.ErrStale
	}
	n, err := s.Node(e.Node)
	if err != nil {
		return Edited{}, err
	}
	before := s.len()
	s.pending, s.head, s.tail = nil, before, before
	if n, err = s.change(n, e); err != nil {
		return Edited{}, err
	}
	s.Version, s.text, s.view = s.Version+1, nil, nil
	tail := min(s.tail, before-s.head)
	return Edited{s, n, s.number(n), Splice{s.head, before - s.head - tail, s.outline(s.head, s.len()-tail)}}, nil
}

// save stores the edit in hand, and returns the study as loading would give it.
func (sh *Shelf) save(ctx context.Context, s *Study, e Edit) (*Study, error) {
	if s.len() > MaxNodes {
		return nil, ErrTooLarge
	}
	// Rewriting forgets what was removed, so a removal never causes it.
	if e.Type == Remove || s.logged < maxLogged && s.bytes <= MaxBytes && !s.mayBeMended(e) {
		if err := sh.store.AppendStudyEdit(ctx, s.Version, s.pending, s.Listing(time.Now())); err != nil {
			return nil, err
		}
		s.logged++
		return s, nil
	}
	stored := s.Whole()
	if len(stored.SGF) > MaxBytes {
		return nil, ErrTooLarge
	}
	next, err := Load(stored)
	if err != nil {
		return nil, ErrTooLarge // what could never be opened again stays out
	}
	if err := sh.store.RewriteStudy(ctx, stored, next.Listing(time.Now())); err != nil {
		return nil, err
	}
	return next, nil
}

// mayBeMended reports whether a reader may take the text for something else than
// the tree: it converts some komis, and places a handicap that White's first move shows to be missing.
func (s *Study) mayBeMended(e Edit) bool {
	if e.Komi != nil {
		return true
	}
	for n := range s.Record.Root.MainLine() {
		if move, ok := n.Move(); ok || n.Has("AB") {
			return move.Color == board.White && s.Record.Info().Handicap > 0
		}
	}
	return false
}
