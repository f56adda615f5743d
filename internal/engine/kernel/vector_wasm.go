//go:build simd128

package kernel

// Go emits no vector instructions for WebAssembly, so the routines are imported
// from a module of their own. The tag says that whoever starts the program links
// it, as web/site/evaluate/link.ts does.
//
// Five rows are ten sums, and V8 has 14 or 15 vector registers to give on x86.
func vectorSets() []*Set { return []*Set{simd128.set("SIMD128", jobShape{rows: 5, blocks: 1})} }
