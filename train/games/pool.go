// Package games plays many varied games at once for label.py, which supplies
// the network that moves, and encodes their positions as network inputs.
//
// Start with [NewPool] and [Pool.Step].
package games

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"tengen/internal/engine/network/inputs"
)

// legalBit marks the legal moves. It is not an input: it masks the policy.
const legalBit = 1 << inputs.Planes

// Batch has a row for each position, with the board in the top left of its frame.
type Batch struct {
	Planes  []uint32
	Globals []float32
}

func row[T any](table []T, i, width int) []T { return table[i*width:][:width] }

// Pool is games on boards of up to one size.
type Pool struct {
	games    []selfPlay
	encoders []inputs.Encoder // one for each thread
}

// NewPool begins so many games in a frame of 9, 13 or 19 lines, and writes
// their first positions.
func NewPool(count, frame int, seed uint64, present Batch) *Pool {
	p := &Pool{make([]selfPlay, count), make([]inputs.Encoder, runtime.GOMAXPROCS(0))}
	p.each(func(i int, s *selfPlay, e *inputs.Encoder) {
		s.random, s.frame = rand.New(rand.NewPCG(seed, uint64(i))), frame
		s.reset()
		s.observe(e)
		s.write(present, i)
	})
	return p
}

func (p *Pool) each(f func(i int, s *selfPlay, e *inputs.Encoder)) {
	var wg sync.WaitGroup
	var next atomic.Int64
	for thread := range p.encoders {
		wg.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(p.games); i = int(next.Add(1)) - 1 {
				f(i, &p.games[i], &p.encoders[thread])
			}
		})
	}
	wg.Wait()
}

// VerdictSize is the length of the moving network's opinion of one position:
// its policy's logits with the pass last, its lead, and how settled the board is.
func VerdictSize(frame int) int { return frame*frame + 3 }

// Step plays a move in every game and writes the new positions. It copies some
// of those that it leaves to kept, half with komi moved to near even, and
// returns how many.
func (p *Pool) Step(verdicts []float32, present, kept Batch) int {
	var count atomic.Int64
	p.each(func(i int, s *selfPlay, e *inputs.Encoder) {
		verdict, b := row(verdicts, i, VerdictSize(s.frame)), s.game.Board()
		logits, lead, settled := verdict[:len(verdict)-2], float64(verdict[len(verdict)-2]), verdict[len(verdict)-1]
		keep := 0.3
		if settled > 0.93 || s.game.Len() < 3 {
			keep = 0.09
		}
		if s.chance(keep) {
			if s.chance(0.5) {
				spread := pick(s.random, 0.1, 0.2, 0.5) * float64(b.Width())
				s.position.SetKomi(s.bounded(s.position.Komi()-lead+spread*s.random.NormFloat64()), b.Area())
			}
			s.write(kept, int(count.Add(1))-1)
		}
		if s.keepEven && s.game.Len() > 8 && s.chance(0.15) {
			s.komi = s.bounded(s.komi - s.sign()*lead)
		}
		s.advance(s.choose(logits))
		s.observe(e)
		s.write(present, i)
	})
	return int(count.Load())
}
