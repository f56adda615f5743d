package atarigo

import "math/bits"

const (
	units      = 64
	inputWords = 24
)

type (
	inputs  [inputWords]uint64 // one bit each
	vector  [units]float32
	weights [inputWords * 64]vector
)

// layer is a network with one hidden layer and one output. Its fields are
// exported for checkpoints.
type layer struct {
	In  weights
	Out vector
}

// pass is one use of a layer: what went in, and what backward needs of the rest.
type pass struct {
	inputs inputs
	hidden vector
}

func (l *layer) forward(p *pass) float32 { return activate(&l.In, &p.inputs, &l.Out, &p.hidden) }

// backward moves the output for p's inputs up its gradient by step.
func (l *layer) backward(p *pass, step float32) {
	var change vector
	for u, h := range p.hidden {
		if h > 0 {
			change[u] = step * l.Out[u]
			l.Out[u] += step * h
		}
	}
	nudge(&l.In, &p.inputs, &change)
}

// blend moves l the given share of the way to other.
func (l *layer) blend(other *layer, share float32) {
	towards := func(v, w *vector) {
		for u := range v {
			v[u] += share * (w[u] - v[u])
		}
	}
	for i := range l.In {
		towards(&l.In[i], &other.In[i])
	}
	towards(&l.Out, &other.Out)
}

// activatePlain sets hidden to the rectified sum of the inputs' vectors, and
// returns its product with out.
func activatePlain(w *weights, in *inputs, out, hidden *vector) (sum float32) {
	rows := in.rows(w, make([]*vector, 0, 2*MaxSize*MaxSize))
	for u := 0; u < units; u += 4 { // four sums at once stay in registers
		var a, b, c, d float32
		for _, row := range rows {
			a, b, c, d = a+row[u], b+row[u+1], c+row[u+2], d+row[u+3]
		}
		hidden[u], hidden[u+1], hidden[u+2], hidden[u+3] = a, b, c, d
	}
	for u := range hidden {
		hidden[u] = max(hidden[u], 0)
		sum += hidden[u] * out[u]
	}
	return sum
}

// nudgePlain adds change to the vector of each input.
func nudgePlain(w *weights, in *inputs, change *vector) {
	for _, row := range in.rows(w, make([]*vector, 0, 2*MaxSize*MaxSize)) {
		for u := range row {
			row[u] += change[u]
		}
	}
}

func (in *inputs) rows(w *weights, rows []*vector) []*vector {
	for i, word := range in {
		for ; word != 0; word &= word - 1 {
			rows = append(rows, &w[i*64+bits.TrailingZeros64(word)])
		}
	}
	return rows
}
