package kernel

// NEON multiplies no more 16-bit integers at once than floats, so it has only
// the float32 routines. Every arm64 processor can run them.
func vectorSets() []*Set { return []*Set{neon.set("NEON")} }
