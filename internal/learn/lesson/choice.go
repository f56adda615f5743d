package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"tengen/board"
	"tengen/game"
)

// This file judges the choice of a move on the whole board, by the step's findings.

// In points, for each of the two engines.
const (
	// aboutAsGood is the most that a right move loses against the best that they know.
	aboutAsGood = 1.5
	// clearMargin is the least by which a wrong move is worse than every right one.
	clearMargin = 2.0
)

const (
	// shownReply is how many moves follow a wrong one, where the teacher does not say.
	shownReply = 3
	// nearby is the farthest that a move of a reply is from the one before, along the lines.
	nearby = 5
)

func judgeChoice(s *Step, a Attempt) (Response, error) {
	f, err := s.Findings()
	if err != nil {
		return Response{}, err
	}
	if len(a.Moves) != 1 || a.last() == board.Pass {
		return Response{}, errOneMove
	}
	g, move := s.Start(), s.stones.Vertex(a.last())
	if err := play(g, a.last()); err != nil {
		return Response{}, err
	}
	outlook, judged := f.After[move]
	if !judged || s.Input() == Pick && !slices.Contains(s.letters, a.last()) {
		return Response{}, fmt.Errorf("%w: play at one of %s", ErrAttempt, strings.Join(s.Lines(), ", "))
	}
	r, follows := Response{Verdict: Right}, s.Then
	if !f.accepts(move) {
		cost := (f.Loss(move, Tengen) + f.Loss(move, KataGo)) / engines
		r = Response{Verdict: Wrong, Note: counted("costs", int(math.Round(cost)))}
		follows = s.staysLocal(outlook.Reply[:min(len(outlook.Reply), cmp.Or(s.Follow, shownReply))])
	}
	err = PlayVertices(g, follows...)
	r.Line = s.lineOf(g)
	return r, err
}

// staysLocal ends a reply before it moves to another part of the board, which has nothing to do with the mistake.
func (s *Step) staysLocal(reply []string) []string {
	for i := 1; i < len(reply); i++ {
		from, _ := s.stones.ParseVertex(reply[i-1]) // playing the reply finds any fault
		to, _ := s.stones.ParseVertex(reply[i])
		if to == board.Pass || distance(from, to) > nearby {
			return reply[:i]
		}
	}
	return reply
}

func (f Findings) accepts(line string) bool {
	return max(f.Loss(line, Tengen), f.Loss(line, KataGo)) <= aboutAsGood
}

// confirmChoice leaves no move in doubt: each is about as good as the best, or clearly worse than all that are.
func confirmChoice(s *Step, f Findings) error {
	var right, wrong []string
	for _, line := range s.Lines() {
		first, _ := s.stones.ParseVertex(strings.Fields(line)[0])
		switch _, judged := f.After[line]; {
		case !judged:
			return fmt.Errorf("the engines have not judged %s: run tools/course", line)
		case !s.answers.Has(first):
			wrong = append(wrong, line)
		case !f.accepts(line) || !f.After[line].Close:
			return fmt.Errorf("%s is given as right, but loses %.1f and %.1f points", line, f.Loss(line, Tengen), f.Loss(line, KataGo))
		case !strings.Contains(line, " "):
			right = append(right, line)
		}
	}
	if len(right) == 0 || len(wrong) == 0 || len(s.Then) > 0 && len(right) > 1 {
		return errors.New("a choice needs a wrong move and a right one, and only one that is right if `then` follows it")
	}
	for _, bad := range wrong {
		for _, good := range right {
			for engine := range engines {
				if gap := Tenths(f.Loss(bad, engine) - f.Loss(good, engine)); gap < clearMargin {
					return fmt.Errorf("%s is given as wrong, but is only %.1f points worse than %s", bad, gap, good)
				}
			}
		}
	}
	return nil
}

// PlayVertices makes each move, written as D4, for the side whose turn it is.
func PlayVertices(g *game.Game, vertices ...string) error {
	for _, vertex := range vertices {
		p, err := g.Board().ParseVertex(vertex)
		if err != nil {
			return err
		}
		if err := play(g, p); err != nil {
			return fmt.Errorf("%s cannot be played: %w", vertex, err)
		}
	}
	return nil
}
