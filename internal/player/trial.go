package player

import (
	"context"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine"
	"tengen/internal/engine/search"
)

// A Fate is how a trial of a group stands.
type Fate string

// The fates of a group.
const (
	Open     Fate = "open"     // on the board, and not clearly alive
	Captured Fate = "captured" // off the board
	Alive    Fate = "alive"    // it lives, be it in seki, although the attacker is to move
)

const (
	trialVisits = 48
	trialReach  = 3 // how many steps from the group a local answer may be
)

// Refute answers a person who is trying to save a group that was marked dead.
// The group is the chain of the defender's on the point. It returns the local
// move that best keeps the group dead, or a pass if there is none or it has
// lived, and the group's fate after that move. It is repeatable, and never changes g.
func Refute(ctx context.Context, e *engine.Engine, ticket engine.Ticket, g *game.Game, group board.Point, defender board.Color) (board.Point, Fate, error) {
	b, attacker := g.Board(), defender.Opponent()
	if b.At(group) != defender {
		return board.Pass, Captured, nil
	}
	stones, liberties := b.Chain(group)
	if liberties.Len() == 1 && g.Legal(board.Move{Color: attacker, Point: liberties.First()}) {
		return liberties.First(), Captured, nil
	}
	local := append(surroundings(g, stones).Points(), board.Pass)
	found, err := e.Search(ctx, ticket, engine.Request{
		Game: g, Mover: attacker, Visits: trialVisits, Threads: 1,
		Restrictions: []search.Restriction{{Color: attacker, Points: local, Allow: true, Depth: 1}},
		Detail:       search.Detail{MoveOwnership: true},
	})
	if err != nil {
		return board.Pass, Open, err
	}

	// The search plays for the whole board, so choose among its moves by the
	// group alone. Of those that clearly kill, its favourite stone will do.
	const clearly = 0.7
	answer, grip := board.Pass, -1.0
	for _, c := range found.Candidates {
		hold := 0.0
		for p := range stones.All() {
			hold += float64(c.Ownership[b.Index(p)]) / float64(stones.Len())
		}
		if hold = min(hold, clearly); c.Point == board.Pass {
			hold -= 0.2 // the person came to see the group taken
		}
		if hold > grip {
			answer, grip = c.Point, hold
		}
	}
	if grip < -clearly {
		return board.Pass, Alive, nil
	}
	return answer, Open, nil
}

// surroundings returns the free points near the stones and near the last move.
// A chain counts as one step, so the liberties of the stones around them are in.
func surroundings(g *game.Game, stones board.Set) board.Set {
	b := g.Board()
	near := stones
	if g.Len() > 0 && g.Move(g.Len()).Point != board.Pass {
		near.Add(g.Move(g.Len()).Point)
	}
	for range trialReach {
		grown := near
		for p := range near.All() {
			for _, n := range p.Neighbors() {
				if b.Contains(n) && !grown.Has(n) {
					grown.Add(n)
					if chain, liberties := b.Chain(n); b.At(n) == b.At(stones.First()) || liberties.Len() <= trialReach {
						grown = grown.Union(chain)
					}
				}
			}
		}
		near = grown
	}
	return near.Intersect(b.Stones(board.Empty))
}
