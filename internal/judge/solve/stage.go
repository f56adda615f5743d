package solve

import (
	"context"
	"math"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/judge/tactics"
)

const (
	// reachOfPlay is how many steps from the cramped stones a move may lie.
	reachOfPlay = 2
	// openSpace is how many points above the second line, within three steps, give a chain room.
	openSpace = 6
)

// stage is a position as the network is shown it: with an even game, and play kept near the stones.
type stage struct {
	Solver
	setup game.Setup
	// playground is where either side may play, and legal where the solver may begin.
	playground, legal board.Set
	// counted holds the points whose ownership is played for, and par is what the solver seems to hold of them.
	counted board.Set
	par     float64
}

// stage sets g's stones on one, with room for the given moves.
func (solver Solver) stage(ctx context.Context, g *game.Game, moves ...board.Point) (*stage, error) {
	if err := engine.Supports(g); err != nil {
		return nil, err
	}
	b := g.Board()
	black, white := b.Stones(board.Black), b.Stones(board.White)
	s := &stage{Solver: solver, setup: game.Setup{Board: *b, First: g.ToMove(), Rules: game.Japanese()}}
	focus := cramped(b).Union(board.SetOf(moves...)).Minus(board.SetOf(board.Pass))
	s.playground = tactics.Around(b, focus, reachOfPlay).Union(focus).Union(black).Union(white)
	s.counted = tactics.Around(b, s.playground, 1).Union(s.playground)
	for p := range s.playground.All() {
		if g.Legal(board.Move{Color: g.ToMove(), Point: p}) {
			s.legal.Add(p)
		}
	}
	fit := !black.IsZero() && !white.IsZero() && !s.legal.IsZero()
	for _, liberties := range b.Chains() {
		fit = fit && !liberties.IsZero()
	}
	if !fit {
		return nil, ErrNoProblem
	}
	return s, s.balance(ctx)
}

// cramped returns the chains that have no open space to run into, or all if each has.
func cramped(b *board.Board) (stones board.Set) {
	free := b.Stones(board.Empty)
	var open [3]board.Set
	for _, c := range []board.Color{board.Black, board.White} {
		open[c] = free.Minus(tactics.Touching(b, b.Stones(c.Opponent())))
	}
	for chain := range b.Chains() {
		space := chain
		for range 3 {
			space = space.Union(tactics.Touching(b, space).Intersect(open[b.At(chain.First())]))
		}
		room := 0
		for p := range space.Minus(chain).All() {
			if b.Line(p) > 2 {
				room++
			}
		}
		if room < openSpace {
			stones = stones.Union(chain)
		}
	}
	if stones.IsZero() {
		return b.Stones(board.Black).Union(b.Stones(board.White))
	}
	return stones
}

// balance sets par, and a komi that makes the game even: the network takes no care of a side that is far ahead or behind.
func (s *stage) balance(ctx context.Context) error {
	for range 2 {
		g, err := game.New(s.setup)
		if err != nil {
			return err
		}
		out, err := s.Engine.Evaluate(ctx, s.Ticket, g, network.Query{})
		if err != nil {
			return err
		}
		area := float64(s.setup.Board.Area())
		s.setup.Komi = math.Floor(max(-area, min(area, s.setup.Komi+s.setup.First.Sign()*float64(out.Lead)))) + 0.5
		s.par = s.worth(out.Ownership)
	}
	return nil
}
