package main

import (
	"encoding/binary"
	"math"
	"slices"
)

// wasm is the machine in WebAssembly, with the standard 128-bit vectors.
// Registers are local variables, for which the browser finds real ones.
type wasm struct {
	wasmModule
	code   []byte   // of the routine at hand
	labels []string // of its open blocks and loops, the innermost last
}

func newWasm() *wasm {
	return &wasm{wasmModule: wasmModule{declarations: declarations{set: "simd128"}}}
}

func (m *wasm) VectorSize() int { return 16 }

// An opcode from vectorOps on is written behind a prefix.
type opcode int

const (
	opBlock      opcode = 0x02
	opLoop       opcode = 0x03
	opEnd        opcode = 0x0b
	opBr         opcode = 0x0c
	opBrIf       opcode = 0x0d
	opDrop       opcode = 0x1a
	localGet     opcode = 0x20
	localSet     opcode = 0x21
	i32Load      opcode = 0x28
	i32Store     opcode = 0x36
	i32Const     opcode = 0x41
	i32LtS       opcode = 0x48
	i32Add       opcode = 0x6a
	i32Mul       opcode = 0x6c
	vectorOps    opcode = 0x100
	v128Load            = vectorOps + 0x00
	v128Splat32         = vectorOps + 0x09 // v128.load32_splat
	v128Store           = vectorOps + 0x0b
	v128Const           = vectorOps + 0x0c
	i16x8Narrow         = vectorOps + 0x85 // i16x8.narrow_i32x4_s
	i16x8Shl            = vectorOps + 0x8b
	i16x8ShrS           = vectorOps + 0x8c
	i16x8Add            = vectorOps + 0x8e
	i16x8Sub            = vectorOps + 0x91
	i32x4Shl            = vectorOps + 0xab
	i32x4Add            = vectorOps + 0xae
	i32x4Sub            = vectorOps + 0xb1
	i32x4Dot            = vectorOps + 0xba // i32x4.dot_i16x8_s
	f32x4Add            = vectorOps + 0xe4
	f32x4Sub            = vectorOps + 0xe5
	f32x4Mul            = vectorOps + 0xe6
	f32x4Div            = vectorOps + 0xe7
	f32x4Pmin           = vectorOps + 0xea
	f32x4Pmax           = vectorOps + 0xeb
	f32x4Convert        = vectorOps + 0xfa // f32x4.convert_i32x4_s
)

// emit writes instructions for the stack machine. A register or a vector stands
// for its value, as do an int and a float32, which fills a vector. Bytes are
// the operand of the opcode before them.
func (m *wasm) emit(items ...any) {
	const vectorPrefix = 0xfd
	for _, item := range items {
		switch x := item.(type) {
		case opcode:
			if x < vectorOps {
				m.code = append(m.code, byte(x))
			} else {
				m.emit([]byte{vectorPrefix}, unsigned(int(x-vectorOps)))
			}
		case register, vector:
			m.emit(localGet, m.local(x))
		case int:
			m.emit(i32Const, signed(x))
		case float32:
			m.emit(v128Const, slices.Repeat(binary.LittleEndian.AppendUint32(nil, math.Float32bits(x)), 4))
		default:
			m.code = append(m.code, x.([]byte)...)
		}
	}
}

func (m *wasm) set(dst any, value ...any) { m.emit(append(value, localSet, m.local(dst))...) }

// local numbers a register or a vector. The parameters come before them.
func (m *wasm) local(of any) []byte {
	if v, isVector := of.(vector); isVector {
		return unsigned(len(m.parameters) + wasmRegisters + int(v))
	}
	return unsigned(len(m.parameters) + int(of.(register)))
}

// access is the operand of a load or a store: no promise of alignment, and the offset.
func (a address) access() []byte { return append([]byte{0}, unsigned(a.offset)...) }

func (m *wasm) Begin(routine, parameters string) {
	m.begin(routine, parameters)
	m.code = nil
}

func (m *wasm) End() {
	m.emit(opEnd)
	m.add(m.code)
}

func (m *wasm) Arg(dst register, name string) {
	m.set(dst, localGet, unsigned(slices.Index(m.parameters, name)))
}

// Scratch is memory that Go lends, since this module has no stack.
func (m *wasm) Scratch(dst register, bytes int) {
	m.scratch = max(m.scratch, bytes)
	m.Arg(dst, scratchParameter)
}

func (m *wasm) Move(dst, src register)              { m.set(dst, src) }
func (m *wasm) Set(dst register, to int)            { m.set(dst, to) }
func (m *wasm) LoadInt32(dst register, src address) { m.set(dst, src.base, i32Load, src.access()) }
func (m *wasm) Advance(dst, by register)            { m.set(dst, dst, by, i32Add) }
func (m *wasm) AdvanceBy(dst register, by int)      { m.set(dst, dst, by, i32Add) }
func (m *wasm) Times(dst, by register)              { m.set(dst, dst, by, i32Mul) }
func (m *wasm) TimesBy(dst register, by int)        { m.set(dst, dst, by, i32Mul) }

// Prefetch is a load whose result nothing waits for. Unlike a true one, it must stay within memory.
func (m *wasm) Prefetch(src address) { m.emit(src.base, i32Load, src.access(), opDrop) }

func (m *wasm) open(kind opcode, label string) {
	const noResult = 0x40
	m.emit(kind, []byte{noResult})
	m.labels = append(m.labels, label)
}

func (m *wasm) close() {
	m.emit(opEnd)
	m.labels = m.labels[:len(m.labels)-1]
}

func (m *wasm) depth(label string) []byte {
	return unsigned(len(m.labels) - 1 - slices.Index(m.labels, label))
}

func (m *wasm) Expect(label string) { m.open(opBlock, label) }
func (m *wasm) Jump(label string)   { m.emit(opBr, m.depth(label)) }

func (m *wasm) Label(name string) {
	if slices.Contains(m.labels, name) {
		m.close()
	} else {
		m.open(opLoop, name)
	}
}

func (m *wasm) JumpIfLess(r register, limit int, label string) {
	m.emit(r, limit, i32LtS, opBrIf, m.depth(label))
}

func (m *wasm) RepeatIfLess(r register, limit int, label string) {
	m.JumpIfLess(r, limit, label)
	m.close()
}

func (m *wasm) Repeat(count register, label string) {
	m.AdvanceBy(count, -1)
	m.emit(count, opBrIf, m.depth(label))
	m.close()
}

func (m *wasm) Load(dst vector, src address)       { m.set(dst, src.base, v128Load, src.access()) }
func (m *wasm) Store(dst address, src vector)      { m.emit(dst.base, src, v128Store, dst.access()) }
func (m *wasm) Constant(dst vector, x float32)     { m.set(dst, x) }
func (m *wasm) Splat(dst vector, src address)      { m.set(dst, src.base, v128Splat32, src.access()) }
func (m *wasm) LoadScalar(dst vector, src address) { m.Splat(dst, src) }

func (m *wasm) Copy(dst, src vector)          { m.set(dst, src) }
func (m *wasm) Add(dst, a, b vector)          { m.set(dst, a, b, f32x4Add) }
func (m *wasm) Sub(dst, a, b vector)          { m.set(dst, a, b, f32x4Sub) }
func (m *wasm) Mul(dst, a, b vector)          { m.set(dst, a, b, f32x4Mul) }
func (m *wasm) Div(dst, a, b vector)          { m.set(dst, a, b, f32x4Div) }
func (m *wasm) MulAdd(dst, a, b vector)       { m.set(dst, dst, a, b, f32x4Mul, f32x4Add) }
func (m *wasm) MulAddScalar(dst, a, b vector) { m.MulAdd(dst, a, b) }

// Min and Max are the kind that takes one instruction on x86, not eight.
func (m *wasm) Min(dst, a, b vector) { m.set(dst, a, b, f32x4Pmin) }
func (m *wasm) Max(dst, a, b vector) { m.set(dst, a, b, f32x4Pmax) }

func (m *wasm) ScaleByPower(dst, n vector) { m.set(dst, dst, n, mantissaBits, i32x4Shl, i32x4Add) }

func (m *wasm) Add16(dst, a, b vector)               { m.set(dst, a, b, i16x8Add) }
func (m *wasm) Sub16(dst, a, b vector)               { m.set(dst, a, b, i16x8Sub) }
func (m *wasm) Shift16(dst, a vector, bits int)      { m.set(dst, a, bits, i16x8Shl) }
func (m *wasm) Halve16(dst, a vector)                { m.set(dst, a, 1, i16x8ShrS) }
func (m *wasm) Add32(dst, a, b vector)               { m.set(dst, a, b, i32x4Add) }
func (m *wasm) Sub32(dst, a, b vector)               { m.set(dst, a, b, i32x4Sub) }
func (m *wasm) MulPairs(dst, a, b vector)            { m.set(dst, a, b, i32x4Dot) }
func (m *wasm) StoreInt32(dst address, src register) { m.emit(dst.base, src, i32Store, dst.access()) }
func (m *wasm) ToFloat(dst, a vector)                { m.set(dst, a, f32x4Convert) }

// Round avoids WebAssembly's conversion, which truncates and is slow on x86.
func (m *wasm) Round(a, b vector) {
	const rounder = float32(3 << 22) // adding it leaves the integer in the low bits
	m.set(a, a, rounder, f32x4Add, rounder, i32x4Sub, b, rounder, f32x4Add, rounder, i32x4Sub, i16x8Narrow)
}

func (m *wasm) MulAddPairs(dst, a, b, spare [2]vector) { mulThenAdd(m, dst, a, b, spare) }
