package coach

import (
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/judge/ending"
	"tengen/internal/judge/tactics"
)

// The codes of [Explain], besides [SelfAtari].
const (
	LeftInAtari      = "left_in_atari"      // the points are own stones that could have been saved
	RanLadder        = "ran_ladder"         // own stones that ran, although caught in a ladder
	ChasedLadder     = "chased_ladder"      // opposing stones chased in a ladder that fails
	LetDie           = "let_die"            // own stones that could have lived, or got away
	MissedCapture    = "missed_capture"     // opposing stones that could have been captured
	MissedKill       = "missed_kill"        // an opposing group that could have been killed
	FilledTerritory  = "filled_territory"   // the point played
	PassedOpenBorder = "passed_open_border" // the gaps
	PassedOpenBoard  = "passed_open_board"  // none: most of the board was no one's
)

// Mistake is a move that an engine has found to be bad.
type Mistake struct {
	// Game stands just before the move.
	Game   *game.Game
	Move   board.Move
	Better board.Point
	// Before is the ownership expected with the better move, and After with the
	// one played: by point index, from -1 to +1 for Black.
	Before, After []float32

	pause func()
}

// Cause is why a move was bad.
type Cause struct {
	Note
	// Problem, where the cause is a fight, is one that the better move solves
	// and the move played does not.
	Problem *tactics.Problem
}

const (
	// swing is the fall in ownership, out of 2, at which stones have changed hands.
	swing = 0.8
	// fightBudget bounds each reading of a review.
	fightBudget = 60_000
	// shortestLadder is the fewest moves that are called a ladder.
	shortestLadder = 5
)

// Explain returns the cause of a mistake, if the rules or reading establish
// one. Ownership only chooses where to look, and confirms that it mattered.
func Explain(pause func(), m Mistake) (Cause, bool) {
	m.pause = pause
	if !m.Game.Legal(m.Move) {
		return Cause{}, false
	}
	for _, find := range []func() (Cause, bool){m.selfAtari, m.ranLadder, m.lostFight, m.chasedLadder, m.passedEarly, m.filledTerritory} {
		if cause, ok := find(); ok {
			return cause, true
		}
	}
	return Cause{}, false
}

func because(code string, points board.Set) Cause {
	return Cause{Note: Note{Code: code, Points: points}}
}

// share returns the mover's ownership of some points.
func (m Mistake) share(ownership []float32, points board.Set) float64 {
	return Share(m.Game.Board(), ownership, points, m.Move.Color)
}

// after returns the board after the move.
func (m Mistake) after() *board.Board {
	b := *m.Game.Board()
	_, _ = b.Play(m.Move) // it is legal
	return &b
}

func (m Mistake) selfAtari() (Cause, bool) {
	stones, ok := selfAtari(m.Game.Board(), m.Move)
	if !ok || m.share(m.After, stones) >= 0 {
		return Cause{}, false
	}
	// One stone thrown away is a lesser matter than a group that it lets die or live.
	if fight, ok := m.lostFight(); ok && fight.Points.Minus(stones).Len() > stones.Len() {
		return fight, true
	}
	return because(SelfAtari, stones), true
}

func (m Mistake) ranLadder() (Cause, bool) {
	before, after := m.Game.Board(), m.after()
	stones, liberties := after.Chain(m.Move.Point)
	ran := slices.ContainsFunc(stones.Points(), func(p board.Point) bool {
		return p != m.Move.Point && before.CountLiberties(p, 2) == 1
	})
	if !ran || liberties.Len() != 2 || m.share(m.After, stones) >= 0 {
		return Cause{}, false
	}
	ladder := tactics.Ladder(after, m.Move.Color.Opponent(), m.Move.Point)
	if solve(m.pause, ladder) != tactics.Works {
		return Cause{}, false
	}
	// If another move would have saved the stones, that is the better lesson.
	if fight, ok := m.lostFight(); ok {
		return fight, true
	}
	return because(RanLadder, stones), true
}

func (m Mistake) chasedLadder() (Cause, bool) {
	b, after := m.Game.Board(), m.after()
	for _, n := range m.Move.Point.Neighbors() {
		stones, liberties := after.Chain(n)
		if after.At(n) != m.Move.Color.Opponent() || liberties.Len() != 1 || m.share(m.After, stones) >= 0 {
			continue
		}
		ladder := tactics.Ladder(b, m.Move.Color, n)
		ladder.Budget = fightBudget
		if v, err := tactics.Answer(m.pause, ladder, m.Move.Point); err == nil && v.Outcome == tactics.Fails && len(v.Line) >= shortestLadder {
			return because(ChasedLadder, stones), true
		}
	}
	return Cause{}, false
}

// lostFight looks, among the chains that changed hands, for one whose fate the
// better move provably reverses.
func (m Mistake) lostFight() (Cause, bool) {
	b := m.Game.Board()
	if !m.Game.Legal(board.Move{Color: m.Move.Color, Point: m.Better}) {
		return Cause{}, false
	}
	var chains []board.Set
	for stones := range b.Chains() {
		if m.share(m.Before, stones)-m.share(m.After, stones) >= swing {
			chains = append(chains, stones)
		}
	}
	slices.SortStableFunc(chains, func(a, b board.Set) int { return b.Len() - a.Len() })
	for _, chain := range chains {
		problems := tactics.Pose(b, m.Move.Color, chain.First())
		inAtari := b.CountLiberties(chain.First(), 2) == 1
		if inAtari {
			slices.Reverse(problems) // the atari is the plainer cause
		}
		for _, problem := range problems {
			if !m.reverses(problem) {
				continue
			}
			cause := because(causeOf[problem.Goal], problem.Target)
			if problem.Goal == tactics.Escape && inAtari && m.after().CountLiberties(chain.First(), 2) == 1 {
				cause.Code = LeftInAtari
			}
			cause.Problem = &problem
			return cause, true
		}
	}
	return Cause{}, false
}

var causeOf = map[tactics.Goal]string{
	tactics.Capture: MissedCapture, tactics.Kill: MissedKill, tactics.Escape: LetDie, tactics.Live: LetDie,
}

// reverses reports whether the better move solves the problem, and the move played fails.
func (m Mistake) reverses(p tactics.Problem) bool {
	p.Budget = fightBudget
	if solve(m.pause, p, m.Move.Point) != tactics.Fails {
		return false
	}
	better := solve(m.pause, p, m.Better)
	return better == tactics.Works || better == tactics.Seki && p.Goal == tactics.Live
}

func (m Mistake) passedEarly() (Cause, bool) {
	if m.Move.Point != board.Pass {
		return Cause{}, false
	}
	b := m.Game.Board()
	var dead board.Set
	for stones := range b.Chains() {
		if Share(b, m.Before, stones, b.At(stones.First())) < 0 {
			dead = dead.Union(stones)
		}
	}
	if m.Game.Count(game.Marks{Dead: dead}).Neutral.Len() > b.Area()/2 {
		return because(PassedOpenBoard, board.Set{}), true
	}
	open := ending.OpenBorders(b, dead)
	return because(PassedOpenBorder, open), !open.IsZero()
}

// filledTerritory asks that the point stay the mover's with the better move,
// which shows that it needed no defence.
func (m Mistake) filledTerritory() (Cause, bool) {
	b := m.Game.Board()
	space, _ := b.Region(m.Move.Point)
	return because(FilledTerritory, board.SetOf(m.Move.Point)), isTerritory(b, m.Move, m.Before) && !space.Has(m.Better)
}
