package sgf

import (
	"cmp"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Parse reads every game of an SGF or GIB file; without an error there is at
// least one. The charset is that of a byte-order mark, else the one given, else
// the record's CA, else UTF-8. An error is an [*Error].
func Parse(data []byte, charset string) ([]*Record, error) {
	var records []*Record
	for record, err := range Records(data, charset) {
		if err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

// Records is [Parse] a game at a time. It goes on after a game that cannot be
// used, such as one of another board game, and stops after broken syntax.
func Records(data []byte, charset string) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		if len(data) > MaxBytes {
			yield(nil, newError("too_large", "limit", MaxBytes>>20))
			return
		}
		source, err := decode(data, charset)
		if err != nil {
			yield(nil, err)
			return
		}
		p := parser{source: source}
		p.at = p.nextGame()
		switch gib := strings.Index(p.text[:p.at], `\HS`); {
		case gib >= 0:
			yield(parseGIB(source, gib))
		case p.at == len(p.text):
			yield(nil, newError("no_record", p.place(p.skipSpace(0))...))
		default:
			p.collection(yield)
		}
	}
}

// A parser reads SGF in one pass, without recursion: OGS nests every move.
type parser struct {
	*source
	at int // the offset of the next byte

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

func (p *parser) collection(yield func(*Record, error) bool) {
	for p.at < len(p.text) {
		start := p.at
		syntaxErr := p.tree()
		end := p.at
		if syntaxErr != nil {
			end = len(p.text)
		}
		// The wrong charset can break the syntax too, and is then the cause.
		err := p.checkCharset(start, end, p.record)
		if syntaxErr != nil {
			yield(nil, cmp.Or(err, syntaxErr))
			return
		}
		p.at = p.nextGame()
		p.checkStrayMoves(end, p.at)
		if err == nil {
			p.checkDeclaredCharset(p.text[start:end])
			err = p.record.mend()
		}
		if err != nil {
			p.record = nil
		}
		if !yield(p.record, err) {
			return
		}
	}
}

var (
	// gameWithoutSemicolon is stricter than SGF, to pass over "(Pine[5k])" in a mail header.
	gameWithoutSemicolon = regexp.MustCompile(`^\(\s*[A-Z]{2}\[`)
	moveNode             = regexp.MustCompile(`;\s*[BW]\[[a-z]{2}\]`)
)

// nextGame returns the offset of the next game's "(", or the end of the text.
func (p *parser) nextGame() int {
	for at := p.at; ; at++ {
		skipped := strings.IndexByte(p.text[at:], '(')
		if skipped < 0 {
			return len(p.text)
		}
		at += skipped
		next := p.skipSpace(at + 1)
		if p.byteAt(next) == ';' {
			if next = p.skipSpace(next + 1); next == len(p.text) ||
				strings.IndexByte(";()", p.text[next]) >= 0 || p.startsProperty(next) {
				return at
			}
		} else if isUpper(p.byteAt(next)) && gameWithoutSemicolon.MatchString(p.text[at:next+min(3, len(p.text)-next)]) {
			return at
		}
	}
}

// checkStrayMoves notices a ")" that closed the game too soon.
func (p *parser) checkStrayMoves(from, to int) {
	if found := moveNode.FindStringIndex(p.text[from:to]); found != nil {
		p.record.Repairs.add("stray_moves", p.place(from+found[0])...)
	}
}

// checkDeclaredCharset notices a CA that is unknown, or differs from the first in a collection.
func (p *parser) checkDeclaredCharset(text string) {
	declared := strings.TrimSpace(p.record.Root.Get("CA"))
	if p.chosen || declared == "" || declared == p.charset || canonicalCharset(declared) == canonicalCharset(p.charset) {
		return
	}
	if utf8.RuneCountInString(text) < len(text) {
		p.record.Repairs.add("other_charset", "value", declared, "charset", p.charset)
	}
}

// tree reads one game, from its "(" to the matching ")".
func (p *parser) tree() error {
	p.record, p.node, p.pieces = &Record{}, nil, 0
	p.nodeSlab, p.nodesUsed, p.propertySlab, p.pending = nil, 0, nil, p.pending[:0]
	var (
		forks  []*Node // where each open variation began: nil for the game itself
		parent *Node   // of the next node
		last   *Node   // parent, or its last child if a variation has just ended
	)
	for {
		if p.at = p.skipSpace(p.at); p.at == len(p.text) {
			return p.cutShort(`")"`)
		}
		switch c := p.text[p.at]; {
		case p.pieces > maxPieces:
			return newError("too_many_nodes", p.place(p.at, "limit", maxPieces)...)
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
		case c == ';' || isLetter(c) && p.needsNode():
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
		default:
			return p.unexpected(`a property, ";", "(" or ")"`)
		}
	}
}

// needsNode reports whether the property that comes next lacks its ";":
// no node is open, or it would be the node's second move.
func (p *parser) needsNode() bool {
	if p.node == nil {
		return p.startsProperty(p.at)
	}
	c := p.text[p.at]
	return p.hasMove && (c == 'B' || c == 'W') && p.byteAt(p.at+1) == '['
}

// cutShort keeps what there is of a game whose file ends too soon, if that is
// more than the root.
func (p *parser) cutShort(expected string) error {
	p.endNode()
	p.at = len(p.text)
	if p.record.Root == nil || p.record.Root.child == nil {
		return p.unexpected(expected)
	}
	p.record.Repairs.add("cut_short", p.place(p.at)...)
	return nil
}

func (p *parser) unexpected(expected string) error {
	found := "the end of the file"
	if p.at < len(p.text) {
		r, _ := utf8.DecodeRuneInString(p.text[p.at:])
		found = strconv.Quote(string(r))
	}
	return newError("syntax", p.place(p.at, "found", found, "expected", expected)...)
}
