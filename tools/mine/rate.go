package main

import (
	"fmt"
	"slices"

	"tengen/board"
	"tengen/internal/engine/human"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/puzzle"
)

type rateCmd struct {
	Files []string `arg:"" type:"existingfile" help:"The puzzles."`
}

// Run leaves an endgame as it is: its mistake rests on the searches that found it.
func (c *rateCmd) Run(m *mind) error {
	puzzles, err := readPuzzles(c.Files...)
	if err != nil {
		return err
	}
	for _, p := range puzzles {
		if p.Proven() {
			start, err := m.glance(p.Problem)
			if err != nil {
				return err
			}
			p.Rating, _ = m.rate(p, start)
			p.Mistake = m.mistake(p, start)
		}
		fmt.Println(p.Line())
	}
	return nil
}

// rate returns the rating of the rank that finds every move of a proven puzzle reliably, if there is one.
func (m *mind) rate(p puzzle.Puzzle, start *opinion) (rating int, ok bool) {
	turns, answers := []*opinion{start}, []board.Set{p.Right}
	moves := []board.Point{p.Right.First()}
	if takesTarget(p.Problem, moves) {
		turns, answers = nil, nil
	}
	for {
		verdict, err := p.Answer(tactics.NoPause, moves)
		if err != nil || !verdict.Right {
			return p.Rating, false
		} else if verdict.Done {
			break
		}
		moves = append(moves, verdict.Line...)
		reading, readErr := tactics.Read(tactics.NoPause, p.Problem, moves...)
		o, err := m.glance(p.Problem, moves...)
		if readErr != nil || err != nil || len(reading.Line) == 0 {
			return p.Rating, false
		}
		if moves = append(moves, reading.Line[0]); !takesTarget(p.Problem, moves) {
			turns, answers = append(turns, o), append(answers, reading.Right)
		}
	}
	return puzzle.RateByPeople(func(rank human.Rank) float64 {
		chance := 1.0
		for i, o := range turns {
			chance *= o.finds(rank, answers[i])
		}
		return chance
	})
}

// takesTarget reports whether the last move captures the target. In a game people may leave that for later, but in a puzzle nobody does.
func takesTarget(p tactics.Problem, moves []board.Point) bool {
	var taken board.Set
	for _, point := range moves {
		taken, _ = p.Board.Play(board.Move{Color: p.Color, Point: point}) // the reader has played them
		p.Color = p.Color.Opponent()
	}
	return !taken.Intersect(p.Target).IsZero()
}

// mistake returns the wrong move that people of the puzzle's rank play most, and its refutation.
func (m *mind) mistake(p puzzle.Puzzle, start *opinion) []board.Point {
	tries := slices.DeleteFunc(start.popular(puzzle.RankOf(p.Rating)), p.Right.Has)
	if len(tries) == 0 {
		return nil
	}
	verdict, err := tactics.Answer(tactics.NoPause, p.Problem, tries[0])
	if err != nil || verdict.Right || len(verdict.Line) == 0 {
		return nil
	}
	if verdict.Outcome == tactics.Fails {
		if line := m.strongerRefutation(p, tries[0], verdict.Line[0]); line != nil {
			return line
		}
	}
	return append(tries[:1:1], verdict.Line...)
}

// strongerRefutation plays out the reply that the network likes best of those that provably
// refute a move, unless that is the reader's own, which is merely the shortest to prove.
func (m *mind) strongerRefutation(p puzzle.Puzzle, wrong, readers board.Point) []board.Point {
	o, err := m.glance(p.Problem, wrong)
	if err != nil {
		return nil
	}
	after := p.Problem
	if taken, _ := after.Board.Play(board.Move{Color: p.Color, Point: wrong}); !taken.IsZero() {
		return nil // the bare board would forget a ko
	}
	after = opposite(after)
	for _, reply := range o.choices[:max(0, slices.Index(o.choices, readers))] {
		verdict, err := tactics.Answer(tactics.NoPause, after, reply)
		if err != nil || verdict.Outcome != tactics.Works {
			continue
		}
		line := append([]board.Point{reply}, verdict.Line...)
		if !verdict.Done {
			rest, err := tactics.Read(tactics.NoPause, after, line...)
			if err != nil || len(rest.Line) == 0 {
				continue
			}
			line = append(line, rest.Line...)
		}
		return append([]board.Point{wrong}, line...)
	}
	return nil
}
