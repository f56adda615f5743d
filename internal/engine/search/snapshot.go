package search

import (
	"cmp"
	"math"
	"slices"

	"tengen/board"
	"tengen/internal/engine/human"
)

// Detail asks for the costlier parts of a snapshot.
type Detail struct {
	Ownership     bool // of the root
	MoveOwnership bool // of each candidate
	Policy        bool
}

// A Value is what the search expects of a position, for the root's mover.
type Value struct {
	Visits         int
	Winrate        float64 // 0 to 1; a draw counts half
	Lead           float64 // in points, komi included
	Score          float64 // the mean final score, which a side that is ahead plays safe with
	ScoreDeviation float64
	Utility        float64 // what the search maximises: about -1 to 1
	// Ownership is by point index, from -1 to +1 for the root's mover, if asked for.
	Ownership []float32
}

// A Candidate is a move, and the value of the position after it.
type Candidate struct {
	Point board.Point
	Value
	Prior      float64
	LCB        float64       // a lower confidence bound on Winrate; it may be below 0
	UtilityLCB float64       // the same for Utility
	PV         []board.Point // the expected line, from Point on
	// MirrorOf is the candidate whose search this one shares on a symmetrical
	// board, or board.Pass if it has its own.
	MirrorOf board.Point
}

// A Snapshot is the state of a search, all from the view of Mover.
type Snapshot struct {
	Mover board.Color
	Value
	// Candidates holds the visited moves, the one to play first. After a single
	// visit it holds the policy's favourite, with no visits and the root's value.
	// It is empty before that, and when restrictions leave no move.
	Candidates []Candidate
	// Policy is by point index with pass last, and -1 for illegal moves, if asked for.
	Policy []float32
	// Human tells how people would play, if the options ask. It is only to be read.
	Human human.Opinion
}

const (
	maxPV = 20
	// Ownership is averaged over the lines that have at least this part of the visits.
	ownershipMinShare = 0.005
)

// Snapshot reports on the search so far.
func (t *Tree) Snapshot(detail Detail) Snapshot {
	t.mu.Lock()
	defer t.mu.Unlock()
	root := t.root
	snapshot := Snapshot{Mover: root.mover}
	if root.eval == nil {
		return snapshot
	}
	snapshot.Value = t.value(root, detail.Ownership)
	snapshot.Ownership = averageMirrored(snapshot.Ownership, t.mirrors, t.game.Board())
	snapshot.Human = t.human
	if detail.Policy {
		snapshot.Policy = slices.Clone(t.policy)
	}
	for _, i := range t.rank(root) {
		snapshot.Candidates = append(snapshot.Candidates, t.withMirrors(t.candidate(i, detail))...)
	}
	if len(snapshot.Candidates) == 0 && len(root.moves) > 0 {
		m := root.moves[0]
		guess := Candidate{Point: m.point, Value: t.value(root, detail.MoveOwnership), Prior: float64(m.probability)}
		guess.Visits, guess.UtilityLCB, guess.PV = 0, -maxUtility, []board.Point{m.point}
		snapshot.Candidates = t.withMirrors(guess)
	}
	return snapshot
}

// Settled reports whether so many more visits would hardly change the move to
// play: it has the most visits, and no other could catch up.
func (t *Tree) Settled(visitsLeft int) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.root.eval == nil {
		return false
	}
	ranked := t.rank(t.root)
	if len(ranked) == 0 {
		return false
	}
	rival := 0
	for _, i := range ranked[1:] {
		rival = max(rival, t.root.children[i].total.visits)
	}
	return t.root.children[ranked[0]].total.visits > rival+visitsLeft
}

// Difficulty returns how many times the usual thought the position seems to
// deserve: from 0.2 for one plain move in a decided game, to over 2 for several
// likely ones in a close game.
func (t *Tree) Difficulty() float64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	ranked := t.rank(t.root)
	if len(ranked) == 0 {
		return 1
	}
	s := &t.root.total
	elsewhere := 1 - float64(t.root.children[ranked[0]].total.visits)/float64(s.visits)
	return (plainThought + rivalThought*elsewhere) * math.Sqrt(max(1-s.winLoss*s.winLoss, decidedThought*decidedThought))
}

// Visits returns how many visits the root has, those kept by SetRoot included
// once the first new one is made.
func (t *Tree) Visits() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.root.total.visits
}

// rank returns the numbers of n's visited moves: the one to play, and then the
// others by weight.
func (t *Tree) rank(n *node) (ranked []int) {
	for i, child := range n.children {
		if child != nil && child.eval != nil {
			ranked = append(ranked, i)
		}
	}
	// One visit is given to any move that looks possible, and proves nothing:
	// among moves with so little, the policy's order stands.
	support := func(i int) float64 {
		s := &n.children[i].total
		return s.weight * float64(s.visits-1) / float64(s.visits)
	}
	slices.SortStableFunc(ranked, func(i, j int) int { return cmp.Compare(support(j), support(i)) })
	if t.options.Plain || len(ranked) == 0 {
		return ranked
	}
	bound := func(i int) float64 {
		s := &n.children[i].total
		return n.mover.Sign()*s.utility - t.values.BoundErrors*s.utilityError()
	}
	best := 0
	for place, i := range ranked {
		if support(i) > boundMinShare*support(ranked[0]) && bound(i) > bound(ranked[best]) {
			best = place
		}
	}
	chosen := ranked[best]
	return slices.Insert(slices.Delete(ranked, best, best+1), 0, chosen)
}

func (t *Tree) candidate(i int, detail Detail) Candidate {
	m, n := t.root.moves[i], t.root.children[i]
	c := Candidate{Point: m.point, Value: t.value(n, detail.MoveOwnership), Prior: float64(m.probability)}
	margin := t.values.BoundErrors * n.total.utilityError()
	c.LCB, c.UtilityLCB = c.Winrate-margin/2, c.Utility-margin
	for c.PV = []board.Point{m.point}; len(c.PV) < maxPV; {
		ranked := t.rank(n)
		if len(ranked) == 0 {
			break
		}
		c.PV, n = append(c.PV, n.moves[ranked[0]].point), n.children[ranked[0]]
	}
	return c
}

// withMirrors returns c and its mirror images, which share its prior.
func (t *Tree) withMirrors(c Candidate) []Candidate {
	b := t.game.Board()
	images := []Candidate{c}
	for _, s := range t.mirrors {
		image := c
		image.Point, image.MirrorOf, image.PV = s.Point(b, c.Point), c.Point, nil
		if slices.ContainsFunc(images, func(other Candidate) bool { return other.Point == image.Point }) {
			continue
		}
		for _, p := range c.PV {
			image.PV = append(image.PV, s.Point(b, p))
		}
		image.Ownership = slices.Clone(c.Ownership)
		for i, owner := range c.Ownership {
			image.Ownership[b.Index(s.Point(b, b.Point(i)))] = owner
		}
		images = append(images, image)
	}
	for i := range images {
		images[i].Prior /= float64(len(images))
	}
	return images
}

func (t *Tree) value(n *node, withOwnership bool) Value {
	s, view := &n.total, t.root.mover.Sign()
	v := Value{
		Visits:         s.visits,
		Winrate:        (1 + view*s.winLoss) / 2,
		Lead:           view * s.lead,
		Score:          view * s.score,
		ScoreDeviation: s.scoreDeviation(),
		Utility:        view * s.utility,
	}
	if withOwnership {
		v.Ownership = make([]float32, t.game.Board().Area())
		n.addOwnership(v.Ownership, 1, view)
	}
	return v
}

// addOwnership adds n's part to sum, handing most of it down to the children.
func (n *node) addOwnership(sum []float32, part, view float64) {
	weight := n.own.weight
	for _, child := range n.children {
		if child != nil {
			weight += child.total.weight
		}
	}
	kept := part
	for _, child := range n.children {
		if child != nil && part*child.total.weight/weight >= ownershipMinShare {
			childPart := part * child.total.weight / weight
			child.addOwnership(sum, childPart, view)
			kept -= childPart
		}
	}
	scale := float32(kept * view / ownershipUnit)
	for i, owner := range n.eval.ownership {
		sum[i] += scale * float32(owner)
	}
}
