package player

import (
	"cmp"
	"math"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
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

// A course has a weak style and a strong one for the opening, the middle and the end.
type course [3][2]style

var (
	course9 = course{
		{{1, -0.04}, {0.92, 0.06}},
		{{1.05, -0.2}, {1.05, 0.26}},
		{{1.05, 0.04}, {1.05, -0.04}},
	}
	course19 = course{
		{{0.92, -0.01}, {0.92, 0.03}},
		{{1.07, 0.08}, {1.07, 0.08}},
		{{1.1, 0}, {1.1, 0.22}},
	}
)

// styleOf blends the styles by the rank, the size, and how far the game has come.
func styleOf(rank human.Rank, g *game.Game) style {
	const opening, step = 0.08, 0.2 // in moves for each point of the board
	area := float64(g.Board().Area())
	phase := min(max((float64(g.Len())/area-opening)/step, 0), 2)
	// The model tells the outermost ranks apart too little, so each of them counts twice.
	rank += rank - min(max(rank, human.Kyu(20)), human.Kyu(5))
	strength := float64(rank-MinRank) / float64(MaxRank-MinRank)
	return course9.at(phase, strength).towards(course19.at(phase, strength), largeness(math.Sqrt(area)))
}

// largeness goes from 0 on 9×9 to 1 on 19×19, the two sizes that are measured.
func largeness(size float64) float64 { return min(max((size-9)/10, 0), 1) }

// at takes a phase from 0 to 2, and a strength that is 0 for the weak style and 1 for the strong.
func (c *course) at(phase, strength float64) style {
	i := min(int(phase), 1)
	from, to := c[i][0].towards(c[i][1], strength), c[i+1][0].towards(c[i+1][1], strength)
	return from.towards(to, phase-float64(i))
}

func (s style) towards(other style, share float64) style {
	return style{s.sharpness + share*(other.sharpness-s.sharpness), s.insight + share*(other.insight-s.insight)}
}

// levelOf returns the level that stands in for a rank in Atari Go.
func levelOf(rank human.Rank) int { return 1 + int(rank-MinRank)*(MaxLevel-2)/int(MaxRank-MinRank) }

// drawAsPerson returns the moves in the order in which one of the people would think of them.
func (t *turn) drawAsPerson(people []float32, sensible []board.Point) (moves []board.Point) {
	style := styleOf(t.player.config.Rank, t.game)
	// Each move comes to mind after a random wait, the shorter the likelier it is.
	waits := map[board.Point]float64{}
	for _, p := range t.permittedMoves() {
		if t.isTempting(people, p) || slices.Contains(sensible, p) {
			chance := float64(people[t.game.Board().Index(p)])
			waits[p] = t.random.ExpFloat64() / math.Pow(chance, style.sharpness) / math.Pow(t.prior(p), style.insight)
			moves = append(moves, p)
		}
	}
	slices.SortStableFunc(moves, func(p, q board.Point) int { return cmp.Compare(waits[p], waits[q]) })
	return moves
}

// isTempting reports whether the people play p often enough that it may be played
// even if it is pointless or harmful. Near the end nothing is, so that the game does end.
func (t *turn) isTempting(people []float32, p board.Point) bool {
	const minChance = 0.01
	b := t.game.Board()
	return t.judgement == nil && people[b.Index(p)] > minChance && !isEye(b, t.move(p))
}
