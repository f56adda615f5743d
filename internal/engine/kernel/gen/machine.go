package main

import "fmt"

// machine has 16 vector registers of 16 or 32 bytes, or 32 of 64 bytes, so a
// block of channels is eight vectors of floats, four or two. Results come first
// among the operands.
type machine interface {
	VectorSize() int
	// Begin starts a routine. Every parameter is a pointer or an int.
	Begin(routine, parameters string)
	End()
	// Field sets a field of kernel's assembly that is no routine.
	Field(name, value string)

	Arg(dst register, name string)
	// Scratch points dst to so many aligned bytes of stack.
	Scratch(dst register, bytes int)
	Move(dst, src register)
	Set(dst register, to int)
	LoadInt32(dst register, src address)
	Advance(dst, by register)
	AdvanceBy(dst register, by int)
	Times(dst, by register)
	TimesBy(dst register, by int)
	Prefetch(src address)

	// Jumps nest, as WebAssembly demands: those forward lie between Expect and
	// Label, and the only one backward is the repeat that ends a loop.
	Expect(label string)
	Label(name string)
	Jump(label string)
	JumpIfLess(r register, limit int, label string)
	// Repeat takes 1 from count, and jumps unless that leaves 0.
	Repeat(count register, label string)
	RepeatIfLess(r register, limit int, label string)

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
	// Round sets a to the floats of a and then b, rounded to 16 bits. It spoils b.
	Round(a, b vector)
	Add16(dst, a, b vector)
	Sub16(dst, a, b vector)
	Shift16(dst, a vector, bits int)
	Halve16(dst, a vector)
	Add32(dst, a, b vector)
	Sub32(dst, a, b vector)
	StoreInt32(dst address, src register)
	// MulPairs sets each 32 bits of dst to the sum of two neighbouring products.
	MulPairs(dst, a, b vector)
	// MulAddPairs adds MulPairs to dst, twice over. It may spoil spare, of which
	// the first must be no operand of the second.
	MulAddPairs(dst, a, b, spare [2]vector)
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

func (a address) plus(offset int) address { return a.base.at(a.offset + offset) }

// Sizes in bytes.
const (
	floatPoint = 128 // the channels of one block at one point
	intPoint   = 64
	cacheLine  = 64
)

const lanes, mantissaBits = 32, 23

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

func (f *function) loadAll(vectors []vector, src address) {
	for i, v := range vectors {
		f.Load(v, src.plus(i*f.size))
	}
}

func (f *function) storeAll(dst address, vectors []vector) {
	for i, v := range vectors {
		f.Store(dst.plus(i*f.size), v)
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

// acrossPoint runs body for each offset of a piece in a point.
func (f *function) acrossPoint(offset register, point, piece int, body func()) {
	f.Set(offset, 0)
	if piece == point {
		body()
		return
	}
	top := f.label("piece")
	f.Label(top)
	body()
	f.AdvanceBy(offset, piece)
	f.RepeatIfLess(offset, point, top)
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
