package rating

import "time"

// A Game is what one game says of a player.
type Game struct {
	At   time.Time
	Help Help
	// Moves is nil if too few were the player's own.
	Moves *Evidence
	// Result is nil after a draw, or against someone whose rank is not known.
	Result *Result
}

// Evidence is the rank that a game's moves look like, and the variance of that between one player's games.
type Evidence struct {
	Rank     float64 `json:"rank"`
	Variance float64 `json:"variance"`
}

// A Result is a win or a loss.
type Result struct {
	// Against is the rank for which the game was even: the opponent's, less the player's [Advantage].
	Against float64
	Won     bool
}

// Help is what a player used in a game.
type Help struct {
	Hints int `json:"hints"`
	Undos int `json:"undos"`
	// Coach says that it was on for some move.
	Coach bool `json:"coach"`
}

// MaxHelp is the most hints and undos, together, with which a game still counts.
const MaxHelp = 3

// Share is how much a game with that help counts: 1, a half or 0.
func (h Help) Share() float64 {
	switch {
	case h.Hints+h.Undos > MaxHelp:
		return 0
	case h != Help{}:
		return 0.5
	}
	return 1
}

// fairKomi is what the first move is worth, in points, and a stone twice that, on any board.
const fairKomi = 7

// Advantage is how many ranks the handicap and the komi are worth to Black. A
// stone is one rank on 19×19, and more in proportion on a smaller board.
func Advantage(size, handicap int, komi float64) float64 {
	stones := float64(max(handicap-1, 0)) + (fairKomi-komi)/(2*fairKomi)
	return stones * 19 * 19 / float64(size*size)
}
