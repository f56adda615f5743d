package review

import (
	"cmp"
	"context"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
	"tengen/internal/learn/coach"
)

// thresholds holds, by level, the least loss that is called a mistake.
var thresholds = map[int]float64{1: 6, 2: 5, 3: 3.5, 4: 2.5, 5: 1.5}

// sameChance is how many moves apart two mistakes with one better move are the same oversight.
const sameChance = 20

// A Mistake is one of a player's few costliest moves.
type Mistake struct {
	Move
	Explanation
	// Puzzle says that it has joined the player's puzzles. Whoever makes one of Problem sets it.
	Puzzle bool `json:"puzzle,omitempty"`
}

// An Explanation says what was wrong with a move.
type Explanation struct {
	// Cause is missing unless the rules or reading establish one. internals/review.md has the codes.
	Cause *Cause `json:"cause"`
	// Clue may stand in for a missing cause, with what the engine sees.
	Clue *Clue `json:"clue,omitempty"`
	// Lost holds the points that changed hands.
	Lost board.Set `json:"lost"`
	// Problem is the fight behind the cause, if it is one. It is not stored.
	Problem *tactics.Problem `json:"-"`
}

// A Cause is one of the coach's codes, the points that it is about, and the id of the lesson on it.
type Cause struct {
	Code   string    `json:"code"`
	Points board.Set `json:"points"`
	Lesson string    `json:"lesson"`
}

// lessons holds the lesson on each cause.
var lessons = map[string]string{
	coach.LeftInAtari:      "atari",
	coach.SelfAtari:        "self-atari",
	coach.MissedCapture:    "capture",
	coach.RanLadder:        "ladder",
	coach.ChasedLadder:     "ladder",
	coach.LetDie:           "life-and-death",
	coach.MissedKill:       "life-and-death",
	coach.FilledTerritory:  "ending",
	coach.PassedOpenBorder: "ending",
	coach.PassedOpenBoard:  "ending",
}

// threshold returns the least loss worth telling a player of. Without a level,
// that is a loss well above their usual one.
func (r *Review) threshold(color board.Color) float64 {
	if least, ok := thresholds[r.options.Level]; ok {
		return least
	}
	var sum, count float64
	for i, t := range r.turns {
		if t.Color == color && i >= r.options.Given {
			sum, count = sum+r.drop(t), count+1
		}
	}
	return min(max(1.5*sum/max(count, 1), thresholds[5]), thresholds[1])
}

// mistakesTold is the most that one player is told of.
func (r *Review) mistakesTold() int {
	if beginner := r.options.Level == 1 || r.options.Level == 2; beginner || r.Len() < 150 {
		return 3
	}
	return 5
}

// costliest returns a player's moves that lost at least so much, the worst first.
func costliest(moves []Move, color board.Color, least float64) []Move {
	costly := slices.DeleteFunc(slices.Clone(moves), func(m Move) bool { return m.Color != color || m.Loss < least })
	slices.SortStableFunc(costly, func(a, b Move) int { return cmp.Compare(b.Loss, a.Loss) })
	return costly
}

// distinct returns the first few moves, with a chance that was missed again and again only once.
func distinct(moves []Move, few int) (kept []Move) {
	for _, m := range moves {
		repeats := func(k Move) bool { return k.Best == m.Best && max(k.Number-m.Number, m.Number-k.Number) <= sameChance }
		if len(kept) < few && !slices.ContainsFunc(kept, repeats) {
			kept = append(kept, m)
		}
	}
	return kept
}

// conclude picks the mistakes among the moves that had a close look, and explains them.
func (r *Review) conclude(ctx context.Context, e *engine.Engine, ticket engine.Ticket) error {
	checked := slices.DeleteFunc(r.Moves(), func(m Move) bool {
		t := r.turns[m.Number-1]
		return min(r.Looks[t.before].Visits, r.Looks[t.after].Visits) < r.effort.close
	})
	mistakes := []Mistake{}
	for _, color := range []board.Color{board.Black, board.White} {
		for _, m := range distinct(costliest(checked, color, r.threshold(color)), r.mistakesTold()) {
			t := r.turns[m.Number-1]
			g, err := r.game(t.before)
			if err != nil {
				return err
			}
			mistake := Mistake{Move: m}
			err = e.Think(ctx, ticket, func(pause func()) {
				mistake.Explanation = explain(pause, g, t.Move, r.Looks[t.before], r.Looks[t.after])
			})
			if err != nil {
				return err
			}
			mistakes = append(mistakes, mistake)
		}
	}
	slices.SortFunc(mistakes, func(a, b Mistake) int { return cmp.Compare(a.Number, b.Number) })
	evidence, err := r.weighPlayers(ctx, e, ticket)
	if err != nil {
		return err
	}
	r.Mistakes, r.Evidence, r.Done = mistakes, evidence, true
	return nil
}

// explain says what is wrong with a move in g, from close looks before and after it.
func explain(pause func(), g *game.Game, move board.Move, before, after look) Explanation {
	explanation := Explanation{Lost: lostPoints(g.Board(), move.Color, before, after)}
	if found, ok := coach.Explain(pause, coach.Mistake{Game: g, Move: move, Better: before.best(), Before: before.shares(), After: after.shares()}); ok {
		explanation.Cause, explanation.Problem = &Cause{found.Code, found.Points, lessons[found.Code]}, found.Problem
	} else {
		explanation.Clue = findClue(g, move, before, after)
	}
	return explanation
}

// Lessons returns the ids of the lessons that causes link to.
func Lessons() (ids []string) {
	for _, id := range lessons {
		ids = append(ids, id)
	}
	return ids
}
