package atarigo

import "tengen/board"

// style is how one of the weaker levels thinks. Each always takes a capture
// that wins, and errs as people do: by not reading far enough, by misjudging,
// and by answering near the last move.
type style struct {
	depth    int     // moves read ahead
	ladders  float64 // the share of moves on which it reads ladders beyond that
	noise    float64 // the standard deviation of its misjudgement, as a score
	locality int     // the score that it gives up to play one line nearer the last move
	careless float64 // the share of moves on which it looks only for a capture, and then for liberties
}

var styles = [MaxLevel - 1]style{
	{depth: 1, noise: 90, locality: 30, careless: 0.5},
	{depth: 1, noise: 60, locality: 15, ladders: 0.2},
	{depth: 1, noise: 30, locality: 6, ladders: 0.9},
	{depth: 2, noise: 10, ladders: 1},
}

// chooseLike picks a move as a player of that style would.
func (s *Search) chooseLike(st style) board.Point {
	ladders, careless := s.random.Float64() < st.ladders, s.random.Float64() < st.careless
	w := newReader(st.depth, ladders)
	captures := lastLiberties(s.root.opp, s.root.opp, s.root.empty)
	choice, best := board.Pass, -2*winScore
	for _, m := range s.moves {
		whim := int(s.random.NormFloat64()*st.noise) - st.locality*distance(m.cell, s.last)
		score := w.scoreMove(&s.root, m.cell, st.depth, max(best-max(whim, 0), -winScore), winScore)
		if careless && !captures.has(m.cell) {
			score = s.root.scoreCarelessly(m.cell)
		}
		if score > -sureScore && score < sureScore {
			score += whim
		}
		if score > best {
			choice, best = m.cell.point(), score
		}
	}
	return choice
}

// scoreCarelessly scores a move with an eye to that stone's safety alone.
func (r *race) scoreCarelessly(move cell) int {
	next, _ := r.play(move)
	if lastLiberties(next.opp, move.set(), next.empty).any() {
		return 2 - winScore
	}
	return libertyValue * (next.opp.beside().and(next.empty).count() - next.own.beside().and(next.empty).count())
}

// distance counts lines between two cells, up to a limit beyond which all is far.
func distance(a, b cell) int {
	const far = 4
	if b == noCell {
		return 0
	}
	ax, ay := a.xy()
	bx, by := b.xy()
	return min(max(ax-bx, bx-ax)+max(ay-by, by-ay), far)
}
