package human

const (
	// MinMoves is the fewest of a player's moves from which a rank is told.
	MinMoves = 10
	// LastTelling is the last move of a game that counts. Later ones say little.
	LastTelling = 200
)

// Signs are what one move says of its player's rank.
type Signs [8]float32

// Signs judges the legal move at an index, given the network's policy.
func (o Opinion) Signs(policy []float32, move int) Signs {
	weak, middling, strong := o.Policy(nil, Kyu(20)), o.Policy(nil, Kyu(10)), o.Policy(nil, Dan(1))
	// The network's opinion of the move, beyond that of what a middling player would choose.
	logBeyond, beyond, ease := log(policy[move]), policy[move], float32(0)
	for i, chance := range middling {
		logBeyond -= chance * log(policy[i])
		beyond -= chance * policy[i]
		ease += chance * log(chance)
	}
	likely := log(middling[move])
	return Signs{likely - log(weak[move]), log(strong[move]) - likely, likely, ease, logBeyond, beyond, log(policy[move]), policy[move]}
}
