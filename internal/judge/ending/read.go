package ending

import (
	"context"

	"tengen/board"
	"tengen/internal/engine"
	"tengen/internal/judge/tactics"
)

// These keep the reading of a fight to a few slices of the engine's time.
const (
	maxSpace      = 12     // free points
	readingBudget = 30_000 // positions for each question
)

// A fight is the stones and free points that safe stones shut in together.
type fight struct {
	stones, space board.Set
}

// fightAround returns the fight that a stone is in, if it is small enough to read.
// Reading takes the wall for safe, so the wall holds no suspect stone, and no chain
// that losing its liberties inside would put in atari.
func fightAround(b *board.Board, stone board.Point, suspect board.Set) (f fight, ok bool) {
	free := b.Stones(board.Empty)
	for inside := tactics.ChainsAt(b, board.SetOf(stone)); ; {
		f = fight{stones: inside.Minus(free), space: inside.Intersect(free)}
		if f.space.Len() > maxSpace {
			return f, false
		}
		around := tactics.Touching(b, inside)
		more := around.Intersect(free)
		for p := range around.Minus(free).All() {
			chain, liberties := b.Chain(p)
			if suspect.Has(p) || liberties.Minus(inside).Len() < 2 {
				more = more.Union(chain)
			}
		}
		if more.IsZero() {
			return f, true
		}
		inside = inside.Union(more)
	}
}

// read proves what it can about the doubtful stones and those that seem to be in seki.
func (l *life) read(ctx context.Context, e *engine.Engine, ticket engine.Ticket) error {
	questions := l.doubtful.Union(Seki(l.board, l.dead))
	for suspect := questions.Union(l.dead); !questions.IsZero(); {
		f, ok := fightAround(l.board, questions.First(), suspect)
		if questions = questions.Minus(f.stones); !ok {
			continue
		}
		if err := e.Think(ctx, ticket, func(pause func()) { l.readFight(pause, f) }); err != nil {
			return err
		}
	}
	return nil
}

// readFight reads the side with more stones first: stones inside an eye can always
// be captured, and are dead only if the eye's owner lives without them.
func (l *life) readFight(pause func(), f fight) {
	larger := f.stones.Intersect(l.board.Stones(board.Black))
	if 2*larger.Len() < f.stones.Len() {
		larger = f.stones.Minus(larger)
	}
	if smaller := f.stones.Minus(larger); l.readSide(pause, f, larger) && !smaller.IsZero() {
		l.readSide(pause, f, smaller)
	}
}

// readSide reads one colour's stones with each side to move, and reports whether
// they make two eyes. What only a ko decides is left to the network.
func (l *life) readSide(pause func(), f fight, stones board.Set) (hasEyes bool) {
	attacked := l.solve(pause, f, tactics.Kill, stones)
	if attacked == tactics.Unknown || attacked == tactics.Fails {
		l.keepSurvivors(pause, f, stones)
		return attacked == tactics.Fails
	}
	switch defended, others := l.solve(pause, f, tactics.Live, stones), f.stones.Minus(stones); {
	case defended == tactics.Fails:
		l.settle(others, stones)
		l.proved = l.proved.Union(f.space)
	case attacked == tactics.Seki && defended == tactics.Seki && !others.IsZero() && l.solve(pause, f, tactics.Kill, others) != tactics.Fails:
		l.settleSeki(f)
	case attacked == tactics.Seki:
		l.keepSurvivors(pause, f, stones)
	case defended != tactics.Unknown && (attacked != tactics.Ko || defended != tactics.Ko):
		l.undecided = l.undecided.Union(stones)
	}
	return false
}

// keepSurvivors clears those of the stones that cannot be captured.
func (l *life) keepSurvivors(pause func(), f fight, stones board.Set) {
	for rest := stones.Intersect(l.dead.Union(l.undecided)); !rest.IsZero(); {
		chain, _ := l.board.Chain(rest.First())
		if outcome := l.solve(pause, f, tactics.Kill, chain); outcome == tactics.Fails || outcome == tactics.Seki {
			l.settle(chain, board.Set{})
		}
		rest = rest.Minus(chain)
	}
}

// settleSeki lets every stone of the fight live, but for those that were thrown
// into an eye: they are in atari, and have no friend to connect to.
func (l *life) settleSeki(f fight) {
	b, standing := l.board, f.stones
	for p := range f.stones.Intersect(l.dead).All() {
		chain, liberties := b.Chain(p)
		if liberties.Len() == 1 && tactics.Touching(b, liberties).Intersect(b.Stones(b.At(p))).Minus(chain).IsZero() {
			standing = standing.Minus(chain)
		}
	}
	l.settle(standing, board.Set{})
	l.seki, l.proved = l.seki.Union(standing), l.proved.Union(f.space)
}

// solve returns the outcome for the side that has the goal, and moves first.
func (l *life) solve(pause func(), f fight, goal tactics.Goal, target board.Set) tactics.Outcome {
	p := tactics.Problem{Board: *l.board, Color: l.board.At(target.First()), Goal: goal, Target: target, Region: f.space, Budget: readingBudget}
	if goal == tactics.Kill {
		p.Color = p.Color.Opponent()
	}
	outcome, err := tactics.Solve(pause, p)
	if err != nil {
		return tactics.Unknown // too many stones to read
	}
	return outcome
}
