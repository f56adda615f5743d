package player

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
)

// The ranks that a player can be asked to have.
const (
	MinRank = human.Weakest
	MaxRank = human.FirstDan
)

// A style corrects the model of human play, so that the moves drawn from it lose
// as many points as people's do. tools/human measures both.
type style struct {
	// sharpness is the power to which the model's chances are raised.
	sharpness float64
	// insight is the power of the network's policy by which they are multiplied.
	insight float64
}

// styleOf goes evenly from MinRank's style to MaxRank's.
func styleOf(rank human.Rank, g *game.Game) style {
	share := float64(rank-MinRank) / float64(MaxRank-MinRank)
	// Drawn as it is, the model opens more soundly than people do.
	opening := max(0, 1-4*float64(g.Len())/float64(g.Board().Area()))
	return style{sharpness: 1 - 0.2*opening, insight: -0.06 + 0.23*share}
}

// levelOf returns the level that stands in for a rank in Atari Go.
func levelOf(rank human.Rank) int { return 1 + int(rank-MinRank)*(MaxLevel-2)/int(MaxRank-MinRank) }

// drawAsPerson returns the first moves that a person of the player's rank would
// think of. Near the end it keeps to the sensible ones, so that the game does end.
func (t *turn) drawAsPerson(ctx context.Context, sensible []board.Point) ([]board.Point, error) {
	out, err := t.engine.Evaluate(ctx, t.ticket, t.game, network.Query{Mover: t.color, Symmetry: t.random.IntN(board.Symmetries), Human: true})
	if err != nil {
		return nil, err
	}
	b, rank := t.game.Board(), t.player.config.Rank
	people, style := out.Human.Policy(nil, rank), styleOf(rank, t.game)
	// Each move comes to mind after a random wait, the shorter the likelier it is.
	waits := map[board.Point]float64{}
	var moves []board.Point
	for _, p := range t.permittedMoves() {
		chance := float64(people[b.Index(p)])
		tempting := t.judgement == nil && chance > minTempting && !isEye(b, t.move(p))
		if tempting || slices.Contains(sensible, p) {
			waits[p] = t.random.ExpFloat64() / math.Pow(chance, style.sharpness) / math.Pow(float64(out.Policy[b.Index(p)]), style.insight)
			moves = append(moves, p)
		}
	}
	slices.SortStableFunc(moves, func(p, q board.Point) int { return cmp.Compare(waits[p], waits[q]) })
	return moves, nil
}

// minTempting is the chance above which people play a move although it is pointless.
const minTempting = 0.01
