package review

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
)

const (
	// aspiration is how many ranks above the player the moves are that a review teaches.
	aspiration = 5
	// leastChance is that of the moves that are kept of what people play.
	leastChance = 0.03
)

// beginners holds the strongest rank supposed of one who plays these levels, since one game flatters a beginner.
var beginners = map[int]human.Rank{1: human.Kyu(20), 2: human.Kyu(15)}

// odds are how people would play a turn.
type odds struct {
	// Peers are of the mover's rank, and Betters are stronger by the aspiration.
	Peers   chances `json:"peers,omitempty"`
	Betters chances `json:"betters,omitempty"`
	// Sound is the network's own policy.
	Sound chances `json:"sound,omitempty"`
}

// chances holds how often each of the likely moves is played.
type chances map[board.Point]float64

func likely(b *board.Board, policy []float32) chances {
	kept := chances{}
	for i, chance := range policy {
		point := board.Pass
		if i < b.Area() {
			point = b.Point(i)
		}
		if chance >= leastChance {
			kept[point] = math.Round(100*float64(chance)) / 100
		}
	}
	return kept
}

// inOrder returns the moves, the likeliest first.
func (c chances) inOrder() []board.Point {
	return slices.SortedFunc(maps.Keys(c), func(p, q board.Point) int { return cmp.Or(cmp.Compare(c[q], c[p]), cmp.Compare(p, q)) })
}

// within returns the chance of a move that a look found to lose no more than so much.
func (c chances) within(seen look, loss float64) (sum float64) {
	for _, point := range c.inOrder() { // a sum in any other order would not be repeatable
		if lost, searched := seen.Rivals[point]; searched && lost <= loss {
			sum += c[point]
		}
	}
	return sum
}

// meetPlayers tells the players' ranks, and then how people of those ranks would have played.
func (r *Review) meetPlayers(ctx context.Context, e Engine, ticket engine.Ticket) (err error) {
	if r.Evidence, err = r.weighPlayers(ctx, e, ticket); err != nil {
		return err
	}
	all := make([]odds, r.Len())
	err = inParallel(e, r.turns, func(i int, t turn) (err error) {
		all[i], err = r.oddsAt(ctx, e, ticket, t)
		return err
	})
	if err == nil {
		r.Odds = all
	}
	return err
}

func (r *Review) oddsAt(ctx context.Context, e Engine, ticket engine.Ticket, t turn) (odds, error) {
	g, err := r.game(t.before)
	if err != nil {
		return odds{}, err
	}
	out, err := e.Evaluate(ctx, ticket, g, network.Query{Mover: t.Color, Human: true})
	if err != nil {
		return odds{}, err
	}
	rank, b := r.rankOf(t.Color), g.Board()
	return odds{likely(b, out.Human.Policy(nil, rank)), likely(b, out.Human.Policy(nil, rank+aspiration)), likely(b, out.Policy)}, nil
}

// FitTo gives a player's rank, where more than this game tells it. It counts during the survey, and for Examine.
func (r *Review) FitTo(color board.Color, rank human.Rank) { r.known[color] = rank }

// rankOf returns the rank that the review is fitted to.
func (r *Review) rankOf(color board.Color) human.Rank {
	if known := r.known[color]; known != 0 {
		return known
	}
	told := human.Tell()
	if evidence, ok := r.Evidence[color]; ok {
		told = human.Tell(evidence)
	}
	return min(told.Rank, cmp.Or(beginners[r.options.Level], human.Strongest))
}
