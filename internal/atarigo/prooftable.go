package atarigo

import (
	"iter"
	"math"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"tengen/internal/largepage"
)

// proofEntry holds the whole position, so no two can be mistaken for each other.
type proofEntry struct {
	own, opp, zone   cells
	value, win, lose float32
	work             uint32 // the expansions spent on it: what losing the entry would cost
}

func (e *proofEntry) verdict() verdict { return verdict{e.zone, e.value, e.win, e.lose} }

const (
	bucketSize  = 8
	segmentSize = 256 // buckets: the unit in which the table takes memory

	segmentBytes = segmentSize * int64(unsafe.Sizeof(bucket{})+8)
)

type bucket [bucketSize]proofEntry

// proofTable remembers verdicts for all threads. It starts small, and doubles
// in place up to its bound; after that the cheapest entries make way.
type proofTable struct {
	segments [][]bucket
	// A bucket's tags hold a byte of each entry's hash, or 0 for a free slot. Most
	// misses read only them, so they lie together, on few pages.
	tags        []atomic.Uint64
	maxSegments int
	used        atomic.Int64
	locks       [4096]sync.Mutex
}

func newProofTable(bytes int64) *proofTable {
	first, doublings := int(max(bytes/segmentBytes, 1)), 0
	for ; first > 32; first /= 2 {
		doublings++
	}
	t := &proofTable{maxSegments: first << doublings}
	t.extend(first)
	return t
}

// extend adds segments, and gives every bucket blank tags.
func (t *proofTable) extend(segments int) {
	t.segments = slices.AppendSeq(t.segments, slices.Chunk(largepage.Make[bucket](segments*segmentSize), segmentSize))
	t.tags = largepage.Make[atomic.Uint64](len(t.segments) * segmentSize)
	t.used.Store(0)
}

func (t *proofTable) buckets() uint64 { return uint64(len(t.tags)) }

func (t *proofTable) index(hash uint64) uint64 {
	i, _ := bits.Mul64(hash, t.buckets())
	return i
}

func (t *proofTable) bucket(i uint64) (*atomic.Uint64, *bucket, *sync.Mutex) {
	return &t.tags[i], &t.segments[i/segmentSize][i%segmentSize], &t.locks[i%uint64(len(t.locks))]
}

func tagOf(hash uint64) uint64 { return max(hash&0xff, 1) }

func slotMask(slot int) uint64 { return 0xff << (8 * slot) }

// matches sets the top bit of each byte of tags that equals tag.
func matches(tags, tag uint64) uint64 {
	const low = 0x7f7f7f7f7f7f7f7f
	x := tags ^ tag*0x0101010101010101
	return ^((x&low + low) | x | low)
}

func slotOf(p *position, entries *bucket, candidates uint64) *proofEntry {
	for ; candidates != 0; candidates &= candidates - 1 {
		if e := &entries[bits.TrailingZeros64(candidates)/8]; e.own == p.own && e.opp == p.opp {
			return e
		}
	}
	return nil
}

func (t *proofTable) find(p *position, hash uint64) (v verdict, found bool) {
	i := t.index(hash)
	candidates := matches(t.tags[i].Load(), tagOf(hash))
	if candidates == 0 {
		return v, false
	}
	_, entries, lock := t.bucket(i)
	lock.Lock()
	if e := slotOf(p, entries, candidates); e != nil {
		v, found = e.verdict(), true
	}
	lock.Unlock()
	return v, found
}

// prefetch asks for the tags that the moves of p will need.
func (t *proofTable) prefetch(p *position, moves cells) {
	for ; moves.any(); moves = moves.rest() {
		next := p.place(moves.one())
		prefetch(&t.tags[t.index(next.hash())])
	}
}

// workOn returns the work that has gone into a position, as far as the table remembers.
func (t *proofTable) workOn(p *position, hash uint64) uint32 {
	tags, entries, lock := t.bucket(t.index(hash))
	lock.Lock()
	defer lock.Unlock()
	if e := slotOf(p, entries, matches(tags.Load(), tagOf(hash))); e != nil {
		return e.work
	}
	return 0
}

// store records a verdict and adds to its work. A proof is never overwritten by a guess.
func (t *proofTable) store(p *position, hash uint64, v verdict, work uint64) {
	tags, entries, lock := t.bucket(t.index(hash))
	lock.Lock()
	defer lock.Unlock()
	held := tags.Load()
	entry := func() proofEntry {
		return proofEntry{p.own, p.opp, v.zone, v.value, v.win, v.lose, uint32(min(work, math.MaxUint32))}
	}
	if e := slotOf(p, entries, matches(held, tagOf(hash))); e != nil {
		if work += uint64(e.work); e.zone.any() {
			v = e.verdict()
		}
		*e = entry()
		return
	}
	slot := 0
	if free := matches(held, 0); free != 0 {
		slot = bits.TrailingZeros64(free) / 8
		t.used.Add(1)
	} else {
		for i := range entries {
			if entries[i].work < entries[slot].work {
				slot = i
			}
		}
	}
	entries[slot] = entry()
	tags.Store(held&^slotMask(slot) | tagOf(hash)<<(8*slot))
}

// full reports whether the table has reached its bound, and has few free slots.
func (t *proofTable) full() bool {
	return len(t.segments) == t.maxSegments && uint64(t.used.Load()) > t.buckets()*bucketSize*3/4
}

// age forgets the cheapest entries, which are most, and makes the others look cheaper.
func (t *proofTable) age() {
	const cheaper = 4
	for i := range t.buckets() {
		tags, entries, lock := t.bucket(i)
		lock.Lock()
		held, dropped := tags.Load(), 0
		for slot := range entries {
			if entries[slot].work /= cheaper; entries[slot].work == 0 && held&slotMask(slot) != 0 {
				held, dropped = held&^slotMask(slot), dropped+1
			}
		}
		tags.Store(held)
		t.used.Add(int64(-dropped))
		lock.Unlock()
	}
}

// The methods below need the table to themselves, until it has reached its bound.

// takeAllMemory brings a new table to its bound.
func (t *proofTable) takeAllMemory() { t.extend(t.maxSegments - len(t.segments)) }

// makeRoom doubles a table that is half full, if its bound allows.
func (t *proofTable) makeRoom() {
	if uint64(t.used.Load()) < t.buckets()*bucketSize/2 || len(t.segments) == t.maxSegments {
		return
	}
	old := t.tags
	t.extend(len(t.segments))
	// Bucket i splits into 2i and 2i+1, which are free if we work downwards.
	for i := uint64(len(old)); i > 0; i-- {
		_, entries, _ := t.bucket(i - 1)
		held, moving := old[i-1].Load(), *entries
		for slot, e := range moving {
			if held&slotMask(slot) != 0 {
				p := position{own: e.own, opp: e.opp}
				t.store(&p, p.hash(), e.verdict(), uint64(e.work))
			}
		}
	}
}

// costlierThan yields the entries that took more than so much work.
func (t *proofTable) costlierThan(work uint32) iter.Seq[*proofEntry] {
	return func(yield func(*proofEntry) bool) {
		for i := range t.buckets() {
			tags, entries, _ := t.bucket(i)
			for slot := range entries {
				if e := &entries[slot]; tags.Load()&slotMask(slot) != 0 && e.work > work && !yield(e) {
					return
				}
			}
		}
	}
}
