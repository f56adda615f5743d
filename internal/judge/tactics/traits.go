package tactics

// trait is something about a move that bears on how soon to try it.
type trait int

const (
	// These count the move's neighbours.
	besideFree trait = iota
	besideRoom
	besideIntruder // an attacker's stone in the room
	narrows        // the room that a safe attacker there takes away
	// These hold or not.
	inRoom
	vital     // three neighbours are in the room
	closesEye // it is the last open side of a point in the room
	onRim     // an attacker there is safe
	targetLiberty
	wayOut
	beyondReach
	nearLast
	takesStone
	takesChain
	savesChain
	givesAtari
	throwIn
	selfAtari
	fillsEye
	passes
	// These come from the search so far, and from the network.
	lastReply
	ownWins
	theirWins
	policy
	traits
)

// weights holds what each trait is worth to the attacker and to the defender. The test's flag -tune fits them.
var weights = [traits][2]int32{
	besideFree:     {-6, 2},
	besideRoom:     {2, 6},
	besideIntruder: {-4, 0},
	narrows:        {20, 4},
	inRoom:         {-8, 0},
	vital:          {4, 4},
	closesEye:      {16, 12},
	onRim:          {24, 0},
	targetLiberty:  {10, 0},
	wayOut:         {10, 10},
	beyondReach:    {-20, -20},
	nearLast:       {3, 3},
	takesStone:     {12, 16},
	takesChain:     {20, 20},
	savesChain:     {14, 14},
	givesAtari:     {4, 4},
	throwIn:        {-8, -16},
	selfAtari:      {-16, -24},
	fillsEye:       {-40, -40},
	passes:         {4, 10},
	lastReply:      {16, 16},
	ownWins:        {16, 16},
	theirWins:      {4, 4},
	policy:         {16, 16},
}

// survey returns the free points that have each trait which holds or not.
func (a *arena) survey(p *position, free mask, last uint8) (have [passes]mask) {
	own, theirs := p.stones[p.mover&1], p.stones[p.mover.other()&1]
	// On an airy point the mover joins a chain with liberties to spare, and on a tight one, a chain with one.
	airy, tight := a.anchors[p.mover&1]|a.beside(own&p.safe), mask(0)
	for left := (own | theirs) &^ p.safe; left != 0; {
		stones, ours := theirs, left.one()&own != 0
		if ours {
			stones = own
		}
		chain, around := left.one(), a.neighbors[left.first()]
		for around&stones&^chain != 0 {
			chain |= around & stones
			around = a.beside(chain)
		}
		liberties := around & free
		if left &^= chain; chain&p.marked != 0 {
			have[targetLiberty] |= liberties
		}
		switch count := liberties.count(); {
		case ours && count == 1:
			have[savesChain] |= liberties
		case ours && count == 2:
			tight |= liberties
		case ours:
			airy |= liberties
		case count == 1 && chain.rest() == 0:
			have[takesStone] |= liberties
		case count == 1:
			have[takesChain] |= liberties
		case count == 2:
			have[givesAtari] |= liberties
		}
	}
	// Count, for all points at once, the neighbours that are free and those in the room.
	room := p.room &^ p.stones[defender]
	var oneFree, twoFree, oneRoom, twoRoom mask
	for m := free | room; m != 0; m = m.rest() {
		around := a.neighbors[m.first()]
		if m.one()&free != 0 {
			oneFree, twoFree = oneFree|around, twoFree|oneFree&around
		}
		if m.one()&room != 0 {
			oneRoom, twoRoom, have[vital] = oneRoom|around, twoRoom|oneRoom&around, have[vital]|twoRoom&around
			if open := around &^ p.stones[defender]; open.rest() == 0 {
				have[closesEye] |= open
			}
		}
	}
	cramped := ^(airy | twoFree | oneFree&tight | have[takesStone] | have[takesChain])
	have[selfAtari] = cramped & a.beside(own)
	have[throwIn] = cramped &^ have[selfAtari]
	have[savesChain] &^= cramped
	have[fillsEye] = ^(oneFree | a.beside(theirs) | a.anchors[p.mover.other()&1] | have[savesChain])
	have[inRoom], have[beyondReach] = room, ^p.reach
	have[onRim] = a.anchors[attacker] | a.beside(p.safe&p.stones[attacker])
	if p.reach&a.anchors[defender] != 0 {
		have[wayOut] = have[targetLiberty] & a.beside(free&^have[targetLiberty])
	}
	if last != pass {
		have[nearLast] = a.neighbors[last&63] | a.diagonals[last&63]
	}
	return have
}
