package main

import (
	"math"
	"math/rand/v2"
	"unsafe"

	"tengen/board"
	"tengen/internal/atarigo"
)

const (
	width      = atarigo.Width
	symmetries = int(board.Symmetries)
	batch      = 512

	// The rows of shapes follow those of inputs in one table, and are worth less.
	allRows    = atarigo.InputRows + atarigo.ShapeRows
	shapeShare = float32(atarigo.RowScale) / atarigo.ShapeScale
)

type (
	vector [width]float32
	table  [allRows]vector
	rowMap [atarigo.ShapeRows]uint16
)

// parameters is atarigo.Weights in floating point.
type parameters struct {
	rows      table
	hidden    [width]vector
	bias, out vector
}

func (p *parameters) all() []float32 { return unsafe.Slice(&p.rows[0][0], unsafe.Sizeof(*p)/4) }

// student learns with Adam.
type student struct {
	parameters
	gradient, momentum, variance parameters
	examples                     int
	pass                         pass
	images                       [symmetries]rowMap
	shapeRows                    rowMap
}

// pass is the working of one example, kept here so that nothing is allocated.
type pass struct {
	sums                          [symmetries]vector
	pooled, local, hidden, active vector
	// How the output depends on each of those.
	sumSlope, pooledSlope, localSlope, hiddenSlope, activeSlope vector
}

func newStudent(random *rand.Rand) *student {
	s := new(student)
	for i := range s.all() {
		s.all()[i] = 0.1 * float32(random.NormFloat64())
	}
	for symmetry := range s.images {
		for row := range atarigo.InputRows {
			s.images[symmetry][row] = uint16(atarigo.RowImage(row, board.Symmetry(symmetry)))
		}
	}
	for shape := range s.shapeRows {
		row := atarigo.InputRows + shape
		s.shapeRows[shape], s.rows[row] = uint16(row), vector{} // one that never comes up then takes no room
	}
	return s
}

// pair calls one of two functions with each parameter and its weight.
func (p *parameters) pair(w *atarigo.Weights, rows func(*float32, *int8), others func(*float32, *int16)) {
	for u := range width {
		for i := range w.Rows {
			rows(&p.rows[i][u], &w.Rows[i][u])
		}
		for i := range w.Shapes {
			rows(&p.rows[atarigo.InputRows+i][u], &w.Shapes[i][u])
		}
		for i := range p.hidden {
			others(&p.hidden[i][u], &w.Hidden[i][u])
		}
		others(&p.bias[u], &w.Bias[u])
		others(&p.out[u], &w.Out[u])
	}
}

func (p *parameters) load(w *atarigo.Weights) {
	p.pair(w, func(x *float32, n *int8) { *x = float32(*n) / atarigo.RowScale },
		func(x *float32, n *int16) { *x = float32(*n) / atarigo.LayerScale })
}

func (p *parameters) rounded() *atarigo.Weights {
	w := new(atarigo.Weights)
	p.pair(w, func(x *float32, n *int8) { *n = int8(math.Round(float64(*x * atarigo.RowScale))) },
		func(x *float32, n *int16) { *n = int16(math.Round(float64(*x * atarigo.LayerScale))) })
	return w
}

// study returns how far its value is from a lesson's, and learns from that at the given rate.
func (s *student) study(l atarigo.Lesson, rate float32) (miss float32) {
	rows := l.Rows
	s.pass = pass{hidden: s.bias}
	p := &s.pass
	for symmetry := range p.sums {
		gather(&p.sums[symmetry], &s.rows, rows, &s.images[symmetry])
		addRectified(&p.pooled, &p.sums[symmetry], 1/float32(symmetries))
	}
	for i, x := range p.pooled {
		addScaled(&p.hidden, &s.hidden[i], x)
	}
	gather(&p.local, &s.rows, l.Shapes, &s.shapeRows)
	addScaled(&p.hidden, &p.local, shapeShare)
	addRectified(&p.active, &p.hidden, 1)
	if miss = l.Value - dot(&p.active, &s.out); rate == 0 {
		return miss
	}

	addScaled(&s.gradient.out, &p.active, miss)
	addScaled(&p.activeSlope, &s.out, miss)
	gate(&p.hiddenSlope, &p.activeSlope, &p.hidden)
	addScaled(&s.gradient.bias, &p.hiddenSlope, 1)
	addScaled(&p.localSlope, &p.hiddenSlope, shapeShare)
	scatter(&p.localSlope, &s.gradient.rows, l.Shapes, &s.shapeRows)
	for i, x := range p.pooled {
		addScaled(&s.gradient.hidden[i], &p.hiddenSlope, x)
		p.pooledSlope[i] = dot(&s.hidden[i], &p.hiddenSlope) / float32(symmetries)
	}
	for symmetry := range p.sums {
		gate(&p.sumSlope, &p.pooledSlope, &p.sums[symmetry])
		scatter(&p.sumSlope, &s.gradient.rows, rows, &s.images[symmetry])
	}
	if s.examples++; s.examples%batch == 0 {
		s.step(rate)
	}
	return miss
}

func (s *student) step(rate float32) {
	const (
		momentumRate, varianceRate = 0.1, 0.002
		limit                      = float32(math.MaxInt8) / atarigo.RowScale
	)
	// The variance starts at 0, and is too small until it has warmed up.
	rate *= float32(math.Sqrt(1 - math.Pow(1-varianceRate, float64(s.examples/batch))))
	x, gradient, momentum, variance := s.all(), s.gradient.all(), s.momentum.all(), s.variance.all()
	for i, g := range gradient {
		g += 1e-12 // keeps unused weights clear of slow, denormal numbers
		momentum[i] += momentumRate * (g - momentum[i])
		variance[i] += varianceRate * (g*g - variance[i])
		if x[i] += rate * momentum[i] / (float32(math.Sqrt(float64(variance[i]))) + 1e-4); x[i]*x[i] > limit*limit {
			x[i] = min(max(x[i], -limit), limit)
		}
	}
	clear(gradient)
}
