package network

import (
	"math"

	"tengen/internal/engine/kernel"
	"tengen/internal/engine/network/inputs"
)

// forward is the forward pass, with the scratch space of one thread.
type forward struct {
	net    *Network
	convs  []*kernel.Conv // by layer
	work   *kernel.Workspace
	points int

	stemRows []int32
	// tensors holds the trunk and then the middle of a block at each depth.
	tensors              [maxNesting + 2][]float32
	policy, ownership    []float32
	globals, start, bias []float32
	pooled, hidden       []float32
	pass                 [2][]float32
	value, score         []float32
}

// rawOutput is the last layers. Policy and ownership are tensors of one block.
type rawOutput struct {
	policy, ownership  []float32
	pass, value, score []float32
}

func (f *forward) run(planes []uint32, globals []float32, width, height int) rawOutput {
	f.work.Resize(width, height)
	f.points = width * height
	trunk := f.runStem(planes, globals, width, height)
	f.runBlocks(f.net.trunk, trunk, 1)
	return f.runHeads(trunk)
}

func (f *forward) tensor(buffer *[]float32, blocks int) []float32 {
	return kernel.Grow(buffer, blocks*f.points*kernel.Lanes)
}

// after returns the channels of x that follow those of n.
func (f *forward) after(x []float32, n kernel.Norm) []float32 { return x[len(n.Scale)*f.points:] }

func (f *forward) runStem(planes []uint32, globals []float32, width, height int) []float32 {
	s := &f.net.stem
	padded := kernel.Grow(&f.globals, kernel.Blocks(inputs.Globals)*kernel.Lanes)
	copy(padded, globals)
	start := f.runDense(&f.start, padded, dense{weights: s.globals})
	room := kernel.Grow(&f.stemRows, f.points*(2+s.size*s.size*inputs.Planes))
	trunk := f.tensor(&f.tensors[0], s.globals.OutBlocks())
	f.work.SumRows(trunk, start, s.table, s.appendRows(room[:0], planes, width, height))
	return trunk
}

func (f *forward) runBlocks(blocks []block, x []float32, depth int) {
	for i := range blocks {
		b := &blocks[i]
		middle := f.tensor(&f.tensors[depth], f.convs[b.first].OutBlocks())
		f.work.Convolve(middle, kernel.Replace, x, b.firstNorm, f.convs[b.first])
		norm := b.lastNorm
		if b.pool != nil {
			norm, _ = f.runPooling(b.pool, f.after(middle, norm), norm)
		}
		f.runBlocks(b.inner, middle, depth+1)
		f.work.Convolve(x, kernel.Add, middle, norm, f.convs[b.last])
	}
}

// runPooling pools x, which it overwrites. The result is a constant for each
// channel that goes into next, so it returns next with that in its bias.
func (f *forward) runPooling(p *pooling, x []float32, next kernel.Norm) (_ kernel.Norm, pooled []float32) {
	f.work.Activate(x, x, p.norm)
	pooled = f.pool(x, p.channels, false)
	bias := f.runDense(&f.bias, pooled, dense{weights: p.mix})
	for c := range bias {
		bias[c] = next.Bias[c] + next.Scale[c]*bias[c]
	}
	next.Bias = bias
	return next, pooled
}

// pool returns each channel's mean, its mean weighted by the size of the board,
// and its maximum or, for the value, its mean weighted by the square of the size.
func (f *forward) pool(x []float32, channels int, forValue bool) []float32 {
	pooled := kernel.Grow(&f.pooled, kernel.Blocks(3*channels)*kernel.Lanes)
	clear(pooled)
	size := float32(math.Sqrt(float64(f.points))-14) / 10
	for b := range kernel.Blocks(channels) {
		s := f.work.Summarize(x, b)
		for lane := range min(kernel.Lanes, channels-b*kernel.Lanes) {
			c, mean, third := b*kernel.Lanes+lane, s.Sum[lane]/float32(f.points), s.Max[lane]
			if forValue {
				third = mean * (size*size - 0.1)
			}
			pooled[c], pooled[channels+c], pooled[2*channels+c] = mean, mean*size, third
		}
	}
	return pooled
}

func (f *forward) runDense(buffer *[]float32, x []float32, d dense) []float32 {
	y := kernel.Grow(buffer, d.weights.OutBlocks()*kernel.Lanes)
	clear(y[copy(y, d.bias):])
	f.work.Multiply(y, x, d.weights)
	f.work.ActivateVector(y, d.activation)
	return y
}

func (f *forward) runHeads(trunk []float32) rawOutput {
	h := &f.net.heads
	raw := rawOutput{policy: f.tensor(&f.policy, 1), ownership: f.tensor(&f.ownership, 1)}
	forPolicy := f.tensor(&f.tensors[1], f.convs[h.first].OutBlocks())
	forPooling := f.after(forPolicy, h.policyNorm)
	forValue := f.after(forPooling, h.policyPool.norm)
	f.work.Convolve(forPolicy, kernel.Replace, trunk, h.norm, f.convs[h.first])

	norm, pooled := f.runPooling(&h.policyPool, forPooling, h.policyNorm)
	f.work.Convolve(raw.policy, kernel.Replace, forPolicy, norm, h.policy)
	raw.pass = pooled
	for i, d := range h.pass {
		raw.pass = f.runDense(&f.pass[i], raw.pass, d)
	}

	f.work.Convolve(raw.ownership, kernel.Replace, forValue, h.valueNorm, h.ownership)
	f.work.Activate(forValue, forValue, h.valueNorm)
	hidden := f.runDense(&f.hidden, f.pool(forValue, h.valueChannels, true), h.hidden)
	raw.value, raw.score = f.runDense(&f.value, hidden, h.value), f.runDense(&f.score, hidden, h.score)
	return raw
}
