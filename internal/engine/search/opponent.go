package search

import (
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
)

// An Opponent says how one side is expected to play below the root. Its replies
// are then averaged by their chances, where a search otherwise expects the best.
// The network's own opinion of each position, which does expect the best, stays
// in the average. The zero value expects nothing.
type Opponent struct {
	Color board.Color
	// Mirrors expects it to answer each move across the centre, where that is legal.
	Mirrors bool
	// Rank, unless 0, expects it to play as people of that rank do. The built-in
	// network then judges the positions in which it is to move.
	Rank human.Rank
}

// Mirror returns the move across the centre from g's last, and whether mover may
// play it. A pass mirrors a pass.
func Mirror(g *game.Game, mover board.Color) (board.Point, bool) {
	if g.Len() == 0 || g.Move(g.Len()).Color == mover {
		return board.Pass, false
	}
	p := Opposite(g.Board(), g.Move(g.Len()).Point)
	return p, g.Legal(board.Move{Color: mover, Point: p})
}

// Opposite returns the point across the centre from p.
func Opposite(b *board.Board, p board.Point) board.Point {
	return (board.FlipX | board.FlipY).Point(b, p)
}

// A forecast is what an [Opponent] says of one position. The zero value says nothing.
type forecast struct {
	mirrors bool
	reply   board.Point // if it mirrors
	rank    human.Rank
}

func (o Opponent) forecast(g *game.Game, mover board.Color) forecast {
	if mover != o.Color {
		return forecast{}
	}
	if reply, legal := Mirror(g, mover); o.Mirrors && legal {
		return forecast{mirrors: true, reply: reply}
	}
	return forecast{rank: o.Rank}
}

// key tells apart the orders of moves that reach one position and get different replies.
func (f forecast) key(position uint64) uint64 {
	if !f.mirrors {
		return position
	}
	return mix(position + uint64(f.reply) + 1)
}

// replies lists the moves that f expects after the last evaluation, likeliest first.
func (w *Walker) replies(f forecast) []prior {
	if f.mirrors {
		return []prior{{f.reply, 1}}
	}
	w.people = w.output.Human.Policy(w.people, f.rank)
	moves := w.scratch[:0]
	for i, chance := range w.people {
		if chance > 0 {
			moves = append(moves, prior{w.game.Board().Point(i), max(chance, minPrior)})
		}
	}
	w.scratch = moves
	return slices.Clone(likeliest(moves, keptMoves))
}

// selectReply returns the number of the reply that is furthest behind its share
// of the visits, or -1 if all are being evaluated.
func (n *node) selectReply() int {
	best, bestClaim := -1, 0.0
	for i := range min(len(n.children)+1, len(n.moves)) {
		visits := 0
		if i < len(n.children) {
			if n.children[i].isPending() {
				continue
			}
			visits = n.children[i].total.visits + n.children[i].walkers
		}
		if claim := float64(n.moves[i].probability) / (0.5 + float64(visits)); claim > bestClaim {
			best, bestClaim = i, claim
		}
	}
	return best
}

// weighByChance divides the replies' weight by how likely each is, however good.
func weighByChance(shares []share) {
	var weight, chance float64
	for _, s := range shares {
		weight, chance = weight+s.weight, chance+s.prior
	}
	for i := range shares {
		shares[i].weight = weight * shares[i].prior / chance
	}
}
