package kernel

import "slices"

// job is as many rows of a matrix product as fit in registers. The assembly
// knows this layout.
type job struct {
	row, rows    int32
	out          int32 // where its first row goes
	matrix, next int32 // its own, and the one whose header it fetches
	// Weights come from afar and are used once, so the jobs of one matrix share
	// the fetching of the next. This one fetches from ahead×blocks on, and moves
	// on by step for each block of each pass; both count weights.
	ahead, step int32
	// If from is not zero, the job does not read its matrix, but derives it from those three.
	from [3]int32
}

// A job fetches less than so many matrices beyond its weights, and rows beyond its
// inputs. So much memory must follow them, since WebAssembly can fetch only by reading.
const matricesAhead, rowsAhead = 3, 6

// jobShape says what jobs a routine takes.
type jobShape struct {
	rows, passes int  // the most rows, and in how many passes it does a block
	derives      bool // it heeds job.from
}

var plainJobs = jobShape{rows: 6, passes: 1}

// product is the jobs for one block of a layer's outputs.
type product struct {
	in     int // blocks
	jobs   []job
	stride int     // rows from one block of inputs to the next
	pitch  int     // points from one row of the result to the next
	add    bool    // only with a pitch of 1
	excess []int32 // by row, for a crossed product
	unit   float32 // what 1 is worth in an input of integers
}

// appendJobs divides the rows of whole evenly among the fewest jobs.
func (s jobShape) appendJobs(jobs []job, whole job, pitch int) []job {
	j, left := whole, whole.rows
	for count := (left + int32(s.rows) - 1) / int32(s.rows); count > 0; count-- {
		j.rows = (left + count - 1) / count
		jobs = append(jobs, j)
		j.row, j.out, left = j.row+j.rows, j.out+j.rows*int32(pitch), left-j.rows
	}
	return jobs
}

// shareFetching has the jobs fetch each matrix while the one before it is in
// use. The last fetch the first of the next product, which follows so many.
func (s jobShape) shareFetching(jobs []job, matrices int32) {
	const blockWeights = Lanes * Lanes
	next := matrices
	for i := len(jobs) - 1; i >= 0; i-- {
		if jobs[i].next = next; i > 0 && jobs[i-1].matrix != jobs[i].matrix {
			next = jobs[i].matrix
		}
	}
	for len(jobs) > 0 {
		count, next := len(jobs), matrices
		if i := slices.IndexFunc(jobs, func(j job) bool { return j.matrix != jobs[0].matrix && j.from == [3]int32{} }); i >= 0 {
			count, next = i, jobs[i].matrix
		}
		step := (blockWeights-1)/(count*s.passes) + 1
		for i := range count {
			jobs[i].ahead, jobs[i].step = next*blockWeights+int32(i*s.passes*step), int32(step)
		}
		jobs = jobs[count:]
	}
}

// plan is the division of labour for one size of board.
type plan struct {
	set                   *Set
	width, height, points int
	pitch                 int // of the plane with a border
	tiles                 []tile
	stride                int // rows from one term to the next
	floatJobs, intJobs    jobs
}

// jobs is the products of both sizes of filter.
type jobs struct {
	points, terms []job
}

func newPlan(width, height int, set *Set) *plan {
	p := &plan{width: width, height: height, points: width * height, pitch: width + 2}
	p.tiles = cover(width, height, p.pitch)
	p.stride = len(p.tiles) | 1 // odd, or a tile's terms would share a few cache sets
	if p.set = set; set.forSmallBoards != nil && p.isSmall() {
		p.set = set.forSmallBoards
	}
	if p.floatJobs = p.divide(p.set.floatShape); p.set.multiplyInt != nil {
		p.intJobs = p.divide(p.set.intShape)
	}
	return p
}

// isSmall reports whether the board uses each weight so few times that the widest
// vectors would wait for memory. They then derive two matrices in five instead.
func (p *plan) isSmall() bool { return len(p.tiles) <= 9 }

func (p *plan) divide(shape jobShape) (all jobs) {
	all.points = shape.appendJobs(nil, job{rows: int32(p.points)}, 1)
	for term := range terms {
		first, count := p.tilesWith(term)
		whole := job{row: int32(term*p.stride + first), rows: int32(count), out: int32(first*tileProducts + term), matrix: int32(term)}
		if shape.derives && p.isSmall() {
			whole.from = sources(int32(term))
		}
		all.terms = shape.appendJobs(all.terms, whole, tileProducts)
	}
	shape.shareFetching(all.points, 1)
	shape.shareFetching(all.terms, terms)
	return all
}

// tilesWith returns the run of tiles that have a term.
func (p *plan) tilesWith(term int) (first, count int) {
	for i, t := range p.tiles {
		if rows, columns := t.terms(); term/span < rows && term%span < columns {
			first = i - count
			count++
		}
	}
	return first, count
}

// planeSize is the length of a block with its border, and with room below for
// the inputs of a tile that is larger than the board.
func (p *plan) planeSize() int { return (p.height + span) * p.pitch * Lanes }
