package kernel

import (
	"math"
	"slices"
)

// Workspace runs layers on one thread. It allocates only when it meets a new
// size of board or a wider layer.
type Workspace struct {
	given *Set
	plans map[[2]int]*plan
	*plan

	product   product
	affine    affine
	bounds    bounds
	summary   Summary
	activated []float32 // one block
	products  []float32 // of the output block at hand
	excess    []int32
	floats    operands[float32]
	ints      operands[int16]
}

type operands[T any] struct {
	plane []T // one block, inside a border of zeros
	rows  []T // what is multiplied: all blocks, by point or by term
}

// NewWorkspace returns a Workspace that uses the routines of set. Call Resize first.
func NewWorkspace(set *Set) *Workspace {
	return &Workspace{given: set, plans: map[[2]int]*plan{}}
}

// Resize sets the size of the board for the calls that follow.
func (w *Workspace) Resize(width, height int) {
	size := [2]int{width, height}
	if w.plans[size] == nil {
		w.plans[size] = newPlan(width, height, w.given)
	}
	if w.plan != w.plans[size] {
		w.plan = w.plans[size]
		clear(Grow(&w.floats.plane, w.planeSize()))
		clear(Grow(&w.ints.plane, w.planeSize()))
	}
}

// Grow returns the first n elements of a scratch buffer, replacing it if it is short.
func Grow[T any](buffer *[]T, n int) []T {
	if len(*buffer) < n {
		const wholeLines = 256 // Go aligns such sizes to cache lines
		*buffer = make([]T, n, (n+rowsAhead*Lanes+wholeLines-1)/wholeLines*wholeLines)
	}
	return (*buffer)[:n]
}

// block returns one block of a tensor.
func (w *Workspace) block(tensor []float32, b int) []float32 {
	return tensor[b*w.points*Lanes:][:w.points*Lanes]
}

// Activation is the function that follows a scale and a bias.
type Activation uint8

// The activations.
const (
	Identity Activation = iota
	ReLU
	Mish
)

// Norm is a scale and a bias for each channel of whole blocks, and an activation.
type Norm struct {
	Scale, Bias []float32
	Activation  Activation
}

// affine returns all of one block of n but for Mish.
func (n *Norm) affine(block int) affine {
	a := affine{scale: at(n.Scale, block), bias: at(n.Bias, block), floor: noFloor}
	if n.Activation == ReLU {
		a.floor = 0
	}
	return a
}

const noFloor = -math.MaxFloat32

var unchanged = affine{scale: at(slices.Repeat([]float32{1}, Lanes), 0), bias: new([Lanes]float32), floor: noFloor}

// Activate sets dst, which may be src, to n applied to src.
func (w *Workspace) Activate(dst, src []float32, n Norm) {
	for b := range len(n.Scale) / Lanes {
		w.activateBlock(w.block(dst, b), src, &n, b, w.width)
	}
}

func (w *Workspace) activateBlock(dst, src []float32, n *Norm, b, pitch int) {
	w.affine = n.affine(b)
	w.set.activate(dst, w.block(src, b), &w.affine, w.width, w.height, pitch)
	if n.Activation == Mish {
		w.set.mish(dst[:w.height*pitch*Lanes]) // zeros between the rows stay zeros
	}
}

// Summarize describes one block of a tensor, until the next call on w.
func (w *Workspace) Summarize(tensor []float32, block int) *Summary {
	w.set.summarize(&w.summary, w.block(tensor, block))
	return &w.summary
}

// SumRows sets each point of dst to the vector start plus some rows of table, a
// tensor with a point for each row. For each point of the board, rows holds a
// count and then so many row numbers. It is a convolution of sparse inputs.
func (w *Workspace) SumRows(dst, start, table []float32, rows []int32) {
	blocks := len(start) / Lanes
	for b := range blocks {
		w.set.sumRows(w.block(dst, b), at(start, b)[:], table[b*len(table)/blocks:], rows)
	}
}
