// Package network judges Go positions with a neural network: Tengen's own, or
// a file of KataGo's, versions 8 to 15.
//
// Start with [Embedded], [Network.NewEvaluator] and [Evaluator.Evaluate].
// read.go is the file, package inputs is what the network sees, forward.go is
// the forward pass on package kernel, and output.go is what it means.
package network

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"sync"

	"tengen/internal/engine/kernel"
)

// Network is the weights. Any number of goroutines may share it.
type Network struct {
	name        string
	version     int
	multipliers multipliers

	stem   stem
	trunk  []block
	heads  heads
	layers []kernel.Filter // the large convolutions, which follow the precision

	floats, ints func() []*kernel.Conv // layers, arranged on first use
}

// layer is an index into Network.layers.
type layer int

// block is a residual block: it adds last(inner(first(x))) to x.
type block struct {
	firstNorm, lastNorm kernel.Norm
	first, last         layer
	pool                *pooling // of the outputs of first that last does not take
	inner               []block
}

// pooling turns some channels, pooled over the board, into a bias for others.
type pooling struct {
	norm     kernel.Norm
	channels int
	mix      *kernel.Conv
}

// dense is a fully connected layer.
type dense struct {
	weights    *kernel.Conv
	bias       []float32 // may be nil
	activation kernel.Activation
}

type heads struct {
	norm  kernel.Norm
	first layer // gives the policy's channels, its pooled ones and the value's

	policyNorm kernel.Norm
	policyPool pooling
	policy     *kernel.Conv
	optimistic int // the channel of the optimistic policy
	pass       []dense

	valueNorm     kernel.Norm
	valueChannels int
	hidden        dense
	value, score  dense
	ownership     *kernel.Conv
}

//go:embed tengen-b7c192.bin.gz
var embeddedFile []byte

// No initialiser may name the file, or programs that never call Embedded would hold it too.
var embedded struct {
	sync.Once
	*Network
}

// Embedded returns Tengen's own network, which is read on the first call.
func Embedded() *Network {
	embedded.Do(func() {
		var err error
		if embedded.Network, err = Read(bytes.NewReader(embeddedFile)); err != nil {
			panic("the embedded network: " + err.Error())
		}
	})
	return embedded.Network
}

// Load reads a network from a file.
func Load(path string) (*Network, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open the network: %w", err)
	}
	defer file.Close()
	n, err := Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return n, nil
}

// Name returns the name that the file gives.
func (n *Network) Name() string { return n.name }

// Version returns the version of the file's format.
func (n *Network) Version() int { return n.version }

// HasErrorEstimates reports whether [Output] says how far its own value and
// score may be off.
func (n *Network) HasErrorEstimates() bool { return n.version >= 9 }
