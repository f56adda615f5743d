package atarigo

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strings"

	"tengen/board"
)

const (
	// DefaultJobSize is how many positions a job may expand: ten or twenty seconds' work.
	DefaultJobSize = 1_000_000
	// MostJobSize keeps a job's certificate to some tens of megabytes.
	MostJobSize = 20_000_000

	// firstJobSlot leaves the lower slots of a certificate to the claims that join jobs together.
	firstJobSlot = 1 << 20
)

// Job asks who wins a position.
type Job struct {
	// Position is the rows from the top, with - between them. X is to move, O is the other side, and _ is free.
	Position string `json:"position"`
	Size     uint64 `json:"size"` // the most positions to expand
}

func (sh shape) jobName(p position) string {
	return strings.ReplaceAll(strings.ReplaceAll(sh.rows(p, "X", "O"), "/", "-"), ".", "_")
}

// Check returns an error unless a worker can do the job.
func (j Job) Check() error {
	_, _, err := j.position()
	return err
}

func (j Job) position() (sh shape, p position, err error) {
	rows := strings.Split(j.Position, "-")
	sh = shape{len(rows[0]), len(rows)}
	ragged := func(row string) bool { return len(row) != sh.width || strings.Trim(row, "XO_") != "" }
	if sh.width < 1 || max(sh.width, sh.height) > MaxSize || slices.ContainsFunc(rows, ragged) {
		return sh, p, fmt.Errorf("%.100q is no position", j.Position)
	}
	for i, mark := range strings.Join(rows, "") {
		set := map[rune]*cells{'X': &p.own, 'O': &p.opp, '_': &p.empty}[mark]
		*set = set.or(sh.numbered(i).set())
	}
	if !eachChainHasTwo(p.opp, p.empty) || p.empty.beside().and(p.own).flood(p.own) != p.own {
		return sh, p, fmt.Errorf("the game in %s is as good as over", j.Position)
	}
	return sh, p, nil
}

// outcome begins the result of a job, as a line of JSON. If the job was solved
// a certificate follows, and otherwise there are values.
type outcome struct {
	Positions uint64 `json:"positions"`
	// Values holds, by y*width+x, the value of the position after each move that was looked at.
	Values map[byte]float32 `json:"values,omitempty"`
}

// Worker does jobs, one at a time on one thread. What it learns in one helps with the next.
type Worker struct {
	memory int64
	proof  *proof
}

// NewWorker returns a worker that uses at most so many bytes, or MinMemory if that is more.
func NewWorker(memory int64) *Worker {
	return &Worker{memory: max(memory, MinMemory) - programBytes - proverBytes}
}

// Do returns the result of a job, for the coordinator.
func (w *Worker) Do(ctx context.Context, j Job) ([]byte, error) {
	sh, root, err := j.position()
	if err != nil {
		return nil, err
	}
	p := w.attempt(ctx, sh, root, min(j.Size, MostJobSize))
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	t, o := p.provers[0], outcome{Positions: p.work, Values: map[byte]float32{}}
	if !p.verdict.proven() {
		for _, b := range t.expand(root).branches {
			if !b.unguessed() {
				o.Values[sh.number(b.move)] = b.value
			}
		}
	}
	var result bytes.Buffer
	if err := json.NewEncoder(&result).Encode(o); err != nil || !p.verdict.proven() {
		return result.Bytes(), err
	}
	out := newCertificateWriter(&result, sh, certificateHeader(sh, root, board.Black, p.finished().Winner))
	_, err = newCertifier(ctx, out, t, newKeptClaims(w.memory/4, firstJobSlot, certificateSlots)).certify(root, p.verdict.isWon())
	return result.Bytes(), err
}

// attempt works on a position until it is proven, or clearly needs more than so many positions.
func (w *Worker) attempt(ctx context.Context, sh shape, root position, size uint64) *proof {
	// A value's size counts a shared position each time, so it is several times the work.
	const farTooLarge = 8
	// In a full table, the costly entries of old jobs would keep new ones out.
	if w.proof == nil || w.proof.shape != sh || w.proof.table.full() {
		w.proof = nil
		runtime.GC()
		w.proof = newProof(root, sh, 1, w.memory*3/4)
	}
	p := &proof{team: w.proof.team, provers: w.proof.provers, root: root, mover: board.Black}
	for !p.verdict.proven() && p.work < max(size, 1) && ctx.Err() == nil {
		p.round(ctx, min(max(size/8, 1), roundWork))
		if v, _ := p.table.find(&root, root.hash()); p.work >= size/16 && proofSize(v.value) > farTooLarge*float64(size) {
			break
		}
	}
	return p
}
