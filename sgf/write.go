package sgf

import (
	"slices"
	"strings"
)

// String returns the record as SGF FF[4] in UTF-8, ending in a line break.
// A collection is its records' strings, one after another.
func (r *Record) String() string {
	w := writer{}
	w.WriteString("(;GM[1]FF[4]CA[UTF-8]")
	w.properties(slices.DeleteFunc(slices.Clone(r.Root.properties), func(p property) bool {
		return p.id == "GM" || p.id == "FF" || p.id == "CA"
	}))
	for n := range r.Root.All() {
		if n != r.Root {
			w.node(n, n.parent == r.Root)
		}
		if n.child == nil {
			w.closeVariations(n, r.Root)
		}
	}
	w.WriteString(")\n")
	return w.String()
}

// lineWidth is where a line of moves is broken; values are never broken.
const lineWidth = 72

type writer struct {
	strings.Builder
	lineStart int
}

func (w *writer) node(n *Node, onNewLine bool) {
	if onNewLine || isVariation(n) || w.Len()-w.lineStart >= lineWidth {
		w.WriteByte('\n')
		w.lineStart = w.Len()
	}
	if isVariation(n) {
		w.WriteByte('(')
	}
	w.WriteByte(';')
	w.properties(n.properties)
}

// closeVariations ends each variation whose last node is leaf.
func (w *writer) closeVariations(leaf, root *Node) {
	for n := leaf; n != root; n = n.parent {
		if isVariation(n) {
			w.WriteByte(')')
		}
		if n.sibling != nil {
			return
		}
	}
}

// isVariation reports whether n is one of several children, and so needs brackets.
func isVariation(n *Node) bool { return n.parent.child.sibling != nil }

func (w *writer) properties(properties []property) {
	previous := ""
	for _, p := range grouped(properties) {
		if p.id != previous {
			w.WriteString(p.id)
			previous = p.id
		}
		w.WriteByte('[')
		w.WriteString(withoutOpenings(p.raw))
		w.WriteByte(']')
	}
}

// withoutOpenings escapes the "[" of a value such as "see (;GM[1", which would
// read as a game cut short by the next.
func withoutOpenings(raw string) string {
	if !strings.Contains(raw, "[") {
		return raw
	}
	p, copied := parser{source: &source{text: raw}}, 0
	var escaped strings.Builder
	for at := p.valueEnd(0, p.opensTree); at < len(raw); {
		bracket := at + strings.IndexByte(raw[at:], '[')
		if at = p.valueEnd(bracket, p.opensTree); !strings.Contains(raw[bracket:at], `\]`) {
			escaped.WriteString(raw[copied:bracket] + `\`)
			copied = bracket
		}
	}
	return escaped.String() + raw[copied:]
}

// grouped brings each property's values together, since a node may name it only once.
func grouped(properties []property) []property {
	if len(properties) <= 2 {
		return properties
	}
	first := map[string]int{}
	for i, p := range slices.Backward(properties) {
		first[p.id] = i
	}
	properties = slices.Clone(properties)
	slices.SortStableFunc(properties, func(a, b property) int { return first[a.id] - first[b.id] })
	return properties
}
