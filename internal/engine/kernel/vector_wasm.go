//go:build simd128

package kernel

// Go emits no vector instructions for WebAssembly, so the routines are imported
// from a module of their own. The tag says that whoever starts the program links
// it, as web/site/evaluate/link.ts does.
func vectorSets() []*Set { return []*Set{simd128.set("SIMD128")} }
