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
	// ko is that of the refutation's result.
	ko bool
}

// settles returns the position's result at a depth, if it is known or assumed.
func (e entry) settles(depth int) (result, bool) {
	switch {
	case e.proof > 0 && int(e.proof) <= depth+1:
		return result{int(e.proof) - 1, certain, false}, true
	case int(e.failed) > depth:
		return result{refuted, certain, e.ko}, true
	}
	return result{refuted, int(e.assumed) - 1, false}, e.assumed > 0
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
	liberties int // with this many, a chain has got away
	budget    *budget

	table       map[uint64]entry
	assumptions []uint64
	moves       []candidate // those of every position on the path
	spent       int         // the master's ko threats
	// harder is the same claim against a master. What it proves holds here,
	// as does what it refutes without a ko.
	harder *search
	// tighter is the same hunt with one quiet move fewer. What it proves holds here.
	tighter *search
}

// result is the length of a proof or, for a refutation, what that depends on.
type result struct {
	length int
	// restsOn is the place of the earliest assumption that it uses.
	restsOn int
	// ko says that a ko arises in it, so that it may not hold under the other master.
	ko bool
}

// solve returns the length of a proof within depth moves, or refuted. Within
// a limited depth, the proof is the shortest.
func (s *search) solve(mover board.Color, depth int) int {
	d := depth
	if depth != unlimited {
		d = depth % 2
	}
	for ; d <= depth; d += 2 {
		if r := s.prove(mover, d); r.length != refuted {
			return r.length
		}
	}
	return refuted
}

func (s *search) prove(mover board.Color, depth int) result {
	if s.budget.spend(); s.budget.overdrawn() {
		return result{refuted, certain, true}
	}
	key, ban := s.key(mover)
	known := s.table[key]
	if r, ok := known.settles(depth); ok {
		return r
	}
	if s.harder != nil && s.ko == board.Pass {
		if r, ok := s.harder.table[s.plainKey(mover)].settles(depth); ok && !r.ko {
			return r
		}
	}
	if length := s.judge(mover, depth); length != open {
		return result{length, certain, false}
	}

	if s.tighter != nil && mover == s.prover {
		if r := s.consult(s.tighter, mover); r.length != refuted {
			return r
		}
	}

	place := len(s.assumptions)
	if depth == unlimited {
		s.assumptions = append(s.assumptions, key)
		s.table[key] = entry{assumed: int32(place) + 1}
	}
	r, best := s.expand(mover, depth, ban, known.best)
	if r.restsOn < place {
		return r
	}

	for _, assumed := range s.assumptions[place:] {
		if r.length == refuted {
			s.table[assumed] = entry{failed: unlimited + 1, ko: r.ko}
		} else {
			delete(s.table, assumed)
		}
	}
	s.assumptions, r.restsOn = s.assumptions[:place], certain
	if known.best = best; r.length == refuted {
		known.failed, known.ko = uint16(depth)+1, r.ko
	} else {
		known.proof = int16(min(r.length+1, unlimited))
	}
	s.table[key] = known
	return r
}

// expand tries the mover's moves until one settles the position, and returns that move too.
func (s *search) expand(mover board.Color, depth int, ban, first board.Point) (result, board.Point) {
	proving, before, spent, next := mover == s.prover, s.checkpoint(), s.spent, depth
	if depth != unlimited {
		next--
	}
	inKo := before.ko != board.Pass
	// Should no move settle it, the prover is refuted, or has answered every defence.
	all := result{0, certain, false}
	if proving {
		all = result{refuted, certain, inKo}
	}
	for p := range s.candidates(mover, depth, ban, first) {
		if !s.play(p, mover) {
			continue
		}
		if inKo && p == before.ko {
			s.spent++
		}
		r := s.proveAfter(mover, next)
		s.restore(before)
		s.spent = spent
		switch proven := r.length != refuted; {
		case proving && proven:
			return result{r.length + 1, certain, false}, p
		case proving:
			all.restsOn, all.ko = min(all.restsOn, r.restsOn), all.ko || r.ko
		case proven:
			all.length = max(all.length, r.length+1)
		default:
			return result{refuted, r.restsOn, r.ko || inKo && p == before.ko}, p
		}
	}
	return all, first
}

// plainKey identifies the stones and the mover.
func (s *search) plainKey(mover board.Color) uint64 {
	if mover == board.White {
		return s.hash ^ whiteKey
	}
	return s.hash
}

// key identifies the whole position, and returns the ko that the mover may not take.
func (s *search) key(mover board.Color) (key uint64, ban board.Point) {
	key = s.plainKey(mover) + uint64(s.spent)
	if s.ko == board.Pass {
		return key, board.Pass
	}
	if key ^= koKeys[s.ko]; mover == s.master && s.spent < koThreats {
		return key, board.Pass
	}
	return key, s.ko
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
