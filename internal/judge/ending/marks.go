package ending

import (
	"tengen/board"
	"tengen/game"
)

// Mark returns all that follows from the dead stones in g's present position: the
// sekis and, under territory scoring, the points that protective moves will fill.
func Mark(g *game.Game, dead board.Set) game.Marks { return mark(g, dead, board.Set{}) }

// Toggle returns the marks with a chain changed from alive to dead, or back. A seki
// that only reading could find stands, unless the chain is part of it.
func Toggle(g *game.Game, marks game.Marks, chain board.Set) game.Marks {
	readOut := marks.Seki.Minus(Seki(g.Board(), marks.Dead))
	if readOut.Has(chain.First()) {
		readOut = board.Set{}
	}
	return mark(g, marks.Dead.Union(chain).Minus(marks.Dead.Intersect(chain)), readOut)
}

// mark is Mark with more stones that are known to be in seki.
func mark(g *game.Game, dead, seki board.Set) game.Marks {
	marks := game.Marks{Dead: dead, Seki: Seki(g.Board(), dead).Union(seki)}
	if g.Rules().Scoring == game.Territory {
		count := g.Count(marks)
		marks.Protective = protective(without(g.Board(), dead), count.Black.Points.Union(count.White.Points))
	}
	return marks
}

// protective returns the points of territory on which their owner must connect,
// whoever fills the neutral points.
func protective(living board.Board, territory board.Set) board.Set {
	neutral := narrowNeutralPoints(&living)
	return connections(living, board.Black, neutral, territory).Intersect(connections(living, board.White, neutral, territory))
}

// connections fills the neutral points, with first's stones for choice, and
// returns the territory that is used up in answering ataris.
func connections(b board.Board, first board.Color, neutral, territory board.Set) board.Set {
	for more := true; more; {
		more = connectOne(&b, territory) || fillOne(&b, first, &neutral) || fillOne(&b, first.Opponent(), &neutral)
	}
	return territory.Minus(b.Stones(board.Empty))
}

// connectOne extends a chain whose only liberty is territory, if there is one that this can save.
func connectOne(b *board.Board, territory board.Set) bool {
	for stones, liberties := range b.Chains() {
		if p := liberties.First(); liberties.Len() == 1 && territory.Has(p) {
			if b.Set(p, b.At(stones.First())); b.CountLiberties(p, 1) > 0 {
				return true
			}
			b.Set(p, board.Empty)
		}
	}
	return false
}
