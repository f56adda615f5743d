package sgf

import (
	"strconv"
	"unicode/utf8"
)

// A parser reads SGF in one pass, without recursion: OGS nests every move.
type parser struct {
	*source
	at       int // the offset of the next byte
	mendFrom int // before this offset, no value can be mended

	trusted    bool     // the text is one game, as String wrote it
	like       likeness // of the present game's root
	cut        bool     // the present game ends at p.at, without its ")"
	splitGames bool     // a variation that looks like a game is one
	readInVain int      // bytes read past the ends of damaged games
	balancedTo int      // before this offset, no ")" between games closes anything

	record  *Record
	node    *Node      // being read
	hasMove bool       // node has a B or W
	pending []property // of node
	pieces  int        // nodes and values in record

	// Nodes and properties are cut from slabs, which no two games share.
	nodeSlab     []Node
	nodesUsed    int
	propertySlab []property
}

// tree reads one game, from its "(" to the matching ")".
func (p *parser) tree() error {
	p.record, p.node, p.pieces, p.cut = &Record{}, nil, 0, false
	p.nodeSlab, p.nodesUsed, p.propertySlab, p.pending = nil, 0, nil, p.pending[:0]
	var (
		forks  []*Node // where each open variation began: nil for the game itself
		parent *Node   // of the next node
		last   *Node   // parent, or its last child if a variation has just ended
	)
	for {
		if p.at = p.skipSpace(p.at); p.cut || p.at == len(p.text) {
			return p.cutShort()
		}
		switch c := p.text[p.at]; {
		case p.pieces > maxPieces:
			return newError("too_many_nodes", p.place(p.at, "limit", maxPieces)...)
		case c == '(' && p.splitGames && len(forks) > 0 && p.opensNextGame(p.at) && !p.isStrayInRoot():
			return p.cutShort()
		case c == '(' && last == parent && parent != nil && parent.parent != nil && p.restatesFormat(p.at):
			return p.cutShort()
		case c == '(' && (parent != nil || len(forks) == 0):
			if len(forks) > maxDepth {
				return newError("too_deep", p.place(p.at, "limit", maxDepth)...)
			}
			p.endNode()
			forks = append(forks, parent)
			p.at++
		case c == ')':
			p.endNode()
			p.at++
			if parent, forks = forks[len(forks)-1], forks[:len(forks)-1]; len(forks) == 0 {
				return nil
			}
			for last != parent && last.parent != parent {
				last = last.parent
			}
		case c == ';' || p.node == nil && p.startsProperty(p.at):
			if last != parent && forks[len(forks)-1] != parent {
				return p.unexpected(`"(" or ")" after a variation`)
			}
			if c == ';' {
				p.at++
			} else {
				p.record.Repairs.add("missing_semicolon", p.place(p.at)...)
			}
			p.startNode(parent, last)
			p.bareMoves()
			parent, last = p.node, p.node
		case isLetter(c):
			if err := p.property(); err != nil {
				return err
			}
			parent, last = p.node, p.node
		default:
			return p.unexpected(`a property, ";", "(" or ")"`)
		}
	}
}

// isStrayInRoot tells a "(" amid a root's properties from the start of a game
// without its ";", which only follows games of that kind.
func (p *parser) isStrayInRoot() bool {
	return p.node != nil && p.node.parent == nil && !p.record.Repairs.has("missing_semicolon") && p.byteAt(p.skipSpace(p.at+1)) != ';'
}

// cutShort keeps what there is of a game that ends too soon, if that is
// more than the root.
func (p *parser) cutShort() error {
	p.endNode()
	p.cut = true
	if p.record.Root == nil || p.record.Root.child == nil {
		return p.unexpected(`")"`)
	}
	p.record.Repairs.add("cut_short", p.place(p.at)...)
	return nil
}

func (p *parser) unexpected(expected string) error {
	found := "the end of the file"
	if p.cut && p.at < len(p.text) {
		found = "the next game"
	} else if p.at < len(p.text) {
		r, _ := utf8.DecodeRuneInString(p.text[p.at:])
		found = strconv.Quote(string(r))
	}
	return newError("syntax", p.place(p.at, "found", found, "expected", expected)...)
}
