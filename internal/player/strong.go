package player

import (
	"cmp"
	"context"
	"math"
	"time"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/judge/ending"
)

// chooseStrongly plays the search's move, unless that would be idle.
func (t *turn) chooseStrongly(ctx context.Context) (board.Point, error) {
	opponent, err := t.foresee(ctx)
	if err != nil {
		return board.Pass, err
	}
	t.player.opponent = opponent
	r := t.timed()
	r.Tree, r.Opponent, r.Visits, r.Playouts = t.player.tree, opponent, t.player.config.Visits, t.player.config.Playouts
	if err = t.think(ctx, r); err != nil || len(t.search.Candidates) == 0 {
		return board.Pass, err
	}
	best := t.search.Candidates[0]
	if opponent.Mirrors {
		if p, err := t.startRace(ctx, best); err != nil || p != board.Pass {
			return p, err
		}
	}
	if best.Point != board.Pass && !t.mayBeEnding() {
		return t.varyOpening(), nil
	}
	if t.isTooSoonToGiveUp() {
		return t.firstHarmless(ctx, t.sensibleMoves())
	}
	// What follows comes on top of the time, so it is kept to a small part of it.
	if err := t.judge(ctx, min(t.search.Visits/16, 2*ending.Visits)); err != nil {
		return board.Pass, err
	}
	tidy, err := t.tidyMove(ctx, best)
	if err != nil || tidy == best.Point || t.Cleanup {
		return tidy, err
	}
	if harms, err := t.harms(ctx, tidy, best, cmp.Or(r.Usual, r.Time)/8); err != nil || harms {
		return best.Point, err
	}
	return tidy, nil
}

// tidyMove returns what a person would play near the end. Under area scoring, a
// move inside a territory costs nothing, so the search may put off the last
// real moves or wander.
func (t *turn) tidyMove(ctx context.Context, best search.Candidate) (board.Point, error) {
	if t.isFinished() {
		return board.Pass, nil
	}
	for _, c := range t.search.Candidates {
		if t.hasPurpose(c.Point) && isAsGood(c, best) {
			return c.Point, nil
		}
	}
	if best.Point != board.Pass {
		leadAfterPass, err := t.leadAfterPass(ctx)
		if err != nil || best.Lead > leadAfterPass+1 {
			return best.Point, err // a defence, or a ko threat
		}
	}
	return t.firstHarmless(ctx, t.sensibleMoves())
}

// minCheckVisits is the least search that says more than a glance.
const minCheckVisits = 8

// harms reads out p, which may have been chosen at a glance, and reports whether
// it risks the game or a group that the search's own move does not.
func (t *turn) harms(ctx context.Context, p board.Point, best search.Candidate, limit time.Duration) (bool, error) {
	if best.Point != board.Pass && p != board.Pass && isInDoubt(best) {
		return true, nil
	}
	visits := t.search.Visits / 8
	if visits < minCheckVisits {
		return false, nil
	}
	found, err := t.engine.Search(ctx, t.ticket, engine.Request{
		Game: t.game, Mover: t.color, Opponent: t.player.opponent, Visits: visits, Time: limit,
		Restrictions: []search.Restriction{{Color: t.color, Points: []board.Point{p}, Allow: true, Depth: 1}},
	})
	if err != nil {
		return false, err
	}
	c := found.Candidates[0]
	return c.Winrate < best.Winrate-0.03 || c.Lead < best.Lead-2-0.05*math.Abs(best.Lead), nil
}

// isInDoubt reports whether either side might still win.
func isInDoubt(c search.Candidate) bool { return math.Abs(c.Winrate-0.5) < 0.45 }

func isAsGood(c, best search.Candidate) bool {
	return c.Lead >= best.Lead-0.5 && c.Winrate >= best.Winrate-0.02
}

// varyOpening chooses, in the first few moves, among those that are much alike.
func (t *turn) varyOpening() board.Point {
	best := t.search.Candidates[0]
	choice, visits := best.Point, 0
	if t.game.Len() >= t.game.Board().Width()/2 {
		return choice
	}
	for _, c := range t.search.Candidates {
		if c.Point != board.Pass && 2*c.Visits >= best.Visits && isAsGood(c, best) {
			if visits += c.Visits + 1; t.random.IntN(visits) <= c.Visits {
				choice = c.Point
			}
		}
	}
	return choice
}
