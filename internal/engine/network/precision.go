package network

import (
	"fmt"
	"slices"

	"tengen/internal/engine/kernel"
)

// Precision chooses the arithmetic of the large convolutions.
type Precision uint8

const (
	// Auto is the fastest on this processor.
	Auto Precision = iota
	// Float32 gives the same results as KataGo.
	Float32
	// Int8 is the integer kernels, which round activations to about nine bits and
	// multiply them as 16-bit words. A processor that has none uses Float32.
	Int8
)

var precisionNames = []string{"auto", "float32", "int8"}

// String returns the name that UnmarshalText reads.
func (p Precision) String() string { return precisionNames[p] }

// MarshalText writes what String returns.
func (p Precision) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads "auto", "float32" or "int8".
func (p *Precision) UnmarshalText(text []byte) error {
	i := slices.Index(precisionNames, string(text))
	if i < 0 {
		return fmt.Errorf("the precision is auto, float32 or int8, not %q", text)
	}
	*p = Precision(i)
	return nil
}

// Kernel names the instruction set and the numbers that p means on this
// processor, as in "AVX2 int16".
func (p Precision) Kernel() string {
	if p.usesIntegers(kernel.Best()) {
		return kernel.Best().Name + " int16"
	}
	return kernel.Best().Name + " float32"
}

func (p Precision) usesIntegers(set *kernel.Set) bool {
	return p != Float32 && set.PrefersIntegers()
}
