package main

// The layout of kernel's tile.
const (
	tileCorner = 4 * iota
	tilePoint
	tileWidth
	tileHeight
	tileSize
)

const side, span = 4, 6

// tileProducts is the points from the products of one tile to those of the next.
const tileProducts = span*span + 1

const tileParameters = "tiles *tile, count, pitch int"

// combine sets dst to a + factor×b. dst may be a, but not b.
type combine func(dst, a vector, factor int, b vector)

// floatCombine loads constants for the factors other than 1 and -1.
func floatCombine(f *function, factors ...int) combine {
	constants := map[int]vector{}
	for _, factor := range factors {
		constants[factor] = f.constant(float32(factor))
	}
	return func(dst, a vector, factor int, b vector) {
		switch factor {
		case 1:
			f.Add(dst, a, b)
		case -1:
			f.Sub(dst, a, b)
		default:
			if dst != a {
				f.Copy(dst, a)
			}
			f.MulAdd(dst, constants[factor], b)
		}
	}
}

func spreadFloats(m machine) {
	f := begin(m, "spread", "dst, plane *float32, "+tileParameters+", stride int")
	half := f.constant(0.5)
	spread(f, floatPoint, floatCombine(f, 2, -2, 4, -4), func(dst, a vector) { f.Mul(dst, a, half) })
}

func spreadInts(m integerMachine) {
	f := begin(m, "spreadInt", "dst, plane *int16, "+tileParameters+", stride int")
	scaled := f.vector()
	spread(f, intPoint, func(dst, a vector, factor int, b vector) {
		switch max(factor, -factor) {
		case 2:
			m.Add16(scaled, b, b)
			b = scaled
		case 4:
			m.Shift16(scaled, b, 2)
			b = scaled
		}
		if factor > 0 {
			m.Add16(dst, a, b)
		} else {
			m.Sub16(dst, a, b)
		}
	}, m.Halve16)
}

// tiles is the loop that spread and collect share.
type tiles struct {
	*function
	tile, width, height, scratch, offset register
}

func beginTiles(f *function) tiles {
	t := tiles{f, f.arg("tiles"), f.register(), f.register(), f.register(), f.register()}
	f.Scratch(t.scratch, span*span*f.size)
	return t
}

func (t tiles) each(body func()) {
	t.loop(t.arg("count"), func() {
		t.LoadInt32(t.width, t.tile.at(tileWidth))
		t.LoadInt32(t.height, t.tile.at(tileHeight))
		body()
		t.AdvanceBy(t.tile, tileSize)
	})
	t.End()
}

// half is where a number waits between the pass along rows and that along columns.
func (t tiles) half(y, x int) address { return t.scratch.at((y*span + x) * t.size) }

// ifTerm runs body if a tile of that extent has term k.
func (t tiles) ifTerm(k int, extent register, body func()) {
	if k == span-1 {
		t.ifAtLeast(extent, side, body)
	} else {
		body()
	}
}

func spread(f *function, pointSize int, combine combine, halve func(dst, a vector)) {
	t := beginTiles(f)
	dst := f.arg("dst")
	pitch, stride, rowStride := f.scaledArg("pitch", pointSize), f.scaledArg("stride", pointSize), f.scaledArg("stride", span*pointSize)
	in, column, out := f.register(), f.register(), f.register()
	d, c, e := f.some(span), f.vector(), f.vector()

	// line is kernel's spreadLine.
	line := func(extent register, halved bool, load func(k int) address, store func(k int, v vector)) {
		for k := range span - 1 {
			f.Load(d[k], load(k))
		}
		combine(c, d[4], -1, d[2])
		combine(e, d[3], -1, d[1])
		combine(d[0], d[0], -1, d[2])
		combine(d[4], d[4], -4, d[2])
		combine(d[2], c, 4, d[0])
		store(0, d[2])
		combine(d[2], d[3], -4, d[1])
		combine(d[1], d[4], -1, d[2])
		if halved {
			halve(d[4], d[4])
			halve(d[0], d[2])
			combine(d[2], d[2], -1, d[0])
		}
		combine(d[0], d[4], 1, d[2])
		store(1, d[0])
		store(2, d[1])
		for k, factor := range []int{2, -2} {
			combine(d[k], c, factor, e)
			store(3+k, d[k])
		}
		t.ifTerm(5, extent, func() {
			f.Load(d[5], load(5))
			combine(d[5], d[5], -1, d[3])
			combine(d[5], d[5], -4, e)
			store(5, d[5])
		})
	}

	t.each(func() {
		f.acrossPoint(t.offset, pointSize, f.size, func() {
			f.LoadInt32(in, t.tile.at(tileCorner))
			f.TimesBy(in, pointSize)
			f.Arg(out, "plane")
			f.Advance(in, out)
			f.Advance(in, t.offset)
			for y := range span {
				t.ifTerm(y, t.height, func() {
					line(t.width, false,
						func(x int) address { return in.at(x * pointSize) },
						func(x int, v vector) { f.Store(t.half(y, x), v) })
					f.Advance(in, pitch)
				})
			}
			f.Move(column, dst)
			f.Advance(column, t.offset)
			for x := range span {
				t.ifTerm(x, t.width, func() {
					f.Move(out, column)
					line(t.height, true,
						func(y int) address { return t.half(y, x) },
						func(_ int, v vector) {
							f.Store(out.at(0), v)
							f.Advance(out, rowStride)
						})
					f.Advance(column, stride)
				})
			}
		})
		f.AdvanceBy(dst, pointSize)
	})
}

func collect(machine machine) {
	f := begin(machine, "collect", "dst, products *float32, "+tileParameters+", add int")
	t, combine := beginTiles(f), floatCombine(f, 2, 4, 8)
	products, add := f.arg("products"), f.arg("add")
	pitch, in, out := f.scaledArg("pitch", floatPoint), f.register(), f.register()
	m, a, c, old := f.some(span), f.vector(), f.vector(), f.vector()

	// line is kernel's collectLine. It leaves the outputs in m.
	line := func(extent register, load func(k int, v vector)) {
		for k := range span - 1 {
			load(k, m[k])
		}
		combine(a, m[1], 1, m[2])
		combine(m[1], m[1], -1, m[2])
		combine(c, m[3], 1, m[4])
		combine(m[4], m[3], -1, m[4])
		combine(m[0], m[0], 1, a)
		combine(m[0], m[0], 1, c)
		combine(m[2], a, 4, c)
		t.ifTerm(5, extent, func() {
			load(5, m[3])
			combine(m[3], m[3], 1, m[1])
			combine(m[3], m[3], 8, m[4])
		})
		combine(m[1], m[1], 2, m[4])
	}
	// upTo runs body for 0, 1 and so on, below extent.
	upTo := func(extent register, body func(k int)) {
		f.block("done", func(done string) {
			for k := range side {
				if k > 0 {
					f.JumpIfLess(extent, k+1, done)
				}
				body(k)
			}
		})
	}

	t.each(func() {
		f.acrossPoint(t.offset, floatPoint, f.size, func() {
			f.Move(in, products)
			f.Advance(in, t.offset)
			for x := range span {
				t.ifTerm(x, t.width, func() {
					line(t.height, func(y int, v vector) { f.Load(v, in.at((y*span+x)*floatPoint)) })
					for y := range side {
						f.Store(t.half(y, x), m[y])
					}
				})
			}
			f.LoadInt32(out, t.tile.at(tilePoint))
			f.TimesBy(out, floatPoint)
			f.Arg(in, "dst")
			f.Advance(out, in)
			f.Advance(out, t.offset)
			upTo(t.height, func(y int) {
				line(t.width, func(x int, v vector) { f.Load(v, t.half(y, x)) })
				f.ifAtLeast(add, 1, func() {
					upTo(t.width, func(x int) {
						f.Load(old, out.at(x*floatPoint))
						f.Add(m[x], m[x], old)
					})
				})
				upTo(t.width, func(x int) { f.Store(out.at(x*floatPoint), m[x]) })
				f.Advance(out, pitch)
			})
		})
		f.AdvanceBy(products, tileProducts*floatPoint)
	})
}
