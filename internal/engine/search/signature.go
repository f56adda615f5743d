package search

import (
	"math"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/network"
)

// Signature searches a fixed game with one walker and a stand-in for the
// network, and returns a digest of the visits. It depends on neither the network
// nor its kernels: a change that is not meant to alter the search must keep it.
// Processors that round differently may each have their own.
func Signature() uint32 {
	setup, _ := game.Standard(7, 0, game.Chinese())
	g, _ := game.New(setup)
	tree := NewTree(Options{Seed: 1, MaxNodes: 300})
	var digest uint64
	for g.Len() < 30 {
		tree.SetRoot(g, g.ToMove(), nil)
		walker := tree.NewWalker()
		for more := true; more; {
			more = walker.Visit(stoneCounter{}, 400)
		}
		candidates := tree.Snapshot(Detail{}).Candidates
		for _, c := range candidates {
			digest = mix(digest + uint64(c.Point)<<32 + uint64(c.Visits))
		}
		_ = g.Play(board.Move{Color: g.ToMove(), Point: candidates[0].Point}) // a candidate is legal
	}
	return uint32(digest)
}

// stoneCounter is an evaluator that leads by the stones on the board, and whose
// policy is a hash of the position.
type stoneCounter struct{}

func (stoneCounter) Evaluate(g *game.Game, query network.Query, out *network.Output) {
	b := g.Board()
	lead := query.Mover.Sign() * -g.Komi()
	out.Policy, out.Ownership = out.Policy[:0], out.Ownership[:0]
	var sum float32
	for i := range b.Area() + 1 {
		var weight float32
		if g.Legal(board.Move{Color: query.Mover, Point: b.Point(i)}) {
			weight = float32(1 + mix(b.Hash()+uint64(i))%8)
		}
		out.Policy, sum = append(out.Policy, weight*weight), sum+weight*weight
	}
	for i := range out.Policy {
		out.Policy[i] /= sum
	}
	for p := range b.Points() {
		owner := b.At(p).Sign() * query.Mover.Sign()
		out.Ownership, lead = append(out.Ownership, float32(owner)), lead+owner
	}
	out.Optimistic = out.Policy
	out.Win = float32(0.5 + lead/(8+2*math.Abs(lead)))
	out.Loss, out.Lead, out.ScoreMean, out.ScoreDeviation = 1-out.Win, float32(lead), float32(lead), 2
	out.ValueError, out.ScoreError = float32(1+b.Hash()%4)/16, 1
}
