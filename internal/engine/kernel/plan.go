package kernel

// job is as many rows of a matrix product as fit in registers. The assembly
// knows this layout.
type job struct {
	row, rows int32
	out       int32 // where its first row goes
	matrix    int32
	// Weights come from afar and are used once, so the jobs of one matrix share
	// the fetching of the next. This one fetches from ahead×blocks on, and moves
	// on by step for each block of each pass; both count weights.
	ahead, step int32
}

// matricesAhead is more than a job of one block fetches beyond its own weights.
// So much memory must follow them, since WebAssembly can fetch only by reading.
const matricesAhead = 3

// jobShape is the most rows that a job can have, and in how many passes it does a block.
type jobShape struct{ rows, passes int }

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
func (s jobShape) appendJobs(jobs []job, whole job, pitch, nextMatrix int) []job {
	const blockWeights = Lanes * Lanes
	count := (int(whole.rows) + s.rows - 1) / s.rows
	j, left := whole, whole.rows
	j.ahead, j.step = int32(nextMatrix*blockWeights), int32((blockWeights-1)/(count*s.passes)+1)
	for i := int32(count); i > 0; i-- {
		j.rows = (left + i - 1) / i
		jobs = append(jobs, j)
		j.row, j.out, j.ahead, left = j.row+j.rows, j.out+j.rows*int32(pitch), j.ahead+j.step*int32(s.passes), left-j.rows
	}
	return jobs
}

// plan is the division of labour for one size of board.
type plan struct {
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
	if p.floatJobs = p.divide(set.floatShape); set.multiplyInt != nil {
		p.intJobs = p.divide(set.intShape)
	}
	return p
}

func (p *plan) divide(shape jobShape) (all jobs) {
	all.points = shape.appendJobs(nil, job{rows: int32(p.points)}, 1, 1)
	for term := 0; term < terms; {
		first, count := p.tilesWith(term)
		next := term + 1
		for ; next < terms; next++ {
			if _, n := p.tilesWith(next); n > 0 {
				break
			}
		}
		whole := job{row: int32(term*p.stride + first), rows: int32(count), out: int32(first*tileProducts + term), matrix: int32(term)}
		all.terms = shape.appendJobs(all.terms, whole, tileProducts, next)
		term = next
	}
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
