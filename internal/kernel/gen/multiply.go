package main

import "slices"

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

// A cache line of weights belongs to one float or a pair of integers.
const inputsPerLine = 4 // bytes

// The registers of a product: two sums for each row, two vectors of weights,
// one input and a spare.
const (
	weights0, weights1 vector = 12, 13
	input, spare       vector = 14, 15
)

// product is what differs between floats and integers, and between machines.
type product struct {
	size   int // of a number, in bytes
	vector int // the size of one, in bytes
	// step adds to sums both vectors of weights times their inputs, which begin at src.
	step func(sums []vector, src address)
	// finish turns the sums into the floats of the result.
	finish func(sums []vector, job register) []vector
}

var productArgs = []string{"dst", "src", "weights", "jobs", "count", "blocks", "stride", "add"}

func multiplyFloats(m machine) {
	f := begin(m, "multiplyVector", productArgs...)
	multiply(f, product{
		size: 4, vector: vectorSize,
		step: func(sums []vector, src address) {
			f.LoadScalar(input, src)
			f.MulAddScalar(sums[0], weights0, input)
			f.MulAddScalar(sums[1], weights1, input)
		},
		finish: func(sums []vector, _ register) []vector { return sums },
	})
}

// beginInts starts a product of integers. loadScales fills so many vectors
// with what 1 is worth in each lane of a job's result.
func beginInts(m machine, name string) (f *function, loadScales func(job register, dst ...vector)) {
	f = begin(m, name, append(productArgs, "scales", "unit")...)
	scales, unit, at := f.arg("scales"), f.arg("unit"), f.register()
	return f, func(job register, dst ...vector) {
		f.LoadInt32(at, job.at(jobMatrix))
		f.TimesBy(at, floatPoint)
		f.Advance(at, scales)
		f.Splat(input, unit.at(0))
		for i, v := range dst {
			f.Load(v, at.at(i*vectorSize))
			f.Mul(v, v, input)
		}
	}
}

func multiplyInts(m integerMachine) {
	f, loadScales := beginInts(m, "multiplyIntVector")
	multiply(f, product{
		size: 2, vector: vectorSize,
		step: func(sums []vector, src address) {
			f.Splat(input, src)
			m.MulAddPairs([2]vector(sums), [2]vector{weights0, weights1}, input, spare)
		},
		finish: func(sums []vector, job register) []vector {
			scales := []vector{weights0, weights1}
			loadScales(job, scales...)
			for i, sum := range sums {
				m.ToFloat(sum, sum)
				f.Mul(sum, sum, scales[i%2])
			}
			return sums
		},
	})
}

// multiplyIntsWide has a row's lanes in one vector. The row's two sums take
// turns at the pairs of channels, so that neither waits for the last addition.
func multiplyIntsWide(m wideMachine) {
	f, loadScales := beginInts(m, "multiplyIntVNNI")
	multiply(f, product{
		size: 2, vector: wideSize,
		step: func(sums []vector, src address) {
			m.MulAddPairsAt(sums[0], weights0, src)
			m.MulAddPairsAt(sums[1], weights1, src.base.at(src.offset+inputsPerLine))
		},
		finish: func(sums []vector, job register) (rows []vector) {
			loadScales(job, weights0)
			for pair := range slices.Chunk(sums, 2) {
				row := pair[0]
				m.AddInts(row, row, pair[1])
				m.ToFloat(row, row)
				f.Mul(row, row, weights0)
				rows = append(rows, row)
			}
			return rows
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
			for k := 0; k < blockWeights/cacheLine; k += 2 * p.vector / cacheLine {
				f.Load(weights0, weights.at(k*cacheLine))
				f.Load(weights1, weights.at(k*cacheLine+p.vector))
				if k%2 == 0 { // enough when two jobs share a matrix
					f.Prefetch(ahead.at(k / 2 * cacheLine))
				}
				for row := range rows {
					p.step(sums[2*row:], src.at(row*lanes*p.size+k*inputsPerLine))
				}
			}
			f.Advance(src, stride)
			f.Advance(ahead, step)
			f.AdvanceBy(weights, blockWeights)
		})
		results := p.finish(sums, job)
		f.Arg(t, "add")
		f.ifAtLeast(t, 1, func() {
			for i, result := range results {
				f.Load(spare, dst.at(i*p.vector))
				f.Add(result, result, spare)
			}
		})
		for i, result := range results {
			f.Store(dst.at(i*p.vector), result)
		}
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
