// Package human tells how people of each rank play, and a rank from how someone played.
//
// A [Head] reads what the built-in network has computed, wherever that runs, and
// gives an [Opinion]: ask for one with network.Query's Human. [Opinion.Policy]
// then gives any rank's moves at almost no cost. train/human fits the weights.
package human

import (
	_ "embed"
	"encoding/binary"
	"math"
	"slices"
	"sync"

	"tengen/internal/engine/kernel"
)

// Terms is the length of the polynomial in the rank that gives a move's logit.
const Terms = 3

// An Opinion holds the [Terms] of each move, in board order with the pass last.
type Opinion []float32

// Policy returns the chance that a person of the rank plays each move, in dst.
// An illegal move has 0, and a legal one more than 0.
func (o Opinion) Policy(dst []float32, rank Rank) []float32 {
	const least = -60 // of a logit below the best
	dst = dst[:0]
	s := rank.strength()
	for t := range slices.Chunk(o, Terms) {
		dst = append(dst, t[0]+s*(t[1]+s*t[2]))
	}
	best, sum := slices.Max(dst), float32(0)
	for i, logit := range dst {
		if dst[i] = 0; logit != illegal {
			dst[i] = float32(math.Exp(float64(max(logit-best, least))))
			sum += dst[i]
		}
	}
	for i := range dst {
		dst[i] /= max(sum, 1) // the best has 1, if any move is legal
	}
	return dst
}

const illegal = -math.MaxFloat32

// A Head runs the model on one thread. Its zero value is ready.
type Head struct {
	work   *kernel.Workspace
	input  []float32
	layers [len(widths) - 1][]float32
}

// Judge returns the model's opinion of v, in dst.
func (h *Head) Judge(dst Opinion, v *View) Opinion { return h.run(dst, h.Describe(v), v.Policy) }

// run takes each move through the same small network, with a shortcut past its hidden layers.
func (h *Head) run(dst Opinion, input, policy []float32) Opinion {
	if h.work == nil {
		h.work = kernel.NewWorkspace(kernel.Best())
	}
	h.work.Resize(len(policy), 1)
	m, x := loadModel(), input
	for i := range h.layers {
		y := kernel.Grow(&h.layers[i], m.convs[i].OutBlocks()*kernel.Lanes*len(policy))
		h.work.Convolve(y, kernel.Replace, x, m.norms[i], m.convs[i])
		x = y
	}
	h.work.Convolve(x, kernel.Add, input, m.norms[0], m.convs[len(h.layers)])
	dst = dst[:0]
	for i, p := range policy {
		if p == 0 {
			dst = append(dst, illegal, 0, 0)
		} else {
			dst = append(dst, x[i*kernel.Lanes:][:Terms]...)
		}
	}
	return dst
}

var widths = [...]int{Channels, 96, 32, Terms}

// weights is little-endian float32. Each layer has a scale and a bias for its
// inputs, and then its matrix by input. The shortcut's matrix comes last.
//
//go:embed weights.bin
var weights string

type model struct {
	norms []kernel.Norm
	convs []*kernel.Conv
}

// No initialiser may name the weights, or programs that never run a Head would hold them too.
var loaded struct {
	sync.Once
	model
}

func loadModel() *model {
	loaded.Do(func() {
		rest := []byte(weights)
		take := func(n int) []float32 {
			numbers := make([]float32, n)
			read, err := binary.Decode(rest, binary.LittleEndian, numbers)
			if err != nil {
				panic("the model of human play: " + err.Error())
			}
			rest = rest[read:]
			return numbers
		}
		var filters []kernel.Filter
		matrix := func(in, out int) {
			filters = append(filters, kernel.Filter{Size: 1, In: in, Out: out, Weights: take(in * out)})
		}
		activation := kernel.Identity
		for i, in := range widths[:len(widths)-1] {
			padding := make([]float32, kernel.Blocks(in)*kernel.Lanes-in)
			loaded.norms = append(loaded.norms, kernel.Norm{Scale: append(take(in), padding...), Bias: append(take(in), padding...), Activation: activation})
			matrix(in, widths[i+1])
			activation = kernel.ReLU
		}
		matrix(Channels, Terms)
		loaded.convs = kernel.Floats(filters...)
	})
	return &loaded.model
}
