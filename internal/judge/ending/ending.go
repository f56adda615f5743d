// Package ending judges a board as people do when they stop: which stones are
// dead, which live in seki, and which borders are still open.
//
// Start with [Judge], which asks the network; life.go lets proofs overrule it.
// [Mark] and [OpenBorders] need only a position and its dead stones, so they
// follow whatever the players mark.
package ending

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/network/inputs"
	"tengen/internal/engine/search"
)

const (
	// Visits is how deeply Judge looks with each side to move.
	Visits = 8
	// A point's ownership agrees with the count if it is at least this near.
	tolerance = 0.7
)

// A Judgement is an opinion on a position, finished or not.
type Judgement struct {
	Marks game.Marks
	// Count is the game's count with those marks.
	Count game.Count
	// Unsettled holds the points that further play could win or lose, neutral
	// points under area scoring among them. The board is finished if there are none.
	Unsettled board.Set
	// Undecided holds the stones that live or die by who moves first. They are unsettled too.
	Undecided board.Set
	// Ownership is by point index, from -1 to +1 for Black. On a finished board
	// it is exactly what is counted.
	Ownership []float32
	// Lead is how far Black is ahead, komi included. On a finished board it is Count.Lead.
	Lead float64

	proved board.Set
}

// Judge looks at g's present position once with each side to move. It ignores
// how the position came about, since after two passes the network would take
// every stone for alive. It is repeatable, and never changes g.
func Judge(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g *game.Game) (Judgement, error) {
	j, err := Foresee(ctx, e, ticket, g, Visits)
	if err != nil || !g.Rules().AllStonesLive || j.Marks.Dead.IsZero() {
		return j, err
	}
	// The dead stones count until they are captured, so that is left to play for.
	j.Unsettled = j.Unsettled.Union(j.Marks.Dead)
	j.Marks.Dead = board.Set{}
	j.Count = g.Count(j.Marks)
	return j, nil
}

// Foresee is Judge for a player: with a chosen number of visits for each side,
// and with the dead stones taken off even under rules that leave that to play.
func Foresee(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g *game.Game, visits int) (Judgement, error) {
	g = withRemoval(g)
	position, err := game.New(withoutHistory(g))
	if err != nil {
		return Judgement{}, err
	}
	var views [3]search.Value
	var group errgroup.Group
	for mover := board.Black; mover <= board.White; mover++ {
		group.Go(func() error {
			found, err := e.Search(ctx, ticket, engine.Request{
				Game: position, Mover: mover, Visits: max(1, visits), Threads: 1, Detail: search.Detail{Ownership: true},
			})
			views[mover] = found.Value
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return Judgement{}, err
	}
	return FromViews(ctx, e, ticket, g, views)
}

// FromViews is Foresee for one who has looked already. The views are by who moves first, each for
// that colour and with its ownership. They must not follow a pass, nor rules under which all stones live.
func FromViews(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g *game.Game, views [3]search.Value) (Judgement, error) {
	certain := inputs.Certain(g.Board(), g.Rules().Suicide)
	for mover := board.Black; mover <= board.White; mover++ {
		views[mover] = overrule(g.Board(), forBlack(views[mover], mover), certain)
	}
	l := guessLife(g.Board(), views)
	l.proved = certain[board.Black].Union(certain[board.White])
	if err := l.read(ctx, e, ticket); err != nil {
		return Judgement{}, err
	}
	return conclude(g, l, views[g.ToMove()], views[g.ToMove().Opponent()]), nil
}

// withRemoval returns g under rules by which dead stones come off without being captured.
func withRemoval(g *game.Game) *game.Game {
	setup := g.Setup()
	if !setup.Rules.AllStonesLive {
		return g
	}
	setup.Rules.AllStonesLive = false
	again, _ := game.New(setup) // g has passed the same checks, move by move
	for _, m := range g.Moves() {
		_ = again.Force(m)
	}
	return again
}

// withoutHistory returns a set-up that counts the same as g's present position.
func withoutHistory(g *game.Game) game.Setup {
	setup := game.Setup{Board: *g.Board(), Rules: g.Rules(), Komi: g.Komi()}
	if setup.Rules.Scoring == game.Territory {
		setup.Komi += float64(g.Prisoners(board.White) - g.Prisoners(board.Black))
	} else {
		setup.Komi += float64(g.Compensation())
	}
	setup.Komi = min(max(setup.Komi, -game.MaxKomi), game.MaxKomi)
	return setup
}

// forBlack returns a copy of the mover's view.
func forBlack(view search.Value, mover board.Color) search.Value {
	view.Lead, view.Ownership = mover.Sign()*view.Lead, slices.Clone(view.Ownership)
	for i := range view.Ownership {
		view.Ownership[i] *= float32(mover.Sign())
	}
	return view
}

// conclude combines the view with the right side to move and the view without.
func conclude(g *game.Game, l *life, inTurn, outOfTurn search.Value) Judgement {
	b := g.Board()
	j := Judgement{Marks: mark(g, l.dead, l.seki), Ownership: inTurn.Ownership, Lead: inTurn.Lead, proved: l.proved}
	j.Count, j.Undecided = g.Count(j.Marks), l.undecided.Minus(koStones(b))
	j.Unsettled = j.Disputed(g, inTurn.Ownership).Union(j.Disputed(g, outOfTurn.Ownership))
	j.Unsettled = j.Unsettled.Union(OpenBorders(b, j.Marks.Dead)).Union(j.Undecided)
	if g.Rules().Scoring == game.Area {
		_, sekiPoints := findSeki(b, j.Marks.Dead)
		j.Unsettled = j.Unsettled.Union(j.Count.Neutral.Minus(sekiPoints))
	}
	if j.Unsettled.IsZero() {
		j.Ownership, j.Lead = counted(b, j.Marks.Dead, j.Count), j.Count.Lead()
	}
	return j
}

// Disputed returns the stones and territory, of those that are not proved, that an
// ownership map from Black's view does not clearly give to the side that they count for.
func (j Judgement) Disputed(g *game.Game, ownership []float32) (disputed board.Set) {
	b := g.Board()
	sekiStones, sekiPoints := findSeki(b, j.Marks.Dead)
	inSeki := sekiStones.Union(sekiPoints)
	for i, owner := range counted(b, j.Marks.Dead, j.Count) {
		p, needed := b.Point(i), float32(1-tolerance)
		if inSeki.Has(p) {
			// The network is never as sure of a seki, and only a kill would matter.
			needed = deadBelow
		}
		if owner != 0 && owner*ownership[i] < needed {
			disputed.Add(p)
		}
	}
	return disputed.Minus(j.proved)
}

// counted returns who holds each point in a count: +1 Black, -1 White or 0.
func counted(b *board.Board, dead board.Set, count game.Count) []float32 {
	owners := make([]float32, b.Area())
	for p := range b.Points() {
		switch {
		case count.Black.Points.Has(p):
			owners[b.Index(p)] = 1
		case count.White.Points.Has(p):
			owners[b.Index(p)] = -1
		case !dead.Has(p):
			owners[b.Index(p)] = float32(b.At(p).Sign())
		}
	}
	return owners
}
