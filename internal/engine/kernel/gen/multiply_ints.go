package main

// The layout of kernel's header.
const headerScales, headerStart, headerSize = 0, floatPoint, 2 * floatPoint

// crossedWords is kernel's, whose cross.go explains the crossed product.
const crossedWords = 5

// intProduct is a product in integers.
type intProduct struct {
	*product
	m        integerMachine
	header   register
	x, spare vector
}

func beginIntProduct(m integerMachine) *intProduct {
	const parameters = "src, weights *int16, " + productParameters + ", headers *header, unit *float32, excess *int32"
	p := &intProduct{product: beginProduct(m, "multiplyInt", parameters, 2), m: m}
	p.header, p.x, p.spare = p.register(), p.vector(), p.vector()
	p.finish = func(sums [][2]vector) {
		for i := range 2 {
			p.Arg(p.t, "unit")
			p.Splat(p.x, p.t.at(0))
			p.Load(p.spare, p.header.at(headerScales+i*p.size))
			p.Mul(p.x, p.spare, p.x)
			for _, row := range sums {
				m.ToFloat(row[i], row[i])
				p.Mul(row[i], row[i], p.x)
			}
		}
	}
	return p
}

// findHeader also fetches some parts of the next.
func (p *intProduct) findHeader(parts ...int) {
	p.locate(p.header, jobNext, headerSize, "headers")
	p.Advance(p.header, p.pass)
	for _, part := range parts {
		for offset := 0; offset < 2*p.size; offset += cacheLine {
			p.Prefetch(p.header.at(part + offset))
		}
	}
	p.locate(p.header, jobMatrix, headerSize, "headers")
	p.Advance(p.header, p.pass)
}

func (p *intProduct) single(sums, weights [2]vector, src address) {
	p.Splat(p.x, src)
	p.m.MulAddPairs(sums, weights, [2]vector{p.x, p.x}, [2]vector{p.spare, p.x})
}

func multiplyInts(m integerMachine) {
	p := beginIntProduct(m)
	zero := p.start
	p.start = func(sums [][2]vector) {
		p.findHeader(headerScales)
		zero(sums)
	}
	p.step = func(sums [2]vector, weights [][2]vector, src address, words []int) {
		p.single(sums, weights[0], src.plus(words[0]*word))
	}
	if p.size == 64 { // narrower vectors do not outrun memory
		p.derive = func(a vector, b, c address) {
			p.Load(p.x, b)
			p.Load(p.spare, c)
			m.Sub16(a, a, p.x)
			m.Add16(p.spare, p.spare, a)
			m.Add16(a, a, a)
			m.Add16(a, a, p.spare)
		}
	}
	p.write("intShape")
}

// multiplyCrossed gives the same results as multiplyInts, given cross's.
func multiplyCrossed(m integerMachine) {
	p := beginIntProduct(m)
	excess, x, y, first, second := p.register(), p.x, p.vector(), p.spare, p.vector()
	roomy := p.size == 64 // has 32 registers
	if p.steps = crossedSteps(roomy); !roomy {
		p.maxRows = 3
	}
	p.start = func(sums [][2]vector) {
		p.findHeader(headerScales, headerStart)
		p.locate(excess, jobRow, word, "excess")
		p.loadAll([]vector{x, y}, p.header.at(headerStart))
		for i, row := range sums {
			p.Splat(first, excess.at(i*word))
			m.Sub32(row[0], x, first)
			m.Sub32(row[1], y, first)
		}
	}
	p.step = func(sums [2]vector, weights [][2]vector, src address, words []int) {
		if len(words) > 1 {
			p.Splat(x, src.plus(words[0]*word))
			p.Splat(y, src.plus(words[1]*word))
			m.Add16(first, x, weights[1][0])
			m.Add16(second, y, weights[0][0])
			m.Add16(x, x, weights[1][1])
			m.Add16(y, y, weights[0][1])
			m.MulAddPairs(sums, [2]vector{first, x}, [2]vector{second, y}, [2]vector{first, x})
		}
		if last := len(words) - 1; last != 1 {
			p.single(sums, weights[last], src.plus(words[last]*word))
		}
	}
	p.write("intShape")
}

// crossedSteps spreads the single words among the crossed ones. Where there are
// registers for it, a step has both kinds, which keeps every pipe busy.
func crossedSteps(mixed bool) (steps [][]int) {
	for single := 2 * crossedWords; single < intPoint/word; single++ {
		switch i := single - 2*crossedWords; {
		case i >= crossedWords:
			steps = append(steps, []int{single})
		case mixed:
			steps = append(steps, []int{i, crossedWords + i, single})
		default:
			steps = append(steps, []int{i, crossedWords + i}, []int{single})
		}
	}
	return steps
}

// cross multiplies whole vectors, and then adds up only the words that count.
func cross(m integerMachine) {
	f := begin(m, "cross", "excess *int32, src *int16, jobs *job, count, blocks, stride int")
	job, stride, scratch := f.arg("jobs"), f.scaledArg("stride", intPoint), f.register()
	excess, row, rows, in, t := f.register(), f.register(), f.register(), f.register(), f.register()
	sums, a, b := f.some((crossedWords*word+f.size-1)/f.size), f.vector(), f.vector()
	f.Scratch(scratch, len(sums)*f.size)
	locate := func(r register, size int, base string) {
		f.LoadInt32(r, job.at(jobRow))
		f.TimesBy(r, size)
		f.Arg(t, base)
		f.Advance(r, t)
	}
	f.loop(f.arg("count"), func() {
		locate(excess, word, "excess")
		locate(row, intPoint, "src")
		f.LoadInt32(rows, job.at(jobRows))
		f.loop(rows, func() {
			for _, sum := range sums {
				f.Constant(sum, 0)
			}
			f.Move(in, row)
			f.Arg(t, "blocks")
			f.loop(t, func() {
				for i, sum := range sums {
					f.Load(a, in.at(i*f.size))
					f.Load(b, in.at(i*f.size+crossedWords*word))
					m.MulPairs(a, a, b)
					m.Add32(sum, sum, a)
				}
				f.Advance(in, stride)
			})
			f.storeAll(scratch.at(0), sums)
			f.LoadInt32(in, scratch.at(0))
			for i := 1; i < crossedWords; i++ {
				f.LoadInt32(t, scratch.at(i*word))
				f.Advance(in, t)
			}
			m.StoreInt32(excess.at(0), in)
			f.AdvanceBy(excess, word)
			f.AdvanceBy(row, intPoint)
		})
		f.AdvanceBy(job, jobSize)
	})
	f.End()
}
