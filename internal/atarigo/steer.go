package atarigo

import "math"

// Proof numbers grow wherever the search has looked, so high in a large proof
// they would send it to every move of the winner's in turn. There the prover
// goes by values instead, which add up to the size of the whole proof.
const (
	// largeValue is the value below which a proof is large: a tree of 35,000 positions.
	largeValue = 0.52
	// A visit to a branch takes so many positions, and this share of its work so far.
	leastVisit, visitShare = 300, 0.25

	// The winner's moves are sampled up to e^-3 of the expected cost. Until then
	// work on a move counts against it, and after that for it: these are the exponents.
	sampledShare, curiosity, loyalty = -3, 0.8, 0.45
	// The loser's moves get work as their cost to this power, so that the easy ones end first.
	fairness = 0.7
)

// steer works on p until it is proven, or the prover has expanded so many more
// positions or must stop. It returns the verdict and the best move, if any.
func (t *prover) steer(p position, work uint64) (verdict, cell) {
	start, quota := t.work, t.quota
	t.quota = min(quota, start+work)
	defer func() { t.quota = quota }()
	n := t.expand(p)
	v, best := n.judge()
	if !v.proven() && max(v.value, -v.value) > largeValue {
		return t.prove(p, unlimited, unlimited)
	}
	for !v.proven() && !t.mustStop() {
		b, spent := t.chooseByValue(&n, v.value)
		busy := t.busyAt(b.hash)
		busy.Add(1)
		b.verdict, _ = t.steer(p.place(b.move.set()), leastVisit+uint64(visitShare*spent))
		busy.Add(-1)
		n.narrow(b)
		t.refresh(&n)
		v, best = n.judge()
	}
	return t.record(&n, v, best, t.work-start)
}

// chooseByValue returns the open branch to visit, and the work that it has had.
func (t *prover) chooseByValue(n *node, value float32) (choice *branch, spent float64) {
	least := math.Inf(1)
	for b := range n.openBranches() {
		work := t.workOn(n, b)
		logWork := math.Log(work + leastVisit)
		score := float64(b.value) // orders the moves whose costs are beyond telling
		if value > 0 {
			beyondSample := logWork - logCost(value) - sampledShare
			score += logCost(-b.value) + curiosity*min(beyondSample, 0) - loyalty*max(beyondSample, 0)
		} else {
			score += logWork - fairness*logCost(b.value) + crowding*float64(t.busyAt(b.hash).Load())
		}
		if score < least {
			choice, spent, least = b, work, score
		}
	}
	return choice, spent
}

// logCost is the logarithm of the positions that it takes to prove a win of this
// value. They are fewer than proofSize, which counts a shared position each time.
func logCost(value float32) float64 { return -14 * math.Log(float64(max(value, 0.1))) }

// favourite returns the open move that has had the most work. There must be one.
func (t *team) favourite(n *node) (move cell) {
	most := math.Inf(-1)
	for b := range n.openBranches() {
		if score := t.workOn(n, b) - float64(b.value); score > most {
			move, most = b.move, score
		}
	}
	return move
}

func (t *team) workOn(n *node, b *branch) float64 {
	next := n.place(b.move.set())
	return float64(t.table.workOn(&next, b.hash))
}
