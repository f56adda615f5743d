package player

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/search"
)

// mirroredMoves in a row are more than people play by chance.
const mirroredMoves = 5

// isMirroring reports whether color's last stones all copied the move before,
// leaving out those for which the point across the centre was not to be had.
func isMirroring(g *game.Game, color board.Color) bool {
	if g.Len() < 2*mirroredMoves {
		return false
	}
	past, copied := g.Clone(), 0
	for n := g.Len(); n > 1 && copied < mirroredMoves; n-- {
		played := past.Move(n)
		past.Undo()
		switch p, legal := search.Mirror(past, color); {
		case played.Color != color || !legal || p == board.Pass:
		case played.Point == p:
			copied++
		default:
			return false
		}
	}
	return copied == mirroredMoves
}

// mirror returns the move of one who plays mirror Go, if there is one: the centre
// of an empty board, or the point across it from the last move.
func (t *turn) mirror() (board.Point, bool) {
	if b := t.game.Board(); t.game.Len() == 0 {
		center := board.At(b.Width()/2, b.Height()/2)
		return center, t.game.Legal(t.move(center))
	}
	return search.Mirror(t.game, t.color)
}

// Where a chain touches its own image, whoever fills the last liberty first
// captures, and that is never the one who copies. Such a race takes some ten
// moves that the network would not consider, so it is read here without it.

// A race is the mover's stones, of which the last captures more than a copy can take back.
type race []board.Point

const (
	longestRace = 14
	racesJudged = 12 // the shortest, at an evaluation each
	// moveCost, in points, favours a short race, which leaves less time to stop copying.
	moveCost = 2
	// raceGain is how much better the chance to win must be after a race than without one.
	raceGain = 0.1
)

// startRace returns the first move of the best race at the centre, or a pass if none beats best.
func (t *turn) startRace(ctx context.Context, best search.Candidate) (board.Point, error) {
	if best.Winrate > 1-raceGain || len(t.Restrictions) > 0 {
		return board.Pass, nil
	}
	reader := raceReader{game: t.game.Clone(), color: t.color, seen: map[uint64]bool{}}
	err := t.engine.Think(ctx, t.ticket, reader.surround)
	if err != nil {
		return board.Pass, err
	}
	slices.SortStableFunc(reader.races, func(a, b race) int { return cmp.Compare(len(a), len(b)) })
	first, most := board.Pass, math.Inf(-1)
	for _, r := range reader.races[:min(len(reader.races), racesJudged)] {
		after, err := t.opponentsView(ctx, r.run(t.game, t.color))
		if err != nil {
			return board.Pass, err
		}
		if worth := -float64(after.Lead) - moveCost*float64(len(r)); float64(after.Loss) > best.Winrate+raceGain && worth > most {
			first, most = r[0], worth
		}
	}
	return first, nil
}

// run returns a copy of g after the race, with the last move unanswered.
func (r race) run(g *game.Game, color board.Color) *game.Game {
	g = g.Clone()
	for _, p := range r {
		playCopied(g, color, p)
	}
	if g.ToMove() == color {
		g.Undo()
	}
	return g
}

// playCopied plays p and its copy, as far as they are legal, and returns how many moves that was.
func playCopied(g *game.Game, color board.Color, p board.Point) (moves int) {
	for _, m := range []board.Move{{Color: color, Point: p}, {Color: color.Opponent(), Point: search.Opposite(g.Board(), p)}} {
		if g.Play(m) != nil {
			break
		}
		moves++
	}
	return moves
}

// A raceReader tries every arrangement of the points around the centre, and in
// each fills the liberties of the opposing chains there.
type raceReader struct {
	game  *game.Game
	color board.Color
	line  race
	seen  map[uint64]bool
	races []race
}

func (r *raceReader) surround(pause func()) {
	if r.seen[r.game.Board().Hash()] {
		return
	}
	r.seen[r.game.Board().Hash()] = true
	pause()
	for _, p := range middle(r.game.Board()) {
		switch r.game.Board().At(p) {
		case board.Empty:
			r.try(p, func() { r.surround(pause) })
		case r.color.Opponent():
			if stones, _ := r.game.Board().Chain(p); p == firstOf(stones, middle(r.game.Board())) {
				r.fill(p)
			}
		}
	}
}

// fill takes the liberties of the chain on target, one after another.
func (r *raceReader) fill(target board.Point) {
	_, liberties := r.game.Board().Chain(target)
	if len(r.line)+liberties.Len() > longestRace {
		return
	}
	for p := range liberties.All() {
		if r.try(p, func() { r.fill(target) }) {
			return
		}
	}
}

// try plays p. It notes a race that is won, or calls next if the copy leaves the
// two sides' captures as they were, and reports whether it did either.
func (r *raceReader) try(p board.Point, next func()) bool {
	g := r.game
	prisoners := func() int { return g.Prisoners(r.color) - g.Prisoners(r.color.Opponent()) }
	before, captured := prisoners(), g.Prisoners(r.color)
	moves := playCopied(g, r.color, p)
	r.line = append(r.line, p)
	defer func() {
		r.line = r.line[:len(r.line)-1]
		for range moves {
			g.Undo()
		}
	}()
	switch {
	case prisoners() > before:
		r.races = append(r.races, slices.Clone(r.line))
	case moves == 2 && prisoners() == before && g.Prisoners(r.color) == captured:
		next()
	default:
		return false
	}
	return true
}

// middle returns the nine points at the centre, or four where there is no centre point.
func middle(b *board.Board) (points []board.Point) {
	for y := max(b.Height()-2, 0) / 2; y <= min((b.Height()+1)/2, b.Height()-1); y++ {
		for x := max(b.Width()-2, 0) / 2; x <= min((b.Width()+1)/2, b.Width()-1); x++ {
			points = append(points, board.At(x, y))
		}
	}
	return points
}

func firstOf(stones board.Set, points []board.Point) board.Point {
	return points[slices.IndexFunc(points, stones.Has)]
}
