package tactics

import (
	"iter"
	"slices"

	"tengen/board"
)

// candidate is a move, and how promising it looks.
type candidate struct {
	point board.Point
	score int32
}

// candidates yields every move that can matter, the most promising first. It
// leaves out only moves that provably change nothing, and a hunter's distant ones.
func (s *search) candidates(mover board.Color, depth int, ban, first board.Point) iter.Seq[board.Point] {
	return func(yield func(board.Point) bool) {
		start := len(s.moves)
		s.offer(mover, depth, ban, first, yield)
		s.moves = s.moves[:start]
	}
}

func (s *search) offer(mover board.Color, depth int, ban, first board.Point, yield func(board.Point) bool) {
	start, complete := len(s.moves), true
	if s.feat == takeAny {
		complete = s.addUrgent(mover, depth)
	} else {
		for _, p := range s.area {
			if s.cells[p] == free {
				s.moves = append(s.moves, candidate{point: p})
			}
		}
	}
	for i := start; i < len(s.moves); i++ {
		m := &s.moves[i]
		if m.score += s.appeal(m.point, mover, s.feat == takeFirst); m.point == first {
			m.score += 1 << 20
		}
	}
	// The prover gains nothing by a pass, unless it lifts a ko ban.
	if mover != s.prover || ban != board.Pass {
		s.moves = append(s.moves, candidate{board.Pass, passAppeal})
	}

	end := len(s.moves)
	for i := start; i < end; i++ {
		best := i
		for j := i + 1; j < end; j++ {
			if s.moves[j].score > s.moves[best].score {
				best = j
			}
		}
		s.moves[i], s.moves[best] = s.moves[best], s.moves[i]
		if p := s.moves[i].point; (p != ban || p == board.Pass) && !yield(p) {
			return
		}
	}
	if complete {
		return
	}
	for _, p := range s.area {
		if s.cells[p] == free && p != ban && !listed(s.moves[start:end], p) && !yield(p) {
			return
		}
	}
}

func listed(moves []candidate, p board.Point) bool {
	for _, m := range moves {
		if m.point == p {
			return true
		}
	}
	return false
}

// addUrgent lists the moves close to the weakest target chains, and reports
// whether no other move can matter.
func (s *search) addUrgent(mover board.Color, depth int) (complete bool) {
	start, owner := len(s.moves), s.prover.Opponent()
	add := func(p board.Point, score int32) {
		if !listed(s.moves[start:], p) {
			s.moves = append(s.moves, candidate{p, score})
		}
	}
	fewest := s.fewestLiberties(owner, maxLiberties)
	if mover == s.prover {
		// With no liberty or no move to spare, every move must take a liberty.
		complete = s.hunts(depth) && fewest == s.liberties-1 || fewest == s.turns(mover, depth)
	} else {
		complete = fewest == 1 // an atari must be answered
	}
	var buffer [64]board.Point
	neighbors := buffer[:0]
	for _, target := range s.targets[owner] {
		if s.countLiberties(target, min(fewest+1, maxLiberties)) > fewest {
			continue
		}
		for _, p := range s.found[:fewest] {
			add(p, 24)
		}
		if complete && mover == s.prover {
			continue
		}
		for _, stone := range s.queue {
			for _, n := range stone.Neighbors() {
				if s.cells[n] == cell(s.prover) && !slices.Contains(neighbors, n) {
					neighbors = append(neighbors, n)
				}
			}
		}
	}
	liberties, weak := len(s.moves), min(fewest, 2)
	for _, p := range neighbors {
		if count := s.countLiberties(p, weak+1); count <= weak {
			for _, liberty := range s.found[:count] {
				add(liberty, 8)
			}
		}
	}
	for i := start; i < liberties && !complete; i++ {
		for _, n := range s.moves[i].point.Neighbors() {
			if s.cells[n] == free {
				add(n, 0)
			}
		}
	}
	return complete || mover == s.prover && s.hunts(depth)
}

// passAppeal puts a pass after ordinary moves, but before those that do harm.
const passAppeal = -1

// appeal guesses how good a move is. It orders moves, and never decides a result.
func (g *grid) appeal(p board.Point, mover board.Color, racing bool) (score int32) {
	liberties, ownEye := 0, true
	for _, n := range p.Neighbors() {
		c := g.cells[n]
		switch c.color() {
		case board.Edge:
			continue
		case board.Empty:
			liberties++
			score += 4
			ownEye = false
		case mover:
			count := g.countLiberties(n, 3)
			if liberties += count - 1; count == 1 {
				score += 10
				ownEye = false
			}
		default:
			ownEye = false
			switch g.countLiberties(n, 3) {
			case 1:
				liberties += 2
				score += 20
				if c&marked != 0 {
					score += 100
				}
			case 2:
				score += 3
			}
			if c&marked != 0 && racing {
				score += 8
			}
		}
	}
	if ownEye {
		return -40
	}
	if liberties < 2 {
		score -= 16
	}
	return score
}
