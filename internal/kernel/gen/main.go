// Command gen writes package kernel's assembly. Each routine is written once,
// in routines.go, multiply.go and winograd.go, for the small machine of
// machine.go; x86.go and neon.go translate that machine's instructions.
//
// It is a module of its own so that Tengen does not depend on avo.
// Run it with "go generate ./internal/kernel".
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
	amd64, arm64 := newX86(), &neon{}
	floatRoutines(amd64)
	integerRoutines(amd64)
	multiplyIntsWide(amd64.widened())
	floatRoutines(arm64)
	for name, m := range map[string]machine{"vector_amd64.s": amd64, "vector_arm64.s": arm64} {
		text, err := m.Assembly()
		if err == nil {
			err = os.WriteFile(filepath.Join(os.Args[1], name), text, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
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
	spreadInts(m)
	multiplyInts(m)
}
