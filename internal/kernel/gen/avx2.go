package main

import (
	"fmt"
	"math"
	"math/bits"
	"strings"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/pass"
	"github.com/mmcloughlin/avo/printer"
	"github.com/mmcloughlin/avo/reg"
)

// avx2 is the machine on amd64 with AVX2 and FMA. Go's assembler puts results last.
type avx2 struct {
	c         *build.Context
	args      []string
	constants int
}

func newAVX2() *avx2 { return &avx2{c: build.NewContext()} }

func (r register) amd64() reg.GPPhysical {
	return []reg.GPPhysical{
		reg.RAX, reg.RBX, reg.RCX, reg.RDX, reg.RSI, reg.RDI, reg.R8, reg.R9, reg.R10, reg.R11, reg.R12, reg.R13, reg.R14, reg.R15,
	}[r]
}

func (v vector) ymm() reg.VecPhysical {
	return []reg.VecPhysical{
		reg.Y0, reg.Y1, reg.Y2, reg.Y3, reg.Y4, reg.Y5, reg.Y6, reg.Y7, reg.Y8, reg.Y9, reg.Y10, reg.Y11, reg.Y12, reg.Y13, reg.Y14, reg.Y15,
	}[v]
}

func (a address) amd64() operand.Mem { return operand.Mem{Base: a.base.amd64(), Disp: a.offset} }

func (m *avx2) Begin(name string, args ...string) {
	m.args = args
	m.c.Function(name)
	m.c.SignatureExpr(fmt.Sprintf("func(%s uintptr)", strings.Join(args, ", ")))
}

func (m *avx2) End() {
	m.c.VZEROUPPER()
	m.c.RET()
}

func (m *avx2) Assembly() ([]byte, error) {
	file, err := m.c.Result()
	if err != nil {
		return nil, err
	}
	if err := pass.Compile.Execute(file); err != nil {
		return nil, err
	}
	return printer.NewGoAsm(printer.Config{Name: "./gen"}).Print(file)
}

func (m *avx2) Arg(dst register, name string) {
	m.c.MOVQ(operand.NewParamAddr(name, argOffset(m.args, name)), dst.amd64())
}

func (m *avx2) Scratch(dst register, bytes int) {
	m.c.LEAQ(m.c.AllocLocal(bytes+vectorSize).Offset(vectorSize), dst.amd64())
	m.c.ANDQ(operand.I8(-vectorSize), dst.amd64())
}

func (m *avx2) Move(dst, src register)              { m.c.MOVQ(src.amd64(), dst.amd64()) }
func (m *avx2) LoadInt32(dst register, src address) { m.c.MOVLQSX(src.amd64(), dst.amd64()) }
func (m *avx2) Advance(dst, by register)            { m.c.ADDQ(by.amd64(), dst.amd64()) }
func (m *avx2) AdvanceBy(dst register, by int)      { m.c.ADDQ(operand.I32(by), dst.amd64()) }
func (m *avx2) Times(dst, by register)              { m.c.IMULQ(by.amd64(), dst.amd64()) }
func (m *avx2) Prefetch(src address)                { m.c.PREFETCHT0(src.amd64()) }

func (m *avx2) TimesBy(dst register, by int) {
	if by&(by-1) == 0 {
		m.c.SHLQ(operand.U8(bits.TrailingZeros(uint(by))), dst.amd64())
	} else {
		m.c.IMUL3Q(operand.I32(by), dst.amd64(), dst.amd64())
	}
}

func (m *avx2) Label(name string) { m.c.Label(name) }
func (m *avx2) Jump(label string) { m.c.JMP(operand.LabelRef(label)) }

func (m *avx2) JumpIfLess(r register, limit int, label string) {
	m.c.CMPQ(r.amd64(), operand.I8(limit))
	m.c.JL(operand.LabelRef(label))
}

func (m *avx2) Repeat(count register, label string) {
	m.c.DECQ(count.amd64())
	m.c.JNE(operand.LabelRef(label))
}

func (m *avx2) Constant(dst vector, x float32) {
	if x == 0 {
		m.c.VPXOR(dst.ymm(), dst.ymm(), dst.ymm())
	} else {
		m.c.VBROADCASTSS(m.c.ConstData(fmt.Sprintf("constant%d", m.constants), operand.U32(math.Float32bits(x))), dst.ymm())
		m.constants++
	}
}

func (m *avx2) Load(dst vector, src address)       { m.c.VMOVUPS(src.amd64(), dst.ymm()) }
func (m *avx2) Store(dst address, src vector)      { m.c.VMOVUPS(src.ymm(), dst.amd64()) }
func (m *avx2) Splat(dst vector, src address)      { m.c.VBROADCASTSS(src.amd64(), dst.ymm()) }
func (m *avx2) LoadScalar(dst vector, src address) { m.Splat(dst, src) }

func (m *avx2) Copy(dst, src vector)          { m.c.VMOVAPS(src.ymm(), dst.ymm()) }
func (m *avx2) Add(dst, a, b vector)          { m.c.VADDPS(b.ymm(), a.ymm(), dst.ymm()) }
func (m *avx2) Sub(dst, a, b vector)          { m.c.VSUBPS(b.ymm(), a.ymm(), dst.ymm()) }
func (m *avx2) Mul(dst, a, b vector)          { m.c.VMULPS(b.ymm(), a.ymm(), dst.ymm()) }
func (m *avx2) Div(dst, a, b vector)          { m.c.VDIVPS(b.ymm(), a.ymm(), dst.ymm()) }
func (m *avx2) Min(dst, a, b vector)          { m.c.VMINPS(b.ymm(), a.ymm(), dst.ymm()) }
func (m *avx2) Max(dst, a, b vector)          { m.c.VMAXPS(b.ymm(), a.ymm(), dst.ymm()) }
func (m *avx2) MulAdd(dst, a, b vector)       { m.c.VFMADD231PS(b.ymm(), a.ymm(), dst.ymm()) }
func (m *avx2) MulAddScalar(dst, a, b vector) { m.MulAdd(dst, a, b) }

func (m *avx2) ScaleByPower(dst, n vector) {
	m.c.VPSLLD(operand.U8(mantissaBits), n.ymm(), n.ymm())
	m.c.VPADDD(n.ymm(), dst.ymm(), dst.ymm())
}

func (m *avx2) Narrow(dst, low, high vector) {
	m.c.VCVTPS2DQ(low.ymm(), low.ymm())
	m.c.VCVTPS2DQ(high.ymm(), high.ymm())
	m.c.VPACKSSDW(high.ymm(), low.ymm(), dst.ymm())
	m.c.VPERMQ(operand.U8(0b11_01_10_00), dst.ymm(), dst.ymm()) // packing interleaves the halves
}

func (m *avx2) Add16(dst, a, b vector)          { m.c.VPADDW(b.ymm(), a.ymm(), dst.ymm()) }
func (m *avx2) Sub16(dst, a, b vector)          { m.c.VPSUBW(b.ymm(), a.ymm(), dst.ymm()) }
func (m *avx2) Shift16(dst, a vector, bits int) { m.c.VPSLLW(operand.U8(bits), a.ymm(), dst.ymm()) }
func (m *avx2) ToFloat(dst, a vector)           { m.c.VCVTDQ2PS(a.ymm(), dst.ymm()) }

// MulAddPairs is two of VNNI's VPDPWSSD. Zen 3 spreads this order over its pipes
// better than one that alternates.
func (m *avx2) MulAddPairs(dst, a [2]vector, b, spare vector) {
	m.c.VPMADDWD(b.ymm(), a[0].ymm(), spare.ymm())
	m.c.VPMADDWD(b.ymm(), a[1].ymm(), b.ymm())
	m.c.VPADDD(spare.ymm(), dst[0].ymm(), dst[0].ymm())
	m.c.VPADDD(b.ymm(), dst[1].ymm(), dst[1].ymm())
}
