package main

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tengen/internal/atarigo"
)

func TestFastArithmeticMatchesPlain(t *testing.T) {
	fast, plain := newStudent(rand.New(rand.NewPCG(1, 2))), newStudent(rand.New(rand.NewPCG(1, 2)))
	which, f, p := []uint16{3, 900, 3, 50}, &fast.hidden, &plain.hidden
	gather(&f[0], &fast.rows, which, &fast.images[5])
	gatherPlain(&p[0], &plain.rows, which, &plain.images[5])
	scatter(&f[1], &fast.rows, which, &fast.images[2])
	scatterPlain(&p[1], &plain.rows, which, &plain.images[2])
	addScaled(&f[2], &f[3], 0.7)
	addScaledPlain(&p[2], &p[3], 0.7)
	addRectified(&f[4], &f[5], 0.3)
	addRectifiedPlain(&p[4], &p[5], 0.3)
	gate(&f[6], &f[7], &f[8])
	gatePlain(&p[6], &p[7], &p[8])
	f[9][0], p[9][0] = dot(&f[10], &f[11]), dotPlain(&p[10], &p[11])
	if !slices.EqualFunc(fast.all(), plain.all(), func(a, b float32) bool { return math.Abs(float64(a-b)) < 1e-5 }) {
		t.Error("they differ")
	}
}

func TestStudentLearnsFromPractice(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var lessons []atarigo.Lesson
	atarigo.NewPractice(5, 5, 1, func(l atarigo.Lesson) {
		l.Rows, l.Shapes = slices.Clone(l.Rows), slices.Clone(l.Shapes)
		lessons = append(lessons, l)
	}).Run(read("../../internal/atarigo/guide.bin"), 3000)
	random.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
	aside, studied := lessons[:300], lessons[300:]
	squaredError := func(s *student) (sum float32) {
		for _, l := range aside {
			miss := s.study(l, 0)
			sum += miss * miss
		}
		return sum
	}
	s, rounded := newStudent(random), newStudent(random)
	before := squaredError(s)
	for i := range 60 * batch {
		s.study(studied[i%len(studied)], 0.004)
	}
	if rounded.load(s.rounded()); squaredError(rounded) > before/3 {
		t.Errorf("the error went from %v to %v", before, squaredError(rounded))
	}
}
