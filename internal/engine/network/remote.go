package network

import (
	"slices"
	"unsafe"

	"tengen/game"
	"tengen/internal/engine/human"
)

// Remote is an [Evaluator] that leaves the network's work to another program.
// The messages are plain memory, so both must come from the same build.
type Remote struct {
	asker
	call    func(question, answer []byte)
	numbers []float32
}

// QuestionSize is the length of every question, in bytes.
const QuestionSize = int(unsafe.Sizeof(question{}))

// NewRemote returns a Remote for one thread. call takes a question to
// [Answerer.Answer], and fills answer with the result.
func NewRemote(call func(question, answer []byte)) *Remote { return &Remote{call: call} }

// Evaluate is like [Evaluator.Evaluate].
func (r *Remote) Evaluate(g *game.Game, q Query, out *Output) {
	r.ask(g, q)
	area, values := g.Board().Area(), out.values()
	length := len(values) + 2*(area+1) + area
	if q.Human {
		length += human.Terms * (area + 1)
	}
	r.numbers = slices.Grow(r.numbers[:0], length)[:length]
	r.call(bytesOf(&r.question, 1), bytesOf(&r.numbers[0], length))
	for i, value := range values {
		*value = r.numbers[i]
	}
	points := r.numbers[len(values):]
	out.Policy = append(out.Policy[:0], points[:area+1]...)
	out.Optimistic = append(out.Optimistic[:0], points[area+1:][:area+1]...)
	out.Ownership = append(out.Ownership[:0], points[2*(area+1):][:area]...)
	out.Human = append(out.Human[:0], points[2*(area+1)+area:]...)
}

// Answerer is the far end of any number of Remotes, on one thread.
type Answerer struct {
	evaluator *Evaluator
	out       Output
	numbers   []float32
}

// NewAnswerer returns an Answerer that evaluates with e.
func NewAnswerer(e *Evaluator) *Answerer { return &Answerer{evaluator: e} }

// Answer has read fill in a question, and returns the answer, which is good until the next.
func (a *Answerer) Answer(read func(question []byte)) []byte {
	read(bytesOf(&a.evaluator.question, 1))
	a.evaluator.answer(&a.out)
	a.numbers = a.numbers[:0]
	for _, value := range a.out.values() {
		a.numbers = append(a.numbers, *value)
	}
	a.numbers = append(append(append(a.numbers, a.out.Policy...), a.out.Optimistic...), a.out.Ownership...)
	a.numbers = append(a.numbers, a.out.Human...)
	return bytesOf(&a.numbers[0], len(a.numbers))
}

func (o *Output) values() [9]*float32 {
	return [...]*float32{&o.Win, &o.Loss, &o.NoResult, &o.Lead, &o.ScoreMean, &o.ScoreDeviation, &o.TimeLeft, &o.ValueError, &o.ScoreError}
}

func bytesOf[T question | float32](first *T, count int) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(first)), count*int(unsafe.Sizeof(*first)))
}
