package atari

// Scores are from the mover's view. A point of area is worth about areaValue.
const (
	areaValue    = 10
	libertyValue = 6
	captureValue = 150   // each stone, where the goal is more than one
	winScore     = 30000 // less the number of moves that the win takes
	sureScore    = winScore - 1000
)

// weakness is what a chain with so many liberties costs its owner.
var weakness = [...]int{0, 70, 36, 20, 12, 8, 5}

// survey sums up one side's chains.
type survey struct {
	atari    cells // the last liberties of chains
	fatal    cells // those of them where a capture would end the game
	short    cells // the stones of chains with two liberties
	three    cells // and with three
	chains   int
	weakness int
}

// newSurvey surveys stones, of which the other side needs to capture so many.
func newSurvey(stones, empty cells, needs int8) (s survey) {
	for rest := stones; rest.any(); {
		chain := rest.one().flood(stones)
		rest = rest.minus(chain)
		liberties := chain.beside().and(empty)
		n := liberties.count()
		s.weakness += weakness[min(n, len(weakness)-1)]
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

// weigh scores leads in area and in liberties, and the two sides' weaknesses.
func weigh(area, liberties int, ours, theirs *survey) int {
	return areaValue*area + libertyValue*liberties + theirs.weakness - ours.weakness
}

// evaluate guesses the worth of a race without reading ahead.
func (r *race) evaluate(ours, theirs *survey) int {
	ownArea, oppArea := r.areas()
	liberties := r.own.beside().and(r.empty).count() - r.opp.beside().and(r.empty).count()
	return weigh(ownArea.count()-oppArea.count(), liberties, ours, theirs) + captureValue*int(r.oppNeeds-r.ownNeeds)
}
