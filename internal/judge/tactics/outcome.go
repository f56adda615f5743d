package tactics

import (
	"cmp"
	"fmt"

	"tengen/board"
	"tengen/game"
)

// maxMoves is the most moves that may be played in a problem.
const maxMoves = 400

// reader reads one problem. Its searches keep what they learn from one
// position to the next.
type reader struct {
	Problem
	grid *grid
	// game follows the moves that are shown, which must obey the real rules.
	game        *game.Game
	checkpoints []checkpoint
	searches    map[claim]*search
	budget      budget
	// life reads Kill and Live, and favourite is the side that last proved its claim there.
	life      *prover
	favourite side
}

// newReader sets up the problem and plays the moves, the solver's first.
func newReader(pause func(), p Problem, moves []board.Point) (*reader, error) {
	pause() // many short readings add up to a long one
	if err := p.check(); err != nil {
		return nil, err
	}
	if len(moves) > maxMoves {
		return nil, fmt.Errorf("%d moves are too many for a problem: the limit is %d", len(moves), maxMoves)
	}
	g, err := game.New(game.Setup{Board: p.Board, First: p.Color})
	if err != nil {
		return nil, err
	}
	region := p.region()
	for _, point := range moves {
		if p.Board.Contains(point) {
			region.Add(point)
		}
	}
	r := &reader{Problem: p, grid: newGrid(&p, region), game: g, searches: map[claim]*search{}}
	r.budget = budget{cmp.Or(p.Budget, DefaultBudget), pause}
	if p.Depth == 0 || p.aboutLife() {
		r.Depth = unlimited
	}
	if p.aboutLife() {
		if len(r.grid.area) > maxEnclosure {
			return nil, ErrNotEnclosed
		}
		r.life = newProver(newArena(r.grid, p.owner()), p.Prior, &r.budget)
	}
	for _, point := range moves {
		if err := g.Check(board.Move{Color: g.ToMove(), Point: point}); err != nil {
			return nil, err
		}
		r.play(point)
	}
	return r, nil
}

// close ends the reader's use.
func (r *reader) close() {
	if r.life != nil {
		provers.Put(r.life)
	}
}

// play makes a move that is known to be legal.
func (r *reader) play(p board.Point) {
	mover := r.game.ToMove()
	r.checkpoints = append(r.checkpoints, r.grid.checkpoint())
	r.grid.play(p, mover)
	_ = r.game.Play(board.Move{Color: mover, Point: p})
}

func (r *reader) undo() {
	last := len(r.checkpoints) - 1
	r.grid.restore(r.checkpoints[last])
	r.checkpoints = r.checkpoints[:last]
	r.game.Undo()
}

// legalMoves lists the points of the region on which the mover may play.
func (r *reader) legalMoves() (moves []board.Point) {
	for _, p := range r.grid.area {
		if r.grid.cells[p] == free && r.game.Legal(board.Move{Color: r.game.ToMove(), Point: p}) {
			moves = append(moves, p)
		}
	}
	return moves
}

func (r *reader) search(c claim) *search {
	if r.searches[c] == nil {
		s := &search{claim: c, grid: r.grid, liberties: maxLiberties, budget: &r.budget, table: map[uint64]entry{}}
		if r.Liberties > 0 && c.feat == takeAny {
			s.liberties = r.Liberties
		}
		if c.master == c.prover {
			s.harder = r.search(claim{c.feat, c.prover, c.prover.Opponent()})
		}
		if s.hunts(r.Depth) {
			s.loosen(r.Quiet)
		}
		r.searches[c] = s
	}
	return r.searches[c]
}

// value is the outcome of a position, and the length of its proof if one side has a feat to show.
type value struct {
	outcome Outcome
	prover  board.Color
	length  int
}

func (v value) provenBy(c board.Color) bool { return v.prover == c }

// valueAfter returns the value of the position after a legal move.
func (r *reader) valueAfter(p board.Point) value {
	mover, before := r.game.ToMove(), r.grid.checkpoint()
	r.grid.play(p, mover)
	defer r.grid.restore(before)
	return r.value(mover.Opponent())
}

// value reads the position on the grid.
func (r *reader) value(mover board.Color) value {
	v := r.decide(mover)
	if r.budget.overdrawn() {
		return value{outcome: Unknown}
	}
	return v
}

// depth returns how far to read. The solver's own move counts as the first.
func (r *reader) depth(mover board.Color) int {
	if r.Depth != unlimited && mover != r.Color {
		return r.Depth - 1
	}
	return r.Depth
}

func (r *reader) decide(mover board.Color) value {
	var v value
	// forces tries a feat against all the ko threats; inKo tries it with them.
	forces := func(f feat, prover board.Color) bool {
		s := r.search(claim{f, prover, prover.Opponent()})
		v = value{r.winFor(prover), prover, s.solve(mover, r.depth(mover))}
		return v.length != refuted
	}
	inKo := func(f feat, prover board.Color) bool {
		return r.search(claim{f, prover, prover}).solve(mover, r.depth(mover)) != refuted
	}
	owner, enemy := r.owner(), r.owner().Opponent()
	ko, otherwise := false, Seki
	switch r.Goal {
	case Capture, Escape:
		if forces(takeAny, enemy) {
			return v
		}
		ko, otherwise = inKo(takeAny, enemy), r.winFor(owner)
	case Connect, Cut:
		if forces(join, owner) {
			return v
		}
		ko, otherwise = inKo(join, owner), r.winFor(enemy)
	case Kill, Live:
		return r.decideLife(mover)
	case Race:
		if forces(takeFirst, owner) || forces(takeFirst, enemy) {
			return v
		}
		ko = inKo(takeFirst, owner) || inKo(takeFirst, enemy)
		if !r.grid.deadlocked() {
			otherwise = Unknown
		}
	}
	if ko {
		return value{outcome: Ko}
	}
	return value{outcome: otherwise}
}

func (r *reader) winFor(c board.Color) Outcome {
	if c == r.Color {
		return Works
	}
	return Fails
}

// worth ranks an outcome for either side.
func (r *reader) worth(o Outcome, c board.Color) int {
	if c == r.Color {
		return r.rank(o)
	}
	return r.rank(Works) - r.rank(o)
}
