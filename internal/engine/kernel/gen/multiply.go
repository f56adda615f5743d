package main

import "fmt"

// The layout of kernel's job.
const (
	jobRow = 4 * iota
	jobRows
	jobOut
	jobMatrix
	jobNext
	jobAhead
	jobStep
	jobFrom // three of them
	jobSize = jobFrom + 3*4
)

// A line of weights has a word for each lane, and belongs to one word of inputs:
// a float or a pair of integers.
const word, weightLine = 4, lanes * 4

// product writes a matrix product. It keeps two vectors of each row of the
// result, so where those are less than a block, a job makes several passes.
type product struct {
	*function
	number  int // the size of one, in bytes
	maxRows int
	// steps divides the words of an input among the steps of the inner loop.
	// The first is the longest.
	steps [][]int

	// derive, which may be nil, sets weights a to 3×(a-b) + c.
	derive func(a vector, b, c address)

	start func(sums [][2]vector)
	// step adds to two sums the weights of some words times those words of the input at src.
	step func(sums [2]vector, weights [][2]vector, src address, words []int)
	// finish turns the sums into floats.
	finish func(sums [][2]vector)

	job, t register
	pass   register // the offset in a block of the vectors at hand
}

const productParameters = "dst *float32, pitch int, jobs *job, count, blocks, stride, add int"

// beginProduct begins one that takes a word at a time, and starts from zero.
func beginProduct(m machine, routine, parameters string, number int) *product {
	f := begin(m, routine, parameters)
	p := &product{function: f, number: number, job: f.arg("jobs"), t: f.register(), pass: f.register()}
	p.maxRows = map[int]int{16: 5, 32: 6, 64: 9}[f.size] // V8 has 14 or 15 vector registers to give on x86
	for i := range lanes * number / word {
		p.steps = append(p.steps, []int{i})
	}
	p.start = func(sums [][2]vector) {
		for _, row := range sums {
			p.Constant(row[0], 0)
			p.Constant(row[1], 0)
		}
	}
	p.finish = func([][2]vector) {}
	return p
}

func multiplyFloats(m machine) {
	p := beginProduct(m, "multiply", "src, weights *float32, "+productParameters, 4)
	input := p.vector()
	p.step = func(sums [2]vector, weights [][2]vector, src address, words []int) {
		p.LoadScalar(input, src.plus(words[0]*word))
		p.MulAddScalar(sums[0], weights[0][0], input)
		p.MulAddScalar(sums[1], weights[0][1], input)
	}
	p.write("floatShape")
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

func (p *product) passes() int { return floatPoint / (2 * p.size) }

func (p *product) pairs(n int) (pairs [][2]vector) {
	for range n {
		pairs = append(pairs, [2]vector(p.some(2)))
	}
	return pairs
}

// write writes a loop over the jobs, with a body for each number of rows, and
// tells kernel in a field what jobs it takes.
func (p *product) write(shape string) {
	p.Field(shape, fmt.Sprintf("jobShape{rows: %d, passes: %d, derives: %t}", p.maxRows, p.passes(), p.derive != nil))
	point := lanes * p.number
	blockWeights := point / word * weightLine
	stride, src, share, blocks := p.scaledArg("stride", point), p.register(), p.register(), p.register()
	ahead, sources := p.register(), []register{p.register(), p.register(), p.register()}
	held, allSums := p.pairs(len(p.steps[0])), p.pairs(p.maxRows)
	body := func(sums [][2]vector, weights []register) {
		p.start(sums)
		p.loop(blocks, func() {
			line := 0
			for _, words := range p.steps {
				for i, w := range words {
					p.loadAll(held[i][:], weights[0].at(w*weightLine))
					for k := 0; k < 2 && len(weights) > 1; k++ {
						p.derive(held[i][k], weights[1].at(w*weightLine+k*p.size), weights[2].at(w*weightLine+k*p.size))
					}
					p.prefetch(ahead, share, line, point/word)
					if size := len(sums) * point; p.passes() > 1 && line*cacheLine < size {
						p.Prefetch(src.at(size + line*cacheLine)) // the next job's, as a rule
					}
					line++
				}
				for row := range sums {
					p.step(sums[row], held, src.at(row*point), words)
				}
			}
			p.Advance(src, stride)
			p.Advance(ahead, share)
			for _, r := range weights {
				p.AdvanceBy(r, blockWeights)
			}
		})
		p.finish(sums)
		p.store(weights[0], src, held[0][0], sums) // whose registers are free again
	}
	bodies := func(weights []register, field int, done string) {
		for i, r := range weights {
			p.locate(r, field+4*i, blockWeights, "weights")
			p.Advance(r, p.pass)
		}
		p.LoadInt32(p.t, p.job.at(jobRows))
		for rows := p.maxRows; rows > 0; rows-- {
			p.ifAtLeast(p.t, rows, func() {
				body(allSums[:rows], weights)
				p.Jump(done)
			})
		}
	}

	p.loop(p.arg("count"), func() {
		p.locate(ahead, jobAhead, p.number, "weights")
		p.LoadInt32(share, p.job.at(jobStep))
		p.TimesBy(share, p.number)
		p.acrossPoint(p.pass, floatPoint, 2*p.size, func() {
			p.Arg(blocks, "blocks")
			p.locate(src, jobRow, point, "src")
			p.block("done", func(done string) {
				if p.derive != nil {
					p.LoadInt32(p.t, p.job.at(jobFrom))
					p.ifAtLeast(p.t, 1, func() { bodies(sources, jobFrom, done) })
				}
				bodies(sources[:1], jobMatrix, done)
			})
		})
		p.AdvanceBy(p.job, jobSize)
	})
	p.End()
}

// prefetch keeps pace with the lines of weights in fetching the next matrix, as
// far as this pass's share of it goes.
func (p *product) prefetch(ahead, share register, line, lines int) {
	ifShared := func(first, size int) {
		p.ifAtLeast(share, first+1, func() {
			for offset := first; offset < first+size; offset += cacheLine {
				p.Prefetch(ahead.at(offset))
			}
		})
	}
	if p.passes() == 1 {
		if line%2 == 0 {
			ifShared(line*weightLine, 2*weightLine)
		}
		return
	}
	// Narrow vectors nearly always have two jobs to a matrix, and V8 is slow to ask.
	usual := weightLine / (2 * p.passes())
	if line*usual%cacheLine == 0 {
		p.Prefetch(ahead.at(line * usual))
	}
	if p.passes() == 2 && line == lines-1 {
		ifShared(lines*usual, lines*usual)
	}
}

func (p *product) store(dst, pitch register, spare vector, sums [][2]vector) {
	p.locate(dst, jobOut, floatPoint, "dst")
	p.Advance(dst, p.pass)
	p.Arg(p.t, "add")
	p.ifAtLeast(p.t, 1, func() {
		for row := range sums {
			for i, sum := range sums[row] {
				p.Load(spare, dst.at(row*floatPoint+i*p.size))
				p.Add(sum, sum, spare)
			}
		}
	})
	p.Arg(pitch, "pitch")
	p.TimesBy(pitch, floatPoint)
	for _, row := range sums {
		p.storeAll(dst.at(0), row[:])
		p.Advance(dst, pitch)
	}
}
