//go:build !amd64 && !arm64 && !(wasm && simd128)

package kernel

func vectorSets() []*Set { return nil }
