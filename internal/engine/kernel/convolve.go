package kernel

import "math"

// Mode says what becomes of the former contents of a result.
type Mode bool

// The modes.
const (
	Replace Mode = false
	Add     Mode = true // a residual connection
)

// Convolve applies n and then c to the tensor src, which it leaves as it is.
//
// All of the input is prepared first. Then one block of outputs is multiplied
// and collected at a time, so that the products never leave the second-level
// cache and every weight is fetched once.
func (w *Workspace) Convolve(dst []float32, mode Mode, src []float32, n Norm, c *Conv) {
	p := &w.product
	*p = w.productOf(c, mode)
	if c.ints != nil {
		w.prepareInts(p, src, n, c)
	} else {
		w.prepareFloats(src, n, c, p.stride)
	}
	for b := range c.out {
		out := w.block(dst, b)
		if c.isWinograd() {
			out = Grow(&w.products, len(w.tiles)*tileProducts*Lanes)
		}
		if c.ints != nil {
			w.set.multiplyInt(out, w.ints.rows, c.ints[b*c.panel():], c.headers[b*c.matrices:], p)
		} else {
			w.set.multiply(out, w.floats.rows, c.floats[b*c.panel():], p)
		}
		if c.isWinograd() {
			w.set.collect(w.block(dst, b), out, w.tiles, w.width, bool(mode))
		}
	}
}

func (p *plan) productOf(c *Conv, mode Mode) product {
	jobs := &p.floatJobs
	if c.ints != nil {
		jobs = &p.intJobs
	}
	if c.isWinograd() {
		return product{in: c.in, jobs: jobs.terms, stride: terms * p.stride, pitch: tileProducts}
	}
	return product{in: c.in, jobs: jobs.points, stride: p.points, pitch: 1, add: bool(mode)}
}

func (w *Workspace) prepareFloats(src []float32, n Norm, c *Conv, rows int) {
	dst, plane := Grow(&w.floats.rows, c.in*rows*Lanes), w.floats.plane
	if !c.isWinograd() {
		w.Activate(dst, src, n)
		return
	}
	for b := range c.in {
		w.activateBlock(plane[(w.pitch+1)*Lanes:], src, &n, b, w.pitch)
		w.set.spread(dst[b*rows*Lanes:], plane, w.tiles, w.pitch, w.stride)
	}
}

// prepareInts rounds the activations as finely as this very tensor allows, and
// completes p. They are rounded before they are spread, which is then as good as
// exact, so that Winograd's method does not magnify the errors.
func (w *Workspace) prepareInts(p *product, src []float32, n Norm, c *Conv) {
	below, above := w.extent(src, &n, c)
	p.unit = max(below/pointLevels, above/pointLevels, tiny)
	if c.isWinograd() {
		p.unit = max((below+above)/(termLevels/spreadGain-1), tiny) // either end may round outwards
	}
	rows := p.stride
	dst, plane := Grow(&w.ints.rows, c.in*rows*Lanes), w.ints.plane
	for b := range c.in {
		block, a := w.block(src, b), n.affine(b)
		if n.Activation == Mish {
			block, a = Grow(&w.activated, len(block)), unchanged
			w.activateBlock(block, src, &n, b, w.width)
		}
		w.affine = a
		w.affine.gain, w.affine.factor = at(c.gains, b), 1/p.unit
		if c.isWinograd() {
			w.set.quantize(plane[(w.pitch+1)*Lanes:], block, &w.affine, w.width, w.height, w.pitch)
			w.set.spreadInt(dst[b*rows*Lanes:], plane, w.tiles, w.pitch, w.stride)
		} else {
			w.set.quantize(dst[b*rows*Lanes:], block, &w.affine, w.points, 1, w.points)
		}
	}
	if p.excess = Grow(&w.excess, rows); w.set.cross != nil {
		w.set.cross(dst, p)
	}
}

// mishFloor is below every value of Mish, which otherwise lies between 0 and its argument.
const mishFloor = -0.31

// extent returns how far the gained activations may reach below and above zero.
func (w *Workspace) extent(src []float32, n *Norm, c *Conv) (below, above float32) {
	// These few numbers have left the cache since their last use. Reading a word
	// of each line waits for them all at once, instead of block after block.
	for i := 0; i < len(c.gains); i += Lanes / 2 {
		w.bounds.min[0] += c.gains[i] + n.Scale[i] + n.Bias[i]
	}
	w.bounds = bounds{}
	for b := range c.in {
		w.affine = n.affine(b)
		if w.affine.gain = at(c.gains, b); n.Activation == Mish {
			w.affine.floor = mishFloor
		}
		w.set.widen(&w.bounds, w.block(src, b), &w.affine)
	}
	return largest(&w.bounds.min), largest(&w.bounds.max)
}

// largest returns the largest magnitude, whose bits order as it does.
func largest(x *[Lanes]float32) float32 {
	var most uint32
	for _, v := range x {
		most = max(most, math.Float32bits(v)&^(1<<31))
	}
	return math.Float32frombits(most)
}

var oneRow = []job{{rows: 1, ahead: Lanes * Lanes, step: Lanes * Lanes / 2}}

// Multiply adds the vector src times c, a matrix in float32, to the vector dst.
func (w *Workspace) Multiply(dst, src []float32, c *Conv) {
	w.product = product{in: c.in, jobs: oneRow, stride: 1, pitch: 1, add: true}
	for b := range c.out {
		w.set.multiply(dst[b*Lanes:], src, c.floats[b*c.panel():], &w.product)
	}
}

// ActivateVector applies an activation to a vector of whole blocks.
func (w *Workspace) ActivateVector(x []float32, a Activation) {
	switch a {
	case ReLU:
		for i, v := range x {
			x[i] = max(v, 0)
		}
	case Mish:
		w.set.mish(x)
	}
}
