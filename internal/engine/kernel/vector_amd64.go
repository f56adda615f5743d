package kernel

import "golang.org/x/sys/cpu"

// GODEBUG=cpu.avx512f=off holds a processor to AVX2.
func vectorSets() (sets []*Set) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return nil
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512DQ && cpu.X86.HasAVX512VNNI {
		wide := avx512
		wide.spreadInt = avx2.spreadInt // a point of integers is only 32 bytes
		sets = append(sets, wide.set("AVX-512 VNNI", jobShape{rows: 9, blocks: 2}))
	}
	return append(sets, avx2.set("AVX2", narrowJobs))
}
