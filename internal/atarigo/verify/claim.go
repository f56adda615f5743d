package verify

import (
	"errors"
	"fmt"
)

// claim says that the loser, to move, loses every position that fits it. Its
// zone is its free points and its loser's stones; any other point that is not
// the winner's is outside. A position is a claim with no outside.
type claim struct {
	winner, loser, free set
	most                int // free points, those outside included
}

// answer is a move of the winner's, and a claim that has been accepted.
type answer struct {
	move  set
	claim claim
}

// withWinner and withLoser return the claim after a move. The loser's move may
// be the empty set, which stands for any move outside.
func (c claim) withWinner(move set) claim {
	return claim{c.winner.or(move), c.loser, c.free.minus(move), c.most - 1}
}

func (c claim) withLoser(move set) claim {
	return claim{c.winner, c.loser.or(move), c.free.minus(move), c.most - 1}
}

// fits reports whether p fits c, as the manual defines it.
func (b *board) fits(p, c *claim) bool {
	if !c.free.within(p.free) || !c.loser.within(p.loser) {
		return false
	}
	shared := b.beside(p.winner).and(p.free).minus(c.free)
	if p.most-shared.size()/2*2 > c.most {
		return false
	}
	if p.winner == c.winner { // an accepted claim's chains all have walls
		return true
	}
	walls := b.beside(c.free.or(c.loser)).and(c.winner)
	if !walls.within(p.winner) || b.joined(walls, p.winner) != p.winner {
		return false
	}
	for chain := range b.chains(walls, c.winner) {
		if wall := chain.and(walls); !wall.within(b.joined(wall.first(), p.winner)) {
			return false
		}
	}
	return true
}

// safe reports whether each of the winner's chains has two liberties in the zone.
func (b *board) safe(c *claim) bool {
	for chain := range b.chains(c.winner, c.winner) {
		if b.beside(chain).and(c.free).size() < 2 {
			return false
		}
	}
	return true
}

// enclosed reports whether no point of s is next to the outside.
func (b *board) enclosed(c *claim, s set) bool {
	return b.beside(s).within(c.winner.or(c.loser).or(c.free))
}

// caught reports whether the winner, to move, captures at once, or by a ladder
// against a chain that holds a point of prey.
func (b *board) caught(c claim, prey set) bool {
	var short set // the stones of chains with two liberties
	for chain := range b.chains(c.loser, c.loser) {
		if liberties := b.beside(chain).and(c.free).size(); liberties <= 2 && b.enclosed(&c, chain) {
			if liberties < 2 {
				return true
			}
			short = short.or(chain)
		}
	}
	for chain := range b.chains(prey, short) {
		liberties := b.beside(chain).and(c.free)
		for atari := range liberties.each() {
			if next := c.withWinner(atari); b.safe(&next) && b.caught(next.withLoser(liberties.minus(atari)), chain) {
				return true
			}
		}
	}
	return false
}

// refuted reports whether the winner wins after a move of the loser's.
func (b *board) refuted(c *claim, move set, answers []answer) bool {
	after := c.withLoser(move)
	for i := range answers {
		if a := &answers[i]; a.move.within(after.free) {
			if next := after.withWinner(a.move); b.fits(&next, &a.claim) {
				return true
			}
		}
	}
	return b.caught(after, after.loser)
}

// twinRefuted reports whether a symmetry of the claim turns a move into a refuted one.
func (b *board) twinRefuted(c *claim, move set, answers []answer) bool {
	for s := range b.symmetries() {
		image := claim{b.mirror(c.winner, s), b.mirror(c.loser, s), b.mirror(c.free, s), c.most}
		if image == *c && b.refuted(c, b.mirror(move, s), answers) {
			return true
		}
	}
	return false
}

// accept returns why a claim does not follow from its answers, or nil if it does.
func (b *board) accept(c *claim, answers []answer) error {
	zone := c.free.or(c.loser)
	if all := zone.or(c.winner); !all.within(b.all) || all.size() != c.winner.size()+c.loser.size()+c.free.size() {
		return errors.New("its points overlap, or lie off the board")
	}
	if !b.safe(c) {
		return errors.New("a chain of the winner's lacks two liberties")
	}
	for move := range c.free.each() {
		if !b.refuted(c, move, answers) && !b.twinRefuted(c, move, answers) {
			return fmt.Errorf("nothing answers the move at %s", b.name(move))
		}
	}
	spare := c.most - c.free.size()
	if b.enclosed(c, zone) {
		spare -= 2 // the loser's stones outside need two liberties there
	}
	if spare > 0 && !b.refuted(c, set{}, answers) {
		return errors.New("nothing answers a move outside the zone")
	}
	return nil
}
