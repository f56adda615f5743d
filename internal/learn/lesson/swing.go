package lesson

import (
	"strconv"

	"tengen/board"
	"tengen/game"
)

// countSwing asks the size of an endgame move: how many points go to whoever plays first.
func countSwing(s *Step) (string, Response, error) {
	e, err := s.newEndgame()
	if err != nil {
		return "", Response{}, err
	}
	second := *e
	second.Game = e.Clone()
	if err := second.follow(board.Pass); err != nil {
		return "", Response{}, err
	}
	// A point that changes hands moves the lead by two.
	size := strconv.FormatFloat((e.value()-second.value())/2, 'f', -1, 64)
	gained := e.playOut().Minus(second.playOut())
	return size, Response{Note: Note{Code: "count_swing"}, Marks: Marks{Found: gained}}, nil
}

// playOut finishes the endgame with best play, and returns Black's area.
func (e *endgame) playOut() board.Set {
	for e.Passes() < 2 && play(e.Game, e.best()) == nil {
		continue
	}
	return e.Count(game.Marks{}).Black.Points.Union(e.Board().Stones(learner))
}
