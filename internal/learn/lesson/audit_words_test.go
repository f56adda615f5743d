package lesson

import (
	"errors"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/tactics"
)

// This file says what must be on the board for each of the page's sentences to be true.

func checkWords(tr trial) error {
	truth, known := truths[tr.Note.Code]
	switch {
	case tr.Note.Code == "":
	case !known:
		return errors.New("no rule says when these words are true")
	case !truth(tr):
		return errors.New("these words are false")
	}
	return nil
}

// truths holds a rule for each note. What it foretells is for the deeper reading and the network to check.
var truths = map[string]func(trial) bool{
	"left": func(tr trial) bool { return tr.said() > 0 },

	"not_taken":      func(tr trial) bool { return tr.took() == 0 && len(tr.Line) == 1 && tr.dotsTarget() },
	"not_taken_runs": func(tr trial) bool { return tr.took() == 0 && tr.ran() },
	"took_other":     func(tr trial) bool { return tr.took() > 0 && tr.dotsTarget() },
	"not_atari":      func(tr trial) bool { return tr.dotsTarget() && tr.said() == tr.Marks.Liberties.Len() && tr.said() > 1 },
	"not_atari_runs": func(tr trial) bool { return libertiesOf(tr.after.Board(), tr.target()).Len() > 1 && tr.ran() },
	"self_atari": func(tr trial) bool {
		taken, taker := tr.end.Captured(tr.end.Len()), tr.Line[1].Point
		stones, liberties := tr.end.Board().Chain(taker)
		snapsBack := liberties.Len() == 1 && stones.Len() > taken.Len()
		return taken.Has(tr.last()) && taken.Len() == tr.said() && !snapsBack
	},
	"legal":               func(tr trial) bool { return tr.start.Legal(board.Move{Color: learner, Point: tr.last()}) },
	"own_area":            func(tr trial) bool { return tr.gained() == 0 && tr.whitePasses() },
	"own_territory":       func(tr trial) bool { return tr.gained() == -1 && tr.whitePasses() },
	"own_harm":            func(tr trial) bool { return !tr.whitePasses() && tr.took() == 0 },
	"their_area":          func(tr trial) bool { return tr.whitePasses() && tr.intruderIsHarmless() },
	"their_area_answered": func(tr trial) bool { return !tr.whitePasses() && tr.intruderIsHarmless() },
	"points_lost":         func(tr trial) bool { return tr.said() > 0 },

	"costs":            func(tr trial) bool { return tr.said() >= clearMargin && tr.answered() },
	"not_weakest":      trial.showsBothSides,
	"likely_territory": trial.showsBothSides,
	"likely_totals":    trial.showsBothSides,

	"fails_capture": func(tr trial) bool { return tr.answered() && tr.stands(opponent) },
	"fails_escape":  func(tr trial) bool { return !tr.stands(learner) },
	"fails_kill": func(tr trial) bool {
		return tr.answered() && tr.target().Intersect(tr.end.Board().Stones(opponent)).Len() > 0
	},
	"fails_live":    trial.answered,
	"fails_connect": func(tr trial) bool { return tr.answered() && (!tr.stands(learner) || tr.parts() > 1) },
	"fails_cut": func(tr trial) bool {
		tookCutter := !tr.after.Board().Stones(learner).Minus(tr.end.Board().Stones(learner)).IsZero()
		return tr.answered() && tr.stands(opponent) && (tr.parts() == 1 || tookCutter)
	},
	"fails_race":   func(tr trial) bool { return tr.stands(opponent) && !tr.stands(learner) },
	"only_ko":      func(tr trial) bool { return tr.Expect != tactics.Ko },
	"only_seki":    trial.isStandoff,
	"only_unknown": func(trial) bool { return false }, // a step must be small enough to read

	"yes_capture":      func(tr trial) bool { return !tr.stands(opponent) },
	"no_capture":       func(tr trial) bool { return len(tr.Line) > 1 && tr.stands(opponent) },
	"yes_escape":       func(tr trial) bool { return len(tr.Line) > 0 && tr.stands(tr.Line[0].Color) },
	"no_escape":        func(tr trial) bool { return len(tr.Line) > 1 && !tr.stands(tr.Line[0].Color) },
	"yes_race":         func(tr trial) bool { return !tr.stands(opponent) },
	"no_race":          func(tr trial) bool { return !tr.stands(learner) && !tr.isStandoff() },
	"seki_race":        func(tr trial) bool { return !tr.stands(learner) && tr.isStandoff() },
	"status_alive":     func(tr trial) bool { return len(tr.Line) > 1 && tr.Line[0].Color == learner },
	"status_dead":      func(tr trial) bool { return len(tr.Line) > 1 && tr.Line[0].Color == opponent },
	"status_seki":      func(tr trial) bool { return len(tr.Line) > 1 && !tr.end.Captured(tr.end.Len()).IsZero() },
	"status_unsettled": func(tr trial) bool { return len(tr.Line) > 0 && tr.Line[0].Color == learner },

	"status_own_alive":     func(tr trial) bool { return len(tr.Line) > 1 && tr.Line[0].Color == opponent },
	"status_own_dead":      func(tr trial) bool { return len(tr.Line) > 1 && tr.Line[0].Color == learner },
	"status_own_unsettled": func(tr trial) bool { return len(tr.Line) > 0 && tr.Line[0].Color == opponent },

	"no_threat": func(tr trial) bool {
		again := tr.problem(tr.Goal)
		again.Board = *tr.after.Board()
		return solve(again) == tactics.Fails || solve(again) == tactics.Seki
	},
	"count_swing": func(tr trial) bool { return strconv.Itoa(tr.Marks.Found.Len()) == tr.RightChoice },

	"count_liberties": trial.dotsTarget,
	"count_area": func(tr trial) bool {
		stones := tr.start.Board().Stones(learner).Minus(tr.noted)
		return tr.param("stones") == stones.Len() && tr.param("territory") == tr.Marks.Black.Len()
	},
	"count_territory": func(tr trial) bool {
		dead := tr.noted.Intersect(tr.start.Board().Stones(opponent))
		return tr.param("territory") == tr.Marks.Black.Len() && tr.param("prisoners") == tr.Prisoners.Black+dead.Len()
	},
	"totals": func(tr trial) bool {
		return tr.Note.Params["black"] > tr.Note.Params["white"] == (tr.RightChoice == "black")
	},

	"not_empty": func(tr trial) bool { return !tr.isEmpty(tr.last()) },
	"no_stone":  func(tr trial) bool { return tr.isEmpty(tr.last()) },
	"diagonal":  func(tr trial) bool { return tr.around().Intersect(tr.target()).IsZero() },
	"too_far":   func(tr trial) bool { return tr.around().Intersect(tr.target()).IsZero() },
	"has_liberties": func(tr trial) bool {
		return tr.said() > 1 && tr.said() == tr.start.Board().CountLiberties(tr.last(), 99)
	},
	"would_have": func(tr trial) bool {
		return tr.said() > 0 && tr.said() == tr.tried().Board().CountLiberties(tr.last(), 99)
	},
	"would_capture": func(tr trial) bool { return !tr.tried().Captured(tr.start.Len() + 1).IsZero() },
	"real_eye":      func(tr trial) bool { return tr.isWalled() && len(chainsOf(tr.start.Board(), tr.around())) == 1 },
	"no_eye":        func(tr trial) bool { return !tr.isEmpty(tr.last()) || !tr.isWalled() },
	"is_black":      func(tr trial) bool { return tr.reaches(learner) && !tr.reaches(opponent) },
	"is_white":      func(tr trial) bool { return tr.reaches(opponent) && !tr.reaches(learner) },
	"is_neutral":    func(tr trial) bool { return tr.reaches(opponent) && tr.reaches(learner) },
	"is_alive": func(tr trial) bool {
		b := tr.start.Board()
		return solve(tactics.Hunt(b, b.At(tr.last()).Opponent(), tactics.Capture, board.SetOf(tr.last()))) == tactics.Fails
	},
}

func TestThePageWordsTheNotesThatAreChecked(t *testing.T) {
	source, err := os.ReadFile("../../../web/src/strings/en/notes.ts")
	if err != nil {
		t.Fatal(err)
	}
	var worded []string
	for _, found := range regexp.MustCompile(`"learn\.note\.(\w+)":`).FindAllSubmatch(source, -1) {
		if worded = append(worded, string(found[1])); truths[string(found[1])] == nil {
			t.Errorf("no rule says when %s is true", found[1])
		}
	}
	for code := range truths {
		if !slices.Contains(worded, code) {
			t.Errorf("the page has no words for %s", code)
		}
	}
}

func (tr trial) param(name string) int { return int(tr.Note.Params[name]) }
func (tr trial) said() int             { return tr.param("count") }
func (tr trial) took() int             { return tr.after.Captured(tr.after.Len()).Len() }
func (tr trial) parts() int            { return len(chainsOf(tr.end.Board(), tr.target())) }
func (tr trial) around() board.Set     { return tactics.Touching(&tr.stones, board.SetOf(tr.last())) }
func (tr trial) isWalled() bool        { return tr.around().Minus(tr.start.Board().Stones(learner)).IsZero() }
func (tr trial) whitePasses() bool     { return !tr.answered() }

func (tr trial) answered() bool {
	reply := len(tr.Attempt.Moves)
	return len(tr.Line) > reply && tr.Line[reply].Point != board.Pass
}

func (tr trial) showsBothSides() bool {
	black, white := tr.Marks.Black.Len(), tr.Marks.White.Len()
	return black > 0 && white > 0 && tr.param("black") == black && tr.param("white") == white
}

func (tr trial) dotsTarget() bool {
	return !tr.Marks.Liberties.IsZero() && tr.Marks.Liberties == libertiesOf(tr.end.Board(), tr.target())
}

func (tr trial) ran() bool {
	return tr.answered() && tr.dotsTarget() && tr.said() == tr.Marks.Liberties.Len() && tr.said() > 1
}

// stands reports whether a side has lost none of its marked stones in the line.
func (tr trial) stands(side board.Color) bool {
	own := tr.target().Intersect(tr.start.Board().Stones(side))
	for i := tr.start.Len() + 1; i <= tr.end.Len(); i++ {
		if !tr.end.Captured(i).Intersect(own).IsZero() {
			return false
		}
	}
	return true
}

// cutters returns the chains that stand between two parts of the marked stones.
func (tr trial) cutters() []board.Set {
	b := tr.end.Board()
	parts := chainsOf(b, tr.target())
	if len(parts) < 2 {
		return nil
	}
	return chainsOf(b, tactics.Touching(b, parts[0]).Intersect(tactics.Touching(b, parts[1])))
}

// gained returns what the answer adds to Black's score.
func (tr trial) gained() float64 {
	marks := game.Marks{Dead: tr.noted}
	return tr.after.Count(marks).Black.Total - tr.start.Count(marks).Black.Total
}

// tried returns the game with a black stone on the point that was tapped.
func (tr trial) tried() *game.Game {
	g := tr.Start()
	_ = play(g, tr.last())
	return g
}

// reaches reports whether the tapped point's area borders on a side's living stones.
func (tr trial) reaches(side board.Color) bool {
	b := *tr.start.Board()
	for p := range tr.noted.All() {
		b.Set(p, board.Empty)
	}
	_, border := b.Region(tr.last())
	return b.At(tr.last()) == board.Empty && !border.Intersect(b.Stones(side)).IsZero()
}

// intruderIsHarmless reports whether Black, moving again, can capture nothing that was safe.
func (tr trial) intruderIsHarmless() bool {
	b := tr.end.Board()
	return !slices.ContainsFunc(chainsOf(b, tr.start.Board().Stones(opponent).Minus(tr.noted)), func(chain board.Set) bool {
		was := chain.Intersect(tr.before.Board().Stones(opponent))
		return solve(tactics.Hunt(b, learner, tactics.Capture, chain)) != tactics.Fails &&
			solve(tactics.Hunt(tr.before.Board(), learner, tactics.Capture, was)) == tactics.Fails
	})
}

// isStandoff reports whether the marked stones share a liberty with the other
// side's, and whoever attacks first gains nothing.
func (tr trial) isStandoff() bool {
	p, b := tr.problem(tr.goal()), tr.end.Board()
	if tr.Task == "outcome" {
		b = tr.start.Board()
	}
	outcome, _ := tactics.Solve(tactics.NoPause, p, append(slices.Clone(tr.Attempt.Moves), board.Pass)...)
	white := libertiesOf(b, tr.target().Intersect(b.Stones(opponent)))
	return outcome != tactics.Fails && !tactics.Touching(b, white).Intersect(b.Stones(learner)).IsZero()
}
