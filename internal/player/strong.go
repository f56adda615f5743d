package player

import (
	"context"

	"tengen/board"
	"tengen/internal/ending"
	"tengen/internal/engine"
	"tengen/internal/search"
)

// chooseStrongly plays the search's move, unless that would be idle.
func (t *turn) chooseStrongly(ctx context.Context) (board.Point, error) {
	limit, save := t.timeLimit()
	err := t.think(ctx, engine.Request{Tree: t.player.tree, Visits: t.player.config.Visits, Time: limit, StopEarly: save})
	if err != nil || len(t.search.Candidates) == 0 {
		return board.Pass, err
	}
	best := t.search.Candidates[0]
	if best.Point != board.Pass && !t.mayBeEnding() {
		return t.varyOpening(), nil
	}
	// The judgement comes on top of the time, so it is kept to a small part of it.
	if err := t.judge(ctx, min(t.search.Visits/16, 2*ending.Visits)); err != nil || t.isFinished() {
		return board.Pass, err
	}
	// Under area scoring, a move inside a territory costs nothing, so the search
	// may put off the last real moves or wander. Prefer one that is as good.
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
