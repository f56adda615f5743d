package atarigo

// Scores are from the mover's view. fitted.go holds the worth of each feature.
const (
	captureValue = 300   // each stone, where the goal is more than one
	winScore     = 30000 // less the number of moves that the win takes
	sureScore    = winScore - 1000
)

// survey sums up one side's chains.
type survey struct {
	atari  cells // the last liberties of chains
	fatal  cells // those of them where a capture would end the game
	short  cells // the stones of chains with two liberties
	three  cells // and with three
	reach  cells // all their liberties
	links  cells // the liberties that two chains share
	chains int
	value  int // of the chains
}

// newSurvey surveys stones, of which the other side needs to capture so many.
func newSurvey(stones, empty cells, needs int8) (s survey) {
	for rest := stones; rest.any(); {
		chain := rest.one().flood(stones)
		rest = rest.minus(chain)
		liberties := chain.beside().and(empty)
		n := liberties.count()
		s.value += chainValue[min(n, len(chainValue)-1)]
		s.links, s.reach = s.links.or(s.reach.and(liberties)), s.reach.or(liberties)
		s.chains++
		switch n {
		case 1:
			s.atari = s.atari.or(liberties)
			if chain.count() >= int(needs) {
				s.fatal = s.fatal.or(liberties)
			}
		case 2:
			s.short = s.short.or(chain)
		case 3:
			s.three = s.three.or(chain)
		}
	}
	return s
}

// areas returns the free cells that lie nearer to own than to opp, and the
// other way round. Games without a capture are decided by room to move.
func (p *position) areas() (ownArea, oppArea cells) {
	for own, opp, open := p.own, p.opp, p.empty; open.any() && own.or(opp).any(); {
		own, opp = own.beside().and(open), opp.beside().and(open)
		open = open.minus(own.or(opp))
		ownArea, oppArea = ownArea.or(own.minus(opp)), oppArea.or(opp.minus(own))
	}
	return ownArea, oppArea
}

// worth scores one side's stones, given their survey and their area.
func (s *survey) worth(stones, area cells) int {
	worth := s.value + libertyValue*s.reach.count() + areaValue*area.count()
	groups, camps := s.camps(stones, area)
	return worth - groupCost*groups - campCost*camps
}

// camps counts the groups and the camps of the surveyed stones. A group is
// chains that share liberties, and a camp is groups that share an area too. Each
// camp must keep two cells free to the end, and a small one may be caught.
func (s *survey) camps(stones, area cells) (groups, camps int) {
	if s.chains < 2 {
		return s.chains, s.chains
	}
	linked := stones.or(s.links)
	if groups = stones.parts(linked); groups == 1 {
		return 1, 1
	}
	return groups, stones.parts(linked.or(area))
}

// evaluate guesses the worth of a race without reading ahead.
func (r *race) evaluate(ours, theirs *survey) int {
	ownArea, oppArea := r.areas()
	return ours.worth(r.own, ownArea) - theirs.worth(r.opp, oppArea) + captureValue*int(r.oppNeeds-r.ownNeeds)
}
