package kernel

import "golang.org/x/sys/cpu"

// GODEBUG=cpu.avx512f=off holds a processor with AVX-512 to AVX2, and
// cpu.avx512dq=off to AVX-VNNI if it has that.
func vectorSets() (sets []*Set) {
	x := &cpu.X86
	if !x.HasAVX2 || !x.HasFMA {
		return nil
	}
	// AMD's processors have four vector pipes, of which only two multiply.
	// Intel's have fewer, so crossing would slow them.
	add := func(name string, plain, crossed assembly) {
		crossed.cross = avx2Crossed.cross // what it reads of a point fits in 32 bytes
		both := []*Set{plain.set(name), plain.withProduct(crossed).set(name)}
		if plain.intShape.derives {
			both[1].forSmallBoards = both[0]
		}
		if isAMD() {
			both[0], both[1] = both[1], both[0]
		}
		sets = append(sets, both...)
	}
	if x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512BW && x.HasAVX512VNNI {
		add("AVX-512 VNNI", avx512, avx512Crossed)
	}
	if heldToAVX2 := x.HasAVX512DQ && !x.HasAVX512F; x.HasAVXVNNI && !heldToAVX2 {
		sets = append(sets, avx2.withProduct(avxVNNI).set("AVX-VNNI"))
	}
	add("AVX2", avx2, avx2Crossed)
	return sets
}

// withProduct returns asm with another way to multiply integers.
func (asm assembly) withProduct(other assembly) assembly {
	asm.multiplyInt, asm.intShape, asm.cross = other.multiplyInt, other.intShape, other.cross
	return asm
}

func isAMD() bool
