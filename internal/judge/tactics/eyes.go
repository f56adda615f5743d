package tactics

// This file recognises the fights for life that need no further reading.

// judge returns who has won, if that is plain, and the points on which it depends.
func (a *arena) judge(p *position) (winner side, zone mask) {
	if p.marked == 0 {
		return attacker, 0
	}
	if zone := a.alive(p); zone != 0 {
		return defender, zone
	}
	if zone := a.eyeless(p); zone != 0 {
		return attacker, zone
	}
	return nobody, 0
}

// alive returns the stones and eyes by which a target chain can never be captured,
// even if the defender only passes: it is anchored, or passes Benson's test.
func (a *arena) alive(p *position) mask {
	own := p.stones[defender]
	if escaped := p.marked & p.safe; escaped != 0 {
		return a.flood(escaped.one(), own)
	}
	free := a.free(p)
	if (p.room&free).rest() == 0 && p.reach&a.anchors[defender] == 0 {
		return 0
	}
	// An eye is shut in by the defender's stones, which touch all its free points.
	others := a.all &^ own
	spaces := others &^ a.flood(others&a.anchors[attacker]|free&^(a.beside(own)|a.held), others)
	if (spaces & free).rest() == 0 {
		return 0
	}
	var buffer [32]mask
	eyes := buffer[:0]
	for spaces != 0 {
		eye := a.flood(spaces.one(), spaces)
		eyes, spaces = append(eyes, eye), spaces&^eye
	}
	// An eye serves the chains that touch all its free points, for as long as every chain around it stands.
	for standing := own; len(eyes) >= 2; {
		var served mask
		for left := standing &^ p.safe; left != 0; {
			chain := a.flood(left.one(), own)
			touching, count := a.beside(chain), 0
			for _, eye := range eyes {
				if eye&free&^touching == 0 {
					count++
				}
			}
			if left &^= chain; count >= 2 {
				served |= chain
			}
		}
		if served&p.marked == 0 {
			return 0
		}
		standing = served | own&p.safe
		kept, zone, fallen := eyes[:0], standing, a.beside(own&^standing)
		for _, eye := range eyes {
			if eye&fallen == 0 {
				kept, zone = append(kept, eye), zone|eye
			}
		}
		if len(kept) == len(eyes) {
			return zone
		}
		eyes = kept
	}
	return 0
}

// eyeless returns the stones by which no target chain can get away or make two eyes.
// Besides its own points, each has room for one point, two side by side, or
// a few around a stone of the attacker's. The attacker can fill all the rest.
func (a *arena) eyeless(p *position) mask {
	const star = 5 // a point and its neighbours
	own := p.stones[defender]
	if p.reach&a.anchors[defender] != 0 || (p.room&^own).count() > star {
		return 0
	}
	zone, centres := p.safe&p.stones[attacker], p.room&p.stones[attacker]
	needsCentre := false
	for left := p.marked; left != 0; {
		chain := a.flood(left.one(), own)
		left, zone = left&^chain, zone|chain
		room := p.room &^ chain
		if others := room.rest(); others.rest() == 0 && others&^a.neighbors[room.first()] == 0 {
			continue
		}
		for ; room != 0 && centres != 0; room = room.rest() {
			centres &= a.neighbors[room.first()] | room.one()
		}
		if needsCentre = true; centres == 0 {
			return 0
		}
	}
	if needsCentre {
		zone |= centres.one()
	}
	return a.secure(p, zone)
}
