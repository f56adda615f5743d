package atarigo

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"sync"
	"testing"
)

func do(t *testing.T, w *Worker, j Job) (o outcome, certificate []byte) {
	result, err := w.Do(t.Context(), j)
	line, certificate, _ := bytes.Cut(result, []byte("\n"))
	if err != nil || json.Unmarshal(line, &o) != nil {
		t.Errorf("%v gave %q, %v", j, line, err)
	}
	return o, certificate
}

func TestWorkerRefusesWhatIsNoJob(t *testing.T) {
	for _, position := range []string{"", "__-_", "__________", "XO_", "OX_", "_X?"} {
		if _, err := NewWorker(0, 1).Do(t.Context(), Job{position, 1}); err == nil {
			t.Errorf("%q was done", position)
		}
	}
}

func TestWorkersThreadsShareWhatTheyLearn(t *testing.T) {
	w, j := NewWorker(2*MinMemory, 3), Job{"_____-_____-_____-_____-_____", DefaultJobSize}
	first, _ := do(t, w, j)
	if second, _ := do(t, w, j); w.Threads() != 2 || second.Positions > first.Positions/10 { // the threads take turns
		t.Errorf("%d threads took %d positions, and then %d", w.Threads(), first.Positions, second.Positions)
	}
}

// The table's keys leave out the board, on which the same stones may well lose.
func TestWorkerTakesJobsOfTwoBoardsAtOnce(t *testing.T) {
	w := NewWorker(2*MinMemory, 2)
	var threads sync.WaitGroup
	for position, winner := range map[string]byte{"____-____-____-____": 'O', "_____-_____-_____-_____-_____": 'X'} {
		threads.Go(func() {
			for range 3 {
				if _, certificate := do(t, w, Job{position, DefaultJobSize}); accepted(t, certificate).Winner != winner {
					t.Errorf("%c does not win %s", winner, position)
				}
			}
		})
	}
	threads.Wait()
}

func TestCoordinatorKeepsToTheMoveThatAJobWorkedOn(t *testing.T) {
	sh, d := shape{7, 7}, newDesk(1)
	c := newCoordinator(newProof(position{empty: sh.cells()}, sh, 1, 1<<20), SolveOptions{Jobs: d, JobSize: 100})
	k := c.top(c.root)
	o, _ := do(t, d.worker, c.job(k))
	if o.Favourite == nil || o.Values[*o.Favourite] == 0 {
		t.Fatalf("an unfinished job gave %+v", o)
	}
	d.results[c.job(k).Position] = []byte(`{"values":{"24":-0.35,"17":-0.33},"favourite":17}`)
	if _, err := c.collect(t.Context(), k); err != nil || k.choice().move != sh.numbered(17) {
		t.Errorf("it chose %v, %v", k.choice().move.point(), err)
	}
}

func TestAgeingMakesRoomAndKeepsWhatWasCostly(t *testing.T) {
	table, random := newProofTable(segmentBytes), rand.New(rand.NewPCG(7, 8))
	precious := position{own: cells{1, 2}}
	table.store(&precious, precious.hash(), won(cells{4, 0}), 1000)
	for !table.full() {
		p := position{own: cells{random.Uint64(), 0}}
		table.store(&p, p.hash(), verdict{win: 1, lose: 1}, 1)
	}
	table.age()
	if v, _ := table.find(&precious, precious.hash()); !v.isWon() || table.used.Load() != 1 || table.workOn(&precious, precious.hash()) >= 1000 {
		t.Errorf("it kept %+v among %d", v, table.used.Load())
	}
}
