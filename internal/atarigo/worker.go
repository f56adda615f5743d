package atarigo

import (
	"bytes"
	"context"
	"encoding/json"
	"runtime"
	"sync"

	"tengen/board"
)

// Worker does jobs, each on one thread. The threads share a table, so what one
// job learns helps all the others.
type Worker struct {
	memory  int64
	idle    chan *prover // one for each thread that has no job
	mu      sync.Mutex   // guards the rest
	shape   shape
	table   *proofTable
	threads int
}

// NewWorker returns a worker that uses at most so many bytes, or MinMemory if
// that is more. It has fewer threads than asked for if the memory is too little.
func NewWorker(memory int64, threads int) *Worker {
	threads = int(max(min(int64(threads), memory/MinMemory), 1))
	w := &Worker{memory: max(memory, MinMemory) - programBytes - int64(threads)*proverBytes, threads: threads, idle: make(chan *prover, threads)}
	for range threads {
		w.idle <- nil
	}
	return w
}

// Threads returns how many calls of Do can run at once.
func (w *Worker) Threads() int { return w.threads }

// borrow waits for an idle prover, which must go back to w.idle.
func (w *Worker) borrow(sh shape) *prover {
	w.mu.Lock()
	defer w.mu.Unlock()
	if sh != w.shape {
		w.reset(sh)
	} else if w.table.full() { // the costly entries of old jobs would keep new ones out
		w.table.age()
	}
	return <-w.idle
}

// reset waits for all jobs to end, and starts afresh on a board.
func (w *Worker) reset(sh shape) {
	for range w.threads {
		<-w.idle
	}
	w.table = nil
	runtime.GC()
	tables := w.memory * 3 / 4
	w.shape, w.table = sh, newProofTable(tables-tables/8)
	if w.threads > 1 { // they never meet to let it grow
		w.table.takeAllMemory()
	}
	for range w.threads {
		w.idle <- (&team{shape: sh, table: w.table}).newProver(tables / 8 / int64(w.threads))
	}
}

// Do returns the result of a job, for the coordinator.
func (w *Worker) Do(ctx context.Context, j Job) ([]byte, error) {
	sh, root, err := j.position()
	if err != nil {
		return nil, err
	}
	t := w.borrow(sh)
	defer func() { w.idle <- t }()
	p := t.attempt(ctx, root, min(j.Size, MostJobSize))
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	var result bytes.Buffer
	if !p.verdict.proven() {
		err = json.NewEncoder(&result).Encode(t.unfinishedOutcome(root, p.work))
		return result.Bytes(), err
	}
	if err := json.NewEncoder(&result).Encode(outcome{Positions: p.work}); err != nil {
		return nil, err
	}
	out := newCertificateWriter(&result, sh, certificateHeader(sh, root, board.Black, p.finished().Winner))
	kept := newKeptClaims(w.memory/4/int64(w.threads), firstJobSlot, certificateSlots)
	_, err = newCertifier(ctx, out, t, kept).certify(root, p.verdict.isWon())
	return result.Bytes(), err
}

// attempt works on a position until it is proven, or clearly needs more than so many positions.
func (t *prover) attempt(ctx context.Context, root position, size uint64) *proof {
	// A value's size counts a shared position each time, so it is several times the work.
	const farTooLarge = 8
	p := &proof{team: t.team, provers: []*prover{t}, root: root, mover: board.Black}
	for !p.verdict.proven() && p.work < max(size, 1) && ctx.Err() == nil {
		p.round(ctx, min(max(size/8, 1), roundWork))
		if v, _ := p.table.find(&root, root.hash()); p.work >= size/16 && proofSize(v.value) > farTooLarge*float64(size) {
			break
		}
	}
	return p
}

// unfinishedOutcome tells what an attempt has found out about the moves of root.
func (t *prover) unfinishedOutcome(root position, work uint64) outcome {
	n, o := t.expand(root), outcome{Positions: work, Values: map[byte]float32{}}
	for _, b := range n.branches {
		if !b.unguessed() {
			o.Values[t.shape.number(b.move)] = b.value
		}
	}
	if v, _ := n.judge(); !v.proven() {
		o.Favourite = new(t.shape.number(t.favourite(&n)))
	}
	return o
}
