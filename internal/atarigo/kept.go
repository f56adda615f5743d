package atarigo

import (
	"math/bits"
	"unsafe"
)

// keptClaims is the writer's record of what the checker has in its slots. When
// they are all taken, a claim with a short proof makes way.
type keptClaims struct {
	claims       []keptClaim
	first, limit int              // its first slot, and how many it may use
	latest       map[uint64]int32 // by hash, the newest claim's index plus one
	hand         int              // where the search for a claim to drop goes on
}

type keptClaim struct {
	claim
	slot  int
	hash  uint64
	older int32 // the next with this hash, plus one
	worth uint8 // how often the hand will yet pass it over
	cost  uint8 // the logarithm of its proof's length
}

// newKeptClaims uses slots from first to before end, as far as its memory allows.
func newKeptClaims(bytes int64, first, end int) *keptClaims {
	const each = 2*int64(unsafe.Sizeof(keptClaim{})) + 32 // with the map, and room to grow
	return &keptClaims{first: first, limit: int(min(max(bytes/each, 1), int64(end-first))), latest: map[uint64]int32{}}
}

// find returns one of the recent claims with this hash that suits, or nil.
func (s *keptClaims) find(hash uint64, suits func(*claim) bool) *keptClaim {
	const mostTried = 64
	for i, tried := s.latest[hash], 0; i > 0 && tried < mostTried; i, tried = s.claims[i-1].older, tried+1 {
		if k := &s.claims[i-1]; suits(&k.claim) {
			k.worth = k.cost
			return k
		}
	}
	return nil
}

// add records a claim whose proof took so many steps, and returns its slot.
func (s *keptClaims) add(hash uint64, c claim, steps uint64) (slot int) {
	i := len(s.claims)
	if i < s.limit {
		s.claims = append(s.claims, keptClaim{})
	} else {
		i = s.drop()
	}
	cost := uint8(bits.Len64(steps) / 2)
	s.claims[i] = keptClaim{c, s.first + i, hash, s.latest[hash], cost, cost}
	s.latest[hash] = int32(i + 1)
	return s.first + i
}

// drop forgets a claim, and returns its index.
func (s *keptClaims) drop() int {
	for s.hand = (s.hand + 1) % s.limit; s.claims[s.hand].worth > 0; s.hand = (s.hand + 1) % s.limit {
		s.claims[s.hand].worth--
	}
	k, self := &s.claims[s.hand], int32(s.hand+1)
	switch i := s.latest[k.hash]; {
	case i != self:
		for s.claims[i-1].older != self {
			i = s.claims[i-1].older
		}
		s.claims[i-1].older = k.older
	case k.older > 0:
		s.latest[k.hash] = k.older
	default:
		delete(s.latest, k.hash)
	}
	return s.hand
}
