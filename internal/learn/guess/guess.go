// Package guess keeps the score of a player who guesses one side's moves of a record.
//
// Start with [Sheet]. Package review weighs each guess.
package guess

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"tengen/board"
	"tengen/internal/learn/review"
)

// The most points that a guess may give up for each number of stars.
const (
	goodLoss = 1
	// FairLoss is also the most that goes unexplained.
	FairLoss = 3
	poorLoss = 6
)

const (
	// MostStars is what a good guess earns.
	MostStars = 3
	// clearGain is how many points make one move better than another, beyond the error of a short search.
	clearGain = 2
	// mostLoss keeps one dead group from standing for a whole game in an average.
	mostLoss      = 30
	costliestKept = 3
)

// A Sheet is one pass through a record. It is a stored format.
type Sheet struct {
	Side board.Color `json:"side"`
	// Done counts the record's moves that are behind the player.
	Done    int     `json:"done"`
	Guesses []Guess `json:"guesses"`
	// Updated is in microseconds since 1970.
	Updated int64 `json:"updated"`
}

// A Guess is the player's choice for the move with that number.
type Guess struct {
	Number int `json:"number"`
	review.Weight
}

// Stars is from 0 to MostStars. A move as good as the record's gets the benefit of the doubt, since its player thought for longer.
func (g Guess) Stars() int {
	asGood := g.Loss <= g.PlayedLoss
	switch {
	case g.Loss <= goodLoss, g.Loss <= FairLoss && asGood:
		return MostStars
	case g.Loss <= FairLoss, asGood:
		return 2
	case g.Loss <= poorLoss:
		return 1
	}
	return 0
}

// A Verdict is what is said of a guess.
type Verdict string

// The verdicts.
const (
	Same     Verdict = "same"     // the record's move
	Shared   Verdict = "shared"   // the record's move, which was a mistake
	Better   Verdict = "better"   // clearly better than the record's
	Good     Verdict = "good"     // another good move
	Fair     Verdict = "fair"     // it gives up a little
	Mistaken Verdict = "mistaken" // it gives up more
)

// Verdict compares the guess with the best move and with the record's.
func (g Guess) Verdict() Verdict {
	switch {
	case g.Point == g.Played && g.Loss > FairLoss:
		return Shared
	case g.Point == g.Played:
		return Same
	case g.Loss > FairLoss:
		return Mistaken
	case g.PlayedLoss-g.Loss >= clearGain:
		return Better
	case g.Stars() == MostStars:
		return Good
	}
	return Fair
}

// Marked is a guess, with what it earned.
type Marked struct {
	Guess
	Verdict Verdict `json:"verdict"`
	// Stars is from 0 to 3.
	Stars int `json:"stars"`
}

// Marked marks it.
func (g Guess) Marked() Marked { return Marked{g, g.Verdict(), g.Stars()} }

// Score sums up a sheet.
type Score struct {
	Guesses int `json:"guesses"`
	// Stars were earned, out of Possible.
	Stars    int `json:"stars"`
	Possible int `json:"possible"`
	// Good counts the guesses with every star, Same those that were the record's move, and Better those that beat it.
	Good   int `json:"good"`
	Same   int `json:"same"`
	Better int `json:"better"`
	// Loss is the mean of the guesses, and PlayedLoss that of the record's moves in their places. A move counts for 30 at most.
	Loss       float64 `json:"loss"`
	PlayedLoss float64 `json:"playedLoss"`
	// Costliest has up to three that lost over 3 points, the worst first.
	Costliest []Marked `json:"costliest"`
}

// Score is derived, so that a better rule holds for old sheets too.
func (s Sheet) Score() Score {
	score := Score{Guesses: len(s.Guesses), Possible: MostStars * len(s.Guesses), Costliest: []Marked{}}
	var lost, playedLost float64
	for _, g := range s.Guesses {
		marked := g.Marked()
		score.Stars += marked.Stars
		lost, playedLost = lost+min(g.Loss, mostLoss), playedLost+min(g.PlayedLoss, mostLoss)
		if marked.Stars == MostStars {
			score.Good++
		}
		if g.Point == g.Played {
			score.Same++
		} else if marked.Verdict == Better {
			score.Better++
		}
		if g.Loss > FairLoss {
			score.Costliest = append(score.Costliest, marked)
		}
	}
	mean := func(sum float64) float64 { return math.Round(10*sum/float64(max(len(s.Guesses), 1))) / 10 }
	score.Loss, score.PlayedLoss = mean(lost), mean(playedLost)
	slices.SortStableFunc(score.Costliest, func(a, b Marked) int { return cmp.Compare(b.Loss, a.Loss) })
	score.Costliest = score.Costliest[:min(len(score.Costliest), costliestKept)]
	return score
}

// Ahead returns the numbers of the record's moves that are still to be guessed.
func (s Sheet) Ahead(r *review.Review) []int {
	return slices.DeleteFunc(r.Placings(s.Side), func(number int) bool { return number <= s.Done })
}

// Check refuses a sheet from a file that no guessing could have left.
func (s Sheet) Check() error {
	const greatestLoss = 1e5
	isLoss := func(loss float64) bool { return 0 <= loss && loss <= greatestLoss }
	sound := s.Side != board.Empty && 0 <= s.Done && s.Done <= review.MaxNodes
	last := 0
	for _, g := range s.Guesses {
		sound = sound && last < g.Number && g.Number <= s.Done && isLoss(g.Loss) && isLoss(g.PlayedLoss)
		last = g.Number
	}
	if !sound {
		return errors.New("a record's guesses are impossible")
	}
	return nil
}
