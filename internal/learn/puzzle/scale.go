package puzzle

import (
	"math"

	"tengen/internal/engine/human"
)

// Reliably is the chance with which people of a puzzle's rank solve it.
const Reliably = 2.0 / 3

const (
	// lowestRating is that of a puzzle which nobody misses.
	lowestRating = 400
	// weakestRating is that of one which people of the weakest rank solve reliably. It gives the first
	// release's puzzles the mean that they had, so that a player's stored rating means what it did.
	weakestRating = 700
	perRank       = 35
)

// RateByPeople returns the rating of the weakest rank that solves a puzzle two times in three. If
// the weakest of all do better, the rating falls with their misses. It reports false beyond 1 kyu.
func RateByPeople(chance func(human.Rank) float64) (rating int, ok bool) {
	if solved := chance(human.Weakest); solved > Reliably {
		return lowestRating + 5*int(math.Round((weakestRating-lowestRating)*(1-solved)/(1-Reliably)/5)), true
	}
	for rank := human.Weakest; rank < human.FirstDan; rank++ {
		if chance(rank) >= Reliably {
			return ratingOf(rank), true
		}
	}
	return ratingOf(human.FirstDan), false
}

// FirstRating is where someone of a known rank starts: a beginner's up to 25 kyu, and otherwise that of their rank's puzzles.
func FirstRating(rank human.Rank) int {
	if rank <= human.Weakest {
		return firstRating
	}
	return ratingOf(rank.Clamped())
}

func ratingOf(rank human.Rank) int { return weakestRating + perRank*int(rank-human.Weakest) }

// RankOf returns the rank that a shipped puzzle's rating stands for.
func RankOf(rating int) human.Rank {
	return human.Weakest + human.Rank(max(0, rating-weakestRating)/perRank)
}
