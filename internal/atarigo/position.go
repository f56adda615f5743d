package atarigo

import (
	"errors"
	"fmt"

	"tengen/board"
	"tengen/game"
)

// position is a board as the player to move sees it.
type position struct{ own, opp, empty cells }

func newPosition(b *board.Board, mover board.Color) (position, error) {
	if b.Width() > MaxSize || b.Height() > MaxSize {
		return position{}, fmt.Errorf("a %d×%d board is too large for Atari Go: use at most %d lines", b.Width(), b.Height(), MaxSize)
	}
	return position{
		own:   cellsOf(b.Stones(mover)),
		opp:   cellsOf(b.Stones(mover.Opponent())),
		empty: cellsOf(b.Stones(board.Empty)),
	}, nil
}

// place adds a stone, captures nothing, and hands the turn over.
func (p position) place(stone cells) position {
	return position{own: p.opp, opp: p.own.or(stone), empty: p.empty.minus(stone)}
}

func (p position) hash() uint64 {
	return mix(p.own.even*0x9e3779b97f4a7c15 + mix(p.own.odd*0xd6e8feb86659fd93+
		mix(p.opp.even*0xa0761d6478bd642f+mix(p.opp.odd))))
}

func hashOf(s cells) uint64 { return mix(s.even*0x9e3779b97f4a7c15 + mix(s.odd)) }

func mix(h uint64) uint64 {
	h = (h ^ h>>32) * 0xe7037ed1a0b428db
	return h ^ h>>29
}

// lastLiberties returns the liberties of those chains among stones that meet
// near and are in atari.
func lastLiberties(stones, near, empty cells) (last cells) {
	for near = near.and(stones); near.any(); {
		chain := near.one().flood(stones)
		near = near.minus(chain)
		if liberties := chain.beside().and(empty); liberties.count() == 1 {
			last = last.or(liberties)
		}
	}
	return last
}

// capture returns a move that captures, or noCell.
func (p *position) capture() cell {
	if last := lastLiberties(p.opp, p.opp, p.empty); last.any() {
		return last.first()
	}
	return noCell
}

// race is a position in a game to any number of captures.
type race struct {
	position
	ownNeeds, oppNeeds int8 // the stones that each side has yet to capture
	ko                 cell // where the mover may not take back at once
}

func newRace(g *game.Game, mover board.Color) (race, error) {
	rules := g.Rules()
	if rules.CaptureGoal <= 0 || !rules.NoPassing || rules.Suicide {
		return race{}, errors.New("the game is not under the rules of Atari Go")
	}
	p, err := newPosition(g.Board(), mover)
	needs := func(c board.Color) int8 {
		return int8(min(max(rules.CaptureGoal-g.Prisoners(c), 0), MaxSize*MaxSize))
	}
	return race{p, needs(mover), needs(mover.Opponent()), noCell}, err
}

// play returns the race after a move on a free cell, unless that is suicide.
// The mover has won if the result's oppNeeds is not positive. Of repetitions it
// knows simple ko alone.
func (r *race) play(c cell) (next race, legal bool) {
	stone := c.set()
	next = race{r.place(stone), r.oppNeeds, r.ownNeeds, noCell}
	var captured cells
	for near := stone.beside().and(r.opp); near.any(); {
		chain := near.one().flood(r.opp)
		near = near.minus(chain)
		if !chain.beside().meets(next.empty) {
			captured = captured.or(chain)
		}
	}
	if captured.none() {
		return next, stone.flood(next.opp).beside().meets(next.empty)
	}
	if captured.count() == 1 && !stone.beside().meets(next.opp.or(next.empty)) {
		next.ko = captured.first()
	}
	next.own, next.empty = next.own.minus(captured), next.empty.or(captured)
	next.oppNeeds -= int8(captured.count())
	return next, true
}

func (r *race) hash() uint64 {
	return mix(r.position.hash() + uint64(r.ownNeeds)<<16 + uint64(r.oppNeeds)<<8 + uint64(r.ko))
}
