package solve

import (
	"context"
	"math"
	"time"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network"
	"tengen/internal/engine/search"
	"tengen/internal/judge/tactics"
)

var (
	// reachOfPlay is how many steps from the stones a move may lie.
	reachOfPlay = 2
	// openSpace is how many points above the second line, within three steps, give a chain room.
	openSpace = 6
	// localDepth is for how many moves play keeps to the playground.
	localDepth = 99
	// rootNoise spreads the search, since a problem's answer is seldom the first that comes to mind.
	rootNoise = 0.1
)

// stage is a position as the network is shown it: with an even game, and play kept near the stones.
type stage struct {
	Solver
	setup game.Setup
	// playground is where either side may play, and legal where the solver may begin.
	playground, legal board.Set
}

// stage sets g's stones on one, with room for the given moves.
func (solver Solver) stage(ctx context.Context, g *game.Game, moves ...board.Point) (*stage, error) {
	if err := engine.Supports(g); err != nil {
		return nil, err
	}
	b := g.Board()
	black, white := b.Stones(board.Black), b.Stones(board.White)
	s := &stage{Solver: solver, setup: game.Setup{Board: *b, First: g.ToMove(), Rules: game.Japanese()}}
	focus := cramped(b).Union(board.SetOf(moves...))
	s.playground = tactics.Around(b, focus, reachOfPlay).Union(focus).Union(black).Union(white)
	for p := range s.playground.All() {
		if p != board.Pass && g.Legal(board.Move{Color: g.ToMove(), Point: p}) {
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
// Left to itself, the network would rather take a big point on the empty board.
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

// balance sets the komi so that the game is even: a side that is far ahead or behind does not try.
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
	}
	return nil
}

// opinion is what a search expects, for the solver.
type opinion struct {
	lead float64
	// owned is from -1 to +1.
	owned, policy map[board.Point]float32
	// options holds the mover's moves, the best first.
	options []option
}

type option struct {
	point  board.Point
	lead   float64
	visits int
	line   []board.Point
	// held is how many more stones are the solver's after it than the opponent's, by their ownership.
	held  float64
	prior float64
}

// best returns so many of the moves.
func (o *opinion) best(count int) (moves []board.Point) {
	for _, option := range o.options[:min(count, len(o.options))] {
		moves = append(moves, option.point)
	}
	return moves
}

// look searches the position after the moves, the solver's first. If only holds any points, the next move is one of them.
func (s *stage) look(ctx context.Context, moves []board.Point, visits int, only board.Set) (opinion, error) {
	g, err := game.New(s.setup)
	if err != nil {
		return opinion{}, err
	}
	mover := s.setup.First
	for i, p := range moves {
		// The network is not shown a first pass, after which it might end the game.
		if p != board.Pass || i > 0 {
			if err := g.Force(board.Move{Color: mover, Point: p}); err != nil {
				return opinion{}, err
			}
		}
		mover = mover.Opponent()
	}
	playground, depth := append(s.playground.Points(), board.Pass), localDepth
	limits := []search.Restriction{{Color: board.Black, Points: playground, Allow: true, Depth: depth}, {Color: board.White, Points: playground, Allow: true, Depth: depth}}
	if !only.IsZero() {
		limits = append(limits, search.Restriction{Color: mover, Points: only.Points(), Allow: true, Depth: 1})
	}
	found, err := s.Engine.Search(ctx, s.Ticket, engine.Request{
		Game: g, Mover: mover, Restrictions: limits, Threads: 1,
		Visits: max(visits, 2), Time: s.Budget.Time * time.Duration(visits) / time.Duration(max(s.Budget.Visits, 1)),
		Tree:   search.NewTree(search.Options{RootNoise: rootNoise}),
		Detail: search.Detail{Ownership: true, MoveOwnership: true, Policy: true},
	})
	if err != nil {
		return opinion{}, err
	}
	b, sign := &s.setup.Board, mover.Sign()*s.setup.First.Sign()
	o := opinion{lead: sign * found.Lead, owned: map[board.Point]float32{}, policy: map[board.Point]float32{}}
	for i, owned := range found.Ownership {
		o.owned[b.Point(i)], o.policy[b.Point(i)] = float32(sign)*owned, max(0, found.Policy[i])
	}
	for _, c := range found.Candidates {
		held := 0.0
		for i, owned := range c.Ownership {
			if b.At(b.Point(i)) != board.Empty {
				held += sign * float64(owned)
			}
		}
		o.options = append(o.options, option{c.Point, sign * c.Lead, c.Visits, c.PV, held, c.Prior})
	}
	return o, nil
}
