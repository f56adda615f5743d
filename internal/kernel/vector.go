//go:build amd64 || arm64

package kernel

// floatSet returns the float32 routines in assembly. That checks no bounds, so
// each call first names the last element that it will touch.
func floatSet(name string) *Set {
	return &Set{
		Name: name,
		activate: func(dst, src []float32, a *affine, width, height, pitch int) {
			_, _ = at(dst, (height-1)*pitch+width-1), at(src, height*width-1)
			activateVector(&dst[0], &src[0], a, width, height, pitch-width)
		},
		mish: func(x []float32) { mishVector(&x[0], len(x)/(Lanes/2)) },
		summarize: func(dst *Summary, src []float32) {
			summarizeVector(dst, &at(src, 0)[0], len(src)/Lanes)
		},
		sumRows: func(dst, start, table []float32, rows []int32) {
			sumRowsVector(&at(dst, 0)[0], at(start, 0), &table[0], &rows[0], len(dst)/Lanes)
		},
		spread: func(dst, plane []float32, tiles []tile, pitch, stride int) {
			_ = at(dst, terms*stride-1)
			spreadVector(&dst[0], &plane[0], &tiles[0], len(tiles), pitch, stride)
		},
		multiply: func(dst, src, weights []float32, jobs []job, blocks, stride int, add bool) {
			checkProduct(dst, src, weights, jobs, blocks, stride)
			multiplyVector(&dst[0], &src[0], &weights[0], &jobs[0], len(jobs), blocks, stride, word(add))
		},
		collect: func(dst, products []float32, tiles []tile, pitch, stride int, add bool) {
			_ = at(products, terms*stride-1)
			collectVector(&dst[0], &products[0], &tiles[0], len(tiles), pitch, stride, word(add))
		},
	}
}

func checkProduct[T any](dst []float32, src, weights []T, jobs []job, blocks, stride int) {
	last := jobs[len(jobs)-1]
	row := int(last.row + last.rows - 1)
	_, _, _ = at(dst, row), at(src, (blocks-1)*stride+row), at(weights, int(last.matrix+1)*blocks*Lanes-1)
}

func word(b bool) int {
	if b {
		return 1
	}
	return 0
}

//go:noescape
func activateVector(dst, src *float32, a *affine, width, height, gap int)

//go:noescape
func mishVector(x *float32, vectors int)

//go:noescape
func summarizeVector(dst *Summary, src *float32, points int)

//go:noescape
func sumRowsVector(dst *float32, start *[Lanes]float32, table *float32, rows *int32, points int)

//go:noescape
func spreadVector(dst, plane *float32, tiles *tile, count, pitch, stride int)

//go:noescape
func multiplyVector(dst, src, weights *float32, jobs *job, count, blocks, stride, add int)

//go:noescape
func collectVector(dst, products *float32, tiles *tile, count, pitch, stride, add int)
