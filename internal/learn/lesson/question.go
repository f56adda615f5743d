package lesson

import (
	"strconv"

	"tengen/game"
)

// This file judges the tasks that are answered with a choice.

// question judges by work, which finds the answer and the way to show it.
func question(work func(*Step) (answer string, shown Response, err error)) func(*Step, Attempt) (Response, error) {
	return func(s *Step, a Attempt) (Response, error) {
		answer, r, err := work(s)
		if r.Verdict = Wrong; a.Choice == answer {
			r.Verdict, r.Note = Right, Note{}
		}
		return r, err
	}
}

func teachersWord(s *Step) (string, Response, error) { return s.RightChoice, Response{}, nil }

func countLiberties(s *Step) (string, Response, error) {
	liberties := libertiesOf(s.start.Board(), s.target())
	return strconv.Itoa(liberties.Len()), Response{Note: Note{Code: "count_liberties"}, Marks: Marks{Liberties: liberties}}, nil
}

func countScore(s *Step) (string, Response, error) {
	count := s.count()
	tally := count.Black
	note := Note{"count_" + s.scoring.String(), Params{
		"stones": float64(tally.Stones), "territory": float64(tally.Territory), "prisoners": float64(tally.Prisoners),
	}}
	marks := Marks{Black: tally.Points, Dead: s.noted}
	return strconv.FormatFloat(tally.Total, 'f', -1, 64), Response{Note: note, Marks: marks}, nil
}

func findWinner(s *Step) (string, Response, error) {
	count := s.count()
	note := Note{"totals", Params{"black": count.Black.Total, "white": count.White.Total}}
	return count.Result().Winner.String(), Response{Note: note, Marks: s.countMarks(count)}, nil
}

// count scores the step's position, in which the noted stones are dead.
func (s *Step) count() game.Count {
	count := s.start.Count(game.Marks{Dead: s.noted})
	if s.scoring == game.Territory {
		addPrisoners(&count.Black, s.Prisoners.Black)
		addPrisoners(&count.White, s.Prisoners.White)
	}
	return count
}

func addPrisoners(tally *game.Tally, prisoners int) {
	tally.Prisoners += prisoners
	tally.Total += float64(prisoners)
}

func (s *Step) countMarks(count game.Count) Marks {
	return Marks{Black: count.Black.Points, White: count.White.Points, Dead: s.noted}
}
