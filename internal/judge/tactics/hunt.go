package tactics

import "tengen/board"

// This file reads a hunt: a chase of any length in which the chaser never lets
// go. Each move is an atari, as in a ladder, or one of a few quiet moves that
// threaten a ladder, as in a net or a loose ladder. So three liberties are not
// yet an escape. The chain may answer anywhere, so a capture is proved, while
// an escape holds only against such moves.

// huntQuiet is enough quiet moves for the nets and loose ladders of real games.
const huntQuiet = 4

// Hunt returns the problem of capturing or saving the target by ladders, loose ladders and nets.
func Hunt(b *board.Board, color board.Color, goal Goal, target board.Set) Problem {
	return Problem{Board: *b, Color: color, Goal: goal, Target: target, Liberties: ladderLiberties, Quiet: huntQuiet}
}

// hunts reports whether the search, at that depth, is of a ladder or a hunt.
func (s *search) hunts(depth int) bool {
	return depth == unlimited && (s.liberties == ladderLiberties || s.tighter != nil)
}

// loosen turns the search of a ladder into that of a hunt.
func (s *search) loosen(quiet int) {
	if quiet == 0 {
		return
	}
	tighter := *s
	if s.harder != nil {
		tighter.harder = s.harder.tighter
	}
	tighter.loosen(quiet - 1)
	s.tighter, s.liberties, s.table = &tighter, ladderLiberties+1, map[uint64]entry{}
}

func (s *search) ladder() *search {
	for s.tighter != nil {
		s = s.tighter
	}
	return s
}

// consult has a tighter search read the position.
func (s *search) consult(tighter *search, mover board.Color) result {
	tighter.spent = s.spent
	return tighter.prove(mover, unlimited)
}

// proveAfter reads on from a move. A hunter's quiet one is spent, and must threaten a ladder.
func (s *search) proveAfter(moved board.Color, depth int) result {
	next := moved.Opponent()
	if s.tighter == nil || moved != s.prover || s.fewestLiberties(next, 2) < 2 {
		return s.prove(next, depth)
	}
	before := s.checkpoint()
	s.play(board.Pass, next)
	threat := s.consult(s.ladder(), moved)
	if s.restore(before); threat.length == refuted {
		return threat
	}
	return s.consult(s.tighter, next)
}

// tightestChase returns the hunter's move that captures soonest, by a ladder if
// one works. It is Pass where no move does, or the problem is no hunt.
func (r *reader) tightestChase() board.Point {
	if !r.aboutCapture() {
		return board.Pass
	}
	return r.chaseBy(r.search(claim{takeAny, r.game.ToMove(), r.owner()}))
}

func (r *reader) chaseBy(s *search) board.Point {
	if s == nil || !s.hunts(r.Depth) {
		return board.Pass
	}
	if p := r.chaseBy(s.tighter); p != board.Pass {
		return p
	}
	var best choice
	s.spent = 0
	for p := range s.candidates(s.prover, unlimited, board.Pass, board.Pass) {
		if !r.game.Legal(board.Move{Color: s.prover, Point: p}) {
			continue
		}
		appeal := r.appeal(p)
		r.play(p)
		if length := s.proveAfter(s.prover, unlimited).length; length != refuted {
			best.consider(p, -length, appeal)
		}
		r.undo()
	}
	return best.point
}
