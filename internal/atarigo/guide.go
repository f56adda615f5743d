package atarigo

import (
	"math"
	"math/rand/v2"
	"slices"
)

const (
	practiceRate = 0.01  // the learning rate at the start of a spell of practice
	provingRate  = 0.005 // and while proving
	// A guess of value v with n free cells gives proof numbers of exp(n*growth ∓ v*sharpness).
	growth    = 0.1
	sharpness = 7
	// lessonsKept is how many positions with each number of free cells the guide revises.
	lessonsKept = 1024
)

// guide guesses verdicts, to steer a prover. It starts as the playing
// evaluation, and a small network learns a correction for the problem at hand.
// A bad guess costs time; it cannot change what is proven.
type guide struct {
	layer
	random  *rand.Rand
	shape   shape
	lessons [MaxSize*MaxSize + 1][]lesson // by free cells, so that the rare early positions get their share
}

type lesson struct {
	position
	value float32
}

func newGuide(sh shape, seed uint64) *guide {
	g := &guide{random: rand.New(rand.NewPCG(seed, 0)), shape: sh}
	// Every thread starts from the same weights, so that they can be averaged.
	start := rand.NewPCG(0, 0)
	for u := range units {
		g.Out[u] = 0.05 * float32(u%2*2-1)
	}
	for i := range g.In {
		for u := range units {
			g.In[i][u] = 0.05 * float32(int32(start.Uint64())) / (1 << 31)
		}
	}
	return g
}

func (g *guide) guess(p *position, ours, theirs *survey) verdict {
	value := g.predict(p, ours, theirs, new(pass))
	size := growth * float32(p.empty.count())
	return verdict{value: value, win: roughExp(size - sharpness*value), lose: roughExp(size + sharpness*value)}
}

// roughExp is within 5% of exp, from -40 to 40.
func roughExp(x float32) float32 {
	return math.Float32frombits(uint32(int32(min(max(x, -40), 40)*(1<<23/math.Ln2)) + 127<<23 - 361000))
}

func (g *guide) predict(p *position, ours, theirs *survey, pass *pass) float32 {
	const scorePerValue, tempo = 500, 20
	ownArea, oppArea := p.areas()
	for i, s := range [...]cells{
		ours.short, ours.three, p.own.minus(ours.short.or(ours.three)),
		theirs.short, theirs.three, p.opp.minus(theirs.short.or(theirs.three)),
		ownArea, oppArea, ours.reach.and(theirs.reach),
		p.empty.minus(p.opp.flood(p.opp.or(p.empty))), p.empty.minus(p.own.flood(p.own.or(p.empty))),
	} {
		pass.inputs[2*i], pass.inputs[2*i+1] = s.even, s.odd
	}
	area, liberties, free := ownArea.count()-oppArea.count(), ours.reach.count()-theirs.reach.count(), p.empty.count()
	pass.inputs[inputWords-2] = oneOf(area+15, 32) | oneOf(liberties+7, 16)<<32 | oneOf(ours.chains, 8)<<48 | oneOf(theirs.chains, 8)<<56
	pass.inputs[inputWords-1] = oneOf(free, 62) | oneOf(free%2, 2)<<62
	score := ours.worth(p.own, ownArea) - theirs.worth(p.opp, oppArea) + tempo
	return float32(score)/scorePerValue + g.forward(pass)
}

// oneOf sets the one of so many bits that is nearest to i.
func oneOf(i, bits int) uint64 { return 1 << min(max(i, 0), bits-1) }

// study keeps a position's searched value, and revises one kept earlier.
func (g *guide) study(p position, value, rate float32) {
	if kept := &g.lessons[p.empty.count()]; len(*kept) < lessonsKept {
		*kept = append(slices.Grow(*kept, lessonsKept-len(*kept)), lesson{p, value})
	} else {
		(*kept)[g.random.IntN(lessonsKept)] = lesson{p, value}
	}
	for range 8 {
		// A shelf with few lessons is chosen less often, or they would be learnt by heart.
		if kept := g.lessons[g.random.IntN(g.shape.width*g.shape.height)]; g.random.IntN(lessonsKept/2) < len(kept) {
			g.revise(&kept[g.random.IntN(len(kept))], rate)
			return
		}
	}
}

func (g *guide) revise(l *lesson, rate float32) {
	ours, theirs := newSurvey(l.own, l.empty, 1), newSurvey(l.opp, l.empty, 1)
	var pass pass
	miss := l.value - g.predict(&l.position, &ours, &theirs, &pass)
	g.backward(&pass, rate*min(max(miss, -1), 1))
}
