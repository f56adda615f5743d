package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
	"tengen/internal/store"
)

// The kinds of document that hold a player's puzzles.
const (
	puzzleProgress = "puzzle-progress" // one, with no key
	ownPuzzles     = "own-puzzle"      // one for each of their provable mistakes, by ID
)

// ownTheme asks for the player's own puzzles in place of a theme, and begins their IDs.
const ownTheme = "own"

// puzzles serves the puzzles, and keeps each player's progress.
type puzzles struct {
	store  *store.Store
	engine *engine.Engine
	// saving keeps two tabs from each losing the other's change to the progress.
	saving sync.Mutex
}

func (s *Server) puzzleRoutes() {
	p := &puzzles{store: s.store, engine: s.engine}
	s.route("GET", "puzzles", p.summary)
	s.route("POST", "puzzles/next", p.next)
	s.route("POST", "puzzles/{puzzle}/answer", p.answer)
	s.route("POST", "puzzles/{puzzle}/solution", p.solution)
}

// keepPuzzle adds the fight behind a mistake, a coach.Cause's Problem, to the
// owner's puzzles, and reports whether it made one. Doing so twice changes nothing.
func (s *Server) keepPuzzle(ctx context.Context, owner string, problem tactics.Problem) (bool, error) {
	// A proof is too long for one of the engine's slices, which a game's reply would wait for.
	proven, err := puzzle.Prove(problem)
	if errors.Is(err, puzzle.ErrUnfit) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	return true, s.store.PutDocument(ctx, owner, ownPuzzles, ownTheme+proven.ID(), proven)
}

// collections returns the puzzles that ship, and the caller's own.
func (p *puzzles) collections(r *request) (builtin, own puzzle.Collection, err error) {
	documents, err := p.store.Documents(r.Context(), r.owner, ownPuzzles)
	if err != nil {
		return nil, nil, err
	}
	own = puzzle.Collection{}
	for id, document := range documents {
		var stored puzzle.Puzzle
		if err := json.Unmarshal(document, &stored); err != nil {
			return nil, nil, err
		}
		own[id] = stored
	}
	builtin, err = puzzle.Builtin()
	return builtin, own, err
}

func (p *puzzles) progress(r *request) (puzzle.Progress, error) {
	progress := puzzle.NewProgress()
	err := p.store.Document(r.Context(), r.owner, puzzleProgress, "", &progress)
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return progress, err
}

// update changes the caller's progress and saves it.
func (p *puzzles) update(r *request, change func(*puzzle.Progress)) (puzzle.Progress, error) {
	p.saving.Lock()
	defer p.saving.Unlock()
	progress, err := p.progress(r)
	if err != nil {
		return progress, err
	}
	change(&progress)
	return progress, p.store.PutDocument(r.Context(), r.owner, puzzleProgress, "", progress)
}

// standing is how a player is doing.
type standing struct {
	Rating int `json:"rating"`
	Solved int `json:"solved"`
	Due    int `json:"due"`
}

func newStanding(progress puzzle.Progress) standing {
	s := standing{Rating: progress.Rating}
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

type themeTally struct {
	Theme  puzzle.Theme `json:"theme"`
	Total  int          `json:"total"`
	Solved int          `json:"solved"`
}

type puzzleSummary struct {
	standing
	Themes []themeTally `json:"themes"`
}

// ofTheme narrows the collections to one theme, or to ownTheme. With "", it leaves them whole.
func ofTheme(theme puzzle.Theme, builtin, own puzzle.Collection) (_, _ puzzle.Collection) {
	switch theme {
	case "":
		return builtin, own
	case ownTheme:
		return nil, own
	}
	builtin = maps.Clone(builtin)
	maps.DeleteFunc(builtin, func(_ string, p puzzle.Puzzle) bool { return p.Theme != theme })
	return builtin, nil
}

func (p *puzzles) summary(r *request) (any, error) {
	builtin, own, err := p.collections(r)
	if err != nil {
		return nil, err
	}
	progress, err := p.progress(r)
	summary := puzzleSummary{standing: newStanding(progress)}
	for _, theme := range append([]puzzle.Theme{ownTheme}, puzzle.Themes...) {
		tally := themeTally{Theme: theme}
		shipped, mistakes := ofTheme(theme, builtin, own)
		for _, collection := range []puzzle.Collection{shipped, mistakes} {
			for id := range collection {
				if tally.Total++; progress.Cards[id].Solved {
					tally.Solved++
				}
			}
		}
		summary.Themes = append(summary.Themes, tally)
	}
	return summary, err
}

// puzzleView is a puzzle as it is set. Its ID also names the orientation and colour.
type puzzleView struct {
	ID       string       `json:"id"`
	Goal     tactics.Goal `json:"goal"`
	Theme    puzzle.Theme `json:"theme"`
	Rating   int          `json:"rating"`
	Own      bool         `json:"own"`
	Again    bool         `json:"again"`
	Position position     `json:"position"`
	Target   board.Set    `json:"target"`
	Standing standing     `json:"standing"`
}

func (p *puzzles) next(r *request) (any, error) {
	var body struct {
		Theme puzzle.Theme `json:"theme"`
	}
	if err := r.decode(&body); err != nil {
		return nil, err
	}
	builtin, own, err := p.collections(r)
	if err != nil {
		return nil, err
	}
	builtin, own = ofTheme(body.Theme, builtin, own)
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	var id string
	progress, err := p.update(r, func(progress *puzzle.Progress) { id = progress.Next(builtin, own, time.Now(), random) })
	if err != nil {
		return nil, err
	}
	if id == "" {
		return nil, fail(http.StatusNotFound, "no_puzzles", fmt.Sprintf("there are no puzzles of the theme %q: GET puzzles lists the themes", body.Theme))
	}
	chosen, isOwn := own[id]
	if !isOwn {
		chosen = builtin[id]
	}
	variant := random.IntN(puzzle.Variants)
	chosen = chosen.Variant(variant)
	g, err := chosen.Start()
	if err != nil {
		return nil, err
	}
	return puzzleView{
		ID: fmt.Sprintf("%s-%d", id, variant), Goal: chosen.Goal, Theme: chosen.Theme, Rating: chosen.Rating,
		Own: isOwn, Again: progress.Cards[id].IsDue(time.Now()),
		Position: newPosition(g), Target: chosen.Target, Standing: newStanding(progress),
	}, nil
}
