package atarigo

import "math/bits"

const (
	// The network sees every board in a frame of 7×7, with the edges on its edges.
	frame      = 7
	frameCells = frame * frame
	planes     = 15
	countWords = 3

	inputWords = 2*planes + countWords
)

// inputs is what the network is told of a position, a bit for each fact: some
// sets of cells, and then some counts.
type inputs [inputWords]uint64

// view is what is worked out about a position before any reading.
type view struct {
	ours, theirs survey
	// The free cells that each side has walled off from all the other's stones.
	ownTerritory, oppTerritory cells
}

func newView(p *position) view {
	v := view{ours: newSurvey(p.own, p.empty, 1), theirs: newSurvey(p.opp, p.empty, 1)}
	v.findTerritories(p)
	return v
}

func (v *view) findTerritories(p *position) {
	v.ownTerritory = p.empty.minus(p.opp.flood(p.opp.or(p.empty)))
	v.oppTerritory = p.empty.minus(p.own.flood(p.own.or(p.empty)))
}

func (in *inputs) describe(p *position, v *view, ownArea, oppArea cells) {
	ours, theirs := &v.ours, &v.theirs
	for i, s := range [planes]cells{
		ours.short, ours.three, p.own.minus(ours.short.or(ours.three)),
		theirs.short, theirs.three, p.opp.minus(theirs.short.or(theirs.three)),
		ownArea.minus(v.ownTerritory), oppArea.minus(v.oppTerritory), v.ownTerritory, v.oppTerritory,
		ours.reach.and(theirs.reach), ours.links, theirs.links,
		ours.short.beside().and(p.empty), theirs.short.beside().and(p.empty),
	} {
		in[2*i], in[2*i+1] = s.even, s.odd
	}
	ownGroups, ownCamps := ours.camps(p.own, ownArea)
	oppGroups, oppCamps := theirs.camps(p.opp, oppArea)
	free := p.empty.count()
	in[2*planes] = oneOf(ownArea.count()-oppArea.count()+16, 33) | oneOf(ours.reach.count()-theirs.reach.count()+15, 31)<<33
	in[2*planes+1] = oneOf(ours.chains, 8) | oneOf(theirs.chains, 8)<<8 |
		oneOf(ownGroups, 6)<<16 | oneOf(oppGroups, 6)<<22 | oneOf(ownCamps, 5)<<28 | oneOf(oppCamps, 5)<<33 |
		oneOf(v.ownTerritory.count(), 13)<<38 | oneOf(v.oppTerritory.count(), 13)<<51
	in[2*planes+2] = oneOf(free, 48) | oneOf(free%2, 2)<<48 | oneOf((free+p.own.or(p.opp).count())/6-4, 5)<<50
}

// oneOf sets the one of so many bits that is nearest to i.
func oneOf(i, bits int) uint64 { return 1 << min(max(i, 0), bits-1) }

// layout gives the network's row for each bit of the inputs, on one shape of board.
type layout [inputWords][64]uint16

func newLayout(sh shape) *layout {
	// A smaller board leaves out middle lines of the frame, and a larger one repeats them.
	framed := func(i, lines int) int {
		switch {
		case 2*i+1 < lines:
			return min(i, frame/2)
		case 2*i+1 > lines:
			return max(frame-lines+i, frame/2)
		}
		return frame / 2
	}
	l := new(layout)
	for free := sh.cells(); free.any(); free = free.rest() {
		c := free.first()
		x, y := c.xy()
		for plane := range planes {
			l[2*plane+int(c/64)][c%64] = uint16(plane*frameCells + framed(y, sh.height)*frame + framed(x, sh.width))
		}
	}
	for i := range 64 * countWords {
		l[2*planes+i/64][i%64] = uint16(planes*frameCells + i)
	}
	return l
}

// rowList has room for the rows of any position.
type rowList [6*MaxSize*MaxSize + 16]uint16

// changes lists the rows that are on in now but not in before, and the other way round.
func (l *layout) changes(now, before *inputs, on, off *rowList) (plus, minus []uint16) {
	var changed uint64 // a bit for each word
	for i := range now {
		x := now[i] ^ before[i]
		changed |= (x | -x) >> 63 << i
	}
	ons, offs := 0, 0
	for ; changed != 0; changed &= changed - 1 {
		i := bits.TrailingZeros64(changed)
		for word := now[i] ^ before[i]; word != 0; word &= word - 1 {
			// Writing to both lists spares a branch that cannot be predicted.
			bit := bits.TrailingZeros64(word) & 63
			isOn := int(now[i] >> bit & 1)
			on[ons], off[offs] = l[i][bit], l[i][bit]
			ons, offs = ons+isOn, offs+1-isOn
		}
	}
	return on[:ons], off[:offs]
}
