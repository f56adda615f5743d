package atarigo

import (
	"tengen/board"
	"tengen/game"
)

// FindMistake reads each of the loser's turns for a few positions a move, and then
// in spells. The first turn that it cannot decide is the last that it reads.
const (
	moveWork, spellWork, mostSpells = 100, 6000, 10
	// faintValue stands for a proof that all the spells would not finish.
	faintValue = 0.38
)

// Mistake is the move from which the loser of a game is proven to have been lost.
type Mistake struct {
	Number         int // from 1
	Played, Better board.Point
	// Wins says that Better is proven to win, so this very move lost the game.
	// Otherwise Better is only the most promising move that was not refuted.
	Wins bool
}

// FindMistake reads a first-capture game that the rules have ended backwards,
// to the loser's last turn that is not proven lost already. It calls pause all
// through a bounded amount of work, seldom a second's. It finds nothing
// in other games, or if the loser never had a chance.
func FindMistake(pause func(), g *game.Game) (m Mistake, found bool) {
	result, decided := g.Decided()
	if _, err := newRace(g, g.ToMove()); err != nil || !decided || g.Rules().CaptureGoal != 1 {
		return m, false
	}
	loser := result.Winner.Opponent()
	t := newProof(position{}, shapeOf(g.Board()), 1, 4<<20).provers[0]
	t.pause, t.guide.sharpness = pause, doubtingSharpness
	for number := g.Len(); number >= 1; number-- {
		played := g.Move(number)
		if number < g.Len() && g.Move(number+1).Color == played.Color {
			break // the argument needs turns to alternate
		}
		if played.Color != loser {
			continue
		}
		p, _ := newPosition(g.BoardAfter(number-1), loser)
		if capture := p.capture(); capture != noCell {
			return Mistake{number, played.Point, capture.point(), true}, true
		}
		// The game itself refutes the move that was played.
		if next := p.place(cellOf(played.Point).set()); next.capture() == noCell {
			t.table.store(&next, next.hash(), won(p.own.or(p.opp).or(p.empty)), spellWork*mostSpells)
		}
		v, better := t.decide(p)
		if !v.proven() {
			n := t.expand(p)
			better = soundest(pause, p, n.open())
		}
		if !v.isLost() && better != noCell {
			return Mistake{number, played.Point, better.point(), v.isWon()}, true
		}
	}
	return m, false
}

// decide works on p for as long as a small proof seems likely.
func (t *prover) decide(p position) (v verdict, best cell) {
	// Every move gets a try, since the guide can overlook a quick kill.
	n := t.expand(p)
	for b := range n.openBranches() {
		if v, _ := n.judge(); v.proven() {
			break
		}
		t.quota = t.work + moveWork
		b.verdict, _ = t.prove(p.place(b.move.set()), unlimited, unlimited)
		n.narrow(b)
	}
	for range mostSpells {
		t.quota = t.work + spellWork
		if v, best = t.prove(p, unlimited, unlimited); v.proven() || max(v.value, -v.value) < faintValue {
			break
		}
	}
	return v, best
}

// soundest returns the one of moves that a short search likes best, or noCell if there is none.
func soundest(pause func(), p position, moves cells) cell {
	const depth = 4
	w, choice, best := newReader(depth, true), noCell, -winScore
	for ; moves.any(); moves = moves.rest() {
		pause()
		if score := w.scoreMove(&race{p, 1, 1, noCell}, moves.first(), depth, best, winScore); score > best {
			choice, best = moves.first(), score
		}
	}
	return choice
}
