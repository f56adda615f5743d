package main

// The layout of kernel's job.
const (
	jobRow = 4 * iota
	jobRows
	jobMatrix
	jobAhead
	jobStep
	jobSize
)

const maxJobRows = 6

// The registers of a product: two sums for each row, two vectors of weights,
// one input and a spare.
const (
	weights0, weights1 vector = 12, 13
	input, spare       vector = 14, 15
)

// product is what differs between floats and integers.
type product struct {
	size int // of a number, in bytes
	// step adds the four bytes at src times both vectors of weights to sums.
	step func(sums []vector, src address)
	// finish turns the sums into floats.
	finish func(sums []vector, job register)
}

var productArgs = []string{"dst", "src", "weights", "jobs", "count", "blocks", "stride", "add"}

func multiplyFloats(m machine) {
	f := begin(m, "multiplyVector", productArgs...)
	multiply(f, product{
		size: 4,
		step: func(sums []vector, src address) {
			f.LoadScalar(input, src)
			f.MulAddScalar(sums[0], weights0, input)
			f.MulAddScalar(sums[1], weights1, input)
		},
		finish: func([]vector, register) {},
	})
}

func multiplyInts(m integerMachine) {
	f := begin(m, "multiplyIntVector", append(productArgs, "scales", "unit")...)
	scales, unit, at := f.arg("scales"), f.arg("unit"), f.register()
	multiply(f, product{
		size: 2,
		step: func(sums []vector, src address) {
			f.Splat(input, src)
			m.MulAddPairs([2]vector(sums), [2]vector{weights0, weights1}, input, spare)
		},
		finish: func(sums []vector, job register) {
			f.LoadInt32(at, job.at(jobMatrix))
			f.TimesBy(at, floatPoint)
			f.Advance(at, scales)
			f.Splat(input, unit.at(0))
			scale := []vector{weights0, weights1}
			for i, v := range scale {
				f.Load(v, at.at(i*vectorSize))
				f.Mul(v, v, input)
			}
			for i, sum := range sums {
				m.ToFloat(sum, sum)
				f.Mul(sum, sum, scale[i%2])
			}
		},
	})
}

// multiply writes a loop over the jobs, with a body for each number of rows.
func multiply(f *function, p product) {
	job, stride := f.arg("jobs"), f.scaledArg("stride", lanes*p.size)
	dst, src, weights, ahead, step := f.register(), f.register(), f.register(), f.register(), f.register()
	blocks, t := f.register(), f.register()
	locate := func(r register, field, size int, base string) {
		f.LoadInt32(r, job.at(field))
		f.TimesBy(r, size)
		if base == "weights" {
			f.Times(r, blocks)
		}
		f.Arg(t, base)
		f.Advance(r, t)
	}
	blockWeights := lanes * lanes * p.size
	body := func(rows int) {
		f.vectors = 0
		sums := f.some(2 * rows)
		for _, sum := range sums {
			f.Constant(sum, 0)
		}
		f.loop(blocks, func() {
			for k := range blockWeights / cacheLine {
				f.Load(weights0, weights.at(k*cacheLine))
				f.Load(weights1, weights.at(k*cacheLine+vectorSize))
				if k%2 == 0 { // enough when two jobs share a matrix
					f.Prefetch(ahead.at(k / 2 * cacheLine))
				}
				for row := range rows {
					p.step(sums[2*row:], src.at(row*lanes*p.size+4*k))
				}
			}
			f.Advance(src, stride)
			f.Advance(ahead, step)
			f.AdvanceBy(weights, blockWeights)
		})
		p.finish(sums, job)
		f.Arg(t, "add")
		f.ifAtLeast(t, 1, func() {
			for i, sum := range sums {
				f.Load(spare, dst.at(i*vectorSize))
				f.Add(sum, sum, spare)
			}
		})
		f.storeAll(dst.at(0), sums)
	}

	f.loop(f.arg("count"), func() {
		f.Arg(blocks, "blocks")
		locate(dst, jobRow, floatPoint, "dst")
		locate(src, jobRow, lanes*p.size, "src")
		locate(weights, jobMatrix, blockWeights, "weights")
		locate(ahead, jobAhead, p.size, "weights")
		f.LoadInt32(step, job.at(jobStep))
		f.TimesBy(step, p.size)
		f.LoadInt32(t, job.at(jobRows))
		done := f.label("done")
		for rows := maxJobRows; rows > 0; rows-- {
			f.ifAtLeast(t, rows, func() {
				body(rows)
				f.Jump(done)
			})
		}
		f.Label(done)
		f.AdvanceBy(job, jobSize)
	})
	f.End()
}
