package human

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"
)

// telling is what train/human/tell.py fitted. Variances are in ranks squared.
type telling struct {
	// Mean and Variance are those of all players' ranks.
	Mean, Variance float64
	// Style is the variance that no number of one player's games removes.
	Style        float64
	Small, Large scale // 9×9 and 19×19
}

// A scale turns a game's mean signs into a rank, on one size of board.
type scale struct {
	Weights [len(Signs{})]float64
	Bias    float64
	// Game is the variance from one of a player's games to the next, and Move that of one move.
	Game, Move float64
}

//go:embed telling.json
var tellingJSON []byte

var fitted = sync.OnceValue(func() (t telling) {
	if err := json.Unmarshal(tellingJSON, &t); err != nil {
		panic(err)
	}
	return t
})

// Evidence is what one game says of a player. To make it count for less, raise its Variance.
type Evidence struct {
	// Rank is right on average, but may lie far off the scale.
	Rank     float64 `json:"rank"`
	Variance float64 `json:"variance"`
}

// Weigh sums up a player's moves in a game on a board of so many points. It
// reports false for fewer than [MinMoves].
func Weigh(signs []Signs, area int) (Evidence, bool) {
	if len(signs) < MinMoves {
		return Evidence{}, false
	}
	small, large := fitted().Small.weigh(signs), fitted().Large.weigh(signs)
	share := min(max((math.Sqrt(float64(area))-9)/10, 0), 1)
	return Evidence{small.Rank + share*(large.Rank-small.Rank), small.Variance + share*(large.Variance-small.Variance)}, true
}

func (s scale) weigh(signs []Signs) Evidence {
	sum, moves := 0.0, float64(len(signs))
	for _, move := range signs {
		for i, sign := range move {
			sum += s.Weights[i] * float64(sign)
		}
	}
	return Evidence{s.Bias + sum/moves, s.Game + s.Move/moves}
}

// An Estimate is a rank, with a range that holds four players in five.
type Estimate struct {
	Rank      Rank `json:"rank"`
	Strongest Rank `json:"strongest"`
	Weakest   Rank `json:"weakest"`
}

// Tell estimates a player's rank from their games. The less those say, the more
// it leans to the middle of the scale; with none, it describes all players.
func Tell(games ...Evidence) Estimate {
	t := fitted()
	var sum, weight float64
	for _, g := range games {
		sum, weight = sum+g.Rank/g.Variance, weight+1/g.Variance
	}
	discount := 1 / (1 + weight*t.Style)
	sum, weight = sum*discount+t.Mean/t.Variance, weight*discount+1/t.Variance
	const fourInFive = 1.2816 // standard deviations
	middle, reach := sum/weight, fourInFive/math.Sqrt(weight)
	nearest := func(x float64) Rank { return Rank(math.Round(x)).Clamped() }
	// A player who is off the scale still gets a range, which ends where the scale does.
	middle = min(max(middle, float64(Weakest)), float64(Strongest))
	return Estimate{nearest(middle), nearest(middle + reach), nearest(middle - reach)}
}
