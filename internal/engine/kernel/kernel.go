// Package kernel is the arithmetic of a convolutional network, for one board
// at a time on one thread.
//
// Start with [Workspace.Convolve]. It strings together the routines of a [Set],
// each of which is defined by its plain Go version in plain.go and has a twin in
// assembly, written by the generator in ./gen.
//
// A tensor is a []float32 in blocks of [Lanes] channels: block, then point in
// row order, then channel within the block. Channels that only fill up the last
// block are zero. So a tensor of one point is an ordinary vector.
package kernel

//go:generate go run -C gen . ..

// Lanes is the number of channels in a block.
const Lanes = 32

// Blocks returns how many blocks hold so many channels.
func Blocks(channels int) int { return (channels + Lanes - 1) / Lanes }

// Set is the routines for one instruction set.
type Set struct {
	Name                 string
	floatShape, intShape jobShape
	forSmallBoards       *Set // is faster there, if it is not nil

	activate  func(dst, src []float32, a *affine, width, height, pitch int)
	mish      func(x []float32)
	summarize func(dst *Summary, src []float32)
	sumRows   func(dst, start, table []float32, rows []int32)
	spread    func(dst, plane []float32, tiles []tile, pitch, stride int)
	multiply  func(dst, src, weights []float32, p *product)
	collect   func(dst, products []float32, tiles []tile, pitch int, add bool)

	// The integer routines are nil where they would be no faster.
	widen       func(dst *bounds, src []float32, a *affine)
	quantize    func(dst []int16, src []float32, a *affine, width, height, pitch int)
	spreadInt   func(dst, plane []int16, tiles []tile, pitch, stride int)
	multiplyInt func(dst []float32, src, weights []int16, headers []header, p *product)
	// cross comes before a multiplyInt that is crossed, and is nil for any other.
	cross func(src []int16, p *product)
}

// PrefersIntegers reports whether integers are faster than float32 in s.
func (s *Set) PrefersIntegers() bool { return s != Plain() && s.multiplyInt != nil }

// Best returns the fastest Set that this processor can run.
func Best() *Set { return runnable[0] }

// runnable holds the sets that this processor can run, the fastest first.
var runnable = append(vectorSets(), Plain())

// affine is max(x×scale + bias, floor) for the channels of one block. On the way
// to integers it goes on with ×gain×factor.
type affine struct {
	scale, bias, gain *[Lanes]float32
	floor, factor     float32
}

// bounds is a range for each lane.
type bounds struct {
	min, max [Lanes]float32
}

// Summary describes each channel of a block over the whole board.
type Summary struct {
	Max, Sum [Lanes]float32
}
