package tactics

import (
	"math"

	"tengen/board"
)

// feat is something that one side, the prover, has to bring about on the
// board. Play that goes on for ever is the prover's loss.
type feat uint8

const (
	takeAny   feat = iota // capture a target chain
	takeFirst             // the same, before losing one
	takeAll               // capture every target chain
	makeEyes              // make a target chain safe for good
	join                  // link the target chains
)

// claim says that the prover can force a feat. The master has all the ko
// threats, and so may take back a ko at once; the other side never may.
type claim struct {
	feat           feat
	prover, master board.Color
}

// koThreats is how many threats the master has: enough for a ko of several
// steps. An endless supply would let a dead group retake a false eye for ever.
const koThreats = 3

// unlimited is the depth of a search that reads to the end.
const unlimited = math.MaxInt16

// What a search returns in place of the length of a proof.
const (
	refuted = -1
	open    = -2
)

// certain marks a result that rests on no assumption.
const certain = math.MaxInt32

// entry is what is known of a position.
type entry struct {
	// proof is the length of the shortest proof found, plus 1.
	proof int16
	// failed is the greatest depth at which there is no proof, plus 1.
	failed uint16
	// best is the move that last settled the position.
	best board.Point
	// assumed is the position's place on the stack of assumptions, plus 1.
	assumed int32
}

// search proves or refutes one claim, by depth-first AND/OR search.
//
// Reading to the end, it meets cycles. It assumes that a position under
// examination has no proof; refutations that rest on this stay on a stack,
// and become certain, or are forgotten, when that position is settled. So
// nothing in the table depends on the path that led to it.
type search struct {
	claim
	*grid
	liberties int  // with this many, a chain has got away
	sealed    bool // the eyeless test applies
	budget    *int // positions left to visit, shared by a reader's searches

	table       map[uint64]entry
	assumptions []uint64
	moves       []candidate // those of every position on the path
	history     [3][gridSize]int32
	spent       int // the master's ko threats
	metKo       bool
}

// solve returns the length of a proof within depth moves, or refuted. Within
// a limited depth, the proof is the shortest.
func (s *search) solve(mover board.Color, depth int) int {
	d := depth
	if depth != unlimited {
		d = depth % 2
	}
	for ; d <= depth; d += 2 {
		if length, _ := s.prove(mover, d); length != refuted {
			return length
		}
	}
	return refuted
}

// prove also returns the earliest assumption on which a refutation rests.
func (s *search) prove(mover board.Color, depth int) (length, restsOn int) {
	if *s.budget--; *s.budget < 0 {
		return refuted, certain
	}
	key, ban := s.key(mover)
	known := s.table[key]
	switch {
	case known.proof > 0 && int(known.proof) <= depth+1:
		return int(known.proof) - 1, certain
	case int(known.failed) > depth:
		return refuted, certain
	case known.assumed > 0:
		return refuted, int(known.assumed) - 1
	}
	if length := s.judge(mover, depth); length != open {
		return length, certain
	}

	place := len(s.assumptions)
	if depth == unlimited {
		s.assumptions = append(s.assumptions, key)
		s.table[key] = entry{failed: known.failed, assumed: int32(place) + 1}
	}
	length, restsOn, known.best = s.expand(mover, depth, ban, known.best)
	if length == refuted && restsOn < place {
		return refuted, restsOn
	}

	for _, assumed := range s.assumptions[place:] {
		if length == refuted {
			s.table[assumed] = entry{failed: unlimited + 1}
		} else {
			delete(s.table, assumed)
		}
	}
	s.assumptions = s.assumptions[:place]
	if length == refuted {
		known.failed = uint16(depth) + 1
	} else {
		known.proof = int16(length) + 1
	}
	s.table[key] = known
	return length, certain
}

// expand tries the mover's moves until one settles the position.
func (s *search) expand(mover board.Color, depth int, ban, first board.Point) (length, restsOn int, best board.Point) {
	proving, before, spent, next := mover == s.prover, s.checkpoint(), s.spent, depth
	if depth != unlimited {
		next--
	}
	restsOn = certain
	for p := range s.candidates(mover, depth, ban, first) {
		if !s.play(p, mover) {
			continue
		}
		if p == before.ko && p != board.Pass {
			s.spent++
		}
		after, on := s.prove(mover.Opponent(), next)
		s.restore(before)
		s.spent = spent
		restsOn = min(restsOn, on)
		length = max(length, after+1)
		if (after != refuted) == proving {
			s.history[mover][p]++
			if proving {
				return min(after+1, unlimited-1), certain, p
			}
			return refuted, restsOn, p
		}
	}
	if proving {
		return refuted, restsOn, first
	}
	return min(length, unlimited-1), certain, first
}

// key identifies the position, and returns the ko that the mover may not take.
func (s *search) key(mover board.Color) (key uint64, ban board.Point) {
	if key = s.hash + uint64(s.spent); mover == board.White {
		key ^= whiteKey
	}
	if s.ko != board.Pass {
		if s.metKo = true; mover != s.master || s.spent == koThreats {
			return key ^ koKeys[s.ko], s.ko
		}
	}
	return key, board.Pass
}

// judge returns 0 if the feat is done, refuted if it is out of reach, and otherwise open.
func (s *search) judge(mover board.Color, depth int) int {
	victim := s.prover.Opponent()
	switch s.feat {
	case takeAny, takeFirst:
		limit := min(s.liberties, s.turns(mover, depth)+1)
		switch liberties := s.fewestLiberties(victim, limit); {
		case s.feat == takeFirst && s.fewestLiberties(s.prover, 1) == 0:
			return refuted
		case liberties == 0:
			return 0
		case liberties == limit:
			return refuted
		}
	case takeAll:
		if s.dead(victim) {
			return 0
		} else if s.alive(victim) {
			return refuted
		}
	case makeEyes:
		if s.dead(s.prover) {
			return refuted
		} else if s.alive(s.prover) {
			return 0
		}
	case join:
		liberties := s.fewestLiberties(s.prover, 2)
		if liberties == 0 || !s.linked(s.prover, true) {
			return refuted
		} else if liberties == 2 && s.linked(s.prover, false) {
			return 0
		}
	}
	if depth == 0 {
		return refuted
	}
	return open
}

// turns returns how many of the next depth moves are the prover's.
func (s *search) turns(mover board.Color, depth int) int {
	if mover == s.prover {
		depth++
	}
	return depth / 2
}

func (s *search) dead(owner board.Color) bool {
	for _, p := range s.targets[owner] {
		if s.cells[p]&marked != 0 {
			return s.sealed && s.eyeless(owner)
		}
	}
	return true
}
