package network

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"

	"github.com/klauspost/compress/gzip"

	"tengen/internal/engine/kernel"
	"tengen/internal/engine/network/inputs"
)

const oldestVersion, newestVersion = 8, 15

// Read reads a network in KataGo's format, binary or text, with or without gzip.
func Read(r io.Reader) (*Network, error) {
	const bufferSize = 1 << 16
	p := parser{scanner: scanner{in: bufio.NewReaderSize(r, bufferSize)}, net: &Network{}}
	magic, err := p.in.Peek(2)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, fmt.Errorf("cannot read the network: %w", err)
	case len(magic) == 0:
		return nil, errors.New("the network file is empty: download or copy it again")
	case string(magic) == "\x1f\x8b":
		unzipped, err := gzip.NewReader(p.in)
		if err != nil {
			p.failedRead(err)
			return nil, p.err
		}
		p.in = bufio.NewReaderSize(unzipped, bufferSize)
	}
	p.header()
	p.heads(p.trunk())
	if p.end(); p.err != nil {
		return nil, p.err
	}
	n := p.net
	n.floats = sync.OnceValue(func() []*kernel.Conv { return kernel.Floats(n.layers...) })
	n.ints = sync.OnceValue(func() []*kernel.Conv { return kernel.Integers(n.layers...) })
	return n, nil
}

// parser follows the fixed order of a file. Every layer begins with a name, and
// is checked against the number of channels that reach it.
type parser struct {
	scanner
	net             *Network
	blocks, weights int // read so far
}

// anyChannels stands for a number that a layer is free to choose.
const anyChannels = -1

func (p *parser) header() {
	n := p.net
	_, readErr := p.in.Peek(maxWord)
	n.name, n.version = p.word(), p.integer()
	planes, globals := p.integer(), p.integer()
	switch {
	case p.err != nil && readErr != nil && !errors.Is(readErr, io.EOF):
		p.err = nil
		p.failedRead(readErr)
	case p.err != nil || n.version < 0:
		p.err = errForeign
	case n.version > newestVersion:
		p.fail(fmt.Errorf("the network has version %d, newer than Tengen can run: choose one of version %d to %d", n.version, oldestVersion, newestVersion))
	case n.version < oldestVersion:
		p.fail(fmt.Errorf("the network has version %d, older than Tengen can run: choose one of version %d to %d", n.version, oldestVersion, newestVersion))
	case planes != inputs.Planes || globals != inputs.Globals:
		p.unsupported("%d input planes and %d global inputs", planes, globals)
	}
	n.multipliers = multipliers{mean: 20, deviation: 20, lead: 20, timeLeft: 40, valueError: 0.25, scoreError: 30}
	if n.version >= 13 {
		p.skip(1) // for an output that only training uses
		n.multipliers = multipliers{p.float(), p.float(), p.float(), p.float(), p.float(), p.float()}
	}
	if n.version >= 15 {
		if p.integer() != 0 {
			p.unsupported("a metadata encoder, such as KataGo's human-style network")
		}
		p.skip(7) // reserved
	}
}

// trunk returns its number of channels.
func (p *parser) trunk() int {
	p.skip(1)
	blocks := p.size("blocks", maxBlocks)
	p.skip(5) // widths, which the layers repeat
	if p.net.version >= 15 {
		p.skip(6) // reserved
	}
	planes := p.filter(inputs.Planes, anyChannels, maxStemSize)
	globals := p.matrix(inputs.Globals, planes.Out)
	if p.err == nil {
		p.net.stem = newStem(planes, globals)
	}
	p.net.trunk = p.stack(blocks, planes.Out, 0)
	return planes.Out
}

func (p *parser) stack(count, channels, depth int) (blocks []block) {
	if p.blocks += count; p.blocks > maxBlocks || depth > maxNesting {
		p.unsupported("over %d blocks, or blocks nested over %d deep", maxBlocks, maxNesting)
	}
	for len(blocks) < count && p.err == nil {
		blocks = append(blocks, p.block(channels, depth))
	}
	return blocks
}

func (p *parser) block(channels, depth int) (b block) {
	kind, inner := p.word(), 0
	p.skip(1)
	switch kind {
	case "ordinary_block", "gpool_block":
	case "nested_bottleneck_block":
		inner = p.size("blocks", maxBlocks)
	default:
		p.unsupported("a block of the kind %q", kind)
	}
	b.firstNorm = p.norm(channels)
	first := p.filter(channels, anyChannels, 3)
	middle := first.Out
	if kind == "gpool_block" {
		pooled := p.filter(channels, anyChannels, 3)
		b.pool, b.first = new(p.pooling(pooled.Out, middle)), p.layer(first, pooled)
	} else {
		b.first = p.layer(first)
	}
	if inner > 0 {
		b.inner = p.stack(inner, middle, depth+1)
	}
	b.lastNorm = p.norm(middle)
	b.last = p.layer(p.filter(middle, channels, 3))
	return b
}

func (p *parser) heads(trunk int) {
	h := &p.net.heads
	h.norm = p.norm(trunk)

	p.skip(1)
	policy, pooled := p.filter(trunk, anyChannels, 1), p.filter(trunk, anyChannels, 1)
	h.policyPool, h.policyNorm = p.pooling(pooled.Out, policy.Out), p.norm(policy.Out)
	if p.net.version >= 12 {
		h.optimistic = 1
	}
	h.policy = p.exact(p.filter(policy.Out, h.optimistic+1, 1))
	if p.net.version >= 15 {
		hidden, width := p.dense(3*pooled.Out, anyChannels)
		hidden.activation = p.activation()
		h.pass = []dense{hidden, {weights: p.exact(p.matrix(width, h.optimistic+1))}}
	} else {
		h.pass = []dense{{weights: p.exact(p.matrix(3*pooled.Out, h.optimistic+1))}}
	}

	p.skip(1)
	value := p.filter(trunk, anyChannels, 1)
	h.valueNorm, h.valueChannels = p.norm(value.Out), value.Out
	hidden, width := p.dense(3*value.Out, anyChannels)
	hidden.activation = p.activation()
	scores := 6
	if p.net.version == 8 {
		scores = 4
	}
	h.hidden = hidden
	h.value, _ = p.dense(width, 3)
	h.score, _ = p.dense(width, scores)
	h.ownership = p.exact(p.filter(value.Out, 1, 1))
	h.first = p.layer(policy, pooled, value)
}

func (p *parser) pooling(channels, out int) pooling {
	return pooling{channels: channels, norm: p.norm(channels), mix: p.exact(p.matrix(3*channels, out))}
}

// layer registers filters that share their input as one convolution.
func (p *parser) layer(filters ...kernel.Filter) layer {
	joined := filters[0]
	if joined.Size != filters[len(filters)-1].Size {
		p.unsupported("convolutions of two sizes side by side")
	}
	if len(filters) > 1 && p.err == nil {
		joined = kernel.Join(filters...)
	}
	p.net.layers = append(p.net.layers, joined)
	return layer(len(p.net.layers) - 1)
}

// exact arranges a small layer, which runs in float32 at every precision.
func (p *parser) exact(f kernel.Filter) *kernel.Conv {
	if p.err != nil {
		return nil
	}
	return kernel.Floats(f)[0]
}

func (p *parser) channels(want int) int {
	if want == anyChannels {
		return p.size("channels", maxChannels)
	}
	if n := p.integer(); n != want {
		p.damaged("a layer has %d channels where %d belong", n, want)
	}
	return want
}

func (p *parser) filter(in, out, maxSize int) kernel.Filter {
	p.skip(1)
	height, width := p.integer(), p.integer()
	f := kernel.Filter{Size: width, In: p.channels(in), Out: p.channels(out)}
	if width != height || width < 1 || width > maxSize || width%2 == 0 {
		p.unsupported("a convolution of %d×%d in this place", width, height)
	}
	if down, across := p.integer(), p.integer(); down != 1 || across != 1 {
		p.unsupported("dilated convolutions")
	}
	return p.withWeights(f)
}

// withWeights counts weights as they will be held, in whole blocks.
func (p *parser) withWeights(f kernel.Filter) kernel.Filter {
	p.weights += f.Size * f.Size * kernel.Blocks(f.In) * kernel.Blocks(f.Out) * kernel.Lanes * kernel.Lanes
	if p.weights > maxWeights {
		p.unsupported("over %d million weights", maxWeights/1_000_000)
	}
	if p.err == nil {
		f.Weights = p.floats(f.Size * f.Size * f.In * f.Out)
	}
	return f
}

func (p *parser) matrix(in, out int) kernel.Filter {
	p.skip(1)
	return p.withWeights(kernel.Filter{Size: 1, In: p.channels(in), Out: p.channels(out)})
}

// dense reads a matrix and a bias, and returns their width too.
func (p *parser) dense(in, out int) (dense, int) {
	f := p.matrix(in, out)
	p.skip(1)
	return dense{weights: p.exact(f), bias: p.floats(p.channels(f.Out))}, f.Out
}

// norm reads a batch normalisation and its activation.
func (p *parser) norm(channels int) kernel.Norm {
	p.skip(1)
	p.channels(channels)
	epsilon, hasScale, hasBias := p.float(), p.integer() != 0, p.integer() != 0
	mean, variance := p.floats(channels), p.floats(channels)
	size := kernel.Blocks(channels) * kernel.Lanes
	n := kernel.Norm{Scale: make([]float32, size), Bias: make([]float32, size)}
	for c := range channels {
		n.Scale[c] = 1
	}
	if hasScale {
		copy(n.Scale, p.floats(channels))
	}
	if hasBias {
		copy(n.Bias, p.floats(channels))
	}
	n.Activation = p.activation()
	for c := 0; c < channels && p.err == nil; c++ {
		if variance[c]+epsilon <= 0 {
			p.damaged("a variance is not positive")
		}
		n.Scale[c] /= float32(math.Sqrt(float64(variance[c] + epsilon)))
		n.Bias[c] -= mean[c] * n.Scale[c]
	}
	return n
}

func (p *parser) activation() kernel.Activation {
	if p.skip(1); p.net.version < 11 {
		return kernel.ReLU
	}
	switch kind := p.word(); kind {
	case "ACTIVATION_RELU":
		return kernel.ReLU
	case "ACTIVATION_MISH":
		return kernel.Mish
	case "ACTIVATION_IDENTITY":
	default:
		p.unsupported("the activation %q", kind)
	}
	return kernel.Identity
}
