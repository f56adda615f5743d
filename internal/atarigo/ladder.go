package atarigo

// ladder looks for a first capture that the mover can force by ataris alone,
// starting against a chain that meets targets. No opposing chain may be in
// atari, and the first move must lie in allowed: every free cell, or the escape
// of the mover's one chain in atari. It returns that move and the proof's zone,
// or two empty sets.
func (p *position) ladder(targets, allowed cells) (move, zone cells) {
	for targets = targets.and(p.opp); targets.any(); {
		chain := targets.one().flood(p.opp)
		targets = targets.minus(chain)
		liberties := chain.beside().and(p.empty)
		if liberties.count() != 2 {
			continue
		}
		for tries := liberties.and(allowed); tries.any(); tries = tries.rest() {
			atari := tries.one()
			if zone = p.chase(chain, atari, liberties.minus(atari)); zone.any() {
				return atari, zone
			}
		}
	}
	return cells{}, cells{}
}

// chase plays atari against chain, and follows its flight through escape.
func (p *position) chase(chain, atari, escape cells) (zone cells) {
	own, empty := p.own.or(atari), p.empty.minus(atari)
	if atari.flood(own).beside().and(empty).count() < 2 {
		return cells{}
	}
	next := position{own, p.opp.or(escape), empty.minus(escape)}
	fled := chain.or(escape).flood(next.opp)
	liberties := fled.beside().and(next.empty)
	if liberties.count() < 2 {
		return secure(own, empty, fled.or(liberties).or(atari))
	}
	for others := atari.beside().and(p.opp).minus(fled); others.any(); {
		other := others.one().flood(p.opp)
		others = others.minus(other)
		if last := other.beside().and(empty); last.count() == 1 { // a double atari
			return secure(own, empty, chain.or(escape).or(other).or(last).or(atari))
		}
	}
	if liberties.count() > 2 {
		return cells{}
	}
	allowed := liberties
	if forced := lastLiberties(own, escape.beside(), next.empty); forced.any() {
		if forced.count() > 1 {
			return cells{}
		}
		allowed = forced
	}
	if _, zone = next.ladder(fled, allowed); zone.none() {
		return cells{}
	}
	return secure(own, empty, zone.or(fled).or(atari))
}

// secure widens zone until it holds two liberties of each of the winner's
// chains, so that no stones outside it could let the loser capture at once.
func secure(winner, empty, zone cells) cells {
	for rest := winner; rest.any(); {
		chain := rest.one().flood(winner)
		rest = rest.minus(chain)
		liberties := chain.beside().and(empty)
		for held := liberties.and(zone).count(); held < 2; held++ {
			choice := liberties.minus(zone)
			// Liberties beside the zone are the likeliest to be in sibling zones too.
			if near := choice.and(zone.and(empty).beside()); near.any() {
				choice = near
			}
			zone = zone.or(choice.one())
		}
	}
	return zone
}
