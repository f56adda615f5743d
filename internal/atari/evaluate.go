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
		switch n {
		case 1:
			s.atari = s.atari.or(liberties)
			if chain.count() >= int(needs) {
				s.fatal = s.fatal.or(liberties)
			}
		case 2:
			s.short = s.short.or(chain)
		}
	}
	return s
}

// areaLead is how many more free cells lie nearer to own than to opp than the
// other way round. Games without a capture are decided by room to move.
func (p *position) areaLead() int {
	own, opp, open := p.own, p.opp, p.empty
	lead := 0
	for own.or(opp).any() {
		own, opp = own.beside().and(open), opp.beside().and(open)
		open = open.minus(own.or(opp))
		lead += own.count() - opp.count()
	}
	return lead
}

// evaluate guesses the worth of a race without reading ahead.
func (r *race) evaluate(ours, theirs *survey) int {
	liberties := r.own.beside().and(r.empty).count() - r.opp.beside().and(r.empty).count()
	return areaValue*r.areaLead() + libertyValue*liberties + theirs.weakness - ours.weakness +
		captureValue*int(r.oppNeeds-r.ownNeeds)
}
