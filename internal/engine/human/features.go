package human

import (
	"math"
	"slices"

	"tengen/internal/engine/kernel"
	"tengen/internal/engine/network/inputs"
)

// The channels that describe each move. Any change to them needs a new fit.
const (
	TrunkChannels = 192
	plainChannels = 80
	Channels      = TrunkChannels + plainChannels
)

// A View is what the built-in network has made of a position, from the mover's
// side. Its slices are in board order, with any pass last.
type View struct {
	Width, Height int
	Planes        []uint32 // as in package inputs
	// Trunk is a tensor of the board as the network saw it, in which point i lies at Place[i].
	Trunk []float32
	Place []int

	Policy, Optimistic, Ownership []float32
	Win, Lead                     float32
}

// Describe returns a tensor of [Channels] with a point for each move, which is
// good until the next call. Only the legal moves in it mean anything.
func (h *Head) Describe(v *View) []float32 {
	area := v.Width * v.Height
	x := kernel.Grow(&h.input, kernel.Blocks(Channels)*kernel.Lanes*(area+1))
	clear(x)
	at := func(block, move int) []float32 { return x[(block*(area+1)+move)*kernel.Lanes:][:kernel.Lanes] }
	const trunkBlocks = TrunkChannels / kernel.Lanes
	for b := range trunkBlocks {
		for i, place := range v.Place[:area] {
			copy(at(b, i), v.Trunk[(b*area+place)*kernel.Lanes:])
		}
	}
	s := newScene(v)
	for i, p := range v.Policy {
		if p == 0 {
			continue
		}
		var room [plainChannels]float32
		f := append(append(room[:0], s.whole[:]...), log(p), sqrt(p), p, log(v.Optimistic[i]), is(i == area))
		if i < area {
			x, y := i%v.Width, i/v.Width
			f = s.appendStones(s.appendPlace(s.appendOpinion(f, x, y), x, y), x, y)
		}
		for b := 0; b*kernel.Lanes < len(f); b++ {
			copy(at(trunkBlocks+b, i), f[b*kernel.Lanes:])
		}
	}
	return x
}

// A scene is a View with what all of its moves have in common.
type scene struct {
	*View
	recent [inputs.MaxHistory]int // the points of the last moves, or -1
	whole  [10]float32
}

func newScene(v *View) scene {
	s, area := scene{View: v}, v.Width*v.Height
	for age := range s.recent {
		s.recent[age] = slices.IndexFunc(v.Planes[:area], func(bits uint32) bool { return bits&(inputs.LastMove<<age) != 0 })
	}
	var stones, spread, nearLast, lastOwner float32
	for i, p := range v.Policy[:area] {
		stones += is(v.Planes[i]&(inputs.OwnStone|inputs.OtherStone) != 0)
		spread += sqrt(p)
		nearLast += p * is(s.distance(0, i%v.Width, i/v.Width) <= 7)
	}
	if s.recent[0] >= 0 {
		lastOwner = v.Ownership[s.recent[0]]
	}
	side := sqrt(float32(area))
	s.whole = [...]float32{
		stones / float32(area), min(max(side, 9), 19), v.Win, v.Lead / (abs(v.Lead) + side), log(slices.Max(v.Policy)),
		log(spread), log(nearLast), lastOwner, log(v.Policy[area]), is(s.recent[0] < 0),
	}
	return s
}

const far = 200

// distance is from a recent move, in rings that are nearly round: 2 for a
// neighbour, 3 for a diagonal, 4 for a jump and 5 for a knight's move.
func (s *scene) distance(age, x, y int) int {
	if s.recent[age] < 0 {
		return far
	}
	dx, dy := abs(x-s.recent[age]%s.Width), abs(y-s.recent[age]/s.Width)
	return dx + dy + max(dx, dy)
}

// appendOpinion says who owns the point, and how the policy likes those around
// it. People often find the right move in the wrong part of the board.
func (s *scene) appendOpinion(f []float32, x, y int) []float32 {
	var best, sum float32
	for v := max(y-2, 0); v <= min(y+2, s.Height-1); v++ {
		for u := max(x-2, 0); u <= min(x+2, s.Width-1); u++ {
			p := s.Policy[v*s.Width+u]
			if sum += p; p > best && abs(u-x) < 2 && abs(v-y) < 2 {
				best = p
			}
		}
	}
	owner := s.Ownership[y*s.Width+x]
	return append(f, log(best), log(sum), owner, abs(owner))
}

// appendPlace says how far the point is from the last moves and from the edges.
func (s *scene) appendPlace(f []float32, x, y int) []float32 {
	for age := range s.recent {
		d := s.distance(age, x, y)
		f = append(f, 4/float32(4+d), 16/float32(16+d*d))
		for ring := 2; age < 2 && ring < 14; ring++ {
			f = append(f, is(d == ring))
		}
	}
	across, down := min(x, s.Width-1-x), min(y, s.Height-1-y)
	for line := range 5 {
		f = append(f, is(min(across, down) == line), is(max(across, down) == line))
	}
	return f
}

// appendStones counts each side's stones in the four nearest rings, and the
// neighbours that are short of liberties or caught in a ladder.
func (s *scene) appendStones(f []float32, x, y int) []float32 {
	var counts [2][8]float32
	for v := max(y-2, 0); v <= min(y+2, s.Height-1); v++ {
		for u := max(x-2, 0); u <= min(x+2, s.Width-1); u++ {
			bits, dx, dy := s.Planes[v*s.Width+u], abs(u-x), abs(v-y)
			ring := dx + dy + max(dx, dy) - 2
			if bits&(inputs.OwnStone|inputs.OtherStone) == 0 || ring > 3 {
				continue
			}
			side := &counts[int(is(bits&inputs.OtherStone != 0))]
			if side[ring]++; ring == 0 {
				for i, plane := range [...]uint32{inputs.OneLiberty, inputs.OneLiberty << 1, inputs.OneLiberty << 2, inputs.Laddered} {
					side[4+i] += is(bits&plane != 0)
				}
			}
		}
	}
	return append(append(append(f, counts[0][:]...), counts[1][:]...), is(s.Planes[y*s.Width+x]&inputs.StartsLadder != 0))
}

func is(fact bool) float32 {
	if fact {
		return 1
	}
	return 0
}

// log does not tell apart chances so small that the network has not learnt them.
func log(p float32) float32  { return float32(math.Log(float64(p) + 1e-7)) }
func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

func abs[T int | float32](x T) T { return max(x, -x) }
