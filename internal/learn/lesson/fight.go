package lesson

import (
	"slices"

	"tengen/board"
	"tengen/internal/judge/tactics"
)

// This file judges the tasks that the tactical reader decides.

// budget bounds the positions read for one request. The test shows that every lesson fits.
const budget = 500_000

func fight(goal tactics.Goal) task {
	return task{
		input: Move, takes: []string{"expect"}, hasTarget: true,
		judge: func(s *Step, a Attempt) (Response, error) { return s.judgeFight(s.problem(goal), a) },
		suggest: func(s *Step, a Attempt) (Attempt, error) {
			if len(a.Moves)%2 != 0 {
				return a, errLost
			}
			move, err := tactics.Suggest(s.pause, s.problem(goal), a.Moves...)
			if err == nil && move == board.Pass {
				err = errLost
			}
			if err != nil {
				return a, err
			}
			return a.then(move), nil
		},
	}
}

// problem sets the goal to the side that would want it of the target.
func (s *Step) problem(goal tactics.Goal) tactics.Problem {
	b := s.start.Board()
	owner := b.At(s.target().First())
	p := tactics.Problem{Board: *b, Color: owner, Goal: goal, Target: s.target(), Region: s.readingRegion()}
	switch goal {
	case tactics.Capture:
		p = tactics.Hunt(b, owner.Opponent(), goal, s.target())
	case tactics.Escape:
		p = tactics.Hunt(b, owner, goal, s.target())
	case tactics.Kill, tactics.Cut:
		p.Color = owner.Opponent()
	case tactics.Race:
		p.Color = learner
	case tactics.Live, tactics.Connect:
	}
	p.Budget = budget
	return p
}

func (s *Step) judgeFight(p tactics.Problem, a Attempt) (Response, error) {
	g := s.Start()
	if err := play(g, a.Moves...); err != nil {
		return Response{}, err
	}
	verdict, err := tactics.Answer(s.pause, p, a.Moves...)
	if err != nil {
		return Response{}, err
	}
	if err := play(g, verdict.Line...); err != nil {
		return Response{}, err
	}
	if verdict.Outcome == tactics.Ko && (verdict.Done || !verdict.Right) {
		s.showKo(p, g)
	}
	r := Response{Verdict: More, Moves: a.then(verdict.Line...).Moves, Line: s.lineOf(g)}
	switch {
	case verdict.Done:
		r.Verdict = Right
	case verdict.Outcome == tactics.Fails:
		r.Verdict, r.Note.Code = Wrong, "fails_"+string(p.Goal)
		if p.Goal == tactics.Capture {
			r.Marks.Liberties = libertiesOf(g.Board(), p.Target)
		}
	case !verdict.Right:
		r.Verdict, r.Note.Code = Wrong, "only_"+string(verdict.Outcome)
	}
	return r, nil
}

// readOutcome asks whether a goal can be reached: "yes" or "no".
func readOutcome(s *Step) (string, Response, error) {
	outcome, line, err := s.demonstrate(s.problem(s.Goal))
	answer := string(outcome)
	switch outcome {
	case tactics.Works:
		answer = "yes"
	case tactics.Fails, tactics.Seki:
		answer = "no"
	case tactics.Ko, tactics.Unknown:
	}
	note := Note{Code: answer + "_" + string(s.Goal)}
	if outcome == tactics.Seki {
		note.Code = "seki_" + string(s.Goal)
	}
	return answer, Response{Line: line, Note: note}, err
}

// readStatus asks whether a group is "alive", "dead", in "seki", or "unsettled" until someone plays.
func readStatus(s *Step) (string, Response, error) {
	attacked, line, err := s.demonstrate(s.problem(tactics.Kill))
	if err != nil {
		return "", Response{}, err
	}
	defended, defence, err := s.demonstrate(s.problem(tactics.Live))
	answer := "unsettled"
	switch {
	case attacked == tactics.Unknown || defended == tactics.Unknown:
		answer = string(tactics.Unknown)
	case attacked == tactics.Fails:
		answer = "alive"
	case defended == tactics.Fails:
		answer, line = "dead", defence
	case attacked == tactics.Seki && defended == tactics.Seki:
		answer = "seki"
	}
	note := Note{Code: "status_" + answer}
	if s.start.Board().At(s.target().First()) == learner && answer != "seki" {
		note.Code = "status_own_" + answer
	}
	return answer, Response{Line: line, Note: note}, err
}

// demonstrate returns a problem's outcome, and the line that shows it: the way
// to win, or else the try that takes longest to refute.
func (s *Step) demonstrate(p tactics.Problem) (tactics.Outcome, []board.Move, error) {
	reading, err := tactics.Read(s.pause, p)
	if err != nil {
		return tactics.Unknown, nil, err
	}
	points := reading.Line
	if reading.Best != tactics.Works {
		points = s.longestTry(p, reading)
	}
	if reading.Best == tactics.Fails && reading.Pass == tactics.Seki {
		reading.Best = tactics.Seki
	}
	line, mover := make([]board.Move, len(points)), p.Color
	for i, point := range points {
		line[i], mover = board.Move{Color: mover, Point: point}, mover.Opponent()
	}
	return reading.Best, line, nil
}

// longestTry tries the target's liberties. Among equals it takes the stone with the most room.
func (s *Step) longestTry(p tactics.Problem, reading tactics.Reading) (longest []board.Point) {
	var best []int
	stones := p.Target
	if p.Goal == tactics.Race {
		stones = stones.Intersect(p.Board.Stones(p.Color.Opponent()))
	}
	for first := range libertiesOf(&p.Board, stones).All() {
		if reading.Moves[first] != tactics.Fails {
			continue
		}
		verdict, err := tactics.Answer(s.pause, p, first)
		after := p.Board
		after.Set(first, p.Color)
		if merits := []int{len(verdict.Line), after.CountLiberties(first, 4)}; err == nil && slices.Compare(merits, best) > 0 {
			longest, best = append([]board.Point{first}, verdict.Line...), merits
		}
	}
	return longest
}
