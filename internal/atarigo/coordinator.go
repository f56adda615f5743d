package atarigo

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"tengen/internal/atarigo/verify"
)

// Queue carries jobs to workers, and keeps their results under the jobs'
// positions. Its methods outlast any failure that waiting can mend.
type Queue interface {
	// Await makes these the jobs to be done, the most urgent first. It returns
	// those that have a result, after waiting a while for there to be one.
	Await(ctx context.Context, jobs []Job) (done []Job, err error)
	// Result returns what Worker.Do gave, or nil if that is gone. Several calls may run at once.
	Result(ctx context.Context, j Job) ([]byte, error)
	// Reject throws a result away, so that the job can be done again.
	Reject(ctx context.Context, j Job, why error) error
}

// coordinator keeps the top of a proof, whose leaves are jobs. A job that proves
// too large is split, so the tree follows from the results, and a new coordinator
// finds nearly the same one: only which moves the zones rule out depends on their order.
type coordinator struct {
	*proof
	SolveOptions
	tops   map[position]*top
	pass   int
	wanted []*top
}

// top is a position near the root.
type top struct {
	node
	verdict
	first    [128]float32 // by move, the value after it when first known, but lowest for its job's favourite
	tried    bool         // its job has a result
	split    bool         // each of its moves has been given a job
	part     *part        // if that was a proof
	assessed int          // the pass that last worked out its verdict
	visited  int          // and that last looked for jobs in it
}

func newTop(n node) *top {
	k := &top{node: n}
	k.branches = slices.Clone(n.branches)
	for _, b := range k.branches {
		k.first[b.move] = b.value
	}
	k.verdict, _ = k.judge()
	return k
}

// part is a job's certificate, which has been accepted.
type part struct {
	digest [sha256.Size]byte // of the whole result
	move   cell
	last   claim
	claims uint64
}

func newCoordinator(p *proof, o SolveOptions) *coordinator {
	o.JobSize = cmp.Or(o.JobSize, DefaultJobSize)
	return &coordinator{proof: p, SolveOptions: o, tops: map[position]*top{}}
}

func (c *coordinator) job(k *top) Job { return Job{c.shape.jobName(k.position), c.JobSize} }

func (c *coordinator) run(ctx context.Context) (Solution, error) {
	for {
		s := c.plan()
		if c.verdict.proven() {
			return s, nil
		}
		c.report(s)
		jobs, byJob := []Job{}, map[Job]*top{}
		for _, k := range c.wanted {
			jobs, byJob[c.job(k)] = append(jobs, c.job(k)), k
		}
		done, err := c.Jobs.Await(ctx, jobs)
		positions, checks := make([]uint64, len(done)), new(errgroup.Group)
		checks.SetLimit(len(c.provers))
		for i, j := range done {
			checks.Go(func() (err error) {
				positions[i], err = c.collect(ctx, byJob[j])
				return err
			})
		}
		err = cmp.Or(err, checks.Wait())
		for _, n := range positions {
			c.work += n
		}
		if ctx.Err() != nil {
			return c.plan(), nil
		} else if err != nil {
			return s, err
		}
	}
}

// plan brings every verdict up to date, and lists the jobs that are wanted now.
func (c *coordinator) plan() Solution {
	root := c.top(c.root)
	for known := 0; known != len(c.tops); { // each new position may change the plan
		known, c.pass, c.wanted = len(c.tops), c.pass+1, c.wanted[:0]
		c.assess(root)
		c.want(root, false)
	}
	if !root.proven() {
		candidate := root.choice().move
		replies := c.top(c.root.place(candidate.set()))
		return c.unfinished(&root.node, candidate, &replies.node)
	}
	if c.verdict = root.verdict; root.part != nil {
		c.move = root.part.move
	} else if _, best := root.judge(); best != nil {
		c.move = best.move
	}
	return c.finished()
}

func (c *coordinator) top(p position) *top {
	if c.tops[p] == nil {
		c.tops[p] = newTop(c.provers[0].expand(p))
	}
	return c.tops[p]
}

func (c *coordinator) assess(k *top) {
	if k.proven() || k.assessed == c.pass {
		return
	}
	k.assessed = c.pass
	for b := range k.openBranches() {
		if next := c.tops[k.place(b.move.set())]; next != nil {
			// Until its job is back, a position keeps any value that a search above it found.
			if c.assess(next); next.proven() || next.tried || next.split {
				b.verdict = next.verdict
				k.narrow(b)
			}
		}
	}
	k.verdict, _ = k.judge()
}

// want lists the jobs under k. The winner's chosen move gets no job of its own
// while it looks good, since every reply to it has to be refuted anyway.
func (c *coordinator) want(k *top, chosen bool) {
	if k.proven() || k.visited == c.pass {
		return
	}
	switch k.visited = c.pass; {
	case !k.tried && (k.value > 0 || !chosen):
		c.wanted = append(c.wanted, k)
	case k.value > 0:
		c.want(c.top(k.place(k.choice().move.set())), true)
	default:
		k.split = true
		for _, move := range k.easiestFirst() {
			c.want(c.top(k.place(move.set())), false)
		}
	}
}

// easiestFirst returns the loser's open moves in a lasting order. That keeps the
// jobs in progress close together, and refutes as many moves as the time allows.
func (k *top) easiestFirst() (moves []cell) {
	for open := k.open(); open.any(); open = open.rest() {
		moves = append(moves, open.first())
	}
	slices.SortStableFunc(moves, func(a, b cell) int { return cmp.Compare(k.first[b], k.first[a]) })
	return moves
}

// choice returns the open branch that looked best at first, among those that
// do not now look far worse than another: to change is to waste work.
func (k *top) choice() (choice *branch) {
	const farWorse = 0.7 // as a share of a value, a proof 300 times the size
	best, open := float32(math.MaxFloat32), k.open()
	for _, b := range k.branches {
		if open.has(b.move) {
			best = min(best, b.value)
		}
	}
	for i := range k.branches {
		b := &k.branches[i]
		if open.has(b.move) && b.value <= max(best, farWorse*best) && (choice == nil || k.first[b.move] < k.first[choice.move]) {
			choice = b
		}
	}
	return choice
}

// collect fetches the result of k's job, and counts it if it passes the check.
func (c *coordinator) collect(ctx context.Context, k *top) (positions uint64, err error) {
	result, err := c.Jobs.Result(ctx, c.job(k))
	if err != nil || result == nil {
		return 0, err
	}
	var o outcome
	line, certificate, _ := bytes.Cut(result, []byte("\n"))
	if err = json.Unmarshal(line, &o); err == nil && len(certificate) > 0 {
		err = c.check(ctx, k, result, certificate)
	}
	if ctx.Err() != nil {
		return 0, ctx.Err()
	} else if err != nil {
		return 0, c.Jobs.Reject(ctx, c.job(k), err)
	}
	k.tried = true
	for i := range k.branches { // a value only steers, so it needs no check
		b := &k.branches[i]
		if value, given := o.Values[c.shape.number(b.move)]; given && !b.proven() {
			b.value = min(max(value, -plainValue), plainValue)
			k.first[b.move] = b.value
		}
		// Search lowers a value, so the move that has had the most seldom has the best.
		if o.Favourite != nil && *o.Favourite == c.shape.number(b.move) {
			k.first[b.move] = -plainValue
		}
	}
	return o.Positions, nil
}

// check has the independent checker read a job's certificate, and takes k's verdict from what that accepts.
func (c *coordinator) check(ctx context.Context, k *top, result, certificate []byte) error {
	theorem, err := verify.Check(bytes.NewReader(certificate), func(uint64) error { return ctx.Err() })
	if err != nil {
		return err
	}
	if strings.Join(theorem.Rows, "/") != c.shape.rows(k.position, "X", "O") || theorem.Mover != 'X' {
		return errors.New("it proves another position")
	}
	last := c.shape.claimOf(theorem.Last)
	k.part = &part{sha256.Sum256(result), noCell, last, theorem.Claims}
	k.verdict = verdict{zone: last.loser.or(last.free), value: -valueOf(float64(theorem.Claims + 1))}
	after := k.position
	if theorem.Winner == 'X' {
		k.part.move = c.shape.numbered(theorem.Move)
		after = k.place(k.part.move.set())
		k.verdict.zone, k.value = k.verdict.zone.or(k.part.move.set()), -k.value
	}
	if last.most < after.empty.count() || k.verdict.zone.none() { // it counts on cells outside its zone
		k.verdict.zone = k.verdict.zone.or(k.empty)
	}
	return nil
}

// parts returns the hook by which a certifier copies the certificates of jobs.
func (c *coordinator) parts(to *certifier) func(position) (cell, cells) {
	for p, k := range c.tops {
		if k.proven() {
			c.table.store(&p, p.hash(), k.verdict, math.MaxUint32)
			c.table.makeRoom()
		}
	}
	return func(p position) (cell, cells) {
		k := c.tops[p]
		if k == nil || k.part == nil || to.err != nil {
			return noCell, cells{}
		}
		result, err := c.Jobs.Result(to.ctx, c.job(k))
		if err == nil && sha256.Sum256(result) != k.part.digest {
			err = fmt.Errorf("the result of %s has changed since it was checked: run the same command again", c.job(k).Position)
		}
		if _, certificate, _ := bytes.Cut(result, []byte("\n")); err == nil {
			err = to.splice(certificate, k.part.last, k.part.claims)
		}
		if to.err = err; err == nil {
			to.keep(to.kept.add(hashOf(k.part.last.winner), k.part.last, k.part.claims))
			to.progress(to.steps)
		}
		return k.part.move, k.verdict.zone
	}
}
