package atarigo

import "math"

// A guess of value v with n free cells gives proof numbers of exp(n*growth ∓ v*sharpness).
const (
	growth = 0.1
	// The guide learnt from good play, so it is trusted less in the games of beginners.
	solvingSharpness, doubtingSharpness = 7, 2.5
	// Proofs branch more while many cells are free. If guesses did not allow for that,
	// a move that had been searched would soon look worse than any that had not.
	earlyGrowth = 0.2
	earlyCells  = 20
)

// guide guesses the values of positions, to steer a search. A bad guess costs
// time; it cannot change what is proven.
type guide struct {
	net       *network
	layout    *layout
	sharpness float32
	// latest holds the last position's rows for each side to move, since that side's next usually differs in few.
	latest [2]struct {
		in  inputs
		sum sums
	}
	on, off rowList
	blank   grid
	shapes  shapeList
}

func newGuide(net *network, sh shape) *guide {
	g := &guide{net: net, layout: newLayout(sh), sharpness: solvingSharpness}
	g.blank.fill(sh.cells(), 1)
	return g
}

// describe sets in, and returns the shapes of p.
func (g *guide) describe(in *inputs, p *position, v *view) []uint16 {
	ownArea, oppArea := p.areas()
	in.describe(p, v, ownArea, oppArea)
	return g.shapes.list(p, &[2]cells{ownArea, oppArea}, &g.blank)
}

// value returns the value of a position in which no chain is in atari.
func (g *guide) value(p *position, v *view) float32 {
	var in inputs
	shapes := g.describe(&in, p, v)
	latest := &g.latest[p.empty.count()%2]
	plus, minus := g.layout.changes(&in, &latest.in, &g.on, &g.off)
	latest.in = in
	return g.net.advance(&latest.sum, plus, minus, shapes)
}

// guess turns a value into a verdict on a move of p, which leads by forced replies to quiet.
func (g *guide) guess(p, quiet *position, value float32) verdict {
	size := growth*float32(quiet.empty.count()) + earlyGrowth*float32(max(p.empty.count()-earlyCells, 0))
	return verdict{value: value, win: roughExp(size - g.sharpness*value), lose: roughExp(size + g.sharpness*value)}
}

// roughExp is within 5% of exp, from -40 to 40.
func roughExp(x float32) float32 {
	return math.Float32frombits(uint32(int32(min(max(x, -40), 40)*(1<<23/math.Ln2)) + 127<<23 - 361000))
}
