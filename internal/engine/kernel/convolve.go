package kernel

import (
	"math"
	"slices"
)

// Mode says what becomes of the former contents of a result.
type Mode bool

// The modes.
const (
	Replace Mode = false
	Add     Mode = true // a residual connection
)

// Convolve applies n and then c to the tensor src, which it leaves as it is.
//
// All of the input is prepared first. Then a block or two of outputs are
// multiplied and collected at a time, so that the products never leave the
// second-level cache and every weight is fetched once.
func (w *Workspace) Convolve(dst []float32, mode Mode, src []float32, n Norm, c *Conv) {
	p := &w.product
	*p = product{layout: c.layout, jobs: w.pointJobs, stride: w.points, add: bool(mode)}
	if c.isWinograd() {
		p.jobs, p.stride, p.add = w.termJobs, terms*w.stride, false
	}
	if c.ints != nil {
		p.unit = w.prepareInts(src, n, c, p.stride)
	} else {
		w.prepareFloats(src, n, c, p.stride)
	}
	for b := 0; b < c.out; b += p.out {
		p.out = min(w.set.jobShape.blocks, c.out-b)
		out := dst[b*w.points*Lanes:]
		if c.isWinograd() {
			out = Grow(&w.products, p.out*p.stride*Lanes)
		}
		if c.ints != nil {
			w.set.multiplyInt(out, w.ints.rows, c.ints[b*c.panel():], c.scales[b*c.matrices*Lanes:], p)
		} else {
			w.set.multiply(out, w.floats.rows, c.floats[b*c.panel():], p)
		}
		for i := 0; c.isWinograd() && i < p.out; i++ {
			w.set.collect(w.block(dst, b+i), out[i*p.stride*Lanes:], w.tiles, w.width, w.stride, bool(mode))
		}
	}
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
// returns what 1 is worth. They are rounded before they are spread, which is
// then exact, so that Winograd's method does not magnify the errors.
func (w *Workspace) prepareInts(src []float32, n Norm, c *Conv, rows int) (unit float32) {
	gained := Grow(&w.gained, c.in)
	if n.Activation == Mish {
		activated := Grow(&w.activated, c.in*w.points*Lanes)
		w.Activate(activated, src, n)
		src = activated
	}
	for b := range gained {
		gained[b].setGained(&n, b, at(c.gains, b))
	}
	low, high := w.extent(src, gained)
	unit = max(high/pointLevels, tiny)
	if c.isWinograd() {
		unit = max((highGain*high+lowGain*low)/(math.MaxInt16-highGain-lowGain), tiny)
	}
	dst, plane := Grow(&w.ints.rows, c.in*rows*Lanes), w.ints.plane
	for b := range gained {
		a := &gained[b]
		a.multiplyBy(1 / unit)
		if c.isWinograd() {
			w.set.quantize(plane[(w.pitch+1)*Lanes:], w.block(src, b), a, w.width, w.height, w.pitch)
			w.set.spreadInt(dst[b*rows*Lanes:], plane, w.tiles, w.pitch, w.stride)
		} else {
			w.set.quantize(dst[b*rows*Lanes:], w.block(src, b), a, w.points, 1, w.points)
		}
	}
	return unit
}

// setGained makes a what is left to do of block b of n, followed by the gains.
// Mish has been applied already.
func (a *affine) setGained(n *Norm, b int, gains *[Lanes]float32) {
	if a.floor = n.floor(); n.Activation == Mish {
		a.scale, a.bias = *gains, [Lanes]float32{}
		return
	}
	scale, bias := at(n.Scale, b), at(n.Bias, b)
	for lane, gain := range gains {
		a.scale[lane], a.bias[lane] = scale[lane]*gain, bias[lane]*gain
	}
}

func (a *affine) multiplyBy(factor float32) {
	for lane := range Lanes {
		a.scale[lane] *= factor
		a.bias[lane] *= factor
	}
}

// extent returns how far the activations reach to either side of zero, the
// shorter way first.
func (w *Workspace) extent(src []float32, affines []affine) (low, high float32) {
	w.bounds = bounds{}
	for b := range affines {
		w.set.widen(&w.bounds, w.block(src, b), &affines[b])
	}
	low, high = -max(slices.Min(w.bounds.min[:]), affines[0].floor), slices.Max(w.bounds.max[:])
	return min(low, high), max(low, high)
}

var oneRow = narrowJobs.appendJobs(nil, 0, 1, 0, 0)

// Multiply adds the vector src times c, a matrix in float32, to the vector dst.
func (w *Workspace) Multiply(dst, src []float32, c *Conv) {
	p := &w.product
	*p = product{layout: c.layout, jobs: oneRow, stride: 1, add: true}
	for b := 0; b < c.out; b += p.out {
		p.out = min(w.set.jobShape.blocks, c.out-b)
		w.set.multiply(dst[b*Lanes:], src, c.floats[b*c.panel():], p)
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
