// Package inputs describes a position as the network sees it: KataGo's version 7
// inputs, from the mover's view. Start with [Encoder.Encode].
package inputs

import (
	"math"

	"tengen/board"
	"tengen/game"
)

// The numbers of inputs.
const (
	Planes     = 22
	Globals    = 19
	MaxHistory = 5 // moves
)

// The planes, as bits. The others describe rules that Tengen does not play.
const (
	OnBoard      = 1 << 0
	OwnStone     = 1 << 1
	OtherStone   = 1 << 2
	OneLiberty   = 1 << 3 // then two and three
	koBan        = 1 << 6
	LastMove     = 1 << 9  // then the four before it
	Laddered     = 1 << 14 // then one and two moves ago
	StartsLadder = 1 << 17
	ownArea      = 1 << 18
	otherArea    = 1 << 19
)

// DensePlanes are the planes that are set at many points. The others mark a few.
const DensePlanes = OnBoard | OwnStone | OtherStone | 7*OneLiberty | ownArea | otherArea

// DenseStates returns every value that DensePlanes can have at a point.
func DenseStates() (states []uint32) {
	for _, area := range []uint32{0, ownArea, otherArea} {
		states = append(states, OnBoard|area)
		for _, stone := range []uint32{OwnStone, OtherStone} {
			for _, liberties := range []uint32{0, OneLiberty, OneLiberty << 1, OneLiberty << 2} {
				states = append(states, OnBoard|area|stone|liberties)
			}
		}
	}
	return states
}

// The globals, as indices.
const (
	lastMovePassed   = 0 // then the four before it
	ownKomi          = 5
	superko          = 6
	superkoKind      = 7
	suicideAllowed   = 8
	territoryScoring = 9
	noPointsInSeki   = 10
	passEndsPlay     = 14
	komiParity       = 18
)

// Position is the inputs for one position.
type Position struct {
	// Planes has a bit for each plane, for each point in [board.Board.Index] order.
	Planes  [board.MaxSize * board.MaxSize]uint32
	Globals [Globals]float32
	// Legal is where the mover may place a stone. It is not an input.
	Legal board.Set
}

// Encoder holds the scratch space of one thread. Its zero value is ready.
type Encoder struct {
	chains  chains
	regions regions
	ladders ladderCache
}

// Encode describes g to mover, showing at most history of the last moves.
// It does not allocate.
func (e *Encoder) Encode(dst *Position, g *game.Game, mover board.Color, history int) {
	b, rules := g.Board(), g.Rules()
	planes := dst.Planes[:b.Area()]
	dst.Globals, dst.Legal = [Globals]float32{}, board.Set{}
	e.chains.find(b)
	stoneBalance := 0 // Black's minus White's
	for p := range b.Points() {
		bits := uint32(OnBoard)
		if c := b.At(p); c != board.Empty {
			bits |= forMover[uint32](c, mover, OwnStone, OtherStone)
			if n := e.chains.libertiesAt(p); n >= 1 && n <= 3 {
				bits |= OneLiberty << (n - 1)
			}
			stoneBalance += forMover(c, board.Black, 1, -1)
		} else if g.Legal(board.Move{Color: mover, Point: p}) {
			dst.Legal.Add(p)
		} else if !e.chains.barredAsSuicide(b, p, mover, rules.Suicide) {
			bits |= koBan
		}
		planes[b.Index(p)] = bits
	}
	mark := func(points board.Set, bit uint32) {
		for p := range points.All() {
			planes[b.Index(p)] |= bit
		}
	}

	shown := shownMoves(g, mover, history)
	for age := range shown {
		if p := g.Move(g.Len() - age).Point; p == board.Pass {
			dst.Globals[lastMovePassed+age] = 1
		} else {
			planes[b.Index(p)] |= LastMove << age
		}
	}
	caught, starts := e.ladders.read(g, g.Len(), &e.chains, mover)
	mark(starts, StartsLadder)
	for age := range 3 {
		if age > 0 && age <= shown {
			caught = e.ladders.recall(g, g.Len()-age)
		}
		mark(caught, Laddered<<age)
	}

	komi := g.Komi()
	if rules.Scoring == game.Area {
		areas := e.regions.areas(b, &e.chains, rules.Suicide)
		mark(areas[mover], ownArea)
		mark(areas[mover.Opponent()], otherArea)
		komi += float64(g.Compensation())
	} else {
		// Territory scoring is area scoring less a point for each stone played.
		komi += float64(stoneBalance + g.Prisoners(board.White) - g.Prisoners(board.Black))
	}
	dst.setRules(rules)
	dst.SetKomi(forMover(board.White, mover, komi, -komi), b.Area())
	if shown > 0 && g.Passes() == 1 {
		dst.Globals[passEndsPlay] = 1
	}
}

func forMover[T any](c, mover board.Color, own, other T) T {
	if c == mover {
		return own
	}
	return other
}

// shownMoves returns how many of the last moves the network may see.
func shownMoves(g *game.Game, mover board.Color, history int) int {
	if g.Passes() == 1 && g.Rules().Scoring == game.Area && !g.Rules().AllStonesLive {
		// If it saw that a pass ends play, it would count dead stones as living.
		return 0
	}
	limit := min(history, MaxHistory, g.Len()-g.Resumed())
	for age := range limit {
		if mover = mover.Opponent(); g.Move(g.Len()-age).Color != mover {
			return age
		}
	}
	return limit
}

func (p *Position) setRules(rules game.Rules) {
	switch rules.Ko {
	case game.PositionalSuperko:
		p.Globals[superko], p.Globals[superkoKind] = 1, 0.5
	case game.SituationalSuperko:
		p.Globals[superko], p.Globals[superkoKind] = 1, -0.5
	}
	if rules.Suicide {
		p.Globals[suicideAllowed] = 1
	}
	if rules.Scoring == game.Territory {
		p.Globals[territoryScoring], p.Globals[noPointsInSeki] = 1, 1
	}
}

// komiUnit is the komi that the network sees as 1.
const komiUnit = 20

// Komi returns the points that the mover is given, all adjustments included.
func (p *Position) Komi() float64 { return float64(p.Globals[ownKomi]) * komiUnit }

// SetKomi replaces what Komi returns, on a board of so many points.
func (p *Position) SetKomi(komi float64, area int) {
	limit := float64(area + 20)
	komi = max(-limit, min(limit, komi))
	p.Globals[ownKomi] = float32(komi / komiUnit)
	if p.Globals[territoryScoring] != 0 {
		return
	}
	// Area scores move in steps of two. A triangle wave, zero where komi allows
	// a draw, tells the network on which side of the step the komi lies.
	phase := komi - float64(area%2)
	phase -= 2 * math.Floor(phase/2)
	switch {
	case phase >= 1.5:
		phase -= 2
	case phase >= 0.5:
		phase = 1 - phase
	}
	p.Globals[komiParity] = float32(phase)
}
