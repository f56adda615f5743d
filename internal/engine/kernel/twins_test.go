package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func integers(r *rand.Rand, n, limit int) []int16 {
	x := make([]int16, n)
	for i := range x {
		x[i] = int16(r.IntN(2*limit+1) - limit)
	}
	return x
}

// twins is a set in assembly, and a board to try it on.
type twins struct {
	*testing.T
	*plan
}

// compare runs a routine and its plain twin on copies of dst. Since all of dst
// is compared, a write in the wrong place shows too.
func compare[T int16 | float32](p twins, name string, dst []T, tolerance float64, run func(s *Set, dst []T)) {
	p.Helper()
	got, want := slices.Clone(dst), slices.Clone(dst)
	run(Plain(), want)
	run(p.set, got)
	if d := distance(got, want); !(d <= tolerance) || slices.Equal(want, dst) {
		p.Errorf("%s on %d×%d is off by %g", name, p.width, p.height, d)
	}
}

func eachPlan(t *testing.T, test func(p twins, r *rand.Rand)) {
	if Best() == Plain() {
		t.Skip("no assembly for this processor")
	}
	for _, set := range runnable[:len(runnable)-1] {
		t.Run(set.Name, func(t *testing.T) {
			for _, size := range sizes {
				test(twins{t, newPlan(size[0], size[1], set)}, rand.New(rand.NewPCG(uint64(size[0]), uint64(size[1]))))
			}
		})
	}
}

// products returns every kind of product that the set can be asked for, with
// a job of every length.
func (p twins) products(in int, jobs jobs, shape jobShape) []*product {
	all := []*product{{in: in, jobs: jobs.terms, stride: terms * p.stride, pitch: tileProducts}}
	for rows := 1; rows <= shape.rows; rows++ {
		jobs := shape.appendJobs(nil, job{rows: int32(rows)}, 1)
		all = append(all, &product{in: in, jobs: jobs, stride: rows, pitch: 1, add: rows%2 == len(p.tiles)%2})
	}
	return all
}

func randomAffine(r *rand.Rand) *affine {
	return &affine{scale: at(normals(r, Lanes), 0), bias: at(normals(r, Lanes), 0), floor: -r.Float32()}
}

func TestFloatRoutinesMatchTheirTwins(t *testing.T) {
	const near, blocks = 1e-5, 2
	eachPlan(t, func(p twins, r *rand.Rand) {
		a, block, plane := randomAffine(r), normals(r, p.points*Lanes), normals(r, p.planeSize())
		rows := terms * p.stride
		spreadOut, products := normals(r, rows*Lanes), normals(r, len(p.tiles)*tileProducts*Lanes)
		compare(p, "activate", plane, near, func(s *Set, dst []float32) { s.activate(dst, block, a, p.width, p.height, p.pitch) })
		compare(p, "summarize", make([]float32, 2*Lanes), near, func(s *Set, dst []float32) {
			var summary Summary
			s.summarize(&summary, block)
			copy(dst, slices.Concat(summary.Max[:], summary.Sum[:]))
		})
		var list []int32
		for i := range p.points {
			list = append(list, int32(i%5))
			for range i % 5 {
				list = append(list, r.Int32N(terms))
			}
		}
		compare(p, "sumRows", block, 0, func(s *Set, dst []float32) { s.sumRows(dst, a.bias[:], spreadOut, list) })
		compare(p, "spread", spreadOut, near, func(s *Set, dst []float32) { s.spread(dst, plane, p.tiles, p.pitch, p.stride) })
		src, weights := normals(r, blocks*rows*Lanes), normals(r, (terms+matricesAhead)*blocks*Lanes*Lanes)
		for _, product := range p.products(blocks, p.floatJobs, p.set.floatShape) {
			compare(p, "multiply", products, near, func(s *Set, dst []float32) { s.multiply(dst, src, weights, product) })
		}
		for _, add := range []bool{false, true} {
			compare(p, "collect", plane, near, func(s *Set, dst []float32) { s.collect(dst, products, p.tiles, p.width, add) })
		}
	})
}

func TestIntegerRoutinesMatchTheirTwins(t *testing.T) {
	if Best().multiplyInt == nil {
		t.Skip("no integer routines")
	}
	const blocks = 3
	eachPlan(t, func(p twins, r *rand.Rand) {
		a, block, plane := randomAffine(r), normals(r, p.points*Lanes), integers(r, p.planeSize(), 300)
		a.gain, a.factor, a.floor = new([Lanes]float32), 4, []float32{0, noFloor}[p.width%2]
		for i := range a.scale {
			a.scale[i], a.gain[i] = float32(int(1)<<r.IntN(5)), float32(int(1)<<r.IntN(5)) // so that FMA rounds as two steps do
		}
		rows := terms * p.stride
		compare(p, "widen", normals(r, 2*Lanes), 0, func(s *Set, dst []float32) {
			b := bounds{*at(dst, 0), *at(dst, 1)}
			s.widen(&b, block, a)
			*at(dst, 0), *at(dst, 1) = b.min, b.max
		})
		compare(p, "quantize", plane, 0, func(s *Set, dst []int16) { s.quantize(dst, block, a, p.width, p.height, p.pitch) })
		compare(p, "spreadInt", integers(r, rows*Lanes, 9), 0, func(s *Set, dst []int16) { s.spreadInt(dst, plane, p.tiles, p.pitch, p.stride) })
		src, weights := integers(r, blocks*rows*Lanes, termLevels), integers(r, (terms+matricesAhead)*blocks*Lanes*Lanes, 500)
		for row := range slices.Chunk(weights[:terms*blocks*Lanes*Lanes], span*blocks*Lanes*Lanes) {
			deriveRow(row)
		}
		var headers []header
		for matrix := range slices.Chunk(weights, blocks*Lanes*Lanes) {
			headers = append(headers, header{*at(normals(r, Lanes), 0), crossedStart(matrix)})
		}
		before := normals(r, len(p.tiles)*tileProducts*Lanes)
		for _, product := range p.products(blocks, p.intJobs, p.set.intShape) {
			if product.unit, product.excess = 1e-8, make([]int32, rows); p.set.cross != nil {
				p.set.cross(src, product)
			}
			compare(p, "multiplyInt", before, 1e-7, func(s *Set, dst []float32) { s.multiplyInt(dst, src, weights, headers, product) })
		}
	})
}

func TestMishOverItsWholeRange(t *testing.T) {
	x := []float32{0, -1e4, 1e4, 1e30, -100, 100, 1e-20, -1e-20}
	for v := float32(-25); len(x) < 64*Lanes; v += 0.05 {
		x = append(x, v)
	}
	for _, set := range runnable {
		got := slices.Clone(x)
		set.mish(got)
		for i, v := range x {
			want := float64(v) * math.Tanh(math.Log1p(math.Exp(float64(v))))
			if !(math.Abs(float64(got[i])-want) <= 1e-6*max(1, math.Abs(float64(v)))) {
				t.Errorf("%s: mish(%g) = %g, not %g", set.Name, v, got[i], want)
			}
		}
	}
}

func TestTilesCoverEveryBoardOnce(t *testing.T) {
	for size := range 25 * 25 {
		p := newPlan(1+size%25, 1+size/25, runnable[size%len(runnable)])
		covered, multiplied := make([]int, p.points), make([]int, terms*p.stride)
		for _, j := range p.floatJobs.terms {
			for row := range j.rows {
				multiplied[j.row+row]++
			}
		}
		for i, tile := range p.tiles {
			for k := range int(tile.width * tile.height) {
				covered[int(tile.point)+k/int(tile.width)*p.width+k%int(tile.width)]++
			}
			rows, columns := tile.terms()
			for k := range rows * columns {
				multiplied[(k/columns*span+k%columns)*p.stride+i]--
			}
		}
		if slices.Min(covered) != 1 || slices.Max(covered) != 1 || slices.Min(multiplied) != 0 || slices.Max(multiplied) != 0 {
			t.Fatalf("%d×%d: points %v, terms %v", p.width, p.height, covered, multiplied)
		}
	}
}

func TestFetchingStaysWithinTheSpareWeights(t *testing.T) {
	const blockWeights = Lanes * Lanes // the most that a job fetches at each step
	for size := range 25 * 25 {
		p, shape := newPlan(1+size%25, 1+size/25, Plain()), jobShape{rows: 3 + size%2*2, passes: 4} // WebAssembly's
		all := p.divide(shape)
		for matrices, jobs := range map[int32][]job{1: all.points, terms: all.terms} {
			for _, j := range jobs {
				if j.ahead+j.step*int32(shape.passes)+blockWeights > (matrices+matricesAhead)*blockWeights {
					t.Fatalf("%d×%d: %+v", p.width, p.height, j)
				}
			}
		}
	}
}
