package search

import (
	"cmp"
	"math"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
	"tengen/internal/engine/network"
)

// An evaluation is the network's opinion of a position, from Black's view. It
// never changes, so that nodes which reach the position by different move
// orders can share it.
type evaluation struct {
	key                      uint64 // in the cache; 0 if it is not to be shared
	moves                    []prior
	foreseen                 bool   // the moves are those expected of the [Opponent]
	ownership                []int8 // in ownershipUnit
	winLoss, lead            float64
	score, scoreDeviation    float64
	winLossError, scoreError float64 // 0 if the network does not say
}

const ownershipUnit = 127

// A discovery is all that a walker brings back from a new position.
type discovery struct {
	eval    *evaluation
	shape   uint64
	policy  []float32        // at the root only
	human   human.Opinion    // at the root only
	mirrors []board.Symmetry // at the root only
}

// evaluate plays out the path, and judges the position at its end.
func (w *Walker) evaluate(evaluator Evaluator) (found discovery) {
	t, g := w.tree, w.game
	for _, m := range w.moves {
		if err := g.Play(m); err != nil {
			panic("search: the tree holds an illegal move: " + err.Error())
		}
	}
	defer func() {
		for range w.moves {
			g.Undo()
		}
	}()

	mover, depth := w.path[len(w.path)-1].mover, len(w.moves)
	limits := t.restrictionsAt(mover, depth)
	shareable := depth > 0 && len(limits) == 0
	var expected forecast
	if shareable {
		expected = t.opponent.forecast(g, mover)
	}
	key := expected.key(positionKey(g, mover))
	if depth > 0 {
		found.shape = shapeKey(g)
	}
	if shareable {
		if found.eval = t.cached(key); found.eval != nil {
			return found
		}
	}

	ended := depth > 0 && g.Passes() == 2
	if ended && g.Rules().AllStonesLive {
		found.eval = countedEvaluation(g)
		return found
	}
	// People who pass twice agree on the dead stones, and play on if they cannot.
	// So the result is what the network expects of the stones as they stand.
	evaluator.Evaluate(g, network.Query{
		Mover:       mover,
		Symmetry:    int(mix(key^t.options.Seed) % board.Symmetries),
		HideHistory: g.Passes() == 2,
		Human:       depth == 0 && t.options.Human || expected.rank != 0,
	}, &w.output)
	found.eval = newEvaluation(&w.output, mover)
	if shareable {
		found.eval.key = key
	}
	switch {
	case depth == 0:
		found.eval.moves = slices.Clone(w.priors(t.values.RootOptimism, t.values.RootSharpness, limits))
		slices.SortFunc(found.eval.moves, byProbability)
		found.policy = legalPolicy(w.output.Policy)
		if t.options.Human {
			found.human = slices.Clone(w.output.Human)
		}
		if len(t.restrictions) == 0 && !t.options.Plain {
			found.mirrors = mirrorsOf(g)
		}
	case ended:
	case expected != forecast{}:
		found.eval.moves, found.eval.foreseen = w.replies(expected), true
	default:
		found.eval.moves = slices.Clone(likeliest(w.priors(optimism, t.values.Sharpness, limits), keptMoves))
	}
	return found
}

func (t *Tree) cached(key uint64) *evaluation {
	t.mu.Lock()
	defer t.mu.Unlock()
	return cmp.Or(t.cache[key], t.earlier[key])
}

// positionKey hashes all that an evaluation depends on, but for the order of
// the moves. The illegal points stand in for the history that ko depends on.
func positionKey(g *game.Game, mover board.Color) uint64 {
	b := g.Board()
	state := uint64(mover) | uint64(g.Passes())<<2
	if g.Rules().Scoring == game.Territory {
		state |= uint64(g.Prisoners(board.Black)-g.Prisoners(board.White)) << 4
	}
	key := mix(b.Hash() ^ mix(state))
	for p := range b.Points() {
		if b.At(p) == board.Empty && !g.Legal(board.Move{Color: mover, Point: p}) {
			key = mix(key + uint64(p))
		}
	}
	return key
}

func newEvaluation(out *network.Output, mover board.Color) *evaluation {
	view := mover.Sign()
	e := &evaluation{
		ownership:      make([]int8, len(out.Ownership)),
		winLoss:        view * float64(out.Win-out.Loss),
		lead:           view * float64(out.Lead),
		score:          view * float64(out.ScoreMean),
		scoreDeviation: float64(out.ScoreDeviation),
		winLossError:   float64(out.ValueError),
		scoreError:     float64(out.ScoreError),
	}
	for i, owner := range out.Ownership {
		e.ownership[i] = int8(math.Round(view * float64(owner) * ownershipUnit))
	}
	return e
}

// countedEvaluation is the exact result of a game that has ended with every stone alive.
func countedEvaluation(g *game.Game) *evaluation {
	b, count := g.Board(), g.Count(game.Marks{})
	e := &evaluation{ownership: make([]int8, b.Area()), lead: count.Lead(), score: count.Lead()}
	e.winLoss = float64(cmp.Compare(count.Lead(), 0))
	for p := range b.Stones(board.Black).Union(count.Black.Points).All() {
		e.ownership[b.Index(p)] = ownershipUnit
	}
	for p := range b.Stones(board.White).Union(count.White.Points).All() {
		e.ownership[b.Index(p)] = -ownershipUnit
	}
	return e
}

// restrictionsAt returns those that bind mover so many moves below the root.
func (t *Tree) restrictionsAt(mover board.Color, depth int) (limits []Restriction) {
	for _, r := range t.restrictions {
		if r.Color == mover && depth < r.Depth {
			limits = append(limits, r)
		}
	}
	return limits
}

// Permits reports whether p breaks none of the restrictions, whatever their
// colour and depth.
func Permits(restrictions []Restriction, p board.Point) bool {
	return !slices.ContainsFunc(restrictions, func(r Restriction) bool { return slices.Contains(r.Points, p) != r.Allow })
}
