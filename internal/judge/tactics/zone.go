package tactics

// This file keeps relevance zones. A win's zone holds the points on which it
// depends: it is a win too in any position that agrees with it there. So if a
// move outside the zone of its answer loses, all such moves do.

// secure widens a zone until no play outside it can capture a stone inside.
func (a *arena) secure(p *position, zone mask) mask {
	free := a.free(p)
	for s, stones := range p.stones {
		inside := stones & zone
		left := inside &^ a.flood(inside&(a.anchors[s]|a.beside(zone&free)), inside)
		for left != 0 {
			piece := a.flood(left.one(), inside)
			if piece&p.safe != 0 || a.beside(piece)&free == 0 {
				piece = a.flood(piece, stones)
			}
			if liberties := a.beside(piece) & free; piece&p.safe == 0 && liberties&zone == 0 {
				zone |= liberties.one()
			}
			left, zone = left&^piece, zone|piece
		}
	}
	return zone
}

// zoneBefore returns what it takes for a move from p to be legal, and to lead into next's zone.
func (a *arena) zoneBefore(p *position, move uint8, next *position, zone mask) mask {
	if move == pass {
		return zone
	}
	needed := mask(1) << move
	if captured := p.stones[next.mover] &^ next.stones[next.mover]; captured != 0 {
		needed |= captured | a.beside(needed|captured)
	}
	if needed&^zone == 0 {
		return zone
	}
	return a.secure(next, zone|needed)
}

// suicideZone returns what makes a move a suicide.
func (a *arena) suicideZone(p *position, move uint8) mask {
	chain := a.flood(1<<move, p.stones[p.mover])
	around := a.beside(chain)
	// Each opposing chain there keeps a liberty besides the move's point.
	after := *p
	after.stones[p.mover] |= chain
	return chain | a.secure(&after, around&^chain)
}
