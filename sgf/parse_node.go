package sgf

import "tengen/board"

// startNode opens a child of parent, after last if that is not parent itself.
func (p *parser) startNode(parent, last *Node) {
	if len(p.pending) > 0 {
		p.endNode()
	}
	if p.nodesUsed == len(p.nodeSlab) {
		p.nodeSlab, p.nodesUsed = make([]Node, p.slabSize()), 0
	}
	p.node = &p.nodeSlab[p.nodesUsed]
	p.nodesUsed++
	p.node.parent, p.hasMove = parent, false
	p.pieces++
	switch {
	case parent == nil:
		p.record.Root = p.node
	case last == parent:
		parent.child = p.node
	default:
		last.sibling = p.node
	}
}

// sharedMoves holds the property list of every node that is a move and nothing
// else. Such nodes are nearly all of a collection, and sharing halves its memory.
var sharedMoves = func() (lists [2][board.MaxSize][board.MaxSize][1]property) {
	for color, id := range []string{"B", "W"} {
		for x := range board.MaxSize {
			for y := range board.MaxSize {
				lists[color][x][y][0] = property{id, board.At(x, y).String()}
			}
		}
	}
	return lists
}()

// bareMoves is the quick way through a run such as "B[pd];W[dp];", which starts
// in a node just opened. It leaves the node after the run open.
func (p *parser) bareMoves() {
	for p.pieces <= maxPieces && p.at+len("B[pd];") <= len(p.text) {
		s := p.text[p.at:]
		x, y, color := s[2]-'a', s[3]-'a', 0
		if s[0] == 'W' {
			color = 1
		} else if s[0] != 'B' {
			return
		}
		if s[1] != '[' || x >= board.MaxSize || y >= board.MaxSize || s[4] != ']' {
			return
		}
		next := p.skipSpace(p.at + len("B[pd]"))
		if p.byteAt(next) != ';' {
			return
		}
		p.node.properties = sharedMoves[color][x][y][:]
		p.at = next + 1
		p.pieces++
		p.startNode(p.node, p.node)
	}
}

func (p *parser) endNode() {
	if count := len(p.pending); count > 0 {
		if count > len(p.propertySlab) {
			p.propertySlab = make([]property, max(count, p.slabSize()/4))
		}
		copy(p.propertySlab, p.pending)
		p.node.properties, p.propertySlab = p.propertySlab[:count:count], p.propertySlab[count:]
		p.pending = p.pending[:0]
	}
	p.node = nil
}

// slabSize grows with the game, so that a collection of tiny games stays small.
func (p *parser) slabSize() int { return min(1+p.pieces, 42) }
