package main

import (
	"bytes"
	"fmt"
	"math"
)

// neon is the machine on arm64. A vector is two of NEON's 32 registers.
// Go's assembler lacks most of NEON's arithmetic, so that is written as words.
type neon struct {
	declarations
	text  bytes.Buffer // the finished functions
	body  bytes.Buffer
	name  string
	frame int
}

func newNEON() *neon { return &neon{declarations: declarations{set: "neon"}} }

func (m *neon) VectorSize() int { return 32 }

const neonSpare = "R14"

func (r register) arm64() string { return fmt.Sprint("R", int(r)) }
func (a address) arm64() string  { return fmt.Sprintf("%d(%s)", a.offset, a.base.arm64()) }
func (v vector) halves() [2]int  { return [2]int{2 * int(v), 2*int(v) + 1} }

func (m *neon) emit(format string, args ...any) { fmt.Fprintf(&m.body, "\t"+format+"\n", args...) }

func (m *neon) Begin(routine, parameters string) {
	m.name, m.frame = m.declare(routine, parameters), 0
	m.body.Reset()
}

func (m *neon) End() {
	m.emit("RET")
	fmt.Fprintf(&m.text, "\nTEXT ·%s(SB), $%d-%d\n%s", m.name, m.frame, 8*len(m.parameters), &m.body)
}

func (m *neon) Assembly() ([]byte, error) {
	return append([]byte(generated), m.text.Bytes()...), nil
}

func (m *neon) Arg(dst register, name string) {
	m.emit("MOVD %s+%d(FP), %s", name, m.offset(name), dst.arm64())
}

// Scratch starts above the saved link register. The stack is aligned to 16 bytes.
func (m *neon) Scratch(dst register, bytes int) {
	m.frame = bytes + 16
	m.emit("ADD $16, RSP, %s", dst.arm64())
}

func (m *neon) Move(dst, src register)              { m.emit("MOVD %s, %s", src.arm64(), dst.arm64()) }
func (m *neon) Set(dst register, to int)            { m.emit("MOVD $%d, %s", to, dst.arm64()) }
func (m *neon) LoadInt32(dst register, src address) { m.emit("MOVW %s, %s", src.arm64(), dst.arm64()) }
func (m *neon) Advance(dst, by register)            { m.emit("ADD %s, %s", by.arm64(), dst.arm64()) }
func (m *neon) AdvanceBy(dst register, by int)      { m.emit("ADD $%d, %s", by, dst.arm64()) }
func (m *neon) Times(dst, by register)              { m.emit("MUL %s, %s", by.arm64(), dst.arm64()) }
func (m *neon) Prefetch(src address)                { m.emit("PRFM %s, PLDL1KEEP", src.arm64()) }

func (m *neon) TimesBy(dst register, by int) {
	m.emit("MOVD $%d, %s", by, neonSpare)
	m.emit("MUL %s, %s", neonSpare, dst.arm64())
}

func (m *neon) Expect(string)     {}
func (m *neon) Label(name string) { fmt.Fprintf(&m.body, "%s:\n", name) }
func (m *neon) Jump(label string) { m.emit("B %s", label) }

func (m *neon) JumpIfLess(r register, limit int, label string) {
	m.emit("CMP $%d, %s", limit, r.arm64())
	m.emit("BLT %s", label)
}

func (m *neon) RepeatIfLess(r register, limit int, label string) { m.JumpIfLess(r, limit, label) }

func (m *neon) Repeat(count register, label string) {
	m.emit("SUBS $1, %s", count.arm64())
	m.emit("BNE %s", label)
}

func (m *neon) Load(dst vector, src address) {
	m.emit("FLDPQ %s, (F%d, F%d)", src.arm64(), dst.halves()[0], dst.halves()[1])
}

func (m *neon) Store(dst address, src vector) {
	m.emit("FSTPQ (F%d, F%d), %s", src.halves()[0], src.halves()[1], dst.arm64())
}

func (m *neon) Constant(dst vector, x float32) {
	if x == 0 {
		for _, half := range dst.halves() {
			m.emit("VMOVI $0, V%d.B16", half)
		}
		return
	}
	m.emit("MOVD $%#x, %s // %v", math.Float32bits(x), neonSpare, x)
	m.splatSpare(dst)
}

func (m *neon) Splat(dst vector, src address) {
	m.emit("MOVWU %s, %s", src.arm64(), neonSpare)
	m.splatSpare(dst)
}

func (m *neon) splatSpare(dst vector) {
	for _, half := range dst.halves() {
		m.emit("VDUP %s, V%d.S4", neonSpare, half)
	}
}

func (m *neon) Copy(dst, src vector) {
	for i, half := range dst.halves() {
		m.emit("VMOV V%d.B16, V%d.B16", src.halves()[i], half)
	}
}

// word writes an instruction on three registers.
func (m *neon) word(name string, opcode, dst, a, b int) {
	m.emit("WORD $%#08x // %s V%d, V%d, V%d", opcode|b<<16|a<<5|dst, name, b, a, dst)
}

func (m *neon) both(name string, opcode int, dst, a, b vector) {
	for i, half := range dst.halves() {
		m.word(name, opcode, half, a.halves()[i], b.halves()[i])
	}
}

func (m *neon) Add(dst, a, b vector)    { m.both("FADD", 0x4e20d400, dst, a, b) }
func (m *neon) Sub(dst, a, b vector)    { m.both("FSUB", 0x4ea0d400, dst, a, b) }
func (m *neon) Mul(dst, a, b vector)    { m.both("FMUL", 0x6e20dc00, dst, a, b) }
func (m *neon) Div(dst, a, b vector)    { m.both("FDIV", 0x6e20fc00, dst, a, b) }
func (m *neon) Min(dst, a, b vector)    { m.both("FMIN", 0x4ea0f400, dst, a, b) }
func (m *neon) Max(dst, a, b vector)    { m.both("FMAX", 0x4e20f400, dst, a, b) }
func (m *neon) MulAdd(dst, a, b vector) { m.both("FMLA", 0x4e20cc00, dst, a, b) }

func (m *neon) LoadScalar(dst vector, src address) {
	m.emit("FMOVS %s, F%d", src.arm64(), dst.halves()[0])
}

func (m *neon) MulAddScalar(dst, a, b vector) {
	for i, half := range dst.halves() {
		m.word("FMLA by element 0 of", 0x4f801000, half, a.halves()[i], b.halves()[0])
	}
}

func (m *neon) ScaleByPower(dst, n vector) {
	for i, half := range dst.halves() {
		m.emit("VSHL $%d, V%d.S4, V%[2]d.S4", mantissaBits, n.halves()[i])
		m.emit("VADD V%d.S4, V%d.S4, V%[2]d.S4", n.halves()[i], half)
	}
}
