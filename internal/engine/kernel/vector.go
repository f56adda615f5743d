//go:build amd64 || arm64 || (wasm && simd128)

package kernel

// assembly is the generated routines of one instruction set.
type assembly struct {
	floatShape, intShape jobShape

	activate  func(dst, src, scale, bias, floor *float32, width, height, gap int)
	mish      func(x *float32, points int)
	summarize func(dst *Summary, src *float32, points int)
	sumRows   func(dst, start, table *float32, rows *int32, points int)
	spread    func(dst, plane *float32, tiles *tile, count, pitch, stride int)
	multiply  func(src, weights, dst *float32, pitch int, jobs *job, count, blocks, stride, add int)
	collect   func(dst, products *float32, tiles *tile, count, pitch, add int)

	widen       func(dst *bounds, src, scale, bias, floor, gain *float32, points int)
	quantize    func(dst *int16, src, scale, bias, floor, gain, factor *float32, width, height, gap int)
	spreadInt   func(dst, plane *int16, tiles *tile, count, pitch, stride int)
	multiplyInt func(src, weights *int16, dst *float32, pitch int, jobs *job, count, blocks, stride, add int, headers *header, unit *float32, excess *int32)
	cross       func(excess *int32, src *int16, jobs *job, count, blocks, stride int)
}

// set wraps the routines. They check no bounds, so each call first names the
// last element that it will touch.
func (asm assembly) set(name string) *Set {
	s := &Set{
		Name:       name,
		floatShape: asm.floatShape,
		intShape:   asm.intShape,
		activate: func(dst, src []float32, a *affine, width, height, pitch int) {
			_, _ = at(dst, (height-1)*pitch+width-1), at(src, height*width-1)
			asm.activate(&dst[0], &src[0], &a.scale[0], &a.bias[0], &a.floor, width, height, pitch-width)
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
			checkProduct(dst, src, weights, p)
			asm.multiply(&src[0], &weights[0], &dst[0], p.pitch, &p.jobs[0], len(p.jobs), p.in, p.stride, word(p.add))
		},
		collect: func(dst, products []float32, tiles []tile, pitch int, add bool) {
			_ = at(products, len(tiles)*tileProducts-1)
			asm.collect(&dst[0], &products[0], &tiles[0], len(tiles), pitch, word(add))
		},
	}
	if asm.multiplyInt != nil {
		asm.addIntegers(s)
	}
	return s
}

func (asm assembly) addIntegers(s *Set) {
	s.widen = func(dst *bounds, src []float32, a *affine) {
		asm.widen(dst, &at(src, 0)[0], &a.scale[0], &a.bias[0], &a.floor, &a.gain[0], len(src)/Lanes)
	}
	s.quantize = func(dst []int16, src []float32, a *affine, width, height, pitch int) {
		_, _ = at(dst, (height-1)*pitch+width-1), at(src, height*width-1)
		asm.quantize(&dst[0], &src[0], &a.scale[0], &a.bias[0], &a.floor, &a.gain[0], &a.factor, width, height, pitch-width)
	}
	s.spreadInt = func(dst, plane []int16, tiles []tile, pitch, stride int) {
		_ = at(dst, terms*stride-1)
		asm.spreadInt(&dst[0], &plane[0], &tiles[0], len(tiles), pitch, stride)
	}
	s.multiplyInt = func(dst []float32, src, weights []int16, headers []header, p *product) {
		checkProduct(dst, src, weights, p)
		_ = headers[p.jobs[len(p.jobs)-1].matrix]
		asm.multiplyInt(&src[0], &weights[0], &dst[0], p.pitch, &p.jobs[0], len(p.jobs), p.in, p.stride, word(p.add), &headers[0], &p.unit, &p.excess[0])
	}
	if asm.cross == nil {
		return
	}
	s.cross = func(src []int16, p *product) {
		_, _ = p.excess[p.stride-1], at(src, p.in*p.stride-1)
		asm.cross(&p.excess[0], &src[0], &p.jobs[0], len(p.jobs), p.in, p.stride)
	}
}

func checkProduct[T any](dst []float32, src, weights []T, p *product) {
	last := p.jobs[len(p.jobs)-1]
	_ = at(dst, int(last.out)+int(last.rows-1)*p.pitch)
	_ = at(src, (p.in-1)*p.stride+int(last.row+last.rows-1))
	_ = weights[int(last.matrix+1)*p.in*Lanes*Lanes-1]
}

func word(b bool) int {
	if b {
		return 1
	}
	return 0
}
