// Package ending judges a board as people do when they stop: which stones are
// dead, which live in seki, and which borders are still open.
//
// Start with [Judge], which asks the network. [Seki] and [OpenBorders] need only
// a board and its dead stones, so they follow whatever the players mark.
package ending

import (
	"context"

	"golang.org/x/sync/errgroup"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/search"
)

const (
	// Visits is how deeply Judge looks with each side to move.
	Visits = 8
	// A chain is dead if its points' mean ownership, for its owner, is below this.
	deadBelow = -0.2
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
	// Ownership is by point index, from -1 to +1 for Black. On a finished board
	// it is exactly what is counted.
	Ownership []float32
	// Lead is how far Black is ahead, komi included. On a finished board it is Count.Lead.
	Lead float64
}

// Judge looks at g's present position once with each side to move. It ignores
// how the position came about, since after two passes the network would take
// every stone for alive. It is repeatable, and never changes g.
func Judge(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g *game.Game) (Judgement, error) {
	return JudgeWith(ctx, e, ticket, g, Visits)
}

// JudgeWith is Judge with a chosen number of visits for each side.
func JudgeWith(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g *game.Game, visits int) (Judgement, error) {
	position, err := game.New(withoutHistory(g))
	if err != nil {
		return Judgement{}, err
	}
	var views [2]search.Snapshot
	var group errgroup.Group
	for i, mover := range [2]board.Color{g.ToMove(), g.ToMove().Opponent()} {
		group.Go(func() (err error) {
			views[i], err = e.Search(ctx, ticket, engine.Request{
				Game: position, Mover: mover, Visits: max(1, visits), Threads: 1, Detail: search.Detail{Ownership: true},
			})
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return Judgement{}, err
	}
	return conclude(g, forBlack(views[0]), forBlack(views[1])), nil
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

func forBlack(s search.Snapshot) search.Value {
	if s.Mover == board.White {
		s.Lead = -s.Lead
		for i := range s.Ownership {
			s.Ownership[i] = -s.Ownership[i]
		}
	}
	return s.Value
}

// conclude combines the view with the right side to move and the view without.
func conclude(g *game.Game, inTurn, outOfTurn search.Value) Judgement {
	b := g.Board()
	mean := make([]float32, b.Area())
	for i := range mean {
		mean[i] = (inTurn.Ownership[i] + outOfTurn.Ownership[i]) / 2
	}
	j := Judgement{Ownership: inTurn.Ownership, Lead: inTurn.Lead}
	j.Marks.Dead = deadStones(b, mean)
	var sekiPoints board.Set
	j.Marks.Seki, sekiPoints = findSeki(b, j.Marks.Dead)
	j.Count = g.Count(j.Marks)
	j.Unsettled = Disputed(g, j.Marks, inTurn.Ownership).Union(Disputed(g, j.Marks, outOfTurn.Ownership))
	j.Unsettled = j.Unsettled.Union(OpenBorders(b, j.Marks.Dead))
	if g.Rules().Scoring == game.Area {
		j.Unsettled = j.Unsettled.Union(j.Count.Neutral.Minus(sekiPoints))
	}
	if j.Unsettled.IsZero() {
		j.Ownership, j.Lead = counted(b, j.Marks.Dead, j.Count), j.Count.Lead()
	}
	return j
}

func deadStones(b *board.Board, ownership []float32) (dead board.Set) {
	for stones := range b.Chains() {
		var sum float32
		for p := range stones.All() {
			sum += ownership[b.Index(p)]
		}
		if sum*sign(b.At(stones.First())) < deadBelow*float32(stones.Len()) {
			dead = dead.Union(stones)
		}
	}
	return dead
}

// Disputed returns the stones and territory that an ownership map, from Black's
// view, does not clearly give to the side that they count for under marks.
func Disputed(g *game.Game, marks game.Marks, ownership []float32) (disputed board.Set) {
	b := g.Board()
	sekiStones, sekiPoints := findSeki(b, marks.Dead)
	inSeki := sekiStones.Union(sekiPoints)
	for i, owner := range counted(b, marks.Dead, g.Count(marks)) {
		p, needed := b.Point(i), float32(1-tolerance)
		if inSeki.Has(p) {
			// The network is never as sure of a seki, and only a kill would matter.
			needed = deadBelow
		}
		if owner != 0 && owner*ownership[i] < needed {
			disputed.Add(p)
		}
	}
	return disputed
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
			owners[b.Index(p)] = sign(b.At(p))
		}
	}
	return owners
}

func sign(c board.Color) float32 {
	switch c {
	case board.Black:
		return 1
	case board.White:
		return -1
	}
	return 0
}
