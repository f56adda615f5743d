package atarigo

import (
	"iter"
	"math"
	"math/bits"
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
	segmentSize = 256
)

// segment is the unit in which the table takes memory. A bucket's tags hold a
// byte of each entry's hash, or 0 for a free slot; most misses read only them.
type segment struct {
	entries [segmentSize][bucketSize]proofEntry
	tags    [segmentSize]atomic.Uint64
}

const segmentBytes = int64(unsafe.Sizeof(segment{}))

// proofTable remembers verdicts for all threads. It starts small, and doubles
// in place up to its bound; after that the cheapest entries make way.
type proofTable struct {
	segments    []*segment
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

func (t *proofTable) extend(segments int) {
	added := largepage.Make[segment](segments)
	for i := range added {
		t.segments = append(t.segments, &added[i])
	}
}

func (t *proofTable) buckets() uint64 { return uint64(len(t.segments)) * segmentSize }

func (t *proofTable) index(hash uint64) uint64 {
	i, _ := bits.Mul64(hash, t.buckets())
	return i
}

func (t *proofTable) bucket(i uint64) (*atomic.Uint64, *[bucketSize]proofEntry, *sync.Mutex) {
	s := t.segments[i/segmentSize]
	return &s.tags[i%segmentSize], &s.entries[i%segmentSize], &t.locks[i%uint64(len(t.locks))]
}

func tagOf(hash uint64) uint64 { return max(hash&0xff, 1) }

func slotMask(slot int) uint64 { return 0xff << (8 * slot) }

// matches sets the top bit of each byte of tags that equals tag.
func matches(tags, tag uint64) uint64 {
	const low = 0x7f7f7f7f7f7f7f7f
	x := tags ^ tag*0x0101010101010101
	return ^((x&low + low) | x | low)
}

func slotOf(p *position, entries *[bucketSize]proofEntry, candidates uint64) *proofEntry {
	for ; candidates != 0; candidates &= candidates - 1 {
		if e := &entries[bits.TrailingZeros64(candidates)/8]; e.own == p.own && e.opp == p.opp {
			return e
		}
	}
	return nil
}

func (t *proofTable) find(p *position, hash uint64) (v verdict, found bool) {
	tags, entries, lock := t.bucket(t.index(hash))
	candidates := matches(tags.Load(), tagOf(hash))
	if candidates == 0 {
		return v, false
	}
	lock.Lock()
	if e := slotOf(p, entries, candidates); e != nil {
		v, found = e.verdict(), true
	}
	lock.Unlock()
	return v, found
}

// prefetch reads the tags that the moves of p will need. With nothing else in
// the loop, the processor waits for them all at once.
func (t *proofTable) prefetch(p *position, moves cells) {
	for ; moves.any(); moves = moves.rest() {
		next := p.place(moves.one())
		tags, _, _ := t.bucket(t.index(next.hash()))
		tags.Load()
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

// The methods below need the table to themselves.

// full reports whether the table has reached its bound, and has few free slots.
func (t *proofTable) full() bool {
	return len(t.segments) == t.maxSegments && uint64(t.used.Load()) > t.buckets()*bucketSize*3/4
}

// makeRoom doubles a table that is half full, if its bound allows.
func (t *proofTable) makeRoom() {
	if uint64(t.used.Load()) < t.buckets()*bucketSize/2 || len(t.segments) == t.maxSegments {
		return
	}
	buckets := t.buckets()
	t.extend(len(t.segments))
	t.used.Store(0)
	// Bucket i splits into 2i and 2i+1, which are free if we work downwards.
	for i := buckets; i > 0; i-- {
		tags, entries, _ := t.bucket(i - 1)
		held, moving := tags.Swap(0), *entries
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
