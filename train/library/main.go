// Command library is package games as a C library, for label.py:
//
//	go build -buildmode=c-shared -o games.so ./train/library
//
// It is the only file of the project that needs cgo. Without cgo, ./... leaves it out.
package main

import "C"

import (
	"unsafe"

	"tengen/internal/engine/network/inputs"
	"tengen/train/games"
)

var (
	pool         *games.Pool
	count, frame int
)

func main() {}

func batch(planes *uint32, globals *float32) games.Batch {
	return games.Batch{Planes: unsafe.Slice(planes, count*frame*frame), Globals: unsafe.Slice(globals, count*inputs.Globals)}
}

// Start is [games.NewPool]. It ends any earlier games.
//
//export Start
func Start(n, lines, seed int32, planes *uint32, globals *float32) {
	count, frame = int(n), int(lines)
	pool = games.NewPool(count, frame, uint64(seed), batch(planes, globals))
}

// Step is [games.Pool.Step].
//
//export Step
func Step(verdicts *float32, planes *uint32, globals *float32, keptPlanes *uint32, keptGlobals *float32) int32 {
	return int32(pool.Step(unsafe.Slice(verdicts, count*games.VerdictSize(frame)), batch(planes, globals), batch(keptPlanes, keptGlobals)))
}
