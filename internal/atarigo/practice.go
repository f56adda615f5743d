package atarigo

import (
	"math"
	"math/rand/v2"
)

// Lesson is a position and what a search made of it, for training a guide.
type Lesson struct {
	Rows, Shapes []uint16 // the inputs that are on, and the shapes; valid only during the call
	Free         int
	// Value tells whether the mover wins, and how large the proof is: see verdict.
	Value float32
}

// Practice makes lessons on one board, from a guide's games against itself and
// from proofs of their endings.
type Practice struct {
	*prover
	random *rand.Rand
}

// NewPractice prepares to give lessons to learn.
func NewPractice(width, height int, seed uint64, learn func(Lesson)) *Practice {
	t := (&team{shape: shape{width, height}}).newProver(1 << 18)
	var on, off rowList
	t.study = func(p position, value float32) {
		v := newView(&p)
		var in inputs
		shapes := t.guide.describe(&in, &p, &v)
		rows, _ := t.guide.layout.changes(&in, &inputs{}, &on, &off)
		learn(Lesson{rows, shapes, p.empty.count(), value})
	}
	return &Practice{t, rand.New(rand.NewPCG(seed, uint64(width<<8+height)))}
}

// Run expands about so many positions with a guide of these weights, two thirds
// of them in games and the rest in proofs. It returns how many there were.
func (t *Practice) Run(w *Weights, work uint64) uint64 {
	// A proof is tried where the guide expects it to take about so many positions.
	const proofSizes = 1000
	t.guide = newGuide(newNetwork(w), t.shape)
	t.table, t.work = newProofTable(4*segmentBytes), 0 // old guesses would teach nothing
	var endings []position
	for t.work < work*2/3 {
		var ending position
		t.play(position{empty: t.shape.cells()}, func(p position, value float32) {
			if ending.empty.none() && proofSize(value) < proofSizes {
				ending = p
			}
		})
		if ending.empty.any() {
			endings = append(endings, ending)
		}
	}
	for t.quota = work; len(endings) > 0 && !t.mustStop(); endings = endings[1:] {
		t.prove(endings[0], unlimited, unlimited)
	}
	return t.work
}

// play plays p out, and makes a lesson of each position from what followed. It
// shows visit each position, with its value at first sight.
func (t *Practice) play(p position, visit func(position, float32)) (value float32) {
	const (
		whim = 0.03 // the usual noise in the choice of a move, as a value
		// So many moves are chosen almost at random: more of the loser's, since a proof must meet them all.
		winnersWildness, losersWildness = 0.05, 0.15
		trust                           = 0.7 // how far the outcome of a line replaces the guess about it
	)
	n := t.expand(p)
	v, _ := n.judge()
	visit(p, v.value)
	noise := whim
	if wild := t.random.Float64(); wild < winnersWildness || v.value < 0 && wild < losersWildness {
		noise = 0.5
	}
	var choice *branch
	least := math.Inf(1)
	for b := range n.openBranches() {
		if score := float64(b.value) + noise*t.random.NormFloat64(); score < least {
			choice, least = b, score
		}
	}
	if choice != nil && !v.proven() {
		choice.value += trust * (t.play(p.place(choice.move.set()), visit) - choice.value)
		v, _ = n.judge()
	}
	if !n.forced {
		t.study(p, v.value)
	}
	return v.value
}

// Terms is what the plain evaluation weighs, the mover's less the other side's:
// area, liberties, groups, camps, and chains with one to six or more liberties.
type Terms [10]int

func (p *position) terms() (t Terms) {
	ownArea, oppArea := p.areas()
	add := func(sign int, stones, area cells) {
		s := newSurvey(stones, p.empty, 1)
		groups, camps := s.camps(stones, area)
		for i, count := range []int{area.count(), s.reach.count(), groups, camps} {
			t[i] += sign * count
		}
		for rest := stones; rest.any(); {
			chain := rest.one().flood(stones)
			rest = rest.minus(chain)
			t[3+min(chain.beside().and(p.empty).count(), 6)] += sign
		}
	}
	add(1, p.own, ownArea)
	add(-1, p.opp, oppArea)
	return t
}

// Game has the shipped guide play itself, with some moves at random. It returns
// the terms of each position, and whether the first player won.
func (t *Practice) Game() (positions []Terms, firstWins bool) {
	t.table = newProofTable(segmentBytes)
	t.play(position{empty: t.shape.cells()}, func(p position, value float32) {
		positions, firstWins = append(positions, p.terms()), value > 0 == (len(positions)%2 == 0)
	})
	return positions, firstWins
}
