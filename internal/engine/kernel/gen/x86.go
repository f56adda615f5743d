package main

import (
	"fmt"
	"math"
	"math/bits"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/ir"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

// x86 is what the machines on amd64 share. Go's assembler puts results last.
type x86 struct {
	declarations
	c         *build.Context
	size      int // of a vector
	constants int
}

// avx2 also needs FMA, and avx512 needs BW, DQ and VNNI.
type (
	avx2    struct{ x86 }
	avx512  struct{ x86 }
	avxVNNI struct{ avx2 }
)

func newAVX2(set string) *avx2 {
	return &avx2{x86{declarations: declarations{set: set}, c: build.NewContext(), size: 32}}
}

func newAVX512(set string) *avx512 {
	return &avx512{x86{declarations: declarations{set: set}, c: build.NewContext(), size: 64}}
}

func (m *x86) VectorSize() int { return m.size }

func (r register) amd64() reg.GPPhysical {
	return []reg.GPPhysical{
		reg.RAX, reg.RBX, reg.RCX, reg.RDX, reg.RSI, reg.RDI, reg.R8, reg.R9, reg.R10, reg.R11, reg.R12, reg.R13, reg.R14, reg.R15,
	}[r]
}

func (m *x86) v(v vector) operand.Op {
	return reg.Vector.Lookup(reg.Index(v), map[int]reg.Spec{32: reg.S256, 64: reg.S512}[m.size])
}

func (a address) amd64() operand.Mem { return operand.Mem{Base: a.base.amd64(), Disp: a.offset} }

func (m *x86) Begin(routine, parameters string) {
	m.c.Function(m.declare(routine, parameters))
	m.c.SignatureExpr(fmt.Sprintf("func(%s uintptr)", strings.Join(m.parameters, ", ")))
}

func (m *x86) End() {
	m.c.VZEROUPPER()
	m.c.RET()
}

func (m *x86) Assembly() ([]byte, error) {
	file, err := m.c.Result()
	if err != nil {
		return nil, err
	}
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	return printer.NewGoAsm(printer.Config{Name: "./gen"}).Print(file)
}

func (m *x86) Arg(dst register, name string) {
	m.c.MOVQ(operand.NewParamAddr(name, m.offset(name)), dst.amd64())
}

func (m *x86) Scratch(dst register, bytes int) {
	m.c.LEAQ(m.c.AllocLocal(bytes+m.size).Offset(m.size), dst.amd64())
	m.c.ANDQ(operand.I8(-m.size), dst.amd64())
}

func (m *x86) Move(dst, src register)              { m.c.MOVQ(src.amd64(), dst.amd64()) }
func (m *x86) Set(dst register, to int)            { m.c.MOVQ(operand.I32(to), dst.amd64()) }
func (m *x86) LoadInt32(dst register, src address) { m.c.MOVLQSX(src.amd64(), dst.amd64()) }
func (m *x86) Advance(dst, by register)            { m.c.ADDQ(by.amd64(), dst.amd64()) }
func (m *x86) AdvanceBy(dst register, by int)      { m.c.ADDQ(operand.I32(by), dst.amd64()) }
func (m *x86) Times(dst, by register)              { m.c.IMULQ(by.amd64(), dst.amd64()) }
func (m *x86) Prefetch(src address)                { m.c.PREFETCHT0(src.amd64()) }

func (m *x86) TimesBy(dst register, by int) {
	if by&(by-1) == 0 {
		m.c.SHLQ(operand.U8(bits.TrailingZeros(uint(by))), dst.amd64())
	} else {
		m.c.IMUL3Q(operand.I32(by), dst.amd64(), dst.amd64())
	}
}

func (m *x86) Expect(string)     {}
func (m *x86) Label(name string) { m.c.Label(name) }
func (m *x86) Jump(label string) { m.c.JMP(operand.LabelRef(label)) }

func (m *x86) JumpIfLess(r register, limit int, label string) {
	m.c.CMPQ(r.amd64(), operand.I32(limit))
	m.c.JL(operand.LabelRef(label))
}

func (m *x86) RepeatIfLess(r register, limit int, label string) { m.JumpIfLess(r, limit, label) }

func (m *x86) Repeat(count register, label string) {
	m.c.DECQ(count.amd64())
	m.c.JNE(operand.LabelRef(label))
}

func (m *x86) Constant(dst vector, x float32) {
	if x == 0 {
		m.c.VXORPS(m.v(dst), m.v(dst), m.v(dst))
	} else {
		m.c.VBROADCASTSS(m.c.ConstData(fmt.Sprintf("constant%d", m.constants), operand.U32(math.Float32bits(x))), m.v(dst))
		m.constants++
	}
}

func (m *x86) Load(dst vector, src address)       { m.c.VMOVUPS(src.amd64(), m.v(dst)) }
func (m *x86) Store(dst address, src vector)      { m.c.VMOVUPS(m.v(src), dst.amd64()) }
func (m *x86) Splat(dst vector, src address)      { m.c.VBROADCASTSS(src.amd64(), m.v(dst)) }
func (m *x86) LoadScalar(dst vector, src address) { m.Splat(dst, src) }

func (m *x86) Copy(dst, src vector)          { m.c.VMOVAPS(m.v(src), m.v(dst)) }
func (m *x86) Add(dst, a, b vector)          { m.c.VADDPS(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) Sub(dst, a, b vector)          { m.c.VSUBPS(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) Mul(dst, a, b vector)          { m.c.VMULPS(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) Div(dst, a, b vector)          { m.c.VDIVPS(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) Min(dst, a, b vector)          { m.c.VMINPS(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) Max(dst, a, b vector)          { m.c.VMAXPS(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) MulAdd(dst, a, b vector)       { m.c.VFMADD231PS(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) MulAddScalar(dst, a, b vector) { m.MulAdd(dst, a, b) }

func (m *x86) ScaleByPower(dst, n vector) {
	m.c.VPSLLD(operand.U8(mantissaBits), m.v(n), m.v(n))
	m.c.VPADDD(m.v(n), m.v(dst), m.v(dst))
}

func (m *x86) Add16(dst, a, b vector)               { m.c.VPADDW(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) Sub16(dst, a, b vector)               { m.c.VPSUBW(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) Shift16(dst, a vector, bits int)      { m.c.VPSLLW(operand.U8(bits), m.v(a), m.v(dst)) }
func (m *x86) Halve16(dst, a vector)                { m.c.VPSRAW(operand.U8(1), m.v(a), m.v(dst)) }
func (m *x86) Add32(dst, a, b vector)               { m.c.VPADDD(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) Sub32(dst, a, b vector)               { m.c.VPSUBD(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) MulPairs(dst, a, b vector)            { m.c.VPMADDWD(m.v(b), m.v(a), m.v(dst)) }
func (m *x86) StoreInt32(dst address, src register) { m.c.MOVL(src.amd64().As32(), dst.amd64()) }
func (m *x86) ToFloat(dst, a vector)                { m.c.VCVTDQ2PS(m.v(a), m.v(dst)) }

func (m *x86) pack(a, b vector) {
	m.c.VCVTPS2DQ(m.v(a), m.v(a))
	m.c.VCVTPS2DQ(m.v(b), m.v(b))
	m.c.VPACKSSDW(m.v(b), m.v(a), m.v(a))
}

// Packing interleaves its operands by 8 bytes, which a permutation undoes.
func (m *avx2) Round(a, b vector) {
	m.pack(a, b)
	m.c.VPERMQ(operand.U8(0b11_01_10_00), m.v(a), m.v(a))
}

func (m *avx512) Round(a, b vector) {
	m.pack(a, b)
	m.c.VPMOVZXBQ(m.c.ConstData("unpacked", operand.U64(0x07_05_03_01_06_04_02_00)), m.v(b))
	m.c.VPERMQ(m.v(a), m.v(b), m.v(a))
}

func (m *avx512) MulAddPairs(dst, a, b, _ [2]vector) {
	for i := range dst {
		m.c.VPDPWSSD(m.v(b[i]), m.v(a[i]), m.v(dst[i]))
	}
}

// Go's assembler knows VPDPWSSD only in AVX-512's encoding, so this one is written as bytes.
func (m *avxVNNI) MulAddPairs(dst, a, b, _ [2]vector) {
	for i := range dst {
		d, x, y := byte(dst[i]), byte(a[i]), byte(b[i])
		for _, code := range []byte{0xc4, ^d&8<<4 | ^y&8<<2 | 0x42, ^x&15<<3 | 0x05, 0x52, 0xc0 | d&7<<3 | y&7} {
			m.c.Instruction(&ir.Instruction{Opcode: "BYTE", Operands: []operand.Op{operand.U8(code)}})
		}
	}
}

func (m *avx2) MulAddPairs(dst, a, b, spare [2]vector) { mulThenAdd(m, dst, a, b, spare) }

// mulThenAdd is in an order that Zen 3 spreads over its pipes better than one
// that alternates, and that V8 keeps.
func mulThenAdd(m integerMachine, dst, a, b, spare [2]vector) {
	for i := range dst {
		m.MulPairs(spare[i], a[i], b[i])
	}
	for i := range dst {
		m.Add32(dst[i], dst[i], spare[i])
	}
}
