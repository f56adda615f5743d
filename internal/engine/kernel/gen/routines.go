package main

import "math"

// affine writes a loop over the rows of a block. store gets each point after
// its scale, bias and floor, and writes size bytes.
func affine(m machine, routine, result string, size int, store func(f *function, dst address, point []vector)) {
	f := begin(m, routine, "dst *"+result+", src *float32, a *affine, width, height, gap int")
	dst, src, a, height, gap := f.arg("dst"), f.arg("src"), f.arg("a"), f.arg("height"), f.scaledArg("gap", size)
	scale, bias, floor := f.loadPoint(a.at(0)), f.loadPoint(a.at(floatPoint)), f.vector()
	f.Splat(floor, a.at(2*floatPoint))
	f.loop(height, func() {
		f.loop(f.arg("width"), func() {
			x, y := f.loadPoint(src.at(0)), f.some(len(bias))
			for i := range y {
				f.Copy(y[i], bias[i])
				f.MulAdd(y[i], x[i], scale[i])
				f.Max(y[i], y[i], floor)
			}
			store(f, dst.at(0), y)
			f.AdvanceBy(src, floatPoint)
			f.AdvanceBy(dst, size)
		})
		f.Advance(dst, gap)
	})
	f.End()
}

func activate(m machine) { affine(m, "activate", "float32", floatPoint, (*function).storeAll) }

func quantize(m integerMachine) {
	affine(m, "quantize", "int16", intPoint, func(_ *function, dst address, point []vector) { m.StoreRounded(dst, point) })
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

func summarize(m machine) {
	f := begin(m, "summarize", "dst *Summary, src *float32, points int")
	dst, src := f.arg("dst"), f.arg("src")
	most, sum := f.loadPoint(src.at(0)), f.some(floatPoint/f.size)
	for _, v := range sum {
		f.Constant(v, 0)
	}
	f.loop(f.arg("points"), func() {
		for i, x := range f.loadPoint(src.at(0)) {
			f.Max(most[i], most[i], x)
			f.Add(sum[i], sum[i], x)
		}
		f.AdvanceBy(src, floatPoint)
	})
	f.storeAll(dst.at(0), append(most, sum...))
	f.End()
}

// widen applies the scale and bias only to each channel's two extremes.
func widen(m machine) {
	f := begin(m, "widen", "dst *bounds, src *float32, a *affine, points int")
	dst, src, a := f.arg("dst"), f.arg("src"), f.arg("a")
	least, most := f.loadPoint(src.at(0)), f.loadPoint(src.at(0))
	f.loop(f.arg("points"), func() {
		for i, x := range f.loadPoint(src.at(0)) {
			f.Min(least[i], least[i], x)
			f.Max(most[i], most[i], x)
		}
		f.AdvanceBy(src, floatPoint)
	})
	scale, low, high, y := f.loadPoint(a.at(0)), f.loadPoint(dst.at(0)), f.loadPoint(dst.at(floatPoint)), f.vector()
	for _, extremes := range [][]vector{least, most} {
		for i, x := range extremes {
			f.Load(y, a.at(floatPoint+i*f.size))
			f.MulAdd(y, x, scale[i])
			f.Min(low[i], low[i], y)
			f.Max(high[i], high[i], y)
		}
	}
	f.storeAll(dst.at(0), append(low, high...))
	f.End()
}

func sumRows(m machine) {
	f := begin(m, "sumRows", "dst, start, table *float32, rows *int32, points int")
	dst, start, table, rows := f.arg("dst"), f.arg("start"), f.arg("table"), f.arg("rows")
	count, row := f.register(), f.register()
	next := func(r register) {
		f.LoadInt32(r, rows.at(0))
		f.AdvanceBy(rows, 4)
	}
	f.loop(f.arg("points"), func() {
		sum := f.loadPoint(start.at(0))
		next(count)
		f.ifAtLeast(count, 1, func() {
			f.loop(count, func() {
				next(row)
				f.TimesBy(row, floatPoint)
				f.Advance(row, table)
				for i, x := range f.loadPoint(row.at(0)) {
					f.Add(sum[i], sum[i], x)
				}
			})
		})
		f.storeAll(dst.at(0), sum)
		f.AdvanceBy(dst, floatPoint)
	})
	f.End()
}
