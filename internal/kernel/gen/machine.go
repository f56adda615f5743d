package main

import (
	"fmt"
	"slices"
)

// machine has 16 vector registers of 32 bytes, so a block of channels is two
// vectors of floats or one of integers. Results come first among the operands.
type machine interface {
	// Begin starts a function. Every argument is a pointer or an int.
	Begin(name string, args ...string)
	End()
	Assembly() ([]byte, error)

	Arg(dst register, name string)
	// Scratch points dst to so many aligned bytes of stack.
	Scratch(dst register, bytes int)
	Move(dst, src register)
	LoadInt32(dst register, src address)
	Advance(dst, by register)
	AdvanceBy(dst register, by int)
	Times(dst, by register)
	TimesBy(dst register, by int)
	Prefetch(src address)

	Label(name string)
	Jump(label string)
	JumpIfLess(r register, limit int, label string)
	// Repeat takes 1 from count, and jumps unless that leaves 0.
	Repeat(count register, label string)

	Load(dst vector, src address)
	Store(dst address, src vector)
	Constant(dst vector, x float32)
	Splat(dst vector, src address)
	Copy(dst, src vector)
	Add(dst, a, b vector)
	Sub(dst, a, b vector)
	Mul(dst, a, b vector)
	Div(dst, a, b vector)
	Min(dst, a, b vector)
	Max(dst, a, b vector)
	// MulAdd adds a×b to dst.
	MulAdd(dst, a, b vector)
	// LoadScalar is a Splat whose result only MulAddScalar may use, as b.
	LoadScalar(dst vector, src address)
	MulAddScalar(dst, a, b vector)
	// ScaleByPower multiplies dst by 2 to the integer in the low bits of n, and spoils n.
	ScaleByPower(dst, n vector)
}

// integerMachine also has arithmetic on 16-bit integers.
type integerMachine interface {
	machine
	// Narrow rounds the floats of low and high, which it spoils, into one vector.
	Narrow(dst, low, high vector)
	Add16(dst, a, b vector)
	Sub16(dst, a, b vector)
	Shift16(dst, a vector, bits int)
	// MulAddPairs adds to each 32-bit sum in dst[i] two neighbouring products of
	// a[i] and b. It may spoil b and spare.
	MulAddPairs(dst, a [2]vector, b, spare vector)
	ToFloat(dst, a vector)
}

// wideMachine has vectors of 64 bytes, and VNNI. Only a product runs on it.
type wideMachine interface {
	machine
	AddInts(dst, a, b vector)
	// MulAddPairsAt adds to each 32-bit sum in dst two neighbouring numbers of a
	// times the pair at b.
	MulAddPairsAt(dst, a vector, b address)
	ToFloat(dst, a vector)
}

type (
	register int // from 0 to 13
	vector   int // from 0 to 15
	address  struct {
		base   register
		offset int
	}
)

func (r register) at(offset int) address { return address{r, offset} }

// Sizes in bytes.
const (
	vectorSize = 32
	wideSize   = 64
	floatPoint = 64 // the channels of one block at one point
	intPoint   = 32
	cacheLine  = 64
)

const lanes, mantissaBits = 16, 23

// function hands out the registers and labels of one function.
type function struct {
	machine
	registers register
	vectors   vector
	labels    int
}

func begin(m machine, name string, args ...string) *function {
	m.Begin(name, args...)
	return &function{machine: m}
}

func (f *function) register() register {
	f.registers++
	return f.registers - 1
}

func (f *function) arg(name string) register {
	r := f.register()
	f.Arg(r, name)
	return r
}

// scaledArg returns an argument that counts things of a size, in bytes.
func (f *function) scaledArg(name string, size int) register {
	r := f.arg(name)
	f.TimesBy(r, size)
	return r
}

func (f *function) vector() vector {
	f.vectors++
	return f.vectors - 1
}

func (f *function) some(n int) (vectors []vector) {
	for range n {
		vectors = append(vectors, f.vector())
	}
	return vectors
}

func (f *function) constant(x float32) vector {
	v := f.vector()
	f.Constant(v, x)
	return v
}

// loadPoint returns the two vectors of a block's floats.
func (f *function) loadPoint(src address) []vector {
	halves := f.some(2)
	for i, v := range halves {
		f.Load(v, src.base.at(src.offset+i*vectorSize))
	}
	return halves
}

func (f *function) storeAll(dst address, vectors []vector) {
	for i, v := range vectors {
		f.Store(dst.base.at(dst.offset+i*vectorSize), v)
	}
}

func (f *function) label(name string) string {
	f.labels++
	return fmt.Sprint(name, f.labels)
}

// loop runs body count times, at least once.
func (f *function) loop(count register, body func()) {
	top := f.label("loop")
	f.Label(top)
	body()
	f.Repeat(count, top)
}

// ifAtLeast runs body if r is at least limit.
func (f *function) ifAtLeast(r register, limit int, body func()) {
	skip := f.label("skip")
	f.JumpIfLess(r, limit, skip)
	body()
	f.Label(skip)
}

// argOffset returns where an argument lies in the frame.
func argOffset(args []string, name string) int {
	i := slices.Index(args, name)
	if i < 0 {
		panic("no argument " + name)
	}
	return 8 * i
}
