package ending

import (
	"tengen/board"
	"tengen/internal/engine/search"
)

const (
	// A chain is dead if its points' mean ownership, for its owner, is below this.
	deadBelow = -0.2
	// The network is sure of a chain beyond this, with either side to move. Other chains are read.
	sureBeyond = 0.9
	// A chain's life turns on the first move if that takes its ownership from beyond this to beyond its opposite.
	turnsBeyond = 0.4
)

// life is what is known of the stones. The network's opinion comes first, and
// whatever can be proved overrules it.
type life struct {
	board *board.Board
	dead  board.Set
	// undecided stones live or die by who moves first.
	undecided board.Set
	// doubtful stones are those of which the network is not sure.
	doubtful board.Set
	// seki holds the stones that were read out as one, be it held by kos.
	seki board.Set
	// proved holds the stones and free points on which the network has no say.
	proved board.Set
}

// guessLife takes the network's word, given its views for Black with each colour to move.
func guessLife(b *board.Board, views [3]search.Value) *life {
	l := &life{board: b}
	for stones := range b.Chains() {
		owner := b.At(stones.First())
		first, second := hold(b, views[owner].Ownership, stones), hold(b, views[owner.Opponent()].Ownership, stones)
		if (first+second)/2 < deadBelow {
			l.dead = l.dead.Union(stones)
		}
		if first > turnsBeyond && second < -turnsBeyond {
			l.undecided = l.undecided.Union(stones)
		}
		if min(first, second) < sureBeyond && max(first, second) > -sureBeyond {
			l.doubtful = l.doubtful.Union(stones)
		}
	}
	return l
}

// hold returns a chain's mean ownership for its own side.
func hold(b *board.Board, ownership []float32, stones board.Set) (mean float32) {
	for p := range stones.All() {
		mean += ownership[b.Index(p)]
	}
	return mean * float32(b.At(stones.First()).Sign()) / float32(stones.Len())
}

// settle records what has been proved.
func (l *life) settle(alive, dead board.Set) {
	l.proved = l.proved.Union(alive).Union(dead)
	l.dead, l.undecided = l.dead.Minus(alive).Union(dead), l.undecided.Minus(l.proved)
}

// koStones returns the lone stones in atari. Every open ko has one, and no one would call it a group.
func koStones(b *board.Board) (lone board.Set) {
	for stones, liberties := range b.Chains() {
		if stones.Len() == 1 && liberties.Len() == 1 {
			lone = lone.Union(stones)
		}
	}
	return lone
}

// overrule gives the points that are certain to their owners in a view for Black, and the lead with them.
func overrule(b *board.Board, view search.Value, certain [3]board.Set) search.Value {
	for c := board.Black; c <= board.White; c++ {
		for p := range certain[c].All() {
			guess := view.Ownership[b.Index(p)]
			if view.Ownership[b.Index(p)] = float32(c.Sign()); float32(c.Sign())*guess < tolerance {
				view.Lead += float64(float32(c.Sign()) - guess)
			}
		}
	}
	return view
}
