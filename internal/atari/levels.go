package atari

// style is how one of the weaker levels thinks. Each always takes a capture
// that wins, and errs as people do: by not reading far enough, by misjudging,
// and by answering near the last move.
type style struct {
	depth    int     // moves read ahead
	ladders  bool    // whether it reads ladders beyond that
	noise    float64 // the standard deviation of its misjudgement, as a score
	locality int     // the score that it gives up to play one line nearer the last move
	careless float64 // the share of moves on which it overlooks its own atari
}

var styles = [MaxLevel - 1]style{
	{depth: 1, noise: 90, locality: 30, careless: 0.3},
	{depth: 1, noise: 45, locality: 12},
	{depth: 1, noise: 25, locality: 5, ladders: true},
	{depth: 3, noise: 10, ladders: true},
}

// chooseLike picks a move as a player of that style would.
func (s *Search) chooseLike(st style) Choice {
	w := &reader{scores: make(scoreTable, 1<<(4*st.depth)), ladders: st.ladders, expired: func() bool { return false }}
	careless := s.random.Float64() < st.careless
	choice, best, bestScore := Choice{Depth: st.depth}, -2*winScore, -winScore
	for _, m := range s.moves {
		whim := int(s.random.NormFloat64()*st.noise) - st.locality*distance(m.cell, s.last)
		score := w.scoreMove(&s.root, m.cell, st.depth, max(best-max(whim, 0), -winScore), winScore)
		bestScore = max(bestScore, score)
		if careless && score < -sureScore {
			score = s.root.scoreCarelessly(m.cell)
		}
		if score > -sureScore && score < sureScore {
			score += whim
		}
		if score > best {
			choice.Point, best = m.cell.point(), score
		}
	}
	choice.Hopeless = bestScore < -sureScore
	return choice
}

// scoreCarelessly scores a move with an eye to that stone's safety alone.
func (r *race) scoreCarelessly(move cell) int {
	next, _ := r.play(move)
	if lastLiberties(next.opp, move.set(), next.empty).any() {
		return -winScore
	}
	theirs, ours := next.areas()
	return areaValue * (ours.count() - theirs.count())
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
