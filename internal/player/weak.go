package player

import (
	"cmp"
	"context"
	"math"
	"slices"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/judge/ending"
)

// A weak level is a person who knows a good move when they see one, but looks at
// only a few: mostly near the last move. It reads nothing. The idea of drawing
// moves at random and keeping the policy's favourite is KaTrain's.
type habits struct {
	// attention is the share of the sensible moves that it looks at, beyond minMoves.
	attention float64
	minMoves  float64
	// It never overlooks a move of which the policy is this sure.
	obvious float64
	// alertness is its chance to notice the answer to an atari, or a capture.
	alertness float64
}

const never = 2 // no probability reaches it

var levels = [MaxLevel]habits{
	1: {attention: 0.02, minMoves: 1.5, obvious: never, alertness: 0.7},
	2: {attention: 0.042, minMoves: 2.3, obvious: 0.95, alertness: 0.92},
	3: {attention: 0.09, minMoves: 3.4, obvious: 0.82, alertness: 1},
	4: {attention: 0.55, minMoves: 10, obvious: 0.45, alertness: 1},
}

func (t *turn) chooseWeakly(ctx context.Context) (board.Point, error) {
	glance := engine.Request{Visits: 1, Tree: search.NewTree(search.Options{Seed: t.random.Uint64(), Human: t.player.config.Rank != 0})}
	if err := t.think(ctx, glance); err != nil {
		return board.Pass, err
	}
	if t.mayBeEnding() {
		if err := t.judge(ctx, t.visitsToJudge()); err != nil {
			return board.Pass, err
		}
	}
	var moves []board.Point
	if !t.isFinished() {
		moves = t.sensibleMoves()
	}
	if len(moves) == 0 && t.judgement != nil && !t.opponentPassed() {
		moves = t.lastTries()
	}
	if len(moves) == 0 {
		return board.Pass, nil
	}
	var seen []board.Point
	if t.player.config.Rank == 0 {
		seen = t.notice(moves, levels[t.player.config.Level])
	} else {
		people := t.search.Human.Policy(nil, t.player.config.Rank)
		if seen = t.drawAsPerson(people, moves); t.isTempting(people, seen[0]) {
			return seen[0], nil
		}
	}
	// Should what it saw turn out to be harmful, it looks again, and properly.
	seen = seen[:min(len(seen), 2)]
	others := slices.DeleteFunc(moves, func(p board.Point) bool { return slices.Contains(seen, p) })
	return t.firstHarmless(ctx, append(seen, others...))
}

// visitsToJudge is a glance for one who is far ahead while the opponent plays on. Beginners do that for
// many moves, and a close look at each would take most of a server's time and change no result.
func (t *turn) visitsToJudge() int {
	if !t.opponentPassed() && t.search.Lead > float64(t.game.Board().Area())/4 {
		return 1
	}
	return ending.Visits
}

// lastTries returns the plausible moves beside the mover's dead chains that still
// look healthy. A weak person would not know that they are lost, and a beginner
// is baffled to see them given up unasked.
func (t *turn) lastTries() []board.Point {
	const minStones, minLiberties, minPrior = 3, 4, 0.01
	b := t.game.Board()
	var near board.Set
	for stones, liberties := range b.Chains() {
		if p := stones.First(); b.At(p) == t.color && t.judgement.Marks.Dead.Has(p) &&
			stones.Len() >= minStones && liberties.Len() >= minLiberties {
			for liberty := range liberties.All() {
				around := liberty.Neighbors()
				near = near.Union(liberties).Union(board.SetOf(around[:]...))
			}
		}
	}
	return slices.DeleteFunc(t.permittedMoves(), func(p board.Point) bool {
		return !near.Has(p) || t.prior(p) < minPrior || isEye(b, t.move(p)) || isSelfAtari(b, t.move(p))
	})
}

// notice returns those of the moves that catch the eye. Both are in the policy's order.
func (t *turn) notice(moves []board.Point, h habits) (seen []board.Point) {
	best := moves[0]
	if t.prior(best) >= h.obvious || t.prior(best) > 0.3 && t.concernsAtari(best) && t.random.Float64() < h.alertness {
		return []board.Point{best}
	}
	// Each move comes to mind after a random wait, the shorter the more it stands out.
	waits := make(map[board.Point]float64, len(moves))
	for _, p := range moves {
		waits[p] = t.random.ExpFloat64() / t.salience(p)
	}
	seen = slices.SortedFunc(slices.Values(moves), func(p, q board.Point) int { return cmp.Compare(waits[p], waits[q]) })
	count := int(h.minMoves + h.attention*float64(len(moves)) + t.random.Float64())
	seen = seen[:min(count, len(seen))]
	slices.SortStableFunc(seen, t.byPolicy)
	return seen
}

// concernsAtari reports whether p captures, or extends from an atari.
func (t *turn) concernsAtari(p board.Point) bool {
	b := t.game.Board()
	for _, n := range p.Neighbors() {
		if c := b.At(n); (c == board.Black || c == board.White) && b.CountLiberties(n, 2) == 1 {
			return true
		}
	}
	return false
}

// salience is how much p draws the eye: by being near the last two moves, and by
// not being adrift on the edge of the board.
func (t *turn) salience(p board.Point) float64 {
	salience := 1.0
	for back, pull := range [2]float64{8, 3} {
		if n := t.game.Len() - back; n > 0 && t.game.Move(n).Point != board.Pass {
			last := t.game.Move(n).Point
			distance := math.Hypot(float64(p.X()-last.X()), float64(p.Y()-last.Y()))
			salience += pull * math.Exp(-distance*distance/8)
		}
	}
	b := t.game.Board()
	switch line := b.Line(p); {
	case line == 1 && !t.isNearOpponent(p, 1):
		salience *= 0.01
	case line == 1:
		salience *= 0.3
	case line == 2 && !t.isNearOpponent(p, 2):
		salience *= 0.1
	}
	return salience
}

func (t *turn) isNearOpponent(p board.Point, reach int) bool {
	for y := max(0, p.Y()-reach); y <= p.Y()+reach; y++ {
		for x := max(0, p.X()-reach); x <= p.X()+reach; x++ {
			if t.game.Board().At(board.At(x, y)) == t.color.Opponent() {
				return true
			}
		}
	}
	return false
}
