package habit

import (
	_ "embed"
	"encoding/json"
	"math"
	"sync"

	"tengen/internal/engine/human"
)

// peersJSON is written by tools/peers, from games on OGS by way of Gregory-Eales/teeny-go
// and from the Go Teaching Ladder by way of AndreHe02/go.
//
//go:embed peers.json
var peersJSON []byte

// Peers says what players lose, by the board's size, 9 or 19, and by the name of a habit or a phase.
type Peers map[int]map[string]Rate

var peers = sync.OnceValue(func() (all Peers) {
	if err := json.Unmarshal(peersJSON, &all); err != nil {
		panic(err)
	}
	return all
})

// MiddleRank is 10 kyu.
var MiddleRank = human.Kyu(10)

// A Rate is the points lost for each move.
type Rate struct {
	// Middle is that at MiddleRank, and Slope the change in its logarithm with each rank.
	Middle float64 `json:"middle"`
	Slope  float64 `json:"slope"`
}

// At returns it for a rank.
func (r Rate) At(rank human.Rank) float64 {
	return r.Middle * math.Exp(r.Slope*float64(rank.Clamped()-MiddleRank))
}

// Lose returns what a player of a rank would have lost to a habit or in a phase, in a game as long.
// A board between the two that were measured is given a rate between theirs.
func (p Peers) Lose(name string, rank human.Rank, t Tally) float64 {
	_, moves := t.Measure(name)
	large := min(max(float64(t.Size-9)/(19-9), 0), 1)
	return float64(moves) * ((1-large)*p[9][name].At(rank) + large*p[19][name].At(rank))
}
