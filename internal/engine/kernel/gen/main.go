// Command gen writes package kernel's assembly. Each routine is written once,
// in routines.go, multiply*.go and winograd.go, for the small machine of
// machine.go; x86.go, neon.go and wasm.go translate that machine's instructions.
//
// It is a module of its own so that Tengen does not depend on avo.
// Run it with "go generate ./internal/engine/kernel". The WebAssembly module is
// no source file, and is written only on request: "gen -module FILE".
package main

import (
	"flag"
	"log"
	"os"
	"path/filepath"
)

func main() {
	module := flag.Bool("module", false, "write the WebAssembly module to a file, instead of the sources to a folder")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("usage: gen FOLDER, or gen -module FILE")
	}
	web := newWasm()
	integerRoutines(web)
	cross(web)
	multiplyCrossed(web)
	floatRoutines(web)
	if *module {
		write(flag.Arg(0), web.Module)
		return
	}
	write(filepath.Join(flag.Arg(0), "simd128_wasm.go"), web.Go)

	narrow, wide, arm := newAVX2("avx2"), newAVX512("avx512"), newNEON()
	integerRoutines(narrow)
	multiplyInts(narrow)
	integerRoutines(wide)
	multiplyInts(wide)
	for _, m := range []machine{narrow, wide, arm} {
		floatRoutines(m)
	}
	// These only multiply integers in another way.
	crossed, vnni := newAVX512("avx512Crossed"), &avxVNNI{*newAVX2("avxVNNI")}
	multiplyCrossed(crossed)
	crossed.size = 32 // cross reads no more of a point at once
	cross(crossed)
	multiplyInts(vnni)
	for name, m := range map[string]target{
		"avx2_amd64": narrow, "avx_vnni_amd64": vnni, "avx512_amd64": wide, "avx512_crossed_amd64": crossed, "neon_arm64": arm,
	} {
		write(filepath.Join(flag.Arg(0), name+".s"), m.Assembly)
		write(filepath.Join(flag.Arg(0), name+".go"), m.Go)
	}
}

// target is a machine that keeps what it is told to do, as source files.
type target interface {
	machine
	Assembly() ([]byte, error)
	Go() ([]byte, error)
}

func write(path string, source func() ([]byte, error)) {
	text, err := source()
	if err == nil {
		err = os.WriteFile(path, text, 0o644)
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

// integerRoutines is all but the product.
func integerRoutines(m integerMachine) {
	widen(m)
	quantize(m)
	spreadInts(m)
}
