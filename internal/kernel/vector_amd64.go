package kernel

import "golang.org/x/sys/cpu"

// GODEBUG=cpu.avx512f=off holds a processor to AVX2.
func vectorSets() (sets []*Set) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return nil
	}
	if cpu.X86.HasAVX512F && cpu.X86.HasAVX512VNNI {
		sets = append(sets, integerSet("AVX-512 VNNI", true))
	}
	return append(sets, integerSet("AVX2", false))
}

// integerSet has AVX2 for all but the product, which is most of the work.
func integerSet(name string, vnni bool) *Set {
	s := floatSet("AVX2")
	s.IntegerName = name
	s.widen = func(dst *bounds, src []float32, a *affine) { widenVector(dst, &at(src, 0)[0], a, len(src)/Lanes) }
	s.quantize = func(dst []int16, src []float32, a *affine, width, height, pitch int) {
		_, _ = at(dst, (height-1)*pitch+width-1), at(src, height*width-1)
		quantizeVector(&dst[0], &src[0], a, width, height, pitch-width)
	}
	s.spreadInt = func(dst, plane []int16, tiles []tile, pitch, stride int) {
		_ = at(dst, terms*stride-1)
		spreadIntVector(&dst[0], &plane[0], &tiles[0], len(tiles), pitch, stride)
	}
	s.multiplyInt = func(dst []float32, src, weights []int16, jobs []job, blocks, stride int, add bool, scales []float32, unit float32) {
		checkProduct(dst, src, weights, jobs, blocks, stride)
		_ = at(scales, int(jobs[len(jobs)-1].matrix))
		if vnni { // a call through a variable would move unit to the heap
			multiplyIntVNNI(&dst[0], &src[0], &weights[0], &jobs[0], len(jobs), blocks, stride, word(add), &scales[0], &unit)
		} else {
			multiplyIntVector(&dst[0], &src[0], &weights[0], &jobs[0], len(jobs), blocks, stride, word(add), &scales[0], &unit)
		}
	}
	return s
}

//go:noescape
func widenVector(dst *bounds, src *float32, a *affine, points int)

//go:noescape
func quantizeVector(dst *int16, src *float32, a *affine, width, height, gap int)

//go:noescape
func spreadIntVector(dst, plane *int16, tiles *tile, count, pitch, stride int)

//go:noescape
func multiplyIntVector(dst *float32, src, weights *int16, jobs *job, count, blocks, stride, add int, scales, unit *float32)

//go:noescape
func multiplyIntVNNI(dst *float32, src, weights *int16, jobs *job, count, blocks, stride, add int, scales, unit *float32)
