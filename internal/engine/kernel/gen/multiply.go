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

// maxJobRows is by the size of a vector. Kernel's sets repeat these numbers.
var maxJobRows = map[int]int{16: 5, 32: 6, 64: 9}

// A cache line of weights belongs to one float or a pair of integers.
const inputsPerLine = 4 // bytes

// The vectors of a product. After them come two sums for each row.
const (
	weights0 vector = iota
	weights1
	input
	spare
	firstSum
)

// product writes a matrix product. Each row of its result is two vectors: the
// halves of one block or, if a vector holds a block, two blocks, whose operands
// lie as many numbers apart as the parameters named "…Gap" say. Where two
// vectors are only half a block, each job makes a pass for either half.
type product struct {
	*function
	number int // the size of one, in bytes
	// step adds to two sums both vectors of weights times the input at src.
	step func(sums []vector, src address)
	// finish turns the sums into floats.
	finish func(sums []vector)

	job, t register
	pass   int // the offset in a block of the vectors at hand
}

const productParameters = "dst *float32, dstGap, weightsGap int, jobs *job, count, blocks, stride, add int"

func beginProduct(m machine, routine, parameters string, number int) *product {
	f := begin(m, routine, parameters)
	return &product{function: f, number: number, job: f.arg("jobs"), t: f.register()}
}

func multiplyFloats(m machine) {
	p := beginProduct(m, "multiply", "src, weights *float32, "+productParameters, 4)
	p.step = func(sums []vector, src address) {
		p.LoadScalar(input, src)
		p.MulAddScalar(sums[0], weights0, input)
		p.MulAddScalar(sums[1], weights1, input)
	}
	p.finish = func([]vector) {}
	p.write()
}

func multiplyInts(m integerMachine) {
	p := beginProduct(m, "multiplyInt", "src, weights *int16, "+productParameters+", scales *float32, scalesGap int, unit *float32", 2)
	p.step = func(sums []vector, src address) {
		p.Splat(input, src)
		m.MulAddPairs([2]vector(sums), [2]vector{weights0, weights1}, input, spare)
	}
	scales := p.cursor()
	p.finish = func(sums []vector) {
		p.locate(scales[0], jobMatrix, floatPoint, "scales")
		p.locateSecond(scales, "scalesGap", 4)
		p.Arg(p.t, "unit")
		p.Splat(input, p.t.at(0))
		for i, v := range []vector{weights0, weights1} {
			p.Load(v, p.at(scales, i, 0))
			p.Mul(v, v, input)
		}
		for i, sum := range sums {
			m.ToFloat(sum, sum)
			p.Mul(sum, sum, weights0+vector(i%2))
		}
	}
	p.write()
}

// cursor points into an operand, with a register for each block of the result.
type cursor []register

func (p *product) cursor() (c cursor) {
	for range max(1, 2*p.size/floatPoint) {
		c = append(c, p.register())
	}
	return c
}

// at returns the first or the second vector at an offset.
func (p *product) at(c cursor, which, offset int) address {
	if len(c) == 1 {
		return c[0].at(offset + p.pass + which*p.size)
	}
	return c[which].at(offset)
}

// locate points r to as many things of a size after base as a field of the job says.
func (p *product) locate(r register, field, size int, base string) {
	p.LoadInt32(r, p.job.at(field))
	p.TimesBy(r, size)
	if base == "weights" {
		p.Arg(p.t, "blocks")
		p.Times(r, p.t)
	}
	p.Arg(p.t, base)
	p.Advance(r, p.t)
}

func (p *product) locateSecond(c cursor, gap string, number int) {
	for _, second := range c[1:] {
		p.Arg(second, gap)
		p.TimesBy(second, number)
		p.Advance(second, c[0])
	}
}

// write writes a loop over the jobs, with a body for each number of rows.
func (p *product) write() {
	stride, src, step, blocks := p.scaledArg("stride", lanes*p.number), p.register(), p.register(), p.register()
	weights, ahead := p.cursor(), p.cursor()
	blockWeights := lanes * lanes * p.number
	body := func(rows int) {
		p.vectors = firstSum
		sums := p.some(2 * rows)
		for _, sum := range sums {
			p.Constant(sum, 0)
		}
		p.loop(blocks, func() {
			for line := range blockWeights / cacheLine {
				p.Load(weights0, p.at(weights, 0, line*cacheLine))
				p.Load(weights1, p.at(weights, 1, line*cacheLine))
				p.prefetch(ahead, line)
				for row := range rows {
					p.step(sums[2*row:], src.at(row*lanes*p.number+line*inputsPerLine))
				}
			}
			p.Advance(src, stride)
			for i := range weights {
				p.Advance(ahead[i], step)
				p.AdvanceBy(weights[i], blockWeights)
			}
		})
		p.finish(sums)
		p.store(weights, sums) // whose registers are free again
	}

	pass := func() {
		p.Arg(blocks, "blocks")
		p.locate(src, jobRow, lanes*p.number, "src")
		p.locate(weights[0], jobMatrix, blockWeights, "weights")
		p.locateSecond(weights, "weightsGap", p.number)
		p.locate(ahead[0], jobAhead, p.number, "weights")
		p.locateSecond(ahead, "weightsGap", p.number)
		p.LoadInt32(step, p.job.at(jobStep))
		p.TimesBy(step, p.number)
		p.LoadInt32(p.t, p.job.at(jobRows))
		p.block("done", func(done string) {
			for rows := maxJobRows[p.size]; rows > 0; rows-- {
				p.ifAtLeast(p.t, rows, func() {
					body(rows)
					p.Jump(done)
				})
			}
		})
	}

	p.loop(p.arg("count"), func() {
		for p.pass = 0; p.pass < floatPoint; p.pass += 2 * p.size {
			pass()
		}
		p.AdvanceBy(p.job, jobSize)
	})
	p.End()
}

// prefetch fetches a job's share of the next matrix. With narrow vectors, even
// 9×9 has two jobs to a matrix, so half of the lines are enough.
func (p *product) prefetch(ahead cursor, line int) {
	switch {
	case len(ahead) == 2:
		p.Prefetch(ahead[0].at(line * cacheLine))
		p.Prefetch(ahead[1].at(line * cacheLine))
	case line%2 == 0:
		p.Prefetch(ahead[0].at(line / 2 * cacheLine))
	}
}

// store reads all that it adds before it writes, so a gap of 0 does no harm.
func (p *product) store(dst cursor, sums []vector) {
	p.locate(dst[0], jobRow, floatPoint, "dst")
	p.locateSecond(dst, "dstGap", 4)
	p.Arg(p.t, "add")
	p.ifAtLeast(p.t, 1, func() {
		for i, sum := range sums {
			p.Load(spare, p.at(dst, i%2, i/2*floatPoint))
			p.Add(sum, sum, spare)
		}
	})
	for i, sum := range sums {
		p.Store(p.at(dst, i%2, i/2*floatPoint), sum)
	}
}
