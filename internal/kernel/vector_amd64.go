package kernel

import "golang.org/x/sys/cpu"

var avx2 = withIntegers(floatSet("AVX2"))

func vector() *Set {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return avx2
	}
	return nil
}

func withIntegers(s *Set) *Set {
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
		multiplyIntVector(&dst[0], &src[0], &weights[0], &jobs[0], len(jobs), blocks, stride, word(add), &scales[0], &unit)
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
