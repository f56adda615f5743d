package atarigo

import "slices"

// maxDepth is as deep as the score table can record.
const maxDepth = 60

// rootMove is a legal move, and its part in the round of search in progress.
type rootMove struct {
	cell    cell
	score   int // exact for the first move; for others, perhaps an upper bound
	depth   int // the latest round that finished it
	readers int // threads at work on it
}

// deepen searches ever deeper until expired, and reports whether the search is
// done. Threads share out the moves of each round. One that is stopped leaves
// its move for another, who finds the finished part in the score table.
func (s *Search) deepen(expired func() bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	w := &reader{scores: s.scores, ladders: true}
	if n := len(s.resting); n > 0 {
		w, s.resting = s.resting[n-1], s.resting[:n-1]
	} else if s.guided {
		w.guide = newGuide(shipped(), s.shape)
	}
	w.expired, w.stopped = expired, false
	for !s.done && !w.stopped {
		m, alpha := s.nextMove()
		move, depth := m.cell, s.depth
		m.readers++
		s.mu.Unlock()
		score := winScore
		if alpha > -winScore {
			score = w.scoreMove(&s.root, move, depth, alpha, alpha+1)
		}
		if score > alpha && !w.stopped {
			score = w.scoreMove(&s.root, move, depth, alpha, winScore)
		}
		s.mu.Lock()
		i := slices.IndexFunc(s.moves, func(m rootMove) bool { return m.cell == move })
		s.moves[i].readers--
		if !w.stopped && depth == s.depth && s.moves[i].depth < depth {
			s.finishMove(i, score)
		}
	}
	s.resting = append(s.resting, w)
	return s.done
}

// nextMove returns the move most in need of a thread, and the score to beat.
func (s *Search) nextMove() (next *rootMove, alpha int) {
	if s.moves[0].depth < s.depth {
		return &s.moves[0], -winScore
	}
	for i := range s.moves {
		if m := &s.moves[i]; m.depth < s.depth && (next == nil || m.readers < next.readers) {
			next = m
		}
	}
	return next, s.moves[0].score
}

func (s *Search) finishMove(i, score int) {
	s.moves[i].score, s.moves[i].depth = score, s.depth
	if m := s.moves[i]; score > s.moves[0].score {
		copy(s.moves[1:i+1], s.moves[:i])
		s.moves[0] = m
	}
	best := s.moves[0]
	roundOver := !slices.ContainsFunc(s.moves, func(m rootMove) bool { return m.depth < s.depth })
	if s.depth > 1 || roundOver {
		s.choice = best.cell.point()
	}
	if roundOver {
		s.done = best.score > sureScore || best.score < -sureScore || len(s.moves) == 1 || s.depth == maxDepth
		s.depth++
	}
}
