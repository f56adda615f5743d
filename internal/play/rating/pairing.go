package rating

import (
	"math"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/player"
)

// A Pairing is a game against the computer, with the usual komi.
type Pairing struct {
	Size int `json:"size"`
	// Level is the opponent's, or the nearest to its Rank.
	Level int        `json:"level"`
	Rank  human.Rank `json:"rank,omitempty"`
	// Handicap is Black's stones: 0, or 2 and more.
	Handicap int `json:"handicap"`
	// Color is the person's. Without a handicap, either will do.
	Color board.Color `json:"color"`
}

// Strength is where the computer stands on the scale: at its rank or, with none, at its level's.
func Strength(level int, r human.Rank, size int) float64 {
	if r != 0 {
		return float64(r)
	}
	return player.LevelRank(level, size)
}

// NearestLevel is the level that is most like a rank.
func NearestLevel(r human.Rank, size int) int {
	gap := func(level int) float64 { return math.Abs(player.LevelRank(level, size) - float64(r)) }
	nearest := 1
	for nearest < player.MaxLevel && gap(nearest+1) < gap(nearest) {
		nearest++
	}
	return nearest
}

// Against is the rank for which the pairing is even.
func (p Pairing) Against() float64 {
	komi := game.Chinese().DefaultKomi(p.Handicap)
	return EvenFor(Strength(p.Level, p.Rank, p.Size), p.Color, Advantage(p.Size, p.Handicap, komi))
}

// EvenFor is the rank that has an even game as color, against an opponent and with that advantage for Black.
func EvenFor(opponent float64, color board.Color, advantage float64) float64 {
	if color == board.White {
		return opponent + advantage
	}
	return opponent - advantage
}

// A rank is preferred to a level, and a near opponent to a handicap. The costs are in
// ranks by which a pairing may miss: for a level, and for each rank that a handicap makes up.
const levelCost, handicapCost = 1, 0.5

// Even returns the pairing that is nearest to even for a player of that rank.
func Even(r float64, size int) (best Pairing) {
	least := math.Inf(1)
	consider := func(p Pairing, cost float64) {
		if cost += math.Abs(p.Against() - r); cost < least {
			best, least = p, cost
		}
	}
	opponent := func(level int, rank human.Rank, cost float64) {
		consider(Pairing{size, level, rank, 0, board.Black}, cost)
		for stones := 2; stones <= min(size-4, 9); stones++ {
			cost := cost + handicapCost*Advantage(size, stones, game.Chinese().DefaultKomi(stones))
			consider(Pairing{size, level, rank, stones, board.Black}, cost)
			consider(Pairing{size, level, rank, stones, board.White}, cost)
		}
	}
	for rank := player.MinRank; rank <= player.MaxRank; rank++ {
		opponent(NearestLevel(rank, size), rank, 0)
	}
	for level := 1; level <= player.MaxLevel; level++ {
		opponent(level, 0, levelCost)
	}
	return best
}
