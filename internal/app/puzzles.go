package app

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"tengen/board"
	"tengen/internal/diagram"
	"tengen/internal/engine/human"
	"tengen/internal/fault"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

func (a *App) keepPuzzle(ctx context.Context, owner string, p puzzle.Puzzle) error {
	return a.store.PutDocument(ctx, owner, ownPuzzles, ownPuzzleID(p), p)
}

// collections lists the puzzles that ship and the owner's own: those of one theme, which may be puzzle.Own, or with "" all.
func (a *App) collections(ctx context.Context, owner string, theme puzzle.Theme) (shipped, own puzzle.Collection, err error) {
	if theme != "" && theme != puzzle.Own {
		return puzzle.Shipped(theme), nil, nil
	}
	kept, err := documents[puzzle.Puzzle](ctx, a, owner, ownPuzzles)
	own = puzzle.Collection{}
	for id, p := range kept {
		own[id] = puzzle.Listing{Theme: p.Theme, Rating: p.Rating}
	}
	return puzzle.Shipped(theme), own, err
}

// progress starts someone who already plays above the easiest puzzles.
func (a *App) progress(ctx context.Context, owner string) (puzzle.Progress, error) {
	progress := puzzle.NewProgress()
	err := a.document(ctx, owner, puzzleProgress, "", &progress)
	if progress.Migrate(); err != nil || len(progress.Cards) > 0 {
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
	progress, err := a.progress(ctx, owner)
	if err != nil {
		return PuzzlesView{}, err
	}
	view := PuzzlesView{Standing: newStanding(progress)}
	for _, theme := range append([]puzzle.Theme{puzzle.Own}, puzzle.Themes...) {
		tally := ThemeTally{Theme: theme}
		shipped, mistakes, err := a.collections(ctx, owner, theme)
		if err != nil {
			return PuzzlesView{}, err
		}
		for _, collection := range []puzzle.Collection{shipped, mistakes} {
			for id := range collection {
				if tally.Total++; progress.Cards[id].Solved {
					tally.Solved++
				}
			}
		}
		view.Themes = append(view.Themes, tally)
	}
	return view, nil
}

// PuzzleView is a puzzle as it is set.
type PuzzleView struct {
	// ID also names the orientation and colour.
	ID     string       `json:"id"`
	Goal   tactics.Goal `json:"goal"`
	Theme  puzzle.Theme `json:"theme"`
	Rating int          `json:"rating"`
	// Rank is the weakest at which people find the answer two times in three, by the model of human play. The caller's own have none, nor have those beyond 1k.
	Rank human.Rank `json:"rank,omitempty"`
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
	// View is the part of the board that holds the fight.
	View     diagram.Zoom `json:"view"`
	Standing Standing     `json:"standing"`
}

// NextPuzzle sets one near the owner's rating, or one that is due again. An empty theme allows all.
func (a *App) NextPuzzle(ctx context.Context, owner string, theme puzzle.Theme) (PuzzleView, error) {
	shipped, own, err := a.collections(ctx, owner, theme)
	if err != nil {
		return PuzzleView{}, err
	}
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	var id string
	progress, err := a.updateProgress(ctx, owner, func(progress *puzzle.Progress) { id = progress.Next(shipped, own, time.Now(), random) })
	if err != nil {
		return PuzzleView{}, err
	}
	if id == "" {
		return PuzzleView{}, fault.New(fault.NoPuzzles, "there are no puzzles of the theme %q: GET puzzles lists the themes", theme)
	}
	name := fmt.Sprintf("%s-%d", id, random.IntN(puzzle.Variants))
	chosen, err := a.findPuzzle(ctx, owner, name)
	if err != nil {
		return PuzzleView{}, err
	}
	g, err := chosen.Start()
	if err != nil {
		return PuzzleView{}, err
	}
	return PuzzleView{
		ID: name, Goal: chosen.Goal, Theme: chosen.Theme, Rating: chosen.Rating,
		Own: chosen.own, Proven: chosen.Proven(), Cause: chosen.Cause, Again: progress.Cards[id].IsDue(time.Now()),
		Position: newPosition(g), Target: chosen.Target, Standing: newStanding(progress), Rank: chosen.rank(), View: chosen.zoom(),
	}, a.notePuzzleSeen(ctx, owner)
}

func (p setPuzzle) rank() human.Rank {
	if rank := puzzle.RankOf(p.Rating); !p.own && rank < human.FirstDan {
		return rank
	}
	return 0
}

// zoom must not give the answer away. A shipped puzzle's board holds nothing but its fight.
func (p setPuzzle) zoom() diagram.Zoom {
	const reach = 4
	switch {
	case !p.Proven():
		return diagram.Around(&p.Board, board.Set{})
	case p.own:
		return diagram.Around(&p.Board, tactics.Around(&p.Board, p.Target, reach).Union(p.Target).Union(p.Right))
	}
	return diagram.Around(&p.Board, p.Stones())
}
