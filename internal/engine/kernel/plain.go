package kernel

import "math"

// Plain returns the routines in plain Go, which run anywhere and define what
// the assembly must do.
func Plain() *Set { return &plain }

var plain = Set{
	Name:        "plain Go",
	floatShape:  plainJobs,
	intShape:    plainJobs,
	activate:    activate,
	mish:        mish,
	summarize:   summarize,
	sumRows:     sumRows,
	spread:      spread[float32],
	multiply:    multiply,
	collect:     collect,
	widen:       widen,
	quantize:    quantize,
	spreadInt:   spread[int16],
	multiplyInt: multiplyInt,
}

// at returns the lanes of point i.
func at[T any](tensor []T, i int) *[Lanes]T { return (*[Lanes]T)(tensor[i*Lanes:]) }

// activate applies a to one block, and writes its rows pitch points apart.
func activate(dst, src []float32, a *affine, width, height, pitch int) {
	for y := range height {
		for x := range width {
			out := at(dst, y*pitch+x)
			for c, v := range at(src, y*width+x) {
				out[c] = max(v*a.scale[c]+a.bias[c], a.floor)
			}
		}
	}
}

// widen extends dst to hold one block after a and its gain.
func widen(dst *bounds, src []float32, a *affine) {
	for i := range len(src) / Lanes {
		for c, v := range at(src, i) {
			v = max(v*a.scale[c]+a.bias[c], a.floor) * a.gain[c]
			dst.min[c], dst.max[c] = min(dst.min[c], v), max(dst.max[c], v)
		}
	}
}

// quantize is activate with the gain and the factor, and with results rounded to
// integers, which must fit. The floor is 0 or noFloor.
func quantize(dst []int16, src []float32, a *affine, width, height, pitch int) {
	for y := range height {
		for x := range width {
			out := at(dst, y*pitch+x)
			for c, v := range at(src, y*width+x) {
				gain := a.gain[c] * a.factor
				out[c] = round(max(v*(a.scale[c]*gain)+a.bias[c]*gain, a.floor))
			}
		}
	}
}

// round rounds to even: the addition leaves a float32 no bits for a fraction.
func round(x float32) int16 { return int16(math.Float32bits(x + 3<<22)) }

// mish replaces x with x × tanh(log(1 + eˣ)).
func mish(x []float32) {
	for i, v := range x {
		e := math.Exp(float64(min(v, 20)))
		n := e * (e + 2)
		x[i] = v * float32(n/(n+2))
	}
}

// summarize describes one block.
func summarize(dst *Summary, src []float32) {
	*dst = Summary{Max: *at(src, 0)}
	for i := range len(src) / Lanes {
		for c, v := range at(src, i) {
			dst.Max[c] = max(dst.Max[c], v)
			dst.Sum[c] += v
		}
	}
}

// sumRows sets each point of one block to start plus some rows of table.
// For each point, rows holds a count and then so many row numbers.
func sumRows(dst, start, table []float32, rows []int32) {
	for i := range len(dst) / Lanes {
		sum, count := *at(start, 0), rows[0]
		for _, row := range rows[1 : 1+count] {
			for c, v := range at(table, int(row)) {
				sum[c] += v
			}
		}
		*at(dst, i), rows = sum, rows[1+count:]
	}
}

// multiply multiplies rows of src by matrices of weights, into or onto rows of
// one block of dst. A matrix is ordered by input channel, then lane.
func multiply(dst, src, weights []float32, p *product) {
	p.eachRow(dst, func(out *[Lanes]float32, row, matrix int) {
		for lane := 0; lane < Lanes; lane += 8 { // eight sums fit in registers
			var s0, s1, s2, s3, s4, s5, s6, s7 float32
			for b := range p.in {
				weights := (*[Lanes * Lanes]float32)(weights[(matrix*p.in+b)*Lanes*Lanes:])
				for c, v := range at(src, b*p.stride+row) {
					w := (*[8]float32)(weights[c*Lanes+lane&(Lanes-8):])
					s0, s1, s2, s3 = s0+v*w[0], s1+v*w[1], s2+v*w[2], s3+v*w[3]
					s4, s5, s6, s7 = s4+v*w[4], s5+v*w[5], s6+v*w[6], s7+v*w[7]
				}
			}
			for i, s := range [...]float32{s0, s1, s2, s3, s4, s5, s6, s7} {
				out[lane+i] += s
			}
		}
	})
}

// multiplyInt is multiply in integers. A matrix is ordered by pair of input
// channels, lane, and channel within the pair. Each sum is brought back to a
// float by the unit and by the scale of its matrix and lane.
func multiplyInt(dst []float32, src, weights []int16, headers []header, p *product) {
	p.eachRow(dst, func(out *[Lanes]float32, row, matrix int) {
		var sums [Lanes]int32
		for b := range p.in {
			for c, v := range at(src, b*p.stride+row) {
				for lane := range sums {
					sums[lane] += int32(v) * int32(weights[pairedIndex((matrix*p.in+b)*Lanes+c, lane)])
				}
			}
		}
		for lane, scale := range headers[matrix].scales {
			out[lane] += float32(sums[lane]) * (scale * p.unit)
		}
	})
}

// eachRow calls add for each row of the result, with the number of its matrix.
func (p *product) eachRow(dst []float32, add func(out *[Lanes]float32, row, matrix int)) {
	for _, j := range p.jobs {
		for i := range int(j.rows) {
			out := at(dst, int(j.out)+i*p.pitch)
			if !p.add {
				clear(out[:])
			}
			add(out, int(j.row)+i, int(j.matrix))
		}
	}
}

func pairedIndex(channel, lane int) int { return channel&^1*Lanes + 2*lane + channel&1 }

// spread takes the tiles of a block, in a plane with a border of zeros and rows
// pitch points apart, to their terms. Tile t's term k goes to row k×stride + t.
func spread[T int16 | float32](dst, plane []T, tiles []tile, pitch, stride int) {
	for t, tile := range tiles {
		rows, columns := tile.terms()
		for c := range Lanes {
			var across [span][span]T // by column of terms
			for y := range rows {
				var row [span]T
				for x := range columns {
					row[x] = at(plane, int(tile.corner)+y*pitch+x)[c]
				}
				for x, v := range spreadLine(row, false) {
					across[x][y] = v
				}
			}
			for x := range columns {
				line := spreadLine(across[x], true)
				for y, v := range line[:rows] {
					at(dst, (y*span+x)*stride+t)[c] = v
				}
			}
		}
	}
}

// collect takes products, laid out by tile and then by term, into or onto the
// points of one block, whose rows are pitch points apart.
func collect(dst, products []float32, tiles []tile, pitch int, add bool) {
	for t, tile := range tiles {
		rows, columns := tile.terms()
		for c := range Lanes {
			var half [side][span]float32
			for x := range columns {
				var column [span]float32
				for y := range rows {
					column[y] = at(products, t*tileProducts+y*span+x)[c]
				}
				for y, v := range collectLine(column) {
					half[y][x] = v
				}
			}
			for y := range int(tile.height) {
				line := collectLine(half[y])
				for x, v := range line[:tile.width] {
					out := &at(dst, int(tile.point)+y*pitch+x)[c]
					if add {
						v += *out
					}
					*out = v
				}
			}
		}
	}
}
