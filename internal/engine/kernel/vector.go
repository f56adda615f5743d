//go:build amd64 || arm64 || (wasm && simd128)

package kernel

// assembly is the generated routines of one instruction set.
type assembly struct {
	activate  func(dst, src *float32, a *affine, width, height, gap int)
	mish      func(x *float32, points int)
	summarize func(dst *Summary, src *float32, points int)
	sumRows   func(dst, start, table *float32, rows *int32, points int)
	spread    func(dst, plane *float32, tiles *tile, count, pitch, stride int)
	multiply  func(src, weights, dst *float32, dstGap, weightsGap int, jobs *job, count, blocks, stride, add int)
	collect   func(dst, products *float32, tiles *tile, count, pitch, stride, add int)

	widen       func(dst *bounds, src *float32, a *affine, points int)
	quantize    func(dst *int16, src *float32, a *affine, width, height, gap int)
	spreadInt   func(dst, plane *int16, tiles *tile, count, pitch, stride int)
	multiplyInt func(src, weights *int16, dst *float32, dstGap, weightsGap int, jobs *job, count, blocks, stride, add int,
		scales *float32, scalesGap int, unit *float32)
}

// set wraps the routines. They check no bounds, so each call first names the
// last element that it will touch.
func (asm assembly) set(name string, shape jobShape) *Set {
	s := &Set{
		Name:     name,
		jobShape: shape,
		activate: func(dst, src []float32, a *affine, width, height, pitch int) {
			_, _ = at(dst, (height-1)*pitch+width-1), at(src, height*width-1)
			asm.activate(&dst[0], &src[0], a, width, height, pitch-width)
		},
		mish:      func(x []float32) { asm.mish(&at(x, 0)[0], len(x)/Lanes) },
		summarize: func(dst *Summary, src []float32) { asm.summarize(dst, &at(src, 0)[0], len(src)/Lanes) },
		sumRows: func(dst, start, table []float32, rows []int32) {
			asm.sumRows(&at(dst, 0)[0], &at(start, 0)[0], &table[0], &rows[0], len(dst)/Lanes)
		},
		spread: func(dst, plane []float32, tiles []tile, pitch, stride int) {
			_ = at(dst, terms*stride-1)
			asm.spread(&dst[0], &plane[0], &tiles[0], len(tiles), pitch, stride)
		},
		multiply: func(dst, src, weights []float32, p *product) {
			dstGap, weightsGap := checkProduct(dst, src, weights, p)
			asm.multiply(&src[0], &weights[0], &dst[0], dstGap, weightsGap, &p.jobs[0], len(p.jobs), p.in, p.stride, word(p.add))
		},
		collect: func(dst, products []float32, tiles []tile, pitch, stride int, add bool) {
			_ = at(products, terms*stride-1)
			asm.collect(&dst[0], &products[0], &tiles[0], len(tiles), pitch, stride, word(add))
		},
	}
	if asm.multiplyInt != nil {
		asm.addIntegers(s)
	}
	return s
}

func (asm assembly) addIntegers(s *Set) {
	s.widen = func(dst *bounds, src []float32, a *affine) { asm.widen(dst, &at(src, 0)[0], a, len(src)/Lanes) }
	s.quantize = func(dst []int16, src []float32, a *affine, width, height, pitch int) {
		_, _ = at(dst, (height-1)*pitch+width-1), at(src, height*width-1)
		asm.quantize(&dst[0], &src[0], a, width, height, pitch-width)
	}
	s.spreadInt = func(dst, plane []int16, tiles []tile, pitch, stride int) {
		_ = at(dst, terms*stride-1)
		asm.spreadInt(&dst[0], &plane[0], &tiles[0], len(tiles), pitch, stride)
	}
	s.multiplyInt = func(dst []float32, src, weights []int16, scales []float32, p *product) {
		dstGap, weightsGap := checkProduct(dst, src, weights, p)
		_ = at(scales, p.out*p.matrices-1)
		asm.multiplyInt(&src[0], &weights[0], &dst[0], dstGap, weightsGap, &p.jobs[0], len(p.jobs), p.in, p.stride, word(p.add),
			&scales[0], (p.out-1)*p.matrices*Lanes, &p.unit)
	}
}

// checkProduct returns how far the last block of outputs lies from the first.
func checkProduct[T any](dst []float32, src, weights []T, p *product) (dstGap, weightsGap int) {
	last := p.jobs[len(p.jobs)-1]
	row := int(last.row + last.rows - 1)
	_, _, _ = at(dst, (p.out-1)*p.stride+row), at(src, (p.in-1)*p.stride+row), weights[p.out*p.panel()-1]
	return (p.out - 1) * p.stride * Lanes, (p.out - 1) * p.panel()
}

func word(b bool) int {
	if b {
		return 1
	}
	return 0
}
