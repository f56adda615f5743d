package kernel

import "golang.org/x/sys/cpu"

// GODEBUG=cpu.avx512f=off holds a processor with AVX-512 to AVX2, and
// cpu.avx512dq=off to AVX-VNNI if it has that.
func vectorSets() (sets []*Set) {
	x := &cpu.X86
	if !x.HasAVX2 || !x.HasFMA {
		return nil
	}
	if x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512BW && x.HasAVX512VNNI {
		const name = "AVX-512 VNNI"
		direct, crossed := avx512.set(name), avx512.withProduct(avx512Crossed).set(name)
		crossed.forSmallBoards = direct
		// AMD's processors have four vector pipes, of which only two multiply.
		// Intel's have two, so crossing would slow them.
		if sets = []*Set{direct, crossed}; isAMD() {
			sets = []*Set{crossed, direct}
		}
	}
	if heldToAVX2 := x.HasAVX512DQ && !x.HasAVX512F; x.HasAVXVNNI && !heldToAVX2 {
		sets = append(sets, avx2.withProduct(avxVNNI).set("AVX-VNNI"))
	}
	return append(sets, avx2.set("AVX2"))
}

// withProduct returns asm with another way to multiply integers.
func (asm assembly) withProduct(other assembly) assembly {
	asm.multiplyInt, asm.intShape, asm.cross = other.multiplyInt, other.intShape, other.cross
	return asm
}

func isAMD() bool
