package main

import (
	"encoding/binary"
	"fmt"
	"go/format"
	"slices"
	"strings"
)

// wasmModule gathers routines into a module that works in the memory of a Go
// program, and writes the Go that calls them.
type wasmModule struct {
	declarations
	name                            string // of the routine at hand
	scratch                         int    // the most bytes that any routine needs
	types, indices, exports, bodies [][]byte
}

// Every routine has so many local variables; those that it leaves alone cost nothing.
const wasmRegisters, wasmVectors = 14, 32

const scratchParameter = "scratch"

// begin declares a routine, as an import and a function around it. The import
// takes only 32-bit numbers, which pass through JavaScript cheaply.
func (m *wasmModule) begin(routine, parameters string) {
	m.name = routine
	name := m.declare(routine, parameters)
	var typed, arguments []string
	isPointer := false
	for _, parameter := range slices.Backward(strings.Split(parameters, ",")) {
		words := strings.Fields(parameter)
		if len(words) > 1 {
			isPointer = words[1] != "int"
		}
		kind := map[bool]string{true: "unsafe.Pointer", false: "int32"}[isPointer]
		typed = slices.Insert(typed, 0, words[0]+" "+kind)
		arguments = slices.Insert(arguments, 0, kind+"("+words[0]+")")
	}
	m.parameters = append(m.parameters, scratchParameter)
	fmt.Fprintf(&m.functions, " {\n%sImport(%s, unsafe.Pointer(&%s))\n}\n", name, strings.Join(arguments, ", "), scratchParameter)
	fmt.Fprintf(&m.functions, "\n//go:wasmimport kernel %s\nfunc %sImport(%s, %s unsafe.Pointer)", routine, name, strings.Join(typed, ", "), scratchParameter)
}

// Go returns the declarations, and a variable that holds the routines.
func (m *wasmModule) Go() ([]byte, error) {
	return format.Source(fmt.Appendf(nil, "%s\n//go:build simd128\n\npackage kernel\n\nimport \"unsafe\"\n\nvar %s [%d]uint64\n%s",
		generated, scratchParameter, m.scratch/8, m.source()))
}

// The codes of the binary format.
const (
	typeSection, importSection, functionSection, exportSection, codeSection = 1, 2, 3, 7, 10

	typeI32, typeV128, typeFunction = 0x7f, 0x7b, 0x60
	kindFunction, kindMemory        = 0, 2
)

// add ends the routine at hand.
func (m *wasmModule) add(code []byte) {
	index, parameters := unsigned(len(m.bodies)), slices.Repeat([]byte{typeI32}, len(m.parameters))
	locals := list([]byte{wasmRegisters, typeI32}, []byte{wasmVectors, typeV128})
	m.types = append(m.types, slices.Concat([]byte{typeFunction}, sized(parameters), list()))
	m.indices = append(m.indices, index)
	m.exports = append(m.exports, slices.Concat(sized([]byte(m.name)), []byte{kindFunction}, index))
	m.bodies = append(m.bodies, sized(append(locals, code...)))
}

// Module returns the binary. It imports go.memory, and exports every routine.
func (m *wasmModule) Module() ([]byte, error) {
	section := func(id byte, items ...[]byte) []byte { return append([]byte{id}, sized(list(items...))...) }
	anySize := []byte{0, 0}
	return slices.Concat(
		[]byte("\x00asm\x01\x00\x00\x00"),
		section(typeSection, m.types...),
		section(importSection, slices.Concat(sized([]byte("go")), sized([]byte("memory")), []byte{kindMemory}, anySize)),
		section(functionSection, m.indices...),
		section(exportSection, m.exports...),
		section(codeSection, m.bodies...),
	), nil
}

func sized(b []byte) []byte       { return append(unsigned(len(b)), b...) }
func list(items ...[]byte) []byte { return append(unsigned(len(items)), slices.Concat(items...)...) }

// unsigned and signed are LEB128.
func unsigned(n int) []byte { return binary.AppendUvarint(nil, uint64(n)) }

func signed(n int) (b []byte) {
	for ; n < -64 || n > 63; n >>= 7 {
		b = append(b, byte(n)|0x80)
	}
	return append(b, byte(n)&0x7f)
}
