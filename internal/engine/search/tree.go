package search

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"tengen/board"
	"tengen/game"
	"tengen/internal/engine/human"
)

// Options are fixed for the life of a tree. The zero value is full strength.
type Options struct {
	// Seed picks the orientation in which the network sees each position. One
	// walker with one seed always grows the same tree.
	Seed uint64
	// Plain switches off every refinement, leaving AlphaZero's search, so that
	// a match can measure what they are worth together.
	Plain bool
	// MaxNodes bounds memory, at about a kilobyte each on 19×19. Past it the
	// least visited lines are folded into their averages. Zero means 100,000.
	MaxNodes int
	// RootNoise spreads the visits over more of the root's moves, for a wider and
	// weaker analysis. It is KataGo's wideRootNoise: 0.04 is mild, and 1 tries all.
	RootNoise float64
	// Human asks for [Snapshot.Human]. The built-in network then judges the root.
	Human bool
	// Values are [Published] if nil.
	Values *Values
}

// A Restriction limits one colour's moves in the first Depth moves of the search.
type Restriction struct {
	Color  board.Color
	Points []board.Point // may hold board.Pass
	Allow  bool          // only these points; otherwise all but these
	Depth  int           // 1 is the root alone
}

// A Tree is what has been found out about a position and its continuations. Its
// methods are safe together, except that SetRoot needs all walkers to have stopped.
type Tree struct {
	options      Options
	values       Values
	opponent     Opponent
	game         *game.Game
	restrictions []Restriction

	mu      sync.Mutex
	updated sync.Cond // signalled after each visit
	root    *node
	nodes   int
	policy  []float32        // the root's, by point index
	human   human.Opinion    // the root's
	mirrors []board.Symmetry // those that leave the root unchanged
	scale   scoreScale       // turns a score into utility
	shares  []share          // scratch space for average
	cache   map[uint64]*evaluation
	earlier map[uint64]*evaluation // the cache of the search before
	biases  map[uint64]*bias
	random  *rand.Rand // for RootNoise
}

// A node is a position, reached by one sequence of moves.
type node struct {
	mover    board.Color
	eval     *evaluation // nil until a walker has brought it
	moves    []prior     // best first; none where play has ended
	children []*node     // children[i] follows moves[i]; nil or absent if untried
	walkers  int         // how many are at or below this node now
	own      stats       // its evaluation, and any lines folded into it
	total    stats       // own, averaged with the children's totals
	shape    shapeBias
}

// isPending reports whether a walker is evaluating n.
func (n *node) isPending() bool { return n.eval == nil && n.walkers > 0 }

// NewTree returns a tree that needs a [Tree.SetRoot].
func NewTree(options Options) *Tree {
	if options.MaxNodes <= 0 {
		options.MaxNodes = defaultMaxNodes
	}
	t := &Tree{options: options, values: *cmp.Or(options.Values, &Published), random: rand.New(rand.NewPCG(options.Seed, 0))}
	t.updated.L = &t.mu
	return t
}

// Expect says how an opponent will play, from the next [Tree.SetRoot] on. A change
// of opponent forgets all that was searched. It needs all walkers to have stopped.
func (t *Tree) Expect(opponent Opponent) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if opponent != t.opponent {
		t.opponent, t.game = opponent, nil
	}
}

// SetRoot moves the tree to a copy of g with mover to play. If g continues the
// previous root's game, what is known below it is kept.
func (t *Tree) SetRoot(g *game.Game, mover board.Color, restrictions []Restriction) {
	t.mu.Lock()
	defer t.mu.Unlock()
	var kept *node
	if !t.options.Plain && len(restrictions)+len(t.restrictions) == 0 {
		kept = t.find(g)
	}
	switch {
	case kept == nil || kept.mover != mover:
		t.root = &node{mover: mover}
	case kept != t.root:
		// A root is evaluated afresh, with all its moves.
		t.root = &node{mover: mover, moves: kept.moves, children: kept.children}
	}
	// The lines that were not played still reach positions that lie ahead.
	t.earlier = nil
	if t.game != nil && g.Setup() == t.game.Setup() && len(t.cache) <= t.options.MaxNodes/4 {
		t.earlier = t.cache
	}
	t.game, t.restrictions = g.Clone(), restrictions
}

// find returns the node for g, or nil.
func (t *Tree) find(g *game.Game) *node {
	if t.game == nil || g.Len() < t.game.Len() || g.Setup() != t.game.Setup() {
		return nil
	}
	moves := g.Moves()
	if !slices.Equal(moves[:t.game.Len()], t.game.Moves()) {
		return nil
	}
	n := t.root
	for _, m := range moves[t.game.Len():] {
		if n == nil || n.mover != m.Color {
			return nil
		}
		n = n.childAt(m.Point)
	}
	return n
}

// childAt returns the node after the move at p, or nil if it is untried.
func (n *node) childAt(p board.Point) *node {
	for i, child := range n.children {
		if n.moves[i].point == p {
			return child
		}
	}
	return nil
}

// child returns the node after n's move number i, making it if need be.
func (t *Tree) child(n *node, i int) *node {
	if i == len(n.children) {
		n.children = append(n.children, nil)
	}
	if n.children[i] == nil {
		n.children[i] = &node{mover: n.mover.Opponent()}
		t.nodes++
	}
	return n.children[i]
}

// adopt gives a new node its evaluation.
func (t *Tree) adopt(n *node, found discovery) {
	n.eval, n.moves, n.shape.key = found.eval, found.eval.moves, found.shape
	n.own = t.statsOf(found.eval)
	t.index(n)
}

// adoptRoot gives the root its evaluation, and lines up the children kept from
// an earlier search with its new list of moves.
func (t *Tree) adoptRoot(found discovery) {
	root := t.root
	before := *root
	t.policy, t.human, t.mirrors = found.policy, found.human, found.mirrors
	moves := mergeMirrored(found.eval.moves, t.mirrors, t.game.Board(), func(p board.Point) int {
		if child := before.childAt(p); child != nil {
			return child.total.visits
		}
		return 0
	})
	root.eval, root.moves, root.children = found.eval, moves, make([]*node, len(moves))
	for i, m := range moves {
		root.children[i] = before.childAt(m.point)
	}
	t.scale = t.newScoreScale(found.eval.score)
	root.own = t.statsOf(found.eval)
	t.rebuild(0)
}

// shrink frees half the tree or more, from the least visited lines up.
func (t *Tree) shrink() {
	visits := 2
	for t.root.countAbove(visits) > t.options.MaxNodes/2 && visits < t.root.total.visits {
		visits *= 2
	}
	t.rebuild(visits)
}

// countAbove returns how many nodes rebuild(visits) would leave.
func (n *node) countAbove(visits int) int {
	count := 1
	if n.total.visits > visits {
		for _, child := range n.children {
			if child != nil {
				count += child.countAbove(visits)
			}
		}
	}
	return count
}

// rebuild folds the lines below each node of at most so many visits into that
// node, and works out afresh all that depends on which nodes the tree holds.
func (t *Tree) rebuild(foldVisits int) {
	t.nodes, t.cache, t.biases = 0, map[uint64]*evaluation{}, map[uint64]*bias{}
	var walk func(n *node)
	walk = func(n *node) {
		t.nodes++
		if n.eval == nil {
			return
		}
		if n.total.visits <= foldVisits && n.walkers == 0 && n != t.root {
			n.own, n.children = n.total, nil
		}
		for _, child := range n.children {
			if child != nil {
				walk(child)
			}
		}
		n.own.rescale(t.scale)
		t.index(n)
		t.average(n)
	}
	walk(t.root)
}

// index enters n in the cache of evaluations and the table of shapes.
func (t *Tree) index(n *node) {
	if t.options.Plain {
		return
	}
	if n.eval.key != 0 {
		t.cache[n.eval.key] = n.eval
	}
	if key := n.shape.key; key != 0 {
		if t.biases[key] == nil {
			t.biases[key] = &bias{}
		}
		n.shape = shapeBias{key: key, shared: t.biases[key]}
	}
}
