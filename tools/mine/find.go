package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"

	"tengen/board"
	"tengen/game"
	"tengen/internal/diagram"
	"tengen/internal/engine/human"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
	"tengen/sgf"
)

const (
	// quickBudget bounds the first reading of a problem. What takes more is too slow to prove in full.
	quickBudget = 2500
	// obvious is the chance with which the weakest players find a first move that makes a puzzle easy.
	obvious = 0.75
	// obscure is the chance below which a 1 kyu's first move already makes it too hard.
	obscure = 0.6
	// ranksPerShelf is how many share a shelf. Those easier than any rank have their own.
	ranksPerShelf = 5
	doneMark      = "# games: "
)

type findCmd struct {
	Kind     string `arg:"" enum:"life,chase,endgame" help:"What to look for: life, chase or endgame."`
	Records  string `arg:"" type:"existingfile" help:"A compressed file with a game on each line."`
	Found    string `arg:"" type:"path" help:"The file to add the puzzles to. A run goes on where the last one stopped."`
	Games    int    `default:"100000" help:"Stop after this game."`
	PerShelf int    `default:"250" help:"The most puzzles of one theme in a band of five ranks."`
}

// A shelf holds the puzzles of one theme and a few ranks.
type shelf struct {
	theme puzzle.Theme
	band  int
}

func shelfOf(p puzzle.Puzzle) shelf {
	if puzzle.RankOf(p.Rating) == human.Weakest {
		return shelf{p.Theme, 0}
	}
	return shelf{p.Theme, 1 + int(puzzle.RankOf(p.Rating)-human.Weakest)/ranksPerShelf}
}

// A finder sieves problems, by the cheapest test first.
type finder struct {
	*mind
	perShelf int
	shelves  map[shelf]int
	// kept holds the fights of all puzzles, and tried those that this game has offered.
	kept, tried map[string]bool
	game        int
	found       []puzzle.Puzzle
}

func (c *findCmd) Run(ctx context.Context, m *mind) error {
	records, readErr := readGames(c.Records)
	out, known, err := openToAdd(c.Found)
	if err := errors.Join(readErr, err); err != nil {
		return err
	}
	defer out.Close()
	f := &finder{mind: m, perShelf: c.PerShelf, shelves: map[shelf]int{}, kept: map[string]bool{}}
	before, err := puzzle.Parse(known)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Found, err)
	}
	for _, p := range before {
		f.keep(p)
	}
	if last := strings.LastIndex(known, doneMark); last >= 0 {
		if _, err := fmt.Sscan(known[last+len(doneMark):], &f.game); err != nil {
			return fmt.Errorf("%s: %w", c.Found, err)
		}
	}
	search := map[string]func(*game.Game){"life": f.findLife, "chase": f.findChases, "endgame": f.findEndgame}[c.Kind]
	for ; f.game < min(len(records), c.Games) && ctx.Err() == nil; f.game++ {
		f.found, f.tried = nil, map[string]bool{}
		if g, err := replay(records[f.game]); err == nil {
			search(g)
		}
		if len(f.found) == 0 {
			continue
		}
		var text strings.Builder
		for _, p := range f.found {
			fmt.Fprintln(&text, p.Line())
		}
		if _, err := fmt.Fprintf(out, "%s%s%d\n", &text, doneMark, f.game+1); err != nil {
			return err
		}
	}
	log.Printf("%d puzzles from %d games", len(f.kept), f.game)
	return out.Close()
}

func replay(text string) (*game.Game, error) {
	records, err := sgf.Parse([]byte(text), "")
	if err != nil {
		return nil, err
	}
	return records[0].Game(records[0].End())
}

func (f *finder) keep(p puzzle.Puzzle) {
	f.kept[fightKey(p.Problem)] = true
	f.shelves[shelfOf(p)]++
	f.found = append(f.found, p)
}

func (f *finder) isNew(key string) bool {
	isNew := !f.kept[key] && !f.tried[key]
	f.tried[key] = true
	return isNew
}

func (f *finder) hasRoom(p puzzle.Puzzle) bool { return f.shelves[shelfOf(p)] < f.perShelf }

func solve(p tactics.Problem, moves ...board.Point) tactics.Outcome {
	p.Budget = quickBudget
	outcome, err := tactics.Solve(tactics.NoPause, p, moves...)
	if err != nil {
		return tactics.Unknown
	}
	return outcome
}

// offer keeps a fight if it makes a new, clear puzzle for which there is room.
func (f *finder) offer(problem tactics.Problem) bool {
	if !f.isNew(fightKey(problem)) || solve(problem, board.Pass) != tactics.Fails || solve(problem) != tactics.Works {
		return false
	}
	p := toCorner(puzzle.Puzzle{Problem: problem})
	start, err := f.glance(p.Problem)
	if err != nil || len(start.choices) < 2 {
		return false
	}
	// The network's move must be right and its next wrong. It tells early whether the puzzle is too hard, or yet another easy one.
	p.Theme, p.Right = puzzle.Theme(p.Goal), board.SetOf(start.choices[0])
	if start.finds(human.Weakest, p.Right) > obvious && !f.hasRoom(p) || start.finds(human.Kyu(1), p.Right) < obscure {
		return false
	}
	if solve(p.Problem, p.Right.First()) != tactics.Works || solve(p.Problem, start.choices[1]) == tactics.Works {
		return false
	}
	if p, err = puzzle.Prove(tactics.NoPause, p.Problem); err != nil || !isPlain(p) {
		return false
	}
	// Two positions of one game that have the same answer are much the same puzzle.
	if slices.ContainsFunc(f.found, func(q puzzle.Puzzle) bool { return q.Goal == p.Goal && q.Right == p.Right }) {
		return false
	}
	var isRated bool
	if p.Rating, isRated = f.rate(p, start); !isRated || !f.hasRoom(p) || !f.isClear(p) {
		return false
	}
	p.Mistake = f.mistake(p, start)
	if p.Mistake == nil || solve(p.Problem, p.Mistake[0]) == tactics.Fails && !f.bearsOut(p, false, p.Mistake[:2]) {
		return false
	}
	f.keep(p)
	return true
}

// isPlain reports whether the right moves are few, and of the kind that the theme promises.
func isPlain(p puzzle.Puzzle) bool {
	if p.Theme == puzzle.Capture || p.Theme == puzzle.DoubleAtari {
		for stones, liberties := range p.Board.Chains() {
			if !stones.Intersect(p.Target).IsZero() && !p.Right.Minus(liberties).IsZero() {
				return false
			}
		}
	}
	isHidden := func(point board.Point) bool { return !zoomOf(&p.Board).Has(point) }
	return p.Right.Len() < 3 && p.Right.Minus(field(p.Problem, nil)).IsZero() && !slices.ContainsFunc(p.Right.Points(), isHidden)
}

// fitsAPhone reports whether the stones span few enough lines to be tapped at once.
func fitsAPhone(b *board.Board) bool { return zoomOf(b).Lines() <= diagram.TapLines }

func zoomOf(b *board.Board) diagram.Zoom { return diagram.Around(b, stonesOn(b)) }
