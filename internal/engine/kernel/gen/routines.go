package main

import "math"

// piece is how many bytes of a point's floats a routine takes in one pass over a
// block: as many as leave room in the registers.
func (f *function) piece() int { return min(floatPoint, 4*f.size) }

// loadArg returns the piece at an offset of the floats that an argument points to.
func (f *function) loadArg(t register, name string, offset int) []vector {
	f.Arg(t, name)
	piece := f.some(f.piece() / f.size)
	f.loadAll(piece, t.at(offset))
	return piece
}

func (f *function) splatArg(t register, name string) vector {
	v := f.vector()
	f.Arg(t, name)
	f.Splat(v, t.at(0))
	return v
}

// eachPiece writes body for each piece, with the same registers.
func (f *function) eachPiece(body func(offset int)) {
	registers, vectors := f.registers, f.vectors
	for offset := 0; offset < floatPoint; offset += f.piece() {
		f.registers, f.vectors = registers, vectors
		body(offset)
	}
	f.End()
}

const (
	affineParameters = "scale, bias, floor *float32"
	planeParameters  = "width, height, gap int"
)

// affine writes a loop over the rows of a block. store gets each two vectors of a
// piece after their scale, bias and floor, and writes a point of size bytes.
func affine(f *function, offset, size int, scale, bias []vector, floor vector, store func(dst address, a, b vector)) {
	dst, src, height, gap := f.arg("dst"), f.arg("src"), f.arg("height"), f.scaledArg("gap", size)
	x, y := f.vector(), f.some(2)
	f.loop(height, func() {
		f.loop(f.arg("width"), func() {
			for i := range scale {
				f.Load(x, src.at(offset+i*f.size))
				f.Copy(y[i%2], bias[i])
				f.MulAdd(y[i%2], x, scale[i])
				f.Max(y[i%2], y[i%2], floor)
				if i%2 == 1 {
					store(dst.at((offset+(i-1)*f.size)*size/floatPoint), y[0], y[1])
				}
			}
			f.AdvanceBy(src, floatPoint)
			f.AdvanceBy(dst, size)
		})
		f.Advance(dst, gap)
	})
}

func activate(m machine) {
	f := begin(m, "activate", "dst, src, "+affineParameters+", "+planeParameters)
	t := f.register()
	floor := f.splatArg(t, "floor")
	f.eachPiece(func(offset int) {
		affine(f, offset, floatPoint, f.loadArg(t, "scale", offset), f.loadArg(t, "bias", offset), floor,
			func(dst address, a, b vector) { f.storeAll(dst, []vector{a, b}) })
	})
}

// quantize moves the gain and the factor before the floor, which is 0 or out of reach.
func quantize(m integerMachine) {
	f := begin(m, "quantize", "dst *int16, src, "+affineParameters+", gain, factor *float32, "+planeParameters)
	t := f.register()
	floor, factor := f.splatArg(t, "floor"), f.splatArg(t, "factor")
	f.eachPiece(func(offset int) {
		scale, bias := f.loadArg(t, "scale", offset), f.loadArg(t, "bias", offset)
		for i, gain := range f.loadArg(t, "gain", offset) {
			f.Mul(gain, gain, factor)
			f.Mul(scale[i], scale[i], gain)
			f.Mul(bias[i], bias[i], gain)
			f.vectors--
		}
		affine(f, offset, intPoint, scale, bias, floor, func(dst address, a, b vector) {
			m.Round(a, b)
			f.Store(dst, a)
		})
	})
}

// mish is x × n/(n+2) with n = eˣ(eˣ+2). It splits eˣ into a whole power of 2
// and a Taylor series for the rest.
func mish(m machine) {
	f := begin(m, "mish", "x *float32, points int")
	at := f.arg("x")
	const limit, degree = 30, 6
	high, low, log2e, two := f.constant(limit), f.constant(-limit), f.constant(math.Log2E), f.constant(2)
	rounder := f.constant(3 << 22) // adding it leaves no bits for a fraction
	var series []vector
	for k, term := 0, 1.0; k <= degree; k++ {
		series = append(series, f.constant(float32(term)))
		term *= math.Ln2 / float64(k+1)
	}
	rest, whole, e, t := f.vector(), f.vector(), f.vector(), f.vector()
	f.loop(f.scaledArg("points", floatPoint/f.size), func() {
		f.Load(rest, at.at(0))
		f.Mul(rest, rest, log2e)
		f.Min(rest, rest, high)
		f.Max(rest, rest, low)
		f.Add(whole, rest, rounder)
		f.Sub(t, whole, rounder)
		f.Sub(rest, rest, t)
		f.Copy(e, series[degree])
		for k := degree - 1; k >= 0; k-- {
			f.Copy(t, series[k])
			f.MulAdd(t, e, rest)
			e, t = t, e
		}
		f.ScaleByPower(e, whole)
		f.Add(t, e, two)
		f.Mul(e, e, t)
		f.Add(t, e, two)
		f.Div(e, e, t)
		f.Load(t, at.at(0))
		f.Mul(e, e, t)
		f.Store(at.at(0), e)
		f.AdvanceBy(at, f.size)
	})
	f.End()
}

// reduce folds one piece of a block's points into the vectors of its first point, in two ways.
func reduce(f *function, offset int, first, second []vector, fold func(first, second, x vector)) {
	src, x := f.arg("src"), f.vector()
	f.loop(f.arg("points"), func() {
		for i := range first {
			f.Load(x, src.at(offset+i*f.size))
			fold(first[i], second[i], x)
		}
		f.AdvanceBy(src, floatPoint)
	})
}

func summarize(m machine) {
	f := begin(m, "summarize", "dst *Summary, src *float32, points int")
	dst, t := f.arg("dst"), f.register()
	f.eachPiece(func(offset int) {
		most := f.loadArg(t, "src", offset)
		sum := f.some(len(most))
		for _, v := range sum {
			f.Constant(v, 0)
		}
		reduce(f, offset, most, sum, func(most, sum, x vector) {
			f.Max(most, most, x)
			f.Add(sum, sum, x)
		})
		f.storeAll(dst.at(offset), most)
		f.storeAll(dst.at(floatPoint+offset), sum)
	})
}

// widen applies the scale, bias, floor and gain only to each channel's two extremes.
func widen(m machine) {
	f := begin(m, "widen", "dst *bounds, src, "+affineParameters+", gain *float32, points int")
	dst, scale, bias, gain, t := f.arg("dst"), f.arg("scale"), f.arg("bias"), f.arg("gain"), f.register()
	floor, y, z := f.splatArg(t, "floor"), f.vector(), f.vector()
	f.eachPiece(func(offset int) {
		least, most := f.loadArg(t, "src", offset), f.loadArg(t, "src", offset)
		reduce(f, offset, least, most, func(least, most, x vector) {
			f.Min(least, least, x)
			f.Max(most, most, x)
		})
		for i := range least {
			at := offset + i*f.size
			for _, x := range []vector{least[i], most[i]} {
				f.Load(y, bias.at(at))
				f.Load(z, scale.at(at))
				f.MulAdd(y, x, z)
				f.Max(y, y, floor)
				f.Load(z, gain.at(at))
				f.Mul(x, y, z)
			}
			for side, extreme := range []func(dst, a, b vector){f.Min, f.Max} {
				f.Load(y, dst.at(side*floatPoint+at))
				extreme(y, y, least[i])
				extreme(y, y, most[i])
				f.Store(dst.at(side*floatPoint+at), y)
			}
		}
	})
}

func sumRows(m machine) {
	f := begin(m, "sumRows", "dst, start, table *float32, rows *int32, points int")
	dst, start, table, rows := f.arg("dst"), f.arg("start"), f.arg("table"), f.arg("rows")
	count, row := f.register(), f.register()
	sum, x := f.some(floatPoint/f.size), f.vector()
	next := func(r register) {
		f.LoadInt32(r, rows.at(0))
		f.AdvanceBy(rows, 4)
	}
	f.loop(f.arg("points"), func() {
		f.loadAll(sum, start.at(0))
		next(count)
		f.ifAtLeast(count, 1, func() {
			f.loop(count, func() {
				next(row)
				f.TimesBy(row, floatPoint)
				f.Advance(row, table)
				for i := range sum {
					f.Load(x, row.at(i*f.size))
					f.Add(sum[i], sum[i], x)
				}
			})
		})
		f.storeAll(dst.at(0), sum)
		f.AdvanceBy(dst, floatPoint)
	})
	f.End()
}
