// Command gen writes package kernel's assembly. Each routine is written once,
// in routines.go, multiply.go and winograd.go, for the small machine of
// machine.go; x86.go and neon.go translate that machine's instructions.
//
// It is a module of its own so that Tengen does not depend on avo.
// Run it with "go generate ./internal/engine/kernel".
package main

import (
	"log"
	"os"
	"path/filepath"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: gen FOLDER")
	}
	narrow, wide, arm := newAVX2(), newAVX512(), newNEON()
	integerRoutines(narrow)
	spreadInts(narrow) // a point of integers is only 32 bytes
	integerRoutines(wide)
	for name, m := range map[string]target{"avx2_amd64": narrow, "avx512_amd64": wide, "neon_arm64": arm} {
		floatRoutines(m)
		write(name+".s", m.Assembly)
		write(name+".go", m.Go)
	}
}

// target is a machine that keeps what it is told to do, as source files.
type target interface {
	machine
	Assembly() ([]byte, error)
	Go() ([]byte, error)
}

func write(name string, source func() ([]byte, error)) {
	text, err := source()
	if err == nil {
		err = os.WriteFile(filepath.Join(os.Args[1], name), text, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func floatRoutines(m machine) {
	activate(m)
	mish(m)
	summarize(m)
	sumRows(m)
	spreadFloats(m)
	multiplyFloats(m)
	collect(m)
}

func integerRoutines(m integerMachine) {
	widen(m)
	quantize(m)
	multiplyInts(m)
}
