package app

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"time"

	"tengen/board"
	"tengen/internal/fault"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

func (a *App) keepPuzzle(ctx context.Context, owner string, p puzzle.Puzzle) error {
	return a.store.PutDocument(ctx, owner, ownPuzzles, ownPuzzleID(p), p)
}

// collections returns the puzzles that ship, and the owner's own.
func (a *App) collections(ctx context.Context, owner string) (builtin, own puzzle.Collection, err error) {
	if own, err = documents[puzzle.Puzzle](ctx, a, owner, ownPuzzles); err != nil {
		return nil, nil, err
	}
	builtin, err = puzzle.Builtin()
	return builtin, own, err
}

// ofTheme narrows the collections to one theme, or to puzzle.Own. With "", it leaves them whole.
func ofTheme(theme puzzle.Theme, builtin, own puzzle.Collection) (_, _ puzzle.Collection) {
	switch theme {
	case "":
		return builtin, own
	case puzzle.Own:
		return nil, own
	}
	builtin = maps.Clone(builtin)
	maps.DeleteFunc(builtin, func(_ string, p puzzle.Puzzle) bool { return p.Theme != theme })
	return builtin, nil
}

// progress starts someone who already plays above the easiest puzzles.
func (a *App) progress(ctx context.Context, owner string) (puzzle.Progress, error) {
	progress := puzzle.NewProgress()
	err := a.document(ctx, owner, puzzleProgress, "", &progress)
	if err != nil || len(progress.Cards) > 0 {
		return progress, err
	}
	stated, err := a.statement(ctx, owner)
	if stated != nil {
		progress.Rating = firstPuzzleRating(stated)
	}
	return progress, err
}

// updateProgress changes the owner's progress and saves it.
func (a *App) updateProgress(ctx context.Context, owner string, change func(*puzzle.Progress)) (puzzle.Progress, error) {
	a.savingProgress.Lock()
	defer a.savingProgress.Unlock()
	progress, err := a.progress(ctx, owner)
	if err != nil {
		return progress, err
	}
	change(&progress)
	return progress, a.store.PutDocument(ctx, owner, puzzleProgress, "", progress)
}

// Standing is how a player is doing at the puzzles.
type Standing struct {
	Rating int `json:"rating"`
	Solved int `json:"solved"`
	// Due counts those that wait to be tried again.
	Due int `json:"due"`
}

func newStanding(progress puzzle.Progress) Standing {
	s := Standing{Rating: progress.Rating}
	for _, card := range progress.Cards {
		if card.Solved {
			s.Solved++
		}
		if card.IsDue(time.Now()) {
			s.Due++
		}
	}
	return s
}

// ThemeTally counts the puzzles of one theme.
type ThemeTally struct {
	Theme  puzzle.Theme `json:"theme"`
	Total  int          `json:"total"`
	Solved int          `json:"solved"`
}

// PuzzlesView is a player's standing, in all and by theme.
type PuzzlesView struct {
	Standing
	Themes []ThemeTally `json:"themes"`
}

// Puzzles shows how the owner is doing.
func (a *App) Puzzles(ctx context.Context, owner string) (PuzzlesView, error) {
	builtin, own, err := a.collections(ctx, owner)
	if err != nil {
		return PuzzlesView{}, err
	}
	progress, err := a.progress(ctx, owner)
	view := PuzzlesView{Standing: newStanding(progress)}
	for _, theme := range append([]puzzle.Theme{puzzle.Own}, puzzle.Themes...) {
		tally := ThemeTally{Theme: theme}
		shipped, mistakes := ofTheme(theme, builtin, own)
		for _, collection := range []puzzle.Collection{shipped, mistakes} {
			for id := range collection {
				if tally.Total++; progress.Cards[id].Solved {
					tally.Solved++
				}
			}
		}
		view.Themes = append(view.Themes, tally)
	}
	return view, err
}

// PuzzleView is a puzzle as it is set.
type PuzzleView struct {
	// ID also names the orientation and colour.
	ID     string       `json:"id"`
	Goal   tactics.Goal `json:"goal"`
	Theme  puzzle.Theme `json:"theme"`
	Rating int          `json:"rating"`
	// Own says that it was made of the caller's mistake.
	Own bool `json:"own"`
	// Proven says that reading establishes its answer. Otherwise the goal is best, and the engine judges each move.
	Proven bool `json:"proven"`
	// Cause is the code of what was wrong with the mistake behind a judged one, if that is known.
	Cause string `json:"cause,omitempty"`
	// Again says that it was failed before.
	Again    bool      `json:"again"`
	Position Position  `json:"position"`
	Target   board.Set `json:"target"`
	Standing Standing  `json:"standing"`
}

// NextPuzzle sets one near the owner's rating, or one that is due again. An empty theme allows all.
func (a *App) NextPuzzle(ctx context.Context, owner string, theme puzzle.Theme) (PuzzleView, error) {
	builtin, own, err := a.collections(ctx, owner)
	if err != nil {
		return PuzzleView{}, err
	}
	builtin, own = ofTheme(theme, builtin, own)
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	var id string
	progress, err := a.updateProgress(ctx, owner, func(progress *puzzle.Progress) { id = progress.Next(builtin, own, time.Now(), random) })
	if err != nil {
		return PuzzleView{}, err
	}
	if id == "" {
		return PuzzleView{}, fault.New(fault.NoPuzzles, "there are no puzzles of the theme %q: GET puzzles lists the themes", theme)
	}
	chosen, isOwn := own[id]
	if !isOwn {
		chosen = builtin[id]
	}
	variant := random.IntN(puzzle.Variants)
	chosen = chosen.Variant(variant)
	g, err := chosen.Start()
	if err != nil {
		return PuzzleView{}, err
	}
	return PuzzleView{
		ID: fmt.Sprintf("%s-%d", id, variant), Goal: chosen.Goal, Theme: chosen.Theme, Rating: chosen.Rating,
		Own: isOwn, Proven: chosen.Proven(), Cause: chosen.Cause, Again: progress.Cards[id].IsDue(time.Now()),
		Position: newPosition(g), Target: chosen.Target, Standing: newStanding(progress),
	}, nil
}
