package tactics

import (
	"math"

	"tengen/board"
)

// guide orders the moves of a fight for life. It never decides a result.
type guide struct {
	// prior is the network's liking for each point, as a share of fullMarks.
	prior [pass + 1]int32
	// replies holds, by side and by the move before, the move that last won, plus 1.
	replies [2][pass + 1]uint8
	// wins is how often each move has won of late, as a share of fullMarks.
	wins [2][pass + 1]int32
}

const fullMarks = 1 << 12

// heed takes in a network's probabilities.
func (g *guide) heed(prior *Prior, points []board.Point) {
	if prior == nil {
		return
	}
	for i, p := range points {
		g.prior[i] = int32(fullMarks * math.Log1p(100*float64(prior[p])) / math.Log1p(100))
	}
}

// learn credits a move that has won, at the cost of the one that it answered.
func (g *guide) learn(mover side, last, move uint8) {
	g.replies[mover][last] = move + 1
	g.wins[mover][move] += (fullMarks - g.wins[mover][move]) >> 3
	g.wins[mover][last] -= g.wins[mover][last] >> 5
	g.wins[mover.other()][last] -= g.wins[mover.other()][last] >> 4
}

// order appends the moves to the branches, the most promising first.
func (g *guide) order(branches []branch, a *arena, p *position, last uint8, moves mask, mayPass bool) []branch {
	us, them := p.mover&1, p.mover.other()&1
	free, room := a.free(p), p.room&^p.stones[defender]
	have := a.survey(p, free, last)
	var scores, sorted [pass + 1]int16
	for t := inRoom; t < passes; t++ {
		for m := have[t] & moves; m != 0; m = m.rest() {
			scores[m.first()] += int16(weights[t][us])
		}
	}
	if reply := g.replies[us][last]; reply != 0 {
		scores[reply-1] += int16(weights[lastReply][us])
	}
	start := len(branches)
	add := func(move int, shape int32) {
		repute := g.wins[us][move]*weights[ownWins][us] + g.wins[them][move]*weights[theirWins][us] + g.prior[move]*weights[policy][us]
		score := scores[move] + int16(shape+repute/fullMarks)
		branches = append(branches, branch{})
		i := len(branches) - 1 - start
		for ; i > 0 && sorted[i-1] < score; i-- {
			sorted[i], branches[start+i] = sorted[i-1], branches[start+i-1]
		}
		sorted[i], branches[start+i] = score, branch{move: uint8(move)}
	}
	for ; moves != 0; moves = moves.rest() {
		i := moves.first()
		around := a.neighbors[i]
		shape := weights[besideFree][us]*int32((around&free).count()) + weights[besideRoom][us]*int32((around&room).count()) +
			weights[besideIntruder][us]*int32((around&room&^free).count())
		if moves.one()&have[onRim] != 0 {
			shape += weights[narrows][us] * int32(((around | a.diagonals[i]&p.flawed) & room).count())
		}
		add(i, shape)
	}
	if mayPass {
		add(pass, weights[passes][us])
	}
	// Doubt grows with a move's place, and with how far it falls short of the first.
	for i := range branches[start:] {
		branches[start+i].doubt = uint8(min(255, 1+(4*i+int(sorted[0]-sorted[i]))/8))
	}
	return branches
}
