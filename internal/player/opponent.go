package player

import (
	"context"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
)

// Best play loses to two kinds of opponent: one who copies it, and one who has
// been given enough stones. MaxLevel reads against what they will really do.

// foresee returns how the opponent is expected to play.
func (t *turn) foresee(ctx context.Context) (search.Opponent, error) {
	opponent := search.Opponent{Color: t.color.Opponent()}
	switch {
	case t.player.objective:
	case !t.player.config.IgnoreMirroring && isMirroring(t.game, opponent.Color):
		opponent.Mirrors = true
		return opponent, nil
	case t.givesHandicap():
		glance, err := t.engine.Evaluate(ctx, t.ticket, t.game, network.Query{Mover: t.color})
		if err != nil || glance.Win > caughtUp {
			return search.Opponent{}, err
		}
		opponent.Rank = rankForHandicap(t.game)
		return opponent, nil
	}
	return search.Opponent{}, nil
}

func (t *turn) givesHandicap() bool { return t.color == board.White && t.game.Setup().Handicap > 1 }

// caughtUp is the chance to win from which White no longer counts on mistakes.
const caughtUp = 0.7

// rankForHandicap returns the rank that would need g's handicap: a stone is one
// rank on 19×19, and five on 9×9.
func rankForHandicap(g *game.Game) human.Rank {
	return (human.Strongest - human.Rank((g.Setup().Handicap-1)*405/g.Board().Area())).Clamped()
}
