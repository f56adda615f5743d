package atarigo

import (
	"math/bits"
	"sync/atomic"
)

// maxPly ends lines that captures and forced replies would draw out for ever.
const maxPly = 120

// guideScore is the score of a value of 1.
const guideScore = 1000

// reader is one thread's alpha-beta search.
type reader struct {
	scores  scoreTable
	ladders bool   // whether it reads ladders and captures beyond its depth
	guide   *guide // nil where the plain evaluation is used
	nodes   int
	expired func() bool // asked now and then; true abandons the search
	stopped bool
	history [2][128]int32 // how often each move has refuted, by side
	replies [2][128]cell  // the latest refutation of each move, by side
}

// newReader returns a reader for one search of a small, fixed depth.
func newReader(depth int, ladders bool) *reader {
	return &reader{scores: make(scoreTable, 1<<(4*depth)), ladders: ladders, expired: func() bool { return false }}
}

// scoreMove returns the worth of a legal move to its player, exact between alpha and beta.
func (w *reader) scoreMove(r *race, move cell, depth, alpha, beta int) int {
	next, _ := r.play(move)
	return -w.search(next, move, depth-1, 1, -beta, -alpha)
}

func (w *reader) search(r race, last cell, depth, ply, alpha, beta int) int {
	if w.nodes++; w.nodes%256 == 0 && w.expired() {
		w.stopped = true
	}
	if r.oppNeeds <= 0 {
		return ply - winScore
	}
	free := r.empty.minus(r.ko.set())
	theirs := newSurvey(r.opp, r.empty, r.ownNeeds)
	if theirs.fatal.meets(free) {
		return winScore - ply - 1
	}
	ours := newSurvey(r.own, r.empty, r.oppNeeds)
	if ply >= maxPly || depth <= 0 && !w.ladders {
		if theirs.atari.meets(free) {
			return r.evaluate(&ours, &theirs) + captureValue
		}
		return r.evaluate(&ours, &theirs)
	}

	best, moves := ply+2-winScore, free
	switch {
	case ours.fatal.any(): // a forced reply costs no depth
		moves = ours.fatal.or(theirs.atari).and(free)
		depth++
	case depth <= 0:
		best = w.standPat(&r, &ours, &theirs, ply)
		moves = ours.atari.or(theirs.atari).and(free)
		if best >= beta || moves.none() || depth < -4 {
			return best
		}
	}

	key := r.hash()
	known, found := w.scores.find(key, ply)
	if found && known.settles(depth, alpha, beta) {
		return known.score
	}
	var list moveList
	guided := w.guide != nil && depth >= 2 && moves.rest().any()
	if guided {
		w.orderByGuide(&list, &r, moves, known.move, ply)
	} else {
		w.order(&list, &r, moves, known.move, last, ply&1)
	}
	bestMove, tried, floor := noCell, 0, alpha
	for list.n > 0 && best < beta {
		move := list.popBest()
		next, legal := r.play(move)
		if !legal {
			continue
		}
		alpha = max(alpha, best)
		score := alpha + 1
		if tried++; tried > 1 {
			// Later moves are expected to fail: try them cheaply first.
			shallow := depth - 1
			if guided && best > -sureScore {
				shallow = max(depth-bits.Len(uint(tried-1)), 0)
			} else if depth >= 3 && tried > 4 && best > -sureScore && !move.set().beside().meets(theirs.short.or(ours.short)) {
				shallow--
			}
			score = -w.search(next, move, shallow, ply+1, -alpha-1, -alpha)
			if score > alpha && shallow == depth-1 && beta == alpha+1 {
				best, bestMove = score, move
			}
		}
		if score > alpha && best < beta {
			score = -w.search(next, move, depth-1, ply+1, -beta, -alpha)
		}
		if w.stopped {
			return 0
		}
		if score > best {
			best, bestMove = score, move
		}
	}
	if best >= beta && depth > 0 && bestMove != noCell {
		w.history[ply&1][bestMove] += int32(depth * depth)
		w.replies[ply&1][last] = bestMove
	}
	w.scores.store(key, ply, scoreEntry{best, depth, bestMove, best > floor, best < beta})
	return best
}

// standPat is the evaluation, corrected by reading the mover's ladders.
func (w *reader) standPat(r *race, ours, theirs *survey, ply int) int {
	if ours.atari.or(theirs.atari).any() {
		return r.evaluate(ours, theirs)
	}
	ladder, _ := r.ladder(theirs.short, r.empty)
	switch {
	case ladder.any() && r.ownNeeds == 1:
		return winScore - ply - 40 // later than any win read move by move
	case ladder.any():
		return r.evaluate(ours, theirs) + captureValue
	case w.guide == nil:
		return r.evaluate(ours, theirs)
	}
	v := view{ours: *ours, theirs: *theirs}
	v.findTerritories(&r.position)
	return int(guideScore * w.guide.value(&r.position, &v))
}

// moveList holds moves under their priorities: the cell is in the low byte.
type moveList struct {
	n     int
	moves [MaxSize * MaxSize]int32
}

func (l *moveList) add(move cell, priority int32) {
	l.moves[l.n] = priority<<8 | int32(move)
	l.n++
}

func (l *moveList) popBest() cell {
	best := 0
	for i := 1; i < l.n; i++ {
		if l.moves[i] > l.moves[best] {
			best = i
		}
	}
	move := l.moves[best]
	l.n--
	l.moves[best] = l.moves[l.n]
	return cell(move)
}

func (w *reader) order(list *moveList, r *race, moves cells, known, last cell, side int) {
	const top = 1 << 22
	contact := r.opp.beside()
	for ; moves.any(); moves = moves.rest() {
		move := moves.first()
		priority := min(w.history[side][move], top/4) + int32(move.set().beside().and(r.empty).count())
		switch {
		case move == known:
			priority = top
		case move == w.replies[side][last]:
			priority = top - 1
		case contact.has(move):
			priority = 2*priority + 4
		}
		list.add(move, priority)
	}
}

// orderByGuide puts first the moves that look best without any search.
func (w *reader) orderByGuide(list *moveList, r *race, moves cells, known cell, ply int) {
	for ; moves.any(); moves = moves.rest() {
		if move := moves.first(); move == known {
			list.add(move, 2*winScore)
		} else if next, legal := r.play(move); legal {
			list.add(move, int32(-w.search(next, move, 0, ply+1, -winScore, winScore)))
		}
	}
}

// scoreTable remembers searched positions for all threads. Each entry is one
// word, so it needs no lock; a rare false match costs strength, not legality.
// Of each pair of slots, one keeps the deeper search and one the latest.
type scoreTable []atomic.Uint64

type scoreEntry struct {
	score, depth    int
	move            cell
	atLeast, atMost bool // which bounds the score is
}

func (e scoreEntry) settles(depth, alpha, beta int) bool {
	return e.depth >= depth && (e.atLeast && e.score >= beta || e.atMost && e.score <= alpha || e.atLeast && e.atMost)
}

// fromPly counts the length of a win from so many plies later.
func fromPly(score, ply int) int {
	switch {
	case score > sureScore:
		return score + ply
	case score < -sureScore:
		return score - ply
	}
	return score
}

func (t scoreTable) find(key uint64, ply int) (scoreEntry, bool) {
	slot := key & uint64(len(t)-2)
	for i := range uint64(2) {
		if word := t[slot+i].Load(); word>>32 == key>>32 {
			return scoreEntry{
				score: fromPly(int(int16(word>>16)), -ply), depth: int(word >> 10 & 63), move: cell(word >> 2 & 127),
				atLeast: word&2 != 0, atMost: word&1 != 0,
			}, true
		}
	}
	return scoreEntry{move: noCell}, false
}

func (t scoreTable) store(key uint64, ply int, e scoreEntry) {
	depth := uint64(min(max(e.depth, 0), 63))
	word := key>>32<<32 | uint64(uint16(fromPly(e.score, ply)))<<16 | depth<<10 | uint64(e.move)<<2
	if e.atLeast {
		word |= 2
	}
	if e.atMost {
		word |= 1
	}
	slot := key & uint64(len(t)-2)
	if held := t[slot].Load(); held>>10&63 > depth && held>>32 != key>>32 {
		slot++
	}
	t[slot].Store(word)
}
