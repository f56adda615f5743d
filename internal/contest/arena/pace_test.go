package arena

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tengen/board"
	"tengen/game"
)

// An overrunner plays at random, and takes up to so much longer than it was told.
type overrunner struct {
	limit, overrun time.Duration
	random         *rand.Rand
	refusal        error
}

func (o *overrunner) Move(_ context.Context, g *game.Game) (board.Point, error) {
	time.Sleep(o.limit + time.Duration(o.random.Int64N(int64(o.overrun))))
	return randomMove(g, o.random), nil
}

func (o *overrunner) setUsualTime(_ context.Context, limit time.Duration) error {
	o.limit = limit
	return o.refusal
}

func (*overrunner) Close() {}

func (o overrunner) entrant(name string) Entrant {
	return Entrant{Name: name, Join: func(_ context.Context, seed uint64) (Player, error) {
		player := o
		player.random = rand.New(rand.NewPCG(seed, 0))
		return &player, nil
	}}
}

func TestEqualTimeFollowsWhatTheSecondReallyTakes(t *testing.T) {
	const limit = 300 * time.Millisecond
	synctest.Test(t, func(t *testing.T) {
		punctual, late := overrunner{limit: limit, overrun: limit / 5}, overrunner{limit: limit, overrun: 3 * limit}
		c := newContest(t, 9, game.Chinese(), punctual.entrant("first"), late.entrant("second"))
		c.EqualTime, c.Pairs = true, 5
		games, err := c.Run(t.Context())
		first, second := ScoreOf("first", games).MoveTime, ScoreOf("second", games).MoveTime
		if err != nil || second < 2*limit || (first-second).Abs() > second/50 {
			t.Errorf("a move took %v and %v: %v", first, second, err)
		}

		punctual.refusal = errors.New("unknown command")
		c.Entrants[0], c.Dir = punctual.entrant("first"), t.TempDir()
		if games, err := c.Run(t.Context()); len(games) != 0 || err == nil || !strings.Contains(err.Error(), "kata-set-param") {
			t.Errorf("an engine that cannot be paced played %d games: %v", len(games), err)
		}
	})
}
