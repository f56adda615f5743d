package tactics

import (
	"math"

	"tengen/board"
)

// trait is something about a move that bears on how soon to try it.
type trait int

const (
	// These count the move's neighbours.
	besideFree trait = iota
	besideRoom
	besideIntruder // an attacker's stone in the room
	narrows        // the room that a safe attacker there takes away
	// These hold or not.
	inRoom
	vital     // three neighbours are in the room
	closesEye // it is the last open side of a point in the room
	onRim     // an attacker there is safe
	targetLiberty
	wayOut
	beyondReach
	nearLast
	takesStone
	takesChain
	savesChain
	givesAtari
	throwIn
	selfAtari
	fillsEye
	passes
	// These come from the search so far, and from the network.
	lastReply
	ownWins
	theirWins
	policy
	traits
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

func (g *guide) learn(mover side, last, move uint8) {
	g.replies[mover][last] = move + 1
	g.wins[mover][move] += (fullMarks - g.wins[mover][move]) >> 3
	g.wins[mover][last] -= g.wins[mover][last] >> 5
	g.wins[mover.other()][last] -= g.wins[mover.other()][last] >> 4
}

// survey returns the free points that have each trait which holds or not.
func (a *arena) survey(p *position, free mask, last uint8) (have [passes]mask) {
	own, theirs := p.stones[p.mover&1], p.stones[p.mover.other()&1]
	// On an airy point the mover joins a chain with liberties to spare, and on a tight one, a chain with one.
	airy, tight := a.anchors[p.mover&1]|a.beside(own&p.safe), mask(0)
	for left := (own | theirs) &^ p.safe; left != 0; {
		stones, ours := theirs, left.one()&own != 0
		if ours {
			stones = own
		}
		chain, around := left.one(), a.neighbors[left.first()]
		for around&stones&^chain != 0 {
			chain |= around & stones
			around = a.beside(chain)
		}
		liberties := around & free
		if left &^= chain; chain&p.marked != 0 {
			have[targetLiberty] |= liberties
		}
		switch count := liberties.count(); {
		case ours && count == 1:
			have[savesChain] |= liberties
		case ours && count == 2:
			tight |= liberties
		case ours:
			airy |= liberties
		case count == 1 && chain.rest() == 0:
			have[takesStone] |= liberties
		case count == 1:
			have[takesChain] |= liberties
		case count == 2:
			have[givesAtari] |= liberties
		}
	}
	// Count, for all points at once, the neighbours that are free and those in the room.
	room := p.room &^ p.stones[defender]
	var oneFree, twoFree, oneRoom, twoRoom mask
	for m := free | room; m != 0; m = m.rest() {
		around := a.neighbors[m.first()]
		if m.one()&free != 0 {
			oneFree, twoFree = oneFree|around, twoFree|oneFree&around
		}
		if m.one()&room != 0 {
			oneRoom, twoRoom, have[vital] = oneRoom|around, twoRoom|oneRoom&around, have[vital]|twoRoom&around
			if open := around &^ p.stones[defender]; open.rest() == 0 {
				have[closesEye] |= open
			}
		}
	}
	cramped := ^(airy | twoFree | oneFree&tight | have[takesStone] | have[takesChain])
	have[selfAtari] = cramped & a.beside(own)
	have[throwIn] = cramped &^ have[selfAtari]
	have[savesChain] &^= cramped
	have[fillsEye] = ^(oneFree | a.beside(theirs) | a.anchors[p.mover.other()&1] | have[savesChain])
	have[inRoom], have[beyondReach] = room, ^p.reach
	have[onRim] = a.anchors[attacker] | a.beside(p.safe&p.stones[attacker])
	if p.reach&a.anchors[defender] != 0 {
		have[wayOut] = have[targetLiberty] & a.beside(free&^have[targetLiberty])
	}
	if last != pass {
		have[nearLast] = a.neighbors[last&63] | a.diagonals[last&63]
	}
	return have
}

// order appends the moves to the branches, the most promising first.
func (g *guide) order(branches []branch, a *arena, p *position, last uint8, moves mask, mayPass bool) []branch {
	us, them := p.mover&1, p.mover.other()&1
	w, free, room := &weights[us], a.free(p), p.room&^p.stones[defender]
	have := a.survey(p, free, last)
	var scores, sorted [pass + 1]int16
	for t := inRoom; t < passes; t++ {
		for m := have[t] & moves; m != 0; m = m.rest() {
			scores[m.first()] += int16(w[t])
		}
	}
	if reply := g.replies[us][last]; reply != 0 {
		scores[reply-1] += int16(w[lastReply])
	}
	start := len(branches)
	add := func(move int, shape int32) {
		score := scores[move] + int16(shape+(g.wins[us][move]*w[ownWins]+g.wins[them][move]*w[theirWins]+g.prior[move]*w[policy])/fullMarks)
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
		shape := w[besideFree]*int32((around&free).count()) + w[besideRoom]*int32((around&room).count()) +
			w[besideIntruder]*int32((around&room&^free).count())
		if moves.one()&have[onRim] != 0 {
			shape += w[narrows] * int32(((around | a.diagonals[i]&p.flawed) & room).count())
		}
		add(i, shape)
	}
	if mayPass {
		add(pass, w[passes])
	}
	for i := range branches[start:] {
		branches[start+i].doubt = uint8(min(255, 1+(int32(i)*K[0]+int32(sorted[0]-sorted[i])*K[1])/32))
	}
	return branches
}
