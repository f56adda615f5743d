package main

import "fmt"

// machine has 16 vector registers of 16 or 32 bytes, or 32 of 64 bytes, so a
// block of channels is four vectors of floats, two or one. Results come first
// among the operands.
type machine interface {
	VectorSize() int
	// Begin starts a routine. Every parameter is a pointer or an int.
	Begin(routine, parameters string)
	End()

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

	// Jumps nest, as WebAssembly demands: those forward lie between Expect and
	// Label, and the only one backward is the Repeat that ends a loop.
	Expect(label string)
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
	// StoreRounded rounds the floats of a point, which it spoils, to 16 bits.
	StoreRounded(dst address, point []vector)
	Add16(dst, a, b vector)
	Sub16(dst, a, b vector)
	Shift16(dst, a vector, bits int)
	// MulAddPairs adds to each 32-bit sum in dst[i] two neighbouring products of
	// a[i] and b. It may spoil b and spare.
	MulAddPairs(dst, a [2]vector, b, spare vector)
	ToFloat(dst, a vector)
}

type (
	register int // from 0 to 13
	vector   int
	address  struct {
		base   register
		offset int
	}
)

func (r register) at(offset int) address { return address{r, offset} }

// Sizes in bytes.
const (
	floatPoint = 64 // the channels of one block at one point
	intPoint   = 32
	cacheLine  = 64
)

const lanes, mantissaBits = 16, 23

// function hands out the registers and labels of one function.
type function struct {
	machine
	size      int // of a vector
	registers register
	vectors   vector
	labels    int
}

func begin(m machine, routine, parameters string) *function {
	m.Begin(routine, parameters)
	return &function{machine: m, size: m.VectorSize()}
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

// loadPoint returns the vectors of a block's floats.
func (f *function) loadPoint(src address) []vector {
	point := f.some(floatPoint / f.size)
	for i, v := range point {
		f.Load(v, src.base.at(src.offset+i*f.size))
	}
	return point
}

func (f *function) storeAll(dst address, vectors []vector) {
	for i, v := range vectors {
		f.Store(dst.base.at(dst.offset+i*f.size), v)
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

// block runs body, which may jump to its end.
func (f *function) block(name string, body func(end string)) {
	end := f.label(name)
	f.Expect(end)
	body(end)
	f.Label(end)
}

// ifAtLeast runs body if r is at least limit.
func (f *function) ifAtLeast(r register, limit int, body func()) {
	f.block("skip", func(skip string) {
		f.JumpIfLess(r, limit, skip)
		body()
	})
}
