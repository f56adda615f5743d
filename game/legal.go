package game

import (
	"errors"
	"fmt"

	"tengen/board"
)

// The reasons for which the rules refuse a move, beside [board.ErrOffBoard]
// and [board.ErrOccupied]. Test for them with [errors.Is].
var (
	ErrSuicide   = errors.New("the move would leave its own stones without a liberty")
	ErrKo        = errors.New("a ko cannot be taken back at once")
	ErrSuperko   = errors.New("the move would repeat an earlier position")
	ErrNoPassing = errors.New("these rules allow no pass")
	ErrDecided   = errors.New("the game has been won by capture")
)

// SuperkoError is an [ErrSuperko] that names the position.
type SuperkoError struct {
	// Move is the number of the move after which the position stood: 0 for the start.
	Move int
}

func (e *SuperkoError) Error() string {
	if e.Move == 0 {
		return "the move would repeat the starting position"
	}
	return fmt.Sprintf("the move would repeat the position after move %d", e.Move)
}

// Unwrap returns ErrSuperko.
func (e *SuperkoError) Unwrap() error { return ErrSuperko }

// Check returns nil if m is legal, and otherwise the reason.
func (g *Game) Check(m board.Move) error {
	b := *g.Board()
	_, repeats, err := g.try(&b, m)
	return explain(err, repeats)
}

// Legal reports whether Check would return nil. It is quicker, and never allocates.
func (g *Game) Legal(m board.Move) bool {
	now := g.now()
	if now.board.At(m.Point) == board.Empty && !now.used.Has(m.Point) && g.setup.Rules.CaptureGoal == 0 &&
		(m.Color == board.Black || m.Color == board.White) {
		// A stone that lives on a point never used before makes a new position.
		for _, n := range m.Point.Neighbors() {
			if now.board.At(n) == board.Empty {
				return true
			}
		}
	}
	if m.Point != board.Pass && now.board.At(m.Point) != board.Empty {
		return false
	}
	b := now.board
	_, _, err := g.try(&b, m)
	return err == nil
}

// try plays m on b, a copy of the present board, and judges the outcome.
// With ErrSuperko, repeats is the number of the position that would recur.
func (g *Game) try(b *board.Board, m board.Move) (removed board.Set, repeats int, err error) {
	rules := g.setup.Rules
	if g.captureWinner() != board.Empty {
		return removed, 0, ErrDecided
	}
	if m.Point == board.Pass && rules.NoPassing {
		return removed, 0, ErrNoPassing
	}
	if removed, err = b.Play(m); err != nil || m.Point == board.Pass {
		return removed, 0, err
	}
	if removed.Has(m.Point) && (!rules.Suicide || removed.Len() == 1) {
		return removed, 0, ErrSuicide
	}
	if last := g.Len(); last > 0 && g.hashes[last-1] == b.Hash() && g.turns[last-1].board == *b {
		return removed, 0, ErrKo
	}
	if rules.Ko == SimpleKo {
		return removed, 0, nil
	}
	for n, hash := range g.hashes {
		if hash == b.Hash() && g.turns[n].board == *b && (rules.Ko == PositionalSuperko || g.turns[n].move.Color == m.Color) {
			return removed, n, ErrSuperko
		}
	}
	return removed, 0, nil
}

// dependsOnRules reports whether some rules of Go may allow what err refuses.
// try has then made the move on its board.
func dependsOnRules(err error) bool {
	return errors.Is(err, ErrSuicide) || errors.Is(err, ErrKo) || errors.Is(err, ErrSuperko)
}

func explain(err error, repeats int) error {
	if errors.Is(err, ErrSuperko) {
		return &SuperkoError{Move: repeats}
	}
	return err
}
