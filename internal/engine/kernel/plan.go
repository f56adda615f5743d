package kernel

// job is as many rows of a matrix product as fit in registers. The assembly
// knows this layout.
type job struct {
	row, rows int32
	matrix    int32
	// Weights come from afar and are used once, so the jobs of one matrix share
	// the fetching of the next. This one fetches from ahead×blocks on, and moves
	// on by step for each block; both count weights.
	ahead, step int32
}

// matricesAhead is more than a job of one block fetches beyond its own weights.
// So much memory must follow them, since WebAssembly can fetch only by reading.
const matricesAhead = 3

// jobShape is the most rows and blocks of outputs that a job can have.
type jobShape struct{ rows, blocks int }

var narrowJobs = jobShape{rows: 6, blocks: 1}

// product is the jobs for a few blocks of a layer's outputs.
type product struct {
	layout
	jobs   []job
	stride int // rows from one block to the next, of inputs and of outputs
	add    bool
	unit   float32 // what 1 is worth in an input of integers
}

// appendJobs divides rows evenly among the fewest jobs.
func (s jobShape) appendJobs(jobs []job, row, rows, matrix, nextMatrix int) []job {
	const blockWeights = Lanes * Lanes
	count := (rows + s.rows - 1) / s.rows
	step := (blockWeights + count - 1) / count
	for i := range count {
		n := (rows + count - i - 1) / (count - i)
		jobs = append(jobs, job{int32(row), int32(n), int32(matrix), int32(nextMatrix*blockWeights + i*step), int32(step)})
		row, rows = row+n, rows-n
	}
	return jobs
}

// plan is the division of labour for one size of board.
type plan struct {
	width, height, points int
	pitch                 int // of the plane with a border
	tiles                 []tile
	stride                int // rows from one term to the next
	pointJobs, termJobs   []job
}

func newPlan(width, height int, shape jobShape) *plan {
	p := &plan{width: width, height: height, points: width * height, pitch: width + 2}
	p.tiles = cover(width, height, p.pitch)
	p.stride = len(p.tiles) | 1 // odd, or a tile's terms would share a few cache sets
	p.pointJobs = shape.appendJobs(nil, 0, p.points, 0, shape.blocks)
	for term := 0; term < terms; {
		first, count := p.tilesWith(term)
		next := term + 1
		for ; next < terms; next++ {
			if _, n := p.tilesWith(next); n > 0 {
				break
			}
		}
		if next == terms {
			next *= shape.blocks // the first matrix of the next product
		}
		p.termJobs = shape.appendJobs(p.termJobs, term*p.stride+first, count, term, next)
		term = next
	}
	return p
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
