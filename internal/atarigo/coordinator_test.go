package atarigo

import (
	"bytes"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"tengen/board"
)

// desk is a Queue with one worker, who takes the jobs in no order. Package
// cluster tests the real one.
type desk struct {
	worker   *Worker
	random   *rand.Rand
	results  map[string][]byte
	forge    func(j Job, honest []byte) []byte
	done     int
	rejected []string
}

func newDesk(seed uint64) *desk {
	return &desk{
		worker: NewWorker(0, 1), random: rand.New(rand.NewPCG(seed, 0)), results: map[string][]byte{},
		forge: func(_ Job, honest []byte) []byte { return honest },
	}
}

func (d *desk) Await(ctx context.Context, jobs []Job) ([]Job, error) {
	ready := slices.DeleteFunc(slices.Clone(jobs), func(j Job) bool { return d.results[j.Position] == nil })
	if len(ready) > 0 {
		return ready, nil
	}
	j := jobs[d.random.IntN(min(len(jobs), 4))]
	result, err := d.worker.Do(ctx, j)
	d.results[j.Position], d.done = d.forge(j, result), d.done+1
	return []Job{j}, err
}

func (d *desk) Result(_ context.Context, j Job) ([]byte, error) { return d.results[j.Position], nil }

func (d *desk) Reject(_ context.Context, j Job, _ error) error {
	delete(d.results, j.Position)
	d.rejected = append(d.rejected, j.Position)
	return nil
}

func TestJobsJoinIntoOneCertificate(t *testing.T) {
	for sh, want := range map[shape]board.Color{{1, 1}: board.White, {4, 4}: board.White, {5, 5}: board.Black} {
		for _, size := range []uint64{150, DefaultJobSize} {
			g, d := emptyGame(t, sh.width, sh.height, 1), newDesk(size)
			if s := solveAndCheck(t, g, SolveOptions{Jobs: d, JobSize: size, Threads: 1}); s.Winner != want || len(d.rejected) > 0 {
				t.Errorf("%v in jobs of %d: %+v, rejecting %v", sh, size, s, d.rejected)
			}
		}
	}
}

func TestForgedResultsDoNotCount(t *testing.T) {
	d, forged := newDesk(1), 0
	var earlier []byte
	d.forge = func(_ Job, honest []byte) []byte {
		if bytes.HasSuffix(honest, []byte("}\n")) {
			return honest
		}
		stale := earlier
		if earlier = honest; d.done%3 != 0 || stale == nil || bytes.Equal(stale, honest) {
			return honest
		}
		forged++
		return [][]byte{stale, honest[:len(honest)-9], []byte("it is a win")}[forged%3]
	}
	s := solveAndCheck(t, emptyGame(t, 5, 5, 1), SolveOptions{Jobs: d, JobSize: 300, Threads: 1})
	if s.Winner != board.Black || forged < 3 || len(d.rejected) != forged {
		t.Errorf("%+v, rejecting %d of %d forgeries", s, len(d.rejected), forged)
	}
}

func TestNewCoordinatorGoesOnFromTheResults(t *testing.T) {
	g, d := emptyGame(t, 5, 5, 1), newDesk(2)
	ctx, stop := context.WithCancel(t.Context())
	s, err := Solve(ctx, g, SolveOptions{Jobs: d, JobSize: 300, Threads: 1, Progress: func(s Solution) {
		if s.Replies.Count >= 2 {
			stop()
		}
	}})
	if err != nil || s.Winner != board.Empty || cellsOf(s.RefutedReplies).count() != s.Replies.Count || cellsOf(s.OpenReplies).count() != s.Replies.Of-s.Replies.Count {
		t.Fatalf("%+v, %v", s, err)
	}
	before, first := maps.Clone(d.results), true
	solveAndCheck(t, g, SolveOptions{Jobs: d, JobSize: 300, Threads: 1, Progress: func(now Solution) {
		if d.done > len(before) && first {
			if first = false; now.Positions < s.Positions {
				t.Errorf("it began new work with %d of %d positions found", now.Positions, s.Positions)
			}
		}
	}})
}

func TestEstimateIsOfTheRightOrder(t *testing.T) {
	g, o := emptyGame(t, 5, 5, 1), SolveOptions{Jobs: newDesk(3), JobSize: 300, Threads: 1, Memory: MinMemory}
	var start Solution
	o.Progress = func(s Solution) {
		if start.Positions == 0 {
			start = s
		}
	}
	whole := float64(solve(t, g, o).Positions)
	if e := EstimateRest(t.Context(), g, start, 12, o, func(Estimate) {}); e.Samples != 12 || e.Positions < whole/10 || e.Positions > whole*10 {
		t.Errorf("%+v, for a proof of %v", e, whole)
	}
}
