package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// Sizes with every shape of tile.
var sizes = [][2]int{{1, 1}, {2, 1}, {1, 3}, {2, 2}, {5, 1}, {4, 5}, {6, 7}, {9, 9}, {13, 13}, {19, 19}, {25, 8}}

func normals(r *rand.Rand, n int) []float32 {
	x := make([]float32, n)
	for i := range x {
		x[i] = float32(r.NormFloat64())
	}
	return x
}

func randomNorm(r *rand.Rand, channels int, a Activation) Norm {
	n := Norm{normals(r, Blocks(channels)*Lanes), normals(r, Blocks(channels)*Lanes), a}
	clear(n.Scale[channels:])
	clear(n.Bias[channels:])
	return n
}

// distance returns the largest difference, as a share of the largest value.
func distance[T int16 | float32](got, want []T) float64 {
	worst, peak := 0.0, 1e-9
	for i := range want {
		worst = max(worst, math.Abs(float64(got[i])-float64(want[i])))
		peak = max(peak, math.Abs(float64(want[i])))
	}
	return worst / peak
}

// convolveDirectly is the definition of Convolve with Add.
func convolveDirectly(dst, src []float32, n Norm, f Filter, width, height int) {
	index := func(channel, x, y int) int { return (channel/Lanes*width*height+y*width+x)*Lanes + channel%Lanes }
	for in := range f.In {
		for point := range width * height {
			x, y := point%width, point/width
			v := float64(src[index(in, x, y)]*n.Scale[in] + n.Bias[in])
			switch n.Activation {
			case ReLU:
				v = max(v, 0)
			case Mish:
				v *= math.Tanh(math.Log1p(math.Exp(v)))
			}
			for tap := range f.Size * f.Size {
				toX, toY := x-tap%f.Size+f.Size/2, y-tap/f.Size+f.Size/2
				if toX < 0 || toX >= width || toY < 0 || toY >= height {
					continue
				}
				for out, w := range f.Weights[(tap*f.In+in)*f.Out:][:f.Out] {
					dst[index(out, toX, toY)] += float32(v) * w
				}
			}
		}
	}
}

func TestConvolveMatchesTheDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var workspaces []*Workspace // kept, so that leftovers would show
	for _, set := range runnable {
		workspaces = append(workspaces, NewWorkspace(set))
	}
	for i, size := range slices.Concat(sizes, sizes[:8]) {
		for _, filterSize := range []int{1, 3} {
			f := Filter{Size: filterSize, In: 28 + r.IntN(8), Out: 28 + r.IntN(8)}
			f.Weights = normals(r, f.Size*f.Size*f.In*f.Out)
			points, n, mode := size[0]*size[1], randomNorm(r, f.In, Activation(i%3)), Mode(i%2 == 0)
			src, before := normals(r, Blocks(f.In)*points*Lanes), normals(r, Blocks(f.Out)*points*Lanes)
			want := slices.Clone(before)
			if mode == Replace {
				clear(want)
			}
			convolveDirectly(want, src, n, f, size[0], size[1])
			for _, w := range workspaces {
				w.Resize(size[0], size[1])
				for c, tolerance := range map[*Conv]float64{Floats(f)[0]: 1e-5, Integers(f)[0]: 0.01} {
					if c.ints != nil && w.set.multiplyInt == nil {
						continue
					}
					got := slices.Clone(before)
					w.Convolve(got, mode, src, n, c)
					if d := distance(got, want); !(d < tolerance) {
						t.Errorf("%s, %v, filter %d, integers %t: off by %g", w.set.Name, size, f.Size, c.ints != nil, d)
					}
				}
			}
		}
	}
}

// The inputs that drive each term and its sum furthest, in every channel at once.
// A filter of few channels has weights that are as large as crossing allows.
func TestIntegersCannotOverflow(t *testing.T) {
	if Best().multiplyInt == nil {
		t.Skip("no integer routines")
	}
	w := NewWorkspace(Best())
	w.Resize(12, 12)
	for _, f := range []Filter{{Size: 1, In: 128}, {Size: 3, In: 64}, {Size: 1, In: 11}, {Size: 3, In: 11}} {
		f.Out, f.Weights = 1, slices.Repeat([]float32{1}, f.Size*f.Size*f.In)
		c, channels := Integers(f)[0], Blocks(f.In)*Lanes
		for i := range 2 * c.matrices {
			term := i / 2
			src := slices.Repeat(furthest(term), Blocks(f.In))
			n := Norm{slices.Repeat([]float32{1}, channels), make([]float32, channels), []Activation{ReLU, Identity}[i%2]}
			got, want := make([]float32, w.points*Lanes), make([]float32, w.points*Lanes)
			w.Convolve(got, Replace, src, n, c)
			convolveDirectly(want, src, n, f, 12, 12)
			if d := distance(got, want); !(d < 0.2) { // large terms cancel here, so rounding shows too
				t.Errorf("filter %d of %d channels, term %d: off by %g", f.Size, f.In, term, d)
			}
		}
	}
}

// furthest returns a block of 12×12, whose middle tile has the signs of a term.
func furthest(term int) []float32 {
	sign := func(term, k int) float32 {
		var d [span]float32
		d[k] = 1
		return min(max(spreadLine(d, false)[term], -1), 1)
	}
	block := make([]float32, 12*12*Lanes)
	for i := range terms {
		y, x := i/span, i%span
		copy(block[((3+y)*12+3+x)*Lanes:], slices.Repeat([]float32{sign(term/span, y) * sign(term%span, x)}, Lanes))
	}
	return block
}

func TestIntegersSurviveZeros(t *testing.T) {
	w := NewWorkspace(Plain())
	w.Resize(3, 3)
	got, zeros := make([]float32, 9*Lanes), make([]float32, 9*Lanes)
	w.Convolve(got, Replace, zeros, Norm{zeros[:Lanes], zeros[:Lanes], ReLU}, Integers(Filter{3, 1, 1, zeros[:9]})[0])
	if !slices.Equal(got, zeros) {
		t.Errorf("got %v", got)
	}
}

// BenchmarkConvolve cycles through as many layers as a network has, so that
// their weights come from as far away. It reports the multiplications done.
func BenchmarkConvolve(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, f := range []Filter{{Size: 3, In: 96, Out: 96}, {Size: 1, In: 192, Out: 96}} {
		f.Weights = normals(r, f.Size*f.Size*f.In*f.Out)
		for i, arrange := range []func(...Filter) []*Conv{Floats, Integers} {
			if i == 1 && Best().multiplyInt == nil {
				continue
			}
			for _, size := range []int{9, 19} {
				b.Run(fmt.Sprintf("filter=%d/%s/board=%d", f.Size, []string{"float32", "int16"}[i], size), func(b *testing.B) {
					convs := arrange(slices.Repeat([]Filter{f}, 28)...)
					w := NewWorkspace(Best())
					w.Resize(size, size)
					n, src, dst := randomNorm(r, f.In, ReLU), normals(r, f.In*w.points), normals(r, f.Out*w.points)
					for i := 0; b.Loop(); i++ {
						w.Convolve(dst, Replace, src, n, convs[i%len(convs)])
					}
					line := size + (f.Size-1)*len(cut(size))
					b.ReportMetric(float64(b.N*line*line*f.In*f.Out)/b.Elapsed().Seconds()/1e9, "Gmul/s")
				})
			}
		}
	}
}
