package review

import (
	"context"
	"math"
	"slices"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
	"tengen/internal/learn/cause"
)

const (
	// longestLine is how many expected moves are kept: later ones rest on a visit or two.
	longestLine = 6
	// mostRivals is how many of a search's moves are kept.
	mostRivals = 8
	// changedHands is the fall in a point's ownership, out of 200, that is shown to the player.
	changedHands = 50
)

// A look is what one search saw in a position.
type look struct {
	// Visits is how many were asked for, and 0 before any search.
	Visits int `json:"visits,omitzero"`
	// Lead is Black's, after the best move.
	Lead float64 `json:"lead,omitzero"`
	// Line is the best move, and the play expected after it.
	Line []board.Point `json:"line,omitzero"`
	// Ownership is in hundredths for Black. A glance has none, and a finished review keeps only the close looks'.
	Ownership []int8 `json:"ownership,omitzero"`
	// Rivals holds what the moves that were searched lose, the best move's 0 included. It is kept as Ownership is.
	Rivals map[board.Point]float64 `json:"rivals,omitzero"`
}

// lookAt searches on one thread, which makes it repeatable.
func lookAt(ctx context.Context, e Engine, ticket engine.Ticket, g *game.Game, mover board.Color, visits int) (look, error) {
	found, err := e.Search(ctx, ticket, engine.Request{
		Game: g, Mover: mover, Visits: visits, Threads: 1, Detail: search.Detail{Ownership: visits > 1},
	})
	if err != nil {
		return look{}, err
	}
	best := found.Candidates[0] // a pass is always allowed
	seen := look{Visits: visits, Lead: tenths(mover.Sign() * best.Lead), Line: best.PV[:min(len(best.PV), longestLine)]}
	for _, owner := range found.Ownership {
		seen.Ownership = append(seen.Ownership, int8(math.Round(100*mover.Sign()*float64(owner))))
	}
	if visits > 1 {
		seen.Rivals = map[board.Point]float64{}
		for _, c := range found.Candidates[:min(len(found.Candidates), mostRivals)] {
			seen.Rivals[c.Point] = tenths(max(0, best.Lead-c.Lead))
		}
	}
	return seen, nil
}

// lookAfter is lookAt after a move, which leaves g as it is. For an illegal move it returns package game's error.
func lookAfter(ctx context.Context, e Engine, ticket engine.Ticket, g *game.Game, move board.Move, visits int) (look, error) {
	g = g.Clone()
	if err := g.Play(move); err != nil {
		return look{}, err
	}
	return lookAt(ctx, e, ticket, g, move.Color.Opponent(), visits)
}

// ledBy turns the look after a move into one before it, in which that move is the choice.
func (l look) ledBy(move board.Point) look {
	l.Line, l.Rivals = slices.Concat([]board.Point{move}, l.Line), nil
	return l
}

func (l look) forCause() cause.Line {
	return cause.Line{Moves: l.Line, Lead: l.Lead, Ownership: l.shares()}
}

func (l look) best() board.Point { return l.Line[0] }

// shares returns the ownership from -1 to +1.
func (l look) shares() (shares []float32) {
	for _, owner := range l.Ownership {
		shares = append(shares, float32(owner)/100)
	}
	return shares
}

// loss returns the points that a player lost between two looks.
func loss(c board.Color, before, after look) float64 {
	return tenths(max(0, c.Sign()*(before.Lead-after.Lead)))
}

// lostPoints returns where they were lost, between two close looks.
func lostPoints(b *board.Board, c board.Color, before, after look) (lost board.Set) {
	for i := range before.Ownership {
		was, is := c.Sign()*float64(before.Ownership[i]), c.Sign()*float64(after.Ownership[i])
		if was-is >= changedHands && is < changedHands {
			lost.Add(b.Point(i))
		}
	}
	return lost
}

// tenths rounds to one decimal, and never to minus zero.
func tenths(points float64) float64 { return float64(int(math.Round(10*points))) / 10 }
