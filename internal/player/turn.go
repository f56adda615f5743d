package player

import (
	"context"
	"math/rand/v2"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/atarigo"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
	"tengen/internal/judge/ending"
)

// A turn is the work on one move, and what has been found out for it so far.
type turn struct {
	Turn
	player *Player
	engine *engine.Engine
	ticket engine.Ticket
	game   *game.Game // a copy, for trying moves on
	color  board.Color
	random *rand.Rand

	search    search.Snapshot
	judgement *ending.Judgement // nil unless the game may be ending
	afterPass *network.Output   // nil until needed
}

func (t *turn) move(p board.Point) board.Move { return board.Move{Color: t.color, Point: p} }

func (t *turn) opponentPassed() bool {
	n := t.game.Len()
	return n > 0 && t.game.Move(n) == board.Move{Color: t.color.Opponent(), Point: board.Pass}
}

// prior returns the policy's opinion of p, which is negative if p is illegal.
func (t *turn) prior(p board.Point) float64 {
	return float64(t.search.Policy[t.game.Board().Index(p)])
}

// think searches the position. Whatever the caller asked for, it also fetches
// the policy and the ownership, which the choice of a move needs.
func (t *turn) think(ctx context.Context, r engine.Request) (err error) {
	r.Game, r.Mover, r.Restrictions = t.game, t.color, t.Restrictions
	r.Detail = search.Detail{Ownership: true, Policy: true, MoveOwnership: t.Detail.MoveOwnership}
	r.Progress, r.Every = t.Progress, t.Every
	t.search, err = t.engine.Search(ctx, t.ticket, r)
	return err
}

// isHopeless is slow to give up against those who may still blunder: the
// opponents of the weak levels, and those who take a handicap.
func (t *turn) isHopeless() bool {
	area := t.game.Board().Area()
	moves, deficit := area/4, 4+float64(area)/30
	if t.player.config.Level < MaxLevel || t.game.Setup().Handicap > 0 {
		moves, deficit = area/2, 8+float64(area)/6
	}
	late := t.game.Len() >= moves || t.isFinished()
	return late && t.search.Winrate < 0.01 && t.search.Lead < -deficit
}

const atariSlice = 5 * time.Millisecond

func (t *turn) playAtariGo(ctx context.Context) (Decision, error) {
	config := t.player.config
	s, err := atarigo.NewSearch(t.game, t.color, config.Level, t.random.Uint64())
	if err != nil {
		return Decision{}, err
	}
	threads := 1
	if config.Level == MaxLevel {
		threads = t.engine.Threads()
	}
	limit, _ := t.timeLimit()
	if config.Time == 0 && (limit == 0 || limit > atarigo.DefaultTime) {
		limit = atarigo.DefaultTime
	}
	deadline := time.Now().Add(limit)
	err = t.engine.Run(ctx, t.ticket, threads, func() bool {
		done := s.Work(ctx, atariSlice)
		return !done && time.Now().Before(deadline)
	})
	if err != nil {
		return Decision{}, err
	}
	return Decision{Point: s.Best()}, ctx.Err()
}
