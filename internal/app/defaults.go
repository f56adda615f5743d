package app

import (
	"tengen/game"
	"tengen/internal/store/saved"
)

const maxHandicap = 9

// Defaults are what a new game gets for what is left out.
type Defaults struct {
	Komi UsualKomi `json:"komi"`
}

// UsualKomi has, for each way of scoring, the komi with each handicap from 0 on.
type UsualKomi struct {
	Area      []float64 `json:"area"`
	Territory []float64 `json:"territory"`
}

// Defaults returns them, so that the page holds none of its own.
func (a *App) Defaults() Defaults {
	byHandicap := func(scoring game.Scoring) (komi []float64) {
		for handicap := range maxHandicap + 1 {
			komi = append(komi, saved.Settings{Game: saved.Go, Scoring: scoring}.Rules().DefaultKomi(handicap))
		}
		return komi
	}
	return Defaults{UsualKomi{byHandicap(game.Area), byHandicap(game.Territory)}}
}
